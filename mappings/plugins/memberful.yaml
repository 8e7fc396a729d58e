plugin: Memberful

# A post with a paywall divider is withheld whole.
restricted:
  - field: [memberful_acl, memberful_available_to_any_registered_user, memberful_available_to_anybody_subscribed_to_a_plan]
    terms: true
    example:
      - {meta: {memberful_acl: 'a:1:{s:12:"subscription";a:1:{i:31;i:31;}}'}, status: restricted}
      - {meta: {memberful_acl: 'a:2:{s:7:"product";a:0:{}s:12:"subscription";a:0:{}}'}, status: publish}

settings: [memberful_visibility_plans, memberful_marketing_content]
