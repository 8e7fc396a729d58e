plugin: LifterLMS

restricted:
  - field: _llms_is_restricted
    example:
      - {meta: {_llms_is_restricted: "yes", _llms_restricted_levels: 'a:1:{i:0;i:9;}'}, status: restricted}
      - {meta: {_llms_is_restricted: "no", _llms_restricted_levels: 'a:1:{i:0;i:9;}'}, status: publish}
  # A lesson is for those who are enrolled in its course, unless it is free.
  - field: _llms_free_lesson
    unless: ["yes"]
    example:
      - {meta: {_llms_free_lesson: "no"}, status: restricted}
      - {meta: {_llms_free_lesson: "yes"}, status: publish}

settings: [_llms_restricted_levels, "llms_visibility_*"]
