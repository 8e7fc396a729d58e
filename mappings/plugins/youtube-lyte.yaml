plugin: WP YouTube Lyte

shortcodes:
  lyte:
    shape: address
    do:
      - {if: attr.playlist, do: embed, address: "https://www.youtube.com/playlist?list="}
      - {do: embed, address: "https://www.youtube.com/watch?v="}
    example:
      stored: '[lyte id="AbCdEfGhIjK" /]'
      markdown: '<iframe src="https://www.youtube.com/embed/AbCdEfGhIjK" width="560" height="315" allowfullscreen></iframe>'
