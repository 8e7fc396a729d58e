plugin: Memberful

# A post with a paywall divider is withheld whole.
restricted:
  - field: [memberful_acl, memberful_available_to_any_registered_user, memberful_available_to_anybody_subscribed_to_a_plan]
    terms: true
    example:
      - {meta: {memberful_acl: 'a:1:{s:12:"subscription";a:1:{i:31;i:31;}}'}, status: restricted}
      - {meta: {memberful_acl: 'a:2:{s:7:"product";a:0:{}s:12:"subscription";a:0:{}}'}, status: publish}

shortcodes:
  memberful:
    do:
      - if: [attr.does_not_have_subscription_to, attr.does_not_have_download]
        unless: [attr.has_subscription_to, attr.has_download]
        do: unwrap
      - members-only
    example:
      - stored: 'Open. [memberful has_subscription_to="31-gold"]Closed.[/memberful]'
        markdown: Open.
        warns: [members-only]
      - stored: '[memberful does_not_have_subscription_to="31-gold"]Join us.[/memberful]'
        markdown: Join us.
        warns: []

blocks:
  memberful/paywall-divider:
    do: paywall
    example: {stored: "<p>Open.</p><!-- wp:memberful/paywall-divider /--><p>Closed.</p>", markdown: Open., warns: [members-only]}

hidden:
  - blocks: "*"
    if: {attr.memberful_visibility: [logged_in, specific]}
    unless: {attr.memberful_visibility: logged_in, attr.memberful_visibility_hide: "true"}
    do: members-only
    example:
      - stored: '<p>Open.</p><!-- wp:paragraph {"memberful_visibility":"specific","memberful_visibility_plans":[31]} --><p>Closed.</p><!-- /wp:paragraph -->'
        markdown: Open.
        warns: [members-only]
      - stored: '<!-- wp:paragraph {"memberful_visibility":"logged_in","memberful_visibility_hide":true} --><p>Join us.</p><!-- /wp:paragraph -->'
        markdown: Join us.
        warns: []

settings: [memberful_visibility_plans, memberful_marketing_content]
