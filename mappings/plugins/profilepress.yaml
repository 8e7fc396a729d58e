plugin: ProfilePress

# Its rules are kept in a table that no export holds. Many sites use only its login forms, so those are no sign.
signs:
  - plugin: ProfilePress
    shortcodes: [pp-restrict-content, profilepress-checkout]
    example: {items: [{id: 7, type: page, status: draft, content: "[profilepress-checkout]"}], status: publish, warns: [possibly-restricted]}

restricted:
  - contains: "[pp-redirect-non-logged-in-users"
    example: {stored: "[pp-redirect-non-logged-in-users] Closed.", status: restricted}

shortcodes:
  pp-restrict-content pp-logged-users:
    do: members-only
    example: {stored: 'Open. [pp-logged-users]Closed.[/pp-logged-users]', markdown: Open., warns: [members-only]}
  pp-non-logged-users:
    do: unwrap
    example: {stored: '[pp-non-logged-users]Join us.[/pp-non-logged-users]', markdown: Join us., warns: []}
