plugin: Ultimate Member

restricted:
  # 0 is everyone, 1 is those who are logged out, and 2 is those who are logged in.
  - field: um_content_restriction._um_accessible
    is: 2
    and: {field: um_content_restriction._um_custom_access_settings}
    terms: true
    example:
      - meta: {um_content_restriction: 'a:2:{s:26:"_um_custom_access_settings";b:1;s:14:"_um_accessible";i:2;}'}
        status: restricted
      - meta: {um_content_restriction: 'a:2:{s:26:"_um_custom_access_settings";b:0;s:14:"_um_accessible";i:2;}'}
        status: publish
      - meta: {um_content_restriction: 'a:2:{s:26:"_um_custom_access_settings";b:1;s:14:"_um_accessible";i:1;}'}
        status: publish

shortcodes:
  um_loggedin um_show_content:
    do: members-only
    example:
      stored: 'Open. [um_show_content roles="editor"]Closed.[/um_show_content]'
      markdown: Open.
      warns: [members-only]
  um_loggedout:
    do: unwrap
    example: {stored: '[um_loggedout]Join us.[/um_loggedout]', markdown: Join us., warns: []}

hidden:
  - blocks: "*"
    if: {attr.um_is_restrict: "true", attr.um_who_access: "1"}
    do: members-only
    example:
      - stored: '<p>Open.</p><!-- wp:paragraph {"um_is_restrict":true,"um_who_access":"1"} --><p>Closed.</p><!-- /wp:paragraph -->'
        markdown: Open.
        warns: [members-only]
      - stored: '<!-- wp:paragraph {"um_is_restrict":true,"um_who_access":"2"} --><p>Join us.</p><!-- /wp:paragraph -->'
        markdown: Join us.
        warns: []

settings: [um_roles_access, "um_message_*"]

items:
  um_form um_directory: supporting
