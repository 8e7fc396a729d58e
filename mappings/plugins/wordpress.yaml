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
    archives avatar breadcrumbs calendar categories comment-author-name comment-content comment-date comment-edit-link
    comment-reply-link comment-template comments comments-pagination comments-query-loop comments-title home-link
    latest-comments legacy-widget loginout navigation navigation-link navigation-submenu pattern post-author-biography
    post-comments post-comments-count post-comments-form post-comments-link post-content post-navigation-link
    post-time-to-read query-pagination query-title query-total read-more rss search site-logo site-tagline site-title
    tag-cloud template-part term-count term-description term-name term-template terms-query
    post-author post-author-name post-date post-excerpt post-featured-image post-terms post-title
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

  accordion group pullquote quote verse:
    if: attr.style.background.backgroundImage.url
    html: ['<div><img src="{attr.style.background.backgroundImage.url}" alt=""></div>', "{content}"]
    example:
      stored: >-
        <!-- wp:group {"style":{"background":{"backgroundImage":{"url":"https://example.org/sky.jpg"}}}} -->
        <div><p>Welcome.</p></div><!-- /wp:group -->
      markdown: "![](https://example.org/sky.jpg)\n\nWelcome."

  # Each panel holds its label too.
  tab-list:
    do: decoration
    example: {stored: '<!-- wp:tab-list --><button>Metric</button><!-- /wp:tab-list --><p>Bake.</p>', markdown: Bake.}
  tab-panel:
    html: ["<h3>{attr.label|html}</h3>", "{content}"]
    example:
      stored: '<!-- wp:tab-panel {"label":"Metric"} --><section><p>Bake.</p></section><!-- /wp:tab-panel -->'
      markdown: "### Metric\n\nBake."

  # An icon with a label means something.
  icon:
    do: [{if: attr.ariaLabel, do: widget}, decoration]
    example:
      - {stored: '<!-- wp:icon {"icon":"core/check"} /--><p>Tea.</p>', markdown: Tea.}
      - {stored: '<!-- wp:icon {"ariaLabel":"Yes"} /--><p>Tea.</p>', markdown: Tea., warns: [dropped-block]}
