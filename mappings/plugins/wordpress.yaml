plugin: WordPress

items:
  attachment nav_menu_item wp_* revision custom_css customize_changeset oembed_cache: supporting
  wp_template wp_template_part: {key: slug}
  user_request: personal

hidden:
  - blocks: "*"
    if: [{attr.metadata.blockVisibility: "false"}, {attr.metadata.blockVisibility.viewport.desktop: "false"}]
    example:
      stored: '<!-- wp:paragraph {"metadata":{"blockVisibility":false}} --><p>Draft.</p><!-- /wp:paragraph --><p>Open.</p>'
      markdown: Open.
      warns: [hidden-from-visitors]

blocks:
  ? >-
    archives avatar calendar categories comment-author-name comment-content comment-date comment-edit-link
    comment-reply-link comment-template comments comments-pagination comments-query-loop comments-title latest-comments
    latest-posts legacy-widget loginout navigation navigation-link navigation-submenu page-list pattern post-author
    post-author-biography post-author-name post-comments post-comments-count post-comments-form post-comments-link
    post-content post-date post-excerpt post-featured-image post-navigation-link post-template post-terms
    post-time-to-read post-title query query-no-results query-pagination query-title query-total read-more rss search
    site-logo site-tagline site-title tag-cloud template-part term-count term-description term-name term-template
    terms-query
  : do: widget
    example: {stored: '<p>Above.</p><!-- wp:calendar /-->', markdown: Above., warns: [dropped-block]}

  spacer separator more nextpage:
    do: unwrap
    example: {stored: '<p>Above.</p><!-- wp:spacer /--><p>Below.</p>', markdown: "Above.\n\nBelow."}

  # The notes are put where they are referred to.
  footnotes:
    do: decoration
    example:
      stored: '<p>Tea<sup data-fn="a">1</sup></p><!-- wp:footnotes /-->'
      meta: {footnotes: '[{"id":"a","content":"Green."}]'}
      markdown: "Tea[^1]\n\n[^1]: Green."

  math:
    html: "{attr.latex|math}"
    example: {stored: '<!-- wp:math {"latex":"x^2"} /-->', markdown: "$$x^2$$"}
