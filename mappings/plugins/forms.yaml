plugin: Contact forms

items:
  flamingo_* feedback nf_sub wpcf7_contact_form wpforms: personal

shortcodes:
  contact-form contact-form-7 gravityform wpforms ninja_form formidable:
    do: form
    shape: address
    example: {stored: 'Write to us. [contact-form-7 id="4"]', markdown: Write to us., warns: [dropped-form]}
  ? gravityforms ninja_forms ninja_forms_display_form fluentform forminator_form forminator_poll forminator_quiz everest_form
    caldera_form happyforms ws_form metform sureforms quform si-contact-form bestwebsoft_contact_form mc4wp_form
    mailpoet_form wysija_form sibwp_form convertkit_form mailerlite_form newsletter_form email-subscribers-form
    jetpack_subscription_form
  : do: form
    example: {stored: "Join us. [mc4wp_form]", markdown: Join us., warns: [dropped-form]}

blocks:
  ? contact-form-7/contact-form-selector wpforms/form-selector gravityforms/form ninja-forms/form formidable/simple-form
    fluentfom/guten-block forminator/forms everest-forms/form-selector mailchimp-for-wp/form
    mailpoet/subscription-form-block convertkit/form
  : do: form
    example: {stored: '<!-- wp:wpforms/form-selector {"formId":"4"} /-->', markdown: "", warns: [dropped-form]}
