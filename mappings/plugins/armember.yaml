plugin: ARMember

restricted:
  # Any row protects the post, whichever plan it names.
  - field: arm_access_plan
    unless: [""]
    example: {meta: {arm_access_plan: "0"}, status: restricted}
