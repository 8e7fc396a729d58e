plugin: Simple Membership

# The protected posts are kept in a table that no export holds.
signs:
  - plugin: Simple Membership
    types: ["swpm_*"]
    shortcodes: ["swpm_*"]
    example: {items: [{id: 7, type: swpm_payment_button}], status: publish, warns: [possibly-restricted]}

items:
  swpm_transactions: personal
  swpm_payment_button: supporting
