plugin: Shops, donations and bookings

items:
  shop_* give_payment edd_payment edd_log llms_order tribe_rsvp_attendees: personal

private_folders: [woocommerce_uploads, edd]

shortcodes:
  ? woocommerce_cart woocommerce_checkout woocommerce_my_account woocommerce_order_tracking woocommerce_messages shop_messages
    product_page product_category product_categories product_attribute add_to_cart add_to_cart_url recent_products
    featured_products sale_products best_selling_products top_rated_products related_products yith_wcwl_wishlist
    ti_wishlistsview download_cart download_checkout download_history download_discounts purchase_history purchase_link
    purchase_collection edd_login edd_register edd_profile_editor edd_receipt edd_price edd_downloads give_form give_goal
    give_receipt give_login give_register give_donor_wall give_form_grid donation_history tribe_events
  : do: widget
    example: {stored: "[woocommerce_cart]", markdown: "", warns: [dropped-shortcode]}
  products product downloads:
    if: [attr.id, attr.ids, attr.sku, attr.skus, attr.limit, attr.columns, attr.category, attr.tag, attr.number, attr.orderby]
    unless: content
    do: widget
    example: {stored: 'Our [products] [products limit="4"]', markdown: 'Our [products]', warns: [dropped-shortcode]}
  # Accounts
  ? ultimatemember ultimatemember_account ultimatemember_password register_form login_form subscription_details
    rcp_profile_editor rcp_update_card theme-my-login user_registration_form user_registration_my_account
  : do: [{if: content, do: unwrap}, widget]
    example: {stored: "[login_form]", markdown: "", warns: [dropped-shortcode]}

blocks:
  # The blocks inside these are labels and placeholders.
  ? woocommerce/cart woocommerce/checkout woocommerce/mini-cart woocommerce/all-products woocommerce/product-collection
    woocommerce/product-filters woocommerce/filter-wrapper woocommerce/related-products woocommerce/product-search
    woocommerce/all-reviews woocommerce/reviews-by-*
  : do: widget
    example:
      stored: "<!-- wp:woocommerce/cart --><div><p>Your cart is empty.</p><!-- wp:woocommerce/product-new /--></div><!-- /wp:woocommerce/cart -->"
      markdown: ""
      warns: [dropped-block]
  woocommerce/* edd/* give/*:
    unless: content
    do: widget
    example: {stored: '<!-- wp:edd/checkout /-->', markdown: "", warns: [dropped-block]}
