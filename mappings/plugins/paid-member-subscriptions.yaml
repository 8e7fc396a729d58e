plugin: Paid Member Subscriptions

restricted:
  - field: [pms-content-restrict-subscription-plan, pms-content-restrict-all-subscription-plans]
    terms: true
    example:
      - {meta: {pms-content-restrict-subscription-plan: "12"}, status: restricted}
      - {term_meta: {pms-content-restrict-subscription-plan: "12"}, status: restricted}
  - field: pms-content-restrict-user-status
    is: loggedin
    terms: true
    example:
      - {meta: {pms-content-restrict-user-status: loggedin}, status: restricted}
      - {meta: {pms-content-restrict-type: message}, status: publish}

settings: ["pms-content-restrict-*"]

items:
  pms-subscription pms-discount-codes: supporting
