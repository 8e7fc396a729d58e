# Divi's modules are many but alike: a picture, a heading, text and a button, each under one of a few names.
plugin: Divi

hidden:
  - shortcodes: "et_pb_*"
    if: [{attr.disabled: "on"}, {attr.disabled_on: "*|*|on"}]
    example:
      stored: 'Open.[et_pb_text disabled="on"]Old offer.[/et_pb_text]'
      markdown: Open.
      warns: [hidden-from-visitors]

shortcodes:
  ? >-
    et_pb_section et_pb_row et_pb_row_inner et_pb_column et_pb_column_inner et_pb_text et_pb_divider et_pb_code
    et_pb_fullwidth_code
  : html: "<div>{content}</div>"
    example: {stored: "[et_pb_row][et_pb_text]One.[/et_pb_text][et_pb_text]Two.[/et_pb_text][/et_pb_row]", markdown: "One.\n\nTwo."}

  et_pb_button:
    do: [{if: attr.button_text, html: '<p><a href="{attr.button_url}">{attr.button_text|unescape|html}</a></p>'}, widget]
    example: {stored: '[et_pb_button button_url="https://a.example/" button_text="Book"]', markdown: "[Book](https://a.example/)"}

  et_pb_heading:
    do: ['<{attr.title_level|default:h2}>{attr.title|unescape|html}</{attr.title_level|default:h2}>', widget]
    example: {stored: '[et_pb_heading title="Boats" title_level="h3"]', markdown: "### Boats"}

  et_pb_video et_pb_audio:
    do: ["{attr.src|or:attr.audio|embed}", widget]
    example:
      stored: '[et_pb_audio audio="https://a.example/tide.mp3"]'
      markdown: "<audio controls src=\"https://a.example/tide.mp3\">\n</audio>"

  "et_pb_*":
    do:
      - html:
          - - {if: attr.gallery_ids, html: "{attr.gallery_ids|gallery}"}
            - if: attr.src|or:attr.image attr.image_url attr.portrait_url attr.logo_image_url
              html: >-
                <div><a href="{attr.url}"><img alt="{attr.alt|or:attr.image_alt}"
                src="{attr.src|or:attr.image attr.image_url attr.portrait_url attr.logo_image_url}"></a></div>
          - >-
            <{attr.header_level|or:attr.title_level|default:h2}>{attr.title|or:attr.heading attr.name|unescape|html}</{attr.header_level|or:attr.title_level|default:h2}>
          - {if: attr.title|or:attr.heading, html: "<p>{attr.name|unescape|html}</p>"}
          - "<p>{attr.subtitle|or:attr.subhead|unescape|html}</p>"
          - "<p>{attr.position|unescape|html}</p>"
          - "<p>{attr.description|unescape|html}</p>"
          - if: attr.number|or:attr.percent attr.sum
            html: "<p>{attr.currency|unescape}{attr.number|or:attr.percent attr.sum|unescape} {attr.per|unescape}</p>"
          - "<div>{content}</div>"
          - "<p>{attr.author|unescape|html}</p>"
          - "<p>{attr.job_title|unescape|html}</p>"
          - "<p>{attr.company_name|unescape|html}</p>"
          - if: attr.button_text|or:attr.button_one_text
            html: >-
              <p><a href="{attr.button_url|or:attr.button_link attr.button_one_url}">{attr.button_text|or:attr.button_one_text|unescape|html}</a></p>
          - {if: attr.button_two_text, html: '<p><a href="{attr.button_two_url}">{attr.button_two_text|unescape|html}</a></p>'}
      - widget
    example:
      - stored: '[et_pb_blurb title="A %22fine%22 boat" image="https://a.example/a.png"]Two seats.[/et_pb_blurb]'
        markdown: "![](https://a.example/a.png)\n\n## A \"fine\" boat\n\nTwo seats."
      - {stored: "Above.[et_pb_sidebar]", markdown: Above., warns: [dropped-shortcode]}

blocks:
  "divi/*":
    html:
      - >-
        <div><a href="{attr.image.innerContent.desktop.value.linkUrl}"><img
        src="{attr.image.innerContent.desktop.value.src}" alt="{attr.image.innerContent.desktop.value.alt}"></a></div>
      - "<h2>{attr.title.innerContent.desktop.value.text|or:attr.title.innerContent.desktop.value|html}</h2>"
      - "<div>{attr.content.innerContent.desktop.value|html}</div>"
      - >-
        <p><a href="{attr.button.innerContent.desktop.value.linkUrl}">{attr.button.innerContent.desktop.value.text|html}</a></p>
      - "<div>{content}</div>"
    example:
      stored: '<!-- wp:divi/text {"content":{"innerContent":{"desktop":{"value":"Two seats."}}}} /-->'
      markdown: Two seats.
