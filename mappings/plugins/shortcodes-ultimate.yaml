plugin: Shortcodes Ultimate

shortcodes:
  su_private:
    do: hidden
    example: {stored: "Open.[su_private]Chase the invoice.[/su_private]", markdown: Open., warns: [hidden-from-visitors]}
  su_members:
    do: members-only
    example: {stored: "Open.[su_members]Club prices.[/su_members]", markdown: Open., warns: [members-only]}
