plugin: Contact forms

items:
  flamingo_* feedback nf_sub wpcf7_contact_form wpforms: personal
