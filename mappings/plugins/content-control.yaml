plugin: Content Control

signs:
  - plugin: Content Control
    types: [cc_restriction]
    example: {items: [{id: 7, type: cc_restriction}], status: publish, warns: [possibly-restricted]}

shortcodes:
  content_control:
    do:
      - {if: [{attr.status: logged_out, attr.logged_out: ""}, {attr.logged_out: ["1", "true"]}], do: unwrap}
      - members-only
    example:
      - {stored: 'Open. [content_control]Closed.[/content_control]', markdown: Open., warns: [members-only]}
      - {stored: '[content_control status="logged_out"]Join us.[/content_control]', markdown: Join us., warns: []}

hidden:
  - blocks: "*"
    if: {attr.contentControls.enabled: "true", attr.contentControls.rules.user.userStatus: logged_in}
    do: members-only
    example:
      - stored: '<p>Open.</p><!-- wp:paragraph {"contentControls":{"enabled":true,"rules":{"user":{"userStatus":"logged_in"}}}} --><p>Closed.</p><!-- /wp:paragraph -->'
        markdown: Open.
        warns: [members-only]
      - stored: '<!-- wp:paragraph {"contentControls":{"enabled":true,"rules":{"user":{"userStatus":"logged_out"}}}} --><p>Join us.</p><!-- /wp:paragraph -->'
        markdown: Join us.
        warns: []
  - blocks: "*"
    if:
      - {attr.contentControls.enabled: "true", attr.contentControls.rules.device.hideOn.desktop: "true"}
    example:
      stored: '<p>Open.</p><!-- wp:paragraph {"contentControls":{"enabled":true,"rules":{"device":{"hideOn":{"desktop":true}}}}} --><p>Closed.</p><!-- /wp:paragraph -->'
      markdown: Open.
      warns: [hidden-from-visitors]

items:
  cc_restriction: supporting
