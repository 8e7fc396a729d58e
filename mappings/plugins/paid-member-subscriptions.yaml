plugin: Paid Member Subscriptions

restricted:
  - field: [pms-content-restrict-subscription-plan, pms-content-restrict-all-subscription-plans]
    terms: true
    example:
      - {meta: {pms-content-restrict-subscription-plan: "12"}, status: restricted}
      - {term_meta: {pms-content-restrict-subscription-plan: "12"}, status: restricted}
  - field: pms-content-restrict-user-status
    is: loggedin
    terms: true
    example:
      - {meta: {pms-content-restrict-user-status: loggedin}, status: restricted}
      - {meta: {pms-content-restrict-type: message}, status: publish}

shortcodes:
  pms-restrict:
    do:
      - {if: {attr.display_to: not_logged_in}, do: unwrap}
      - members-only
    example:
      - stored: 'Open. [pms-restrict subscription_plans="12"]Closed.[/pms-restrict]'
        markdown: Open.
        warns: [members-only]
      - {stored: '[pms-restrict display_to="not_logged_in"]Join us.[/pms-restrict]', markdown: Join us., warns: []}

blocks:
  # What follows the matching end block is left out too.
  pms/content-restriction-start:
    do:
      - if: {attr.pmsContentRestriction.display_to: [all, not_logged_in]}
        unless: attr.pmsContentRestriction.not_subscribed
        do: decoration
      - paywall
    example:
      - stored: '<p>Open.</p><!-- wp:pms/content-restriction-start {"pmsContentRestriction":{"display_to":""}} /--><p>Closed.</p>'
        markdown: Open.
        warns: [members-only]
      - stored: '<p>Open.</p><!-- wp:pms/content-restriction-start {"pmsContentRestriction":{"display_to":"not_logged_in","not_subscribed":true}} /--><p>Closed.</p>'
        markdown: Open.
        warns: [members-only]
  pms/content-restriction-end:
    do: decoration
    example: {stored: "<p>Open.</p><!-- wp:pms/content-restriction-end /-->", markdown: Open., warns: []}

hidden:
  # An empty display_to stands for those who are logged in.
  - blocks: "*"
    if: attr.pmsContentRestriction
    unless:
      - {name: pms/content-restriction-start}
      - {attr.pmsContentRestriction.display_to: all}
      - {attr.pmsContentRestriction.display_to: not_logged_in, attr.pmsContentRestriction.not_subscribed: ["", "false"]}
    do: members-only
    example:
      - stored: '<p>Open.</p><!-- wp:paragraph {"pmsContentRestriction":{"display_to":"","subscription_plans":[12]}} --><p>Closed.</p><!-- /wp:paragraph -->'
        markdown: Open.
        warns: [members-only]
      - stored: '<!-- wp:paragraph {"pmsContentRestriction":{"display_to":"all"}} --><p>Join us.</p><!-- /wp:paragraph -->'
        markdown: Join us.
        warns: []

settings: ["pms-content-restrict-*"]

items:
  pms-subscription pms-discount-codes: supporting
