plugin: Members

restricted:
  # There is one row for each role, and none on a public post.
  - field: _members_access_role
    inherit: true
    example:
      - {meta: {_members_access_role: subscriber}, status: restricted}
      - {meta: {_members_access_error: Please log in.}, status: publish}

settings: [_members_access_error, "blockPermissions*"]
