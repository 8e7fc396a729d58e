plugin: Passster

restricted:
  - field: passster_activate_protection
    and: {field: passster_protect_child_pages}
    inherit: true
    example: {meta: {passster_activate_protection: "1", passster_protect_child_pages: "1"}, status: restricted}
  - field: passster_activate_protection
    example:
      - {meta: {passster_activate_protection: "1"}, status: restricted}
      - {meta: {passster_activate_protection: "", passster_protection_type: password}, status: publish}
  - type: protected_areas
    example: {type: protected_areas, status: restricted}

shortcodes:
  passster content_protector:
    do: members-only
    example: {stored: 'Open. [passster password="plum"]Closed.[/passster]', markdown: Open., warns: [members-only]}

settings: ["passster_*"]
