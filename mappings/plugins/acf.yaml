plugin: Advanced Custom Fields

items:
  acf-field: {key: slug}
  acf-*: supporting
