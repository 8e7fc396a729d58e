plugin: Paid Memberships Pro

# Which posts and categories need a level is kept in tables that no export holds.
signs:
  - plugin: Paid Memberships Pro
    fields: [pmpro_default_level]
    shortcodes: ["pmpro_*"]
    blocks: ["pmpro/*"]
    example: {meta: {pmpro_default_level: "1"}, status: publish, warns: [possibly-restricted]}
