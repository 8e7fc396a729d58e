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

shortcodes:
  wpmem_logged_in:
    do:
      - {if: {attr.status: out}, do: unwrap}
      - members-only
    example:
      stored: 'Open. [wpmem_logged_in]Closed.[/wpmem_logged_in]'
      markdown: Open.
      warns: [members-only, possibly-restricted]
  wpmem_logged_out:
    do: unwrap
    example: {stored: '[wpmem_logged_out]Join us.[/wpmem_logged_out]', markdown: Join us., warns: [possibly-restricted]}
  wp-members:
    shape: enclosing
    do:
      - {if: {attr.status: out}, do: unwrap}
      - members-only
    example:
      stored: 'Open. [wp-members status="in"]Closed.[/wp-members]'
      markdown: Open.
      warns: [members-only, possibly-restricted]

blocks:
  wpmem/members-only:
    do: members-only
    example:
      stored: '<p>Open.</p><!-- wp:wpmem/members-only --><p>Closed.</p><!-- /wp:wpmem/members-only -->'
      markdown: Open.
      warns: [members-only]

items:
  wpmem_product: supporting
