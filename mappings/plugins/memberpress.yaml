plugin: MemberPress

# Its rules are items of their own, which name posts by id, term, parent or a pattern of their address.
signs:
  - plugin: MemberPress
    types: [memberpressrule, memberpressproduct]
    fields: ["_mepr_unauth*"]
    shortcodes: ["mepr-*", "mepr_*"]
    blocks: ["memberpress/*"]
    example: {meta: {_mepr_unauthorized_message_type: default}, status: publish, warns: [possibly-restricted]}

settings: ["_mepr_*", "mepr_protection_*"]

items:
  memberpressrule memberpresscoupon mp-reminder: supporting
