plugin: WooCommerce Memberships

# Its rules are kept in an option, which no export holds.
signs:
  - plugin: WooCommerce Memberships
    types: [wc_membership_plan, wc_user_membership]
    fields: ["_wc_memberships_*"]
    shortcodes: [wcm_restrict, wcm_nonmember, wcm_content_restricted]
    blocks: ["woocommerce-memberships/*"]
    example: {meta: {_wc_memberships_force_public: "no"}, status: publish, warns: [possibly-restricted]}

shortcodes:
  wcm_restrict:
    do: members-only
    example:
      stored: 'Open. [wcm_restrict plans="gold"]Closed.[/wcm_restrict]'
      markdown: Open.
      warns: [members-only, possibly-restricted]
  wcm_nonmember:
    do: unwrap
    example: {stored: '[wcm_nonmember]Join us.[/wcm_nonmember]', markdown: Join us., warns: [possibly-restricted]}

blocks:
  woocommerce-memberships/member-content:
    do: members-only
    example:
      stored: '<p>Open.</p><!-- wp:woocommerce-memberships/member-content --><p>Closed.</p><!-- /wp:woocommerce-memberships/member-content -->'
      markdown: Open.
      warns: [members-only, possibly-restricted]
  woocommerce-memberships/non-member-content:
    do: unwrap
    example:
      stored: '<!-- wp:woocommerce-memberships/non-member-content --><p>Join us.</p><!-- /wp:woocommerce-memberships/non-member-content -->'
      markdown: Join us.
      warns: [possibly-restricted]

settings: ["_wc_memberships_*"]

items:
  wc_user_membership: personal
  wc_membership_plan: supporting
