plugin: Essential Blocks

blocks:
  essential-blocks/number-counter:
    html:
      - {if: {attr.media: image}, html: "<p>{attr.imageUrl|image}</p>"}
      - "<p><strong>{attr.counterPrefix}{attr.target|default:50000}{attr.counterSuffix|initial:+}</strong></p>"
      - "<p>{attr.counterTitle|initial:Active Users|html}</p>"
    example: {stored: '<!-- wp:essential-blocks/number-counter {"target":"12","counterTitle":"Pies"} --><span>0</span><!-- /wp:essential-blocks/number-counter -->', markdown: "**12+**\n\nPies"}
  essential-blocks/progress-bar:
    do:
      - {if: {attr.totalRange: ["", "100"]}, html: "<p>{attr.title|html} {attr.progress|default:50}%</p>"}
      - html: "<p>{attr.title|html} {attr.progress|default:50}/{attr.totalRange}</p>"
    example: {stored: '<!-- wp:essential-blocks/progress-bar {"title":"Fish","progress":80} /-->', markdown: Fish 80%}
  essential-blocks/form essential-blocks/wpforms essential-blocks/fluent-forms:
    do: form
    example: {stored: 'Write.<!-- wp:essential-blocks/form --><input><input><!-- /wp:essential-blocks/form -->', markdown: Write., warns: [dropped-form]}
  essential-blocks/post-* essential-blocks/*-feed essential-blocks/woo-product-grid essential-blocks/countdown:
    do: widget
    example: {stored: 'News.<!-- wp:essential-blocks/post-grid {"readmoreText":"Read on"} /-->', markdown: News., warns: [dropped-block]}
