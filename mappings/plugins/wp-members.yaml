plugin: WP-Members

restricted:
  # 0 is open, 1 is blocked, and 2 is hidden.
  - field: _wpmem_block
    example:
      - {meta: {_wpmem_block: "2"}, status: restricted}
      - {meta: {_wpmem_block: "0"}, status: publish}

# A post without that field follows an option that no export holds, and by which posts are blocked at first.
signs:
  - plugin: WP-Members
    types: [wpmem_product]
    fields: ["_wpmem_*"]
    shortcodes: ["wpmem_*", wp-members]
    example: {meta: {_wpmem_block: "0"}, status: publish, warns: [possibly-restricted]}

items:
  wpmem_product: supporting
