plugin: Groups

restricted:
  # There is one row for each group, or in old versions for each capability.
  - field: [groups-read, groups-groups_read_post]
    terms: true
    example: {meta: {groups-read: "1"}, status: restricted}
