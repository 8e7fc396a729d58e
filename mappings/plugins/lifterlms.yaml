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

shortcodes:
  lifterlms_hide_content:
    do: members-only
    example:
      stored: 'Open. [lifterlms_hide_content id="9"]Closed.[/lifterlms_hide_content]'
      markdown: Open.
      warns: [members-only]

hidden:
  - blocks: "*"
    if: {attr.llms_visibility: [enrolled, logged_in]}
    do: members-only
    example:
      - stored: '<p>Open.</p><!-- wp:paragraph {"llms_visibility":"enrolled"} --><p>Closed.</p><!-- /wp:paragraph -->'
        markdown: Open.
        warns: [members-only]
      - stored: '<!-- wp:paragraph {"llms_visibility":"not_enrolled"} --><p>Join us.</p><!-- /wp:paragraph -->'
        markdown: Join us.
        warns: []

settings: [_llms_restricted_levels, "llms_visibility_*"]
