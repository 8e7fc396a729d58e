plugin: Avada

hidden:
  # Despite its name, this lists the screens on which it shows.
  - shortcodes: "fusion_*"
    if: {attr.hide_on_mobile: "*-visibility*"}
    unless: {attr.hide_on_mobile: "*large-visibility*"}
    example:
      stored: 'Open.[fusion_text hide_on_mobile="small-visibility"]Tap.[/fusion_text]'
      markdown: Open.
      warns: [hidden-from-visitors]
  - shortcodes: fusion_builder_container
    if: {attr.status: draft}
    example:
      stored: 'Open.[fusion_builder_container status="draft"]Soon.[/fusion_builder_container]'
      markdown: Open.
      warns: [hidden-from-visitors]
  - shortcodes: fusion_builder_container
    if: {attr.status: publish_after}
    from: attr.publish_date
    example:
      stored: 'Open.[fusion_builder_container status="publish_after" publish_date="2030-01-01 00:00:00"]Soon.[/fusion_builder_container]'
      markdown: Open.
      warns: [hidden-from-visitors]
  - shortcodes: fusion_builder_container
    if: {attr.status: published_until}
    until: attr.publish_date
    example:
      stored: '[fusion_builder_container status="published_until" publish_date="2030-01-01 00:00:00"]Now.[/fusion_builder_container]'
      markdown: Now.
      warns: [time-window]

shortcodes:
  ? >-
    fusion_builder_container fusion_builder_row fusion_builder_row_inner fusion_builder_column
    fusion_builder_column_inner fusion_text fusion_menu_anchor
  : html: ["<div>{attr.background_image|image}</div>", "<div>{content}</div>"]
    example: {stored: "[fusion_text]One.[/fusion_text][fusion_text]Two.[/fusion_text]", markdown: "One.\n\nTwo."}

  fusion_highlight fusion_dropcap fusion_tooltip:
    do: unwrap
    example: {stored: "[fusion_dropcap]O[/fusion_dropcap]nce.", markdown: Once.}

  fusion_code:
    do: ["<div>{content|text|base64|html}</div>", widget]
    example: {stored: "[fusion_code]PGI+SGk8L2I+[/fusion_code]", markdown: "**Hi**"}

  fusion_button:
    do: [{if: content, html: '<p><a href="{attr.link}">{content}</a></p>'}, widget]
    example: {stored: '[fusion_button link="https://a.example/"]Book[/fusion_button]', markdown: "[Book](https://a.example/)"}

  fusion_title:
    do:
      - {if: {attr.size: ["1", "2", "3", "4", "5", "6"]}, html: "<h{attr.size}>{content}</h{attr.size}>"}
      - "<h2>{content}</h2>"
      - widget
    example: {stored: '[fusion_title size="3"]Boats[/fusion_title]', markdown: "### Boats"}

  fusion_video fusion_audio:
    do: ["{attr.src|or:attr.video|embed}", widget]
    example:
      stored: '[fusion_audio src="https://a.example/tide.mp3"]'
      markdown: "<audio controls src=\"https://a.example/tide.mp3\">\n</audio>"

  fusion_youtube:
    do: embed
    address: "https://www.youtube.com/watch?v="
    example:
      stored: '[fusion_youtube id="AbCdEfGhIjK"]'
      markdown: <iframe src="https://www.youtube.com/embed/AbCdEfGhIjK" width="560" height="315" allowfullscreen></iframe>

  fusion_vimeo:
    do: embed
    address: "https://vimeo.com/"
    example:
      stored: '[fusion_vimeo id="123"]'
      markdown: <iframe src="https://player.vimeo.com/video/123" width="560" height="315" allowfullscreen></iframe>

  fusion_separator:
    html: <hr>
    example: {stored: "One.[fusion_separator]Two.", markdown: "One.\n\n* * *\n\nTwo."}

  # It encloses a URL, or in older releases the image itself.
  fusion_imageframe:
    do:
      - {if: {content: "http*"}, html: '<div><a href="{attr.link}"><img src="{content}" alt="{attr.alt}"></a></div>'}
      - {if: content, html: '<p><a href="{attr.link}">{content}</a></p>'}
      - widget
    example: {stored: '[fusion_imageframe alt="A"]https://a.example/a.png[/fusion_imageframe]', markdown: "![A](https://a.example/a.png)"}

  "fusion_*":
    do:
      - html:
          - - "{attr.image_ids|gallery}"
            - '<div><a href="{attr.link}"><img src="{attr.image|or:attr.picture attr.src}" alt="{attr.alt|or:attr.image_alt}"></a></div>'
          - "<h2>{attr.title|or:attr.heading attr.name|html}</h2>"
          - {if: attr.title|or:attr.heading, html: "<p>{attr.name|html}</p>"}
          - "<h2>{attr.title_front|html}</h2><p>{attr.text_front|html}</p><h2>{attr.title_back|html}</h2>"
          - "<p>{attr.subtitle|or:attr.description|html}</p>"
          - {if: attr.value|or:attr.price attr.percentage, html: "<p>{attr.currency}{attr.value|or:attr.price attr.percentage} {attr.unit|or:attr.time}</p>"}
          - "<div>{content}</div>"
          - "<p>{attr.company|html}</p>"
          - {if: attr.linktext|or:attr.button, html: '<p><a href="{attr.link}">{attr.linktext|or:attr.button|html}</a></p>'}
      - widget
    example: {stored: '[fusion_toggle title="When?"]Daily.[/fusion_toggle]', markdown: "## When?\n\nDaily."}
