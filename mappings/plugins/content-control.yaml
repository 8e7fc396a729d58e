plugin: Content Control

signs:
  - plugin: Content Control
    types: [cc_restriction]
    example: {items: [{id: 7, type: cc_restriction}], status: publish, warns: [possibly-restricted]}

items:
  cc_restriction: supporting
