plugin: Ultimate Blocks

blocks:
  ub/tab-block:
    html: ["<h3>{parent.tabsTitle.#|html}</h3>", "{content}"]
    example: {stored: '<!-- wp:ub/tab-block --><p>Soup.</p><!-- /wp:ub/tab-block -->', markdown: Soup.}
  ub/tabbed-content-block ub/content-toggle-block ub/expand:
    do: unwrap
    example:
      stored: '<!-- wp:ub/tabbed-content-block {"tabsTitle":["Lunch"]} --><!-- wp:ub/tab-block --><p>Soup.</p><!-- /wp:ub/tab-block --><!-- /wp:ub/tabbed-content-block -->'
      markdown: "### Lunch\n\nSoup."
      warns: []
  ub/content-toggle-panel-block ub/expand-portion:
    html: ["<h3>{attr.panelTitle|html}</h3>", "{content}"]
    settings: [clickText]
    example: {stored: '<!-- wp:ub/content-toggle-panel-block {"panelTitle":"Why?"} --><p>Tides.</p><!-- /wp:ub/content-toggle-panel-block -->', markdown: "### Why?\n\nTides."}
  ub/styled-list:
    do: [{html: "<ul>{blocks}</ul>"}, {html: "<ul>{attr.list|html}</ul>"}]
    settings: [list]
    example: {stored: '<!-- wp:ub/styled-list {"list":"<li>Salt</li>"} /-->', markdown: "- Salt"}
  ub/styled-list-item:
    html: ["<li>", "{attr.itemText|html}", "<ul>{blocks}</ul>", "</li>"]
    example: {stored: '<!-- wp:ub/styled-list --><!-- wp:ub/styled-list-item {"itemText":"Salt"} /--><!-- /wp:ub/styled-list -->', markdown: "- Salt"}
  ub/advanced-heading:
    html: "<{attr.level|default:h2}>{attr.content|html}</{attr.level|default:h2}>"
    example: {stored: '<!-- wp:ub/advanced-heading {"content":"Pies","level":"h3"} /-->', markdown: "### Pies"}
  ub/counter:
    html: ["<p><strong>{attr.prefix}{attr.endNumber|default:500}{attr.suffix}</strong></p>", "<p>{attr.label|html}</p>"]
    example: {stored: '<!-- wp:ub/counter {"endNumber":"12","label":"Pies"} /-->', markdown: "**12**\n\nPies"}
  ub/progress-bar:
    html: "<p>{attr.detail|html} {attr.numberPrefix}{attr.percentage}{attr.numberSuffix|initial:%}</p>"
    example: {stored: '<!-- wp:ub/progress-bar {"detail":"Fish","percentage":80} /-->', markdown: Fish 80%}
  ub/star-rating-block:
    html: "<p>★ {attr.selectedStars|default:0}/{attr.starCount|default:5} {attr.reviewText|html}</p>"
    example: {stored: '<!-- wp:ub/star-rating-block {"selectedStars":4} /-->', markdown: ★ 4/5}
  ub/advanced-video:
    html: "{attr.url|embed}"
    settings: [videoEmbedCode]
    example: {stored: '<!-- wp:ub/advanced-video {"url":"https://a.example/v"} /-->', markdown: "<https://a.example/v>", warns: [embed-as-link]}
  ub/post-grid ub/table-of-contents-block ub/countdown:
    do: widget
    example: {stored: 'Soon.<!-- wp:ub/countdown {"expiryMessage":"The sale is on."} /-->', markdown: Soon., warns: [dropped-block]}
