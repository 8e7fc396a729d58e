plugin: Groups

restricted:
  # There is one row for each group, or in old versions for each capability.
  - field: [groups-read, groups-groups_read_post]
    terms: true
    example: {meta: {groups-read: "1"}, status: restricted}

shortcodes:
  groups_member groups_can:
    do: members-only
    example:
      stored: 'Open. [groups_member group="Registered"]Closed.[/groups_member]'
      markdown: Open.
      warns: [members-only]
  groups_non_member groups_can_not:
    do: unwrap
    example:
      stored: '[groups_non_member group="Registered"]Join us.[/groups_non_member]'
      markdown: Join us.
      warns: []

blocks:
  groups/groups-member:
    do: members-only
    example:
      stored: '<p>Open.</p><!-- wp:groups/groups-member --><p>Closed.</p><!-- /wp:groups/groups-member -->'
      markdown: Open.
      warns: [members-only]
  groups/groups-non-member:
    do: unwrap
    example:
      stored: '<!-- wp:groups/groups-non-member --><p>Join us.</p><!-- /wp:groups/groups-non-member -->'
      markdown: Join us.
      warns: []
