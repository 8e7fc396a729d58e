plugin: Simple Membership

# The protected posts are kept in a table that no export holds.
signs:
  - plugin: Simple Membership
    types: ["swpm_*"]
    shortcodes: ["swpm_*"]
    example: {items: [{id: 7, type: swpm_payment_button}], status: publish, warns: [possibly-restricted]}

shortcodes:
  swpm_protected:
    do: members-only
    example:
      stored: 'Open. [swpm_protected for="2"]Closed.[/swpm_protected]'
      markdown: Open.
      warns: [members-only, possibly-restricted]

items:
  swpm_transactions: personal
  swpm_payment_button: supporting
