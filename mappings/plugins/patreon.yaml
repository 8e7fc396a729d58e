plugin: Patreon

restricted:
  # The least pledge that opens the post.
  - field: patreon-level
    example:
      - {meta: {patreon-level: "5"}, status: restricted}
      - {meta: {patreon-level: "0"}, status: publish}

settings: [patreon-active-patrons-only, patreon-total-patronage-level]
