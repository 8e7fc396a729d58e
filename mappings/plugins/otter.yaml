plugin: Otter Blocks

hidden:
  - blocks: "*"
    if: {attr.otterConditions.0.0.screen_sizes: desktop}
    example: {stored: 'Open.<!-- wp:group {"otterConditions":[[{"type":"screenSize","screen_sizes":["desktop"]}]]} -->Tap.<!-- /wp:group -->', markdown: Open., warns: [hidden-from-visitors]}
  # One group of conditions must hold. A block is kept only if its first group plainly holds for a visitor.
  - blocks: "*"
    if: [attr.otterConditions.0.0.type, attr.otterConditions.1.0.type]
    unless:
      - {attr.otterConditions.0.0.type: [loggedOutUser, screenSize], attr.otterConditions.0.1.type: ""}
      - {attr.otterConditions.0.0.type: userRoles, attr.otterConditions.0.0.visibility: "false", attr.otterConditions.0.1.type: ""}
    example:
      - {stored: 'Open.<!-- wp:group {"otterConditions":[[{"type":"loggedInUser"}]]} -->Gold.<!-- /wp:group -->', markdown: Open., warns: [hidden-from-visitors]}
      - {stored: '<!-- wp:group {"otterConditions":[[{"type":"loggedOutUser"}]]} -->Join.<!-- /wp:group -->', markdown: Join., warns: []}

blocks:
  themeisle-blocks/progress-bar themeisle-blocks/circle-counter:
    html: "<p>{attr.title|initial:Skill|html} {attr.percentage|default:50}%</p>"
    example: {stored: '<!-- wp:themeisle-blocks/progress-bar {"title":"Fish","percentage":80} /-->', markdown: Fish 80%}
  themeisle-blocks/tabs:
    html: "{blocks}"
    example: {stored: '<!-- wp:themeisle-blocks/tabs --><div>Lunch</div><!-- wp:paragraph --><p>Lunch</p><!-- /wp:paragraph --><!-- /wp:themeisle-blocks/tabs -->', markdown: Lunch}
  themeisle-blocks/tabs-item:
    html: ["<h3>{attr.title|html}</h3>", "{blocks}"]
    example: {stored: '<!-- wp:themeisle-blocks/tabs-item {"title":"Lunch"} --><div>Lunch</div><!-- /wp:themeisle-blocks/tabs-item -->', markdown: "### Lunch"}
  themeisle-blocks/form:
    do: form
    example: {stored: 'Write.<!-- wp:themeisle-blocks/form --><input><input><!-- /wp:themeisle-blocks/form -->', markdown: Write., warns: [dropped-form]}
  themeisle-blocks/countdown themeisle-blocks/lottie themeisle-blocks/stripe-checkout:
    do: widget
    example: {stored: 'Buy.<!-- wp:themeisle-blocks/stripe-checkout {"successMessage":"The code is 12."} /-->', markdown: Buy., warns: [dropped-block]}
