plugin: Members

restricted:
  # There is one row for each role, and none on a public post.
  - field: _members_access_role
    inherit: true
    example:
      - {meta: {_members_access_role: subscriber}, status: restricted}
      - {meta: {_members_access_error: Please log in.}, status: publish}

shortcodes:
  members_logged_in is_user_logged_in members_access:
    do: members-only
    example:
      stored: 'Open. [members_access role="editor"]Closed.[/members_access]'
      markdown: Open.
      warns: [members-only]
  access:
    shape: enclosing
    do: members-only
    example: {stored: 'Open. [access capability="read"]Closed.[/access]', markdown: Open., warns: [members-only]}
  members_not_logged_in:
    do: unwrap
    example: {stored: '[members_not_logged_in]Join us.[/members_not_logged_in]', markdown: Join us., warns: []}

hidden:
  - blocks: "*"
    if: {attr.blockPermissionsCondition: ["=", "!="], attr.blockPermissionsType: [user-status, role, cap, "*member*"]}
    unless:
      - {attr.blockPermissionsType: user-status, attr.blockPermissionsCondition: "=", attr.blockPermissionsUserStatus: logged-out}
      - {attr.blockPermissionsType: user-status, attr.blockPermissionsCondition: "!=", attr.blockPermissionsUserStatus: logged-in}
    do: members-only
    example:
      - stored: '<p>Open.</p><!-- wp:paragraph {"blockPermissionsCondition":"=","blockPermissionsType":"role","blockPermissionsRoles":["editor"]} --><p>Closed.</p><!-- /wp:paragraph -->'
        markdown: Open.
        warns: [members-only]
      - stored: '<!-- wp:paragraph {"blockPermissionsCondition":"=","blockPermissionsType":"user-status","blockPermissionsUserStatus":"logged-out"} --><p>Join us.</p><!-- /wp:paragraph -->'
        markdown: Join us.
        warns: []

settings: [_members_access_error, "blockPermissions*"]
