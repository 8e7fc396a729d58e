plugin: Restrict Content, and Restrict Content Pro

# Post types that are restricted as a whole are kept in an option, which no export holds.
restricted:
  - field: [rcp_subscription_level, rcp_user_level, rcp_access_level]
    unless: ["", "0", all, none]
    example:
      - {meta: {rcp_subscription_level: any-paid}, status: restricted}
      - {meta: {rcp_user_level: 'a:1:{i:0;s:6:"editor";}'}, status: restricted}
      - {meta: {rcp_user_level: 'a:1:{i:0;s:3:"all";}', rcp_access_level: None}, status: publish}
  - field: _is_paid
    example: {meta: {_is_paid: "1"}, status: restricted}
  - field: rcp_restricted_meta
    unless: ["", "0", none]
    terms: true
    example:
      - {term_meta: {rcp_restricted_meta: 'a:1:{s:9:"paid_only";s:1:"1";}'}, status: restricted}
      - {term_meta: {rcp_restricted_meta: 'a:1:{s:12:"access_level";s:4:"None";}'}, status: publish}

shortcodes:
  restrict rcp_restrict is_paid is_free is_expired:
    shape: enclosing
    do: members-only
    example: {stored: 'Open. [restrict paid="true"]Closed.[/restrict]', markdown: Open., warns: [members-only]}
  not_logged_in is_not_paid:
    shape: enclosing
    do: unwrap
    example: {stored: '[is_not_paid]Join us.[/is_not_paid]', markdown: Join us., warns: []}

blocks:
  restrict-content-pro/content-restriction:
    do: members-only
    example:
      stored: '<p>Open.</p><!-- wp:restrict-content-pro/content-restriction --><p>Closed.</p><!-- /wp:restrict-content-pro/content-restriction -->'
      markdown: Open.
      warns: [members-only]
