plugin: Leaky Paywall

restricted:
  # The type "always" only lifts the meter for some levels.
  - field: _issuem_leaky_paywall_visibility.visibility_type
    is: [only, onlyalways]
    example:
      - {meta: {_issuem_leaky_paywall_visibility: 'a:1:{s:15:"visibility_type";s:4:"only";}'}, status: restricted}
      - {meta: {_issuem_leaky_paywall_visibility: 'a:1:{s:15:"visibility_type";s:7:"default";}'}, status: publish}

# How many posts of each type and term are free is kept in an option, which no export holds.
signs:
  - plugin: Leaky Paywall
    shortcodes: ["leaky_paywall_*"]
    example: {items: [{id: 7, type: page, status: draft, content: "[leaky_paywall_login]"}], status: publish, warns: [possibly-restricted]}
