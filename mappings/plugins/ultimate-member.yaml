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
  - field: menu-item-um_nav_public
    is: 2
    example: {meta: {menu-item-um_nav_public: "2"}, status: restricted}

settings: [um_roles_access, "um_message_*"]

items:
  um_form um_directory: supporting
