plugin: s2Member

restricted:
  - field: s2member_ccaps_req
    example: {meta: {s2member_ccaps_req: 'a:1:{i:0;s:5:"music";}'}, status: restricted}

# The posts that need a level are kept in an option, which no export holds.
signs:
  - plugin: s2Member
    fields: ["s2member_*"]
    shortcodes: [s2If, "s2Member-*", s2Get, s2File, s2Stream]
    example: {meta: {s2member_force_ssl: "yes"}, status: publish, warns: [possibly-restricted]}

shortcodes:
  # Its condition is PHP, and may have an [else], so all of it is left out. Each level of nesting adds an underscore.
  s2If _*s2If:
    do: members-only
    example:
      stored: 'Open. [s2If is_user_logged_in()]Closed.[/s2If]'
      markdown: Open.
      warns: [members-only, possibly-restricted]
