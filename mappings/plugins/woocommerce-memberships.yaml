plugin: WooCommerce Memberships

# Its rules are kept in an option, which no export holds.
signs:
  - plugin: WooCommerce Memberships
    types: [wc_membership_plan, wc_user_membership]
    fields: ["_wc_memberships_*"]
    shortcodes: [wcm_restrict, wcm_nonmember, wcm_content_restricted]
    blocks: ["woocommerce-memberships/*"]
    example: {meta: {_wc_memberships_force_public: "no"}, status: publish, warns: [possibly-restricted]}

settings: ["_wc_memberships_*"]

items:
  wc_user_membership: personal
  wc_membership_plan: supporting
