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
