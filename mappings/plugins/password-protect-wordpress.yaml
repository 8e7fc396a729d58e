plugin: Password Protect WordPress (PPWP)

restricted:
  - field: [wp_protect_password_multiple_passwords, post_protection_roles]
    unless: [""]
    example:
      - {meta: {wp_protect_password_multiple_passwords: 'a:1:{i:0;s:4:"plum";}'}, status: restricted}
      - {meta: {wp_protect_password_multiple_passwords: "a:0:{}", post_protection_roles: 'a:1:{s:6:"editor";s:0:"";}'}, status: publish}

shortcodes:
  ppwp ppw-content-protect:
    do: members-only
    example: {stored: 'Open. [ppwp passwords="plum"]Closed.[/ppwp]', markdown: Open., warns: [members-only]}
