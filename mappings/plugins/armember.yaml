plugin: ARMember

restricted:
  # Any row protects the post, whichever plan it names.
  - field: arm_access_plan
    unless: [""]
    example: {meta: {arm_access_plan: "0"}, status: restricted}

shortcodes:
  arm_restrict_content arm_content arm_plan:
    shape: enclosing
    do: members-only
    example:
      stored: 'Open. [arm_restrict_content plan="2" type="show"]Closed.[/arm_restrict_content]'
      markdown: Open.
      warns: [members-only]
