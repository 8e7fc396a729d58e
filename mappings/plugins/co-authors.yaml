plugin: Co-Authors Plus

items:
  guest-author: personal
