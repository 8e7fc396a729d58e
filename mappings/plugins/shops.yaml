plugin: Shops, donations and bookings

items:
  shop_* give_payment edd_payment edd_log llms_order tribe_rsvp_attendees: personal

private_folders: [woocommerce_uploads, edd]
