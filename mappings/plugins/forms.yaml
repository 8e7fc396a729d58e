plugin: Contact forms

items:
  flamingo_* feedback nf_sub wpcf7_contact_form wpforms: personal

shortcodes:
  contact-form contact-form-7 gravityform wpforms ninja_form formidable:
    do: form
    shape: address
    example: {stored: 'Write to us. [contact-form-7 id="4"]', markdown: Write to us., warns: [dropped-form]}
