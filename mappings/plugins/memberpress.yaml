plugin: MemberPress

# Its rules are items of their own, which name posts by id, term, parent or a pattern of their address.
signs:
  - plugin: MemberPress
    types: [memberpressrule, memberpressproduct]
    fields: ["_mepr_unauth*"]
    shortcodes: ["mepr-*", "mepr_*"]
    blocks: ["memberpress/*"]
    example: {meta: {_mepr_unauthorized_message_type: default}, status: publish, warns: [possibly-restricted]}

shortcodes:
  mepr-show mepr_show:
    do:
      - {if: {attr.if: [loggedout, logged_out, logged-out]}, do: unwrap}
      - members-only
    example:
      - stored: 'Open. [mepr-show if="loggedin"]Closed.[/mepr-show]'
        markdown: Open.
        warns: [members-only, possibly-restricted]
      - {stored: '[mepr-show if="loggedout"]Join us.[/mepr-show]', markdown: Join us., warns: [possibly-restricted]}
  mepr-hide mepr_hide:
    do:
      - {if: {attr.if: [loggedin, logged_in, logged-in]}, do: unwrap}
      - members-only
    example:
      - stored: 'Open. [mepr-hide if="loggedout"]Closed.[/mepr-hide]'
        markdown: Open.
        warns: [members-only, possibly-restricted]
      - {stored: '[mepr-hide if="loggedin"]Join us.[/mepr-hide]', markdown: Join us., warns: [possibly-restricted]}
  mepr-active mepr_active mepr-rule mepr_rule:
    do:
      - {if: [{attr.ifallowed: hide}, {attr.hide: "true"}], unless: attr.if, do: unwrap}
      - members-only
    example:
      - stored: 'Open. [mepr-active rule="4"]Closed.[/mepr-active]'
        markdown: Open.
        warns: [members-only, possibly-restricted]
      - stored: '[mepr-active rule="4" ifallowed="hide"]Join us.[/mepr-active]'
        markdown: Join us.
        warns: [possibly-restricted]

blocks:
  memberpress/protected-content:
    do:
      - {if: {attr.ifallowed: hide}, do: unwrap}
      - members-only
    example:
      stored: '<p>Open.</p><!-- wp:memberpress/protected-content {"rule":4} --><p>Closed.</p><!-- /wp:memberpress/protected-content -->'
      markdown: Open.
      warns: [members-only, possibly-restricted]

hidden:
  - blocks: "*"
    if: attr.mepr_protection_rule
    unless: {attr.mepr_protection_ifallowed: hide}
    do: members-only
    example:
      - stored: '<p>Open.</p><!-- wp:paragraph {"mepr_protection_rule":4} --><p>Closed.</p><!-- /wp:paragraph -->'
        markdown: Open.
        warns: [members-only]
      - stored: '<!-- wp:paragraph {"mepr_protection_rule":4,"mepr_protection_ifallowed":"hide"} --><p>Join us.</p><!-- /wp:paragraph -->'
        markdown: Join us.
        warns: []

settings: ["_mepr_*", "mepr_protection_*"]

items:
  memberpressrule memberpresscoupon mp-reminder: supporting
