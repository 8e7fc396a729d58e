plugin: Paid Memberships Pro

# Which posts and categories need a level is kept in tables that no export holds.
signs:
  - plugin: Paid Memberships Pro
    fields: [pmpro_default_level]
    shortcodes: ["pmpro_*"]
    blocks: ["pmpro/*"]
    example: {meta: {pmpro_default_level: "1"}, status: publish, warns: [possibly-restricted]}

shortcodes:
  membership:
    shape: enclosing
    do:
      # Level 0 is everyone who is no member.
      - {if: [{attr.level: "0"}, {attr.levels: "0"}], unless: attr.delay, do: unwrap}
      - members-only
    example:
      - {stored: 'Open. [membership level="2"]Closed.[/membership]', markdown: Open., warns: [members-only]}
      - {stored: '[membership level="0"]Join us.[/membership]', markdown: Join us., warns: []}

blocks:
  pmpro/membership:
    do:
      - if: {attr.invert_restrictions: ["1", "true"], attr.segment: [specific, logged_in]}
        do: unwrap
      - if: {attr.invert_restrictions: ["1", "true"], attr.levels.0: ""}
        do: unwrap
      - members-only
    example:
      - stored: '<p>Open.</p><!-- wp:pmpro/membership {"levels":["1"]} --><p>Closed.</p><!-- /wp:pmpro/membership -->'
        markdown: Open.
        warns: [members-only, possibly-restricted]
      - stored: '<!-- wp:pmpro/membership {"invert_restrictions":"1"} --><p>Join us.</p><!-- /wp:pmpro/membership -->'
        markdown: Join us.
        warns: [possibly-restricted]

hidden:
  - blocks: "*"
    if: attr.visibilityBlockEnabled
    unless:
      - {attr.invert_restrictions: ["1", "true"], attr.segment: [specific, logged_in]}
      - {attr.invert_restrictions: ["1", "true"], attr.levels.0: ""}
    do: members-only
    example:
      - stored: '<p>Open.</p><!-- wp:paragraph {"visibilityBlockEnabled":true,"segment":"specific","levels":["1"]} --><p>Closed.</p><!-- /wp:paragraph -->'
        markdown: Open.
        warns: [members-only]
      - stored: '<!-- wp:paragraph {"visibilityBlockEnabled":true,"invert_restrictions":"1"} --><p>Join us.</p><!-- /wp:paragraph -->'
        markdown: Join us.
        warns: []
