plugin: Names that several membership plugins and themes use

shortcodes:
  members member members_only restricted private logged_in loggedin:
    shape: enclosing
    do: members-only
    example: {stored: 'Open. [members]Closed.[/members]', markdown: Open., warns: [members-only]}
