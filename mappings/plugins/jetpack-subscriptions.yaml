plugin: Jetpack's subscriptions and paid content

restricted:
  # What stands before the paywall is public. The comments are not.
  - field: _jetpack_newsletter_access
    unless: ["", everybody]
    and: {contains: "<!-- wp:jetpack/paywall /-->"}
    then: hide-comments
    example:
      stored: "<p>Open.</p><!-- wp:jetpack/paywall /--><p>Closed.</p>"
      meta: {_jetpack_newsletter_access: subscribers}
      status: publish
      markdown: Open.
      warns: [members-only]
  - field: _jetpack_newsletter_access
    unless: ["", everybody]
    example:
      - {meta: {_jetpack_newsletter_access: paid_subscribers}, status: restricted}
      - {meta: {_jetpack_newsletter_access: everybody, _jetpack_newsletter_tier_id: "7"}, status: publish}

blocks:
  jetpack/paywall:
    do: paywall
    example: {stored: "<p>Open.</p><!-- wp:jetpack/paywall /--><p>Closed.</p>", markdown: Open., warns: [members-only]}
  premium-content/subscriber-view:
    do: members-only
    example:
      stored: '<p>Open.</p><!-- wp:premium-content/subscriber-view --><p>Closed.</p><!-- /wp:premium-content/subscriber-view -->'
      markdown: Open.
      warns: [members-only]
  premium-content/container premium-content/logged-out-view:
    do: unwrap
    example:
      stored: '<!-- wp:premium-content/logged-out-view --><p>Join us.</p><!-- /wp:premium-content/logged-out-view -->'
      markdown: Join us.
      warns: []

settings: [_jetpack_newsletter_tier_id, "_jetpack_memberships_contains_*", "_jetpack_dont_email_post_to_subs"]

items:
  jp_mem_plan: supporting
