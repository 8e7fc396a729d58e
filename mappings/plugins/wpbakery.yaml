plugin: WPBakery

hidden:
  - shortcodes: "vc_*"
    if: {attr.disable_element: "yes"}
    example:
      stored: 'Open.[vc_row disable_element="yes"]Old offer.[/vc_row]'
      markdown: Open.
      warns: [hidden-from-visitors]

shortcodes:
  vc_section vc_row vc_row_inner vc_column vc_column_inner vc_column_text vc_empty_space:
    html:
      - {if: {attr.css: "*url(*"}, html: '<div style="{attr.css}"></div>'}
      - "<div>{attr.parallax_image|image}</div>"
      - {if: {attr.video_bg: "yes"}, html: "<div>{attr.video_bg_url|embed}</div>"}
      - "<div>{content}</div>"
    example: {stored: "[vc_row][vc_column]One.[/vc_column][vc_column]Two.[/vc_column][/vc_row]", markdown: "One.\n\nTwo."}

  vc_raw_html vc_raw_js:
    do: ["<div>{content|text|base64|html}</div>", widget]
    example: {stored: "[vc_raw_html]JTNDYiUzRUhpJTNDJTJGYiUzRQ==[/vc_raw_html]", markdown: "**Hi**"}

  vc_btn vc_button vc_button2:
    do: [{if: attr.title, html: '<p><a href="{attr.link|or:attr.href|link}">{attr.title|unescape|html}</a></p>'}, widget]
    example: {stored: '[vc_btn title="Book" link="url:https%3A%2F%2Fa.example%2F||"]', markdown: "[Book](https://a.example/)"}

  vc_custom_heading:
    do:
      - "<{attr.font_container|part:tag|default:h2}>{attr.text|unescape|html}</{attr.font_container|part:tag|default:h2}>"
      - widget
    example: {stored: '[vc_custom_heading text="Boats" font_container="tag:h3|text_align:left"]', markdown: "### Boats"}

  vc_video:
    do: ["{attr.link|embed}", widget]
    example:
      stored: '[vc_video link="https://vimeo.com/123"]'
      markdown: <iframe src="https://player.vimeo.com/video/123" width="560" height="315" allowfullscreen></iframe>

  vc_separator:
    html: <hr>
    example: {stored: "One.[vc_separator]Two.", markdown: "One.\n\n* * *\n\nTwo."}

  "vc_*":
    do:
      - html:
          - - if: {attr.link|link: "*/*"}
              html: [{if: attr.image|or:attr.custom_src, html: '<div><a href="{attr.link|link}">{attr.image|or:attr.custom_src|image}</a></div>'}]
            - "{attr.image|or:attr.images attr.custom_src|gallery}"
          - "<h2>{attr.title|or:attr.heading attr.h2 attr.name|unescape|html}</h2>"
          - "<p>{attr.h4|or:attr.subtitle|unescape|html}</p>"
          - "<p>{attr.description|unescape|html}</p>"
          - {if: attr.value, html: "<p>{attr.value} {attr.units|or:attr.unit}</p>"}
          - "<div>{content}</div>"
          - if: attr.btn_title|or:attr.button_text
            html: '<p><a href="{attr.btn_link|or:attr.link|link}">{attr.btn_title|or:attr.button_text|unescape|html}</a></p>'
      - widget
    example:
      stored: '[vc_single_image image="7"][vc_toggle title="When?"]Daily.[/vc_toggle]'
      items: [{id: 7, file: a.png}]
      markdown: "![](/wp-content/uploads/a.png)\n\n## When?\n\nDaily."
