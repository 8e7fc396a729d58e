# Divi's modules are many but alike: a picture, a heading, text and a button, each under one of a few names.
plugin: Divi

items:
  et_pb_layout et_template et_*_layout et_theme_builder: supporting

hidden:
  - blocks: "divi/*"
    if: {attr.module.decoration.disabledOn.desktop.value: "on"}
    example:
      stored: '<!-- wp:divi/row {"module":{"decoration":{"disabledOn":{"desktop":{"value":"on"}}}}} -->Old.<!-- /wp:divi/row -->'
      markdown: ""
      warns: [hidden-from-visitors]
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
  : html: ["<div>{attr.background_image|image}</div>", "<div>{content}</div>"]
    example: {stored: "[et_pb_row][et_pb_text]One.[/et_pb_text][et_pb_text]Two.[/et_pb_text][/et_pb_row]", markdown: "One.\n\nTwo."}

  et_pb_button:
    do: [{if: attr.button_text, html: '<p><a href="{attr.button_url}">{attr.button_text|unescape|html}</a></p>'}, widget]
    example: {stored: '[et_pb_button button_url="https://a.example/" button_text="Book"]', markdown: "[Book](https://a.example/)"}

  et_pb_heading:
    do: ['<{attr.title_level|default:h2}>{attr.title|unescape|html}</{attr.title_level|default:h2}>', widget]
    example: {stored: '[et_pb_heading title="Boats" title_level="h3"]', markdown: "### Boats"}

  et_pb_contact_form et_pb_signup et_pb_login et_pb_search:
    do: form
    example: {stored: '[et_pb_login title="Come in"][/et_pb_login]', markdown: "", warns: [dropped-form]}

  et_pb_video et_pb_video_slider_item et_pb_audio:
    do:
      - html:
          - "<div>{attr.image_src|or:attr.image_url|image}</div>"
          - "<h2>{attr.title|unescape|html}</h2>"
          - "<p>{attr.artist_name|unescape|html}</p>"
          - "<p>{attr.album_name|unescape|html}</p>"
          - "<div>{attr.src|or:attr.src_webm attr.audio|embed}</div>"
      - widget
    example:
      stored: '[et_pb_audio audio="https://a.example/tide.mp3"]'
      markdown: "<audio controls src=\"https://a.example/tide.mp3\">\n</audio>"

  "et_pb_*":
    do:
      - html:
          - "<div>{attr.background_image|or:attr.header_image_url|image}</div>"
          - - {if: attr.gallery_ids, html: "{attr.gallery_ids|gallery}"}
            - if: attr.src|or:attr.image attr.image_url attr.portrait_url attr.logo_image_url
              html: >-
                <div><a href="{attr.url}"><img alt="{attr.alt|or:attr.image_alt}"
                src="{attr.src|or:attr.image attr.image_url attr.portrait_url attr.logo_image_url}"></a></div>
          - >-
            <{attr.header_level|or:attr.title_level|default:h2}>{attr.title|or:attr.heading attr.name|unescape|html}</{attr.header_level|or:attr.title_level|default:h2}>
          - {if: attr.title|or:attr.heading, html: "<p>{attr.name|unescape|html}</p>"}
          - "<p>{attr.subtitle|or:attr.subhead|unescape|html}</p>"
          - "<p>{attr.address|or:attr.pin_address|unescape}</p>"
          - "<div>{attr.video_url|embed}</div>"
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

# Version 5 stores blocks, with a value for each screen.
blocks:
  ? >-
    divi/placeholder divi/section divi/row divi/row-inner divi/column divi/column-inner divi/group divi/group-carousel
    divi/accordion divi/tabs divi/slider divi/fullwidth-slider divi/video-slider divi/counters divi/pricing-tables
    divi/timeline divi/shortcode-module divi/text divi/code divi/fullwidth-code
  : html: ["<div>{attr.module.decoration.background.desktop.value.image.url|image}</div>", "<div>{attr.content.innerContent.desktop.value|html}</div>", "<div>{content}</div>"]
    example:
      stored: '<!-- wp:divi/text {"content":{"innerContent":{"desktop":{"value":"Two seats."}}}} /-->'
      markdown: Two seats.

  divi/global-layout:
    do: [{item: attr.globalModule, html: "{item.content|html}"}, "{content}", widget]
    example:
      stored: '<!-- wp:divi/global-layout {"globalModule":"7"} /-->'
      items: [{id: 7, type: et_pb_layout, content: Ring us.}]
      markdown: Ring us.

  divi/divider divi/icon:
    do: decoration
    example: {stored: "<!-- wp:divi/divider /-->", markdown: ""}

  divi/contact-form divi/signup divi/login divi/search:
    do: form
    example: {stored: "<!-- wp:divi/login /-->", markdown: "", warns: [dropped-form]}

  divi/icon-list divi/social-media-follow:
    html: "<ul>{blocks}</ul>"
    example:
      stored: '<!-- wp:divi/icon-list --><!-- wp:divi/icon-list-item {"content":{"innerContent":{"desktop":{"value":"Oars"}}}} /--><!-- /wp:divi/icon-list -->'
      markdown: "- Oars"

  divi/icon-list-item divi/social-media-follow-network:
    do:
      - {if: attr.socialNetwork.innerContent.desktop.value.link, html: '<li><a href="{attr.socialNetwork.innerContent.desktop.value.link}">{attr.socialNetwork.innerContent.desktop.value.label|or:attr.socialNetwork.innerContent.desktop.value.title}</a></li>'}
      - "<li>{attr.content.innerContent.desktop.value|html}</li>"
    example: {stored: "<!-- wp:divi/icon-list-item /-->", markdown: ""}

  "divi/*":
    do:
      - html:
          - "<div>{attr.module.decoration.background.desktop.value.image.url|image}</div>"
          - "{attr.image.advanced.galleryIds.desktop.value|gallery}"
          - "<div>{attr.logo.innerContent.desktop.value|or:attr.portrait.innerContent.desktop.value attr.thumbnail.innerContent.desktop.value attr.beforeImage.innerContent.desktop.value|image}</div>"
          - {unless: {attr.imageIcon.innerContent.desktop.value.useIcon: "on"}, html: "<div>{attr.imageIcon.innerContent.desktop.value|or:attr.afterImage.innerContent.desktop.value|image}</div>"}
          - - {if: attr.image.innerContent.desktop.value.linkUrl, html: '<div><a href="{attr.image.innerContent.desktop.value.linkUrl}">{attr.image.innerContent.desktop.value|image}</a></div>'}
            - "<div>{attr.image.innerContent.desktop.value|image}</div>"
          - "<p>{attr.date.innerContent.desktop.value|html}</p>"
          - - {if: attr.title.innerContent.desktop.value.url, html: '<h2><a href="{attr.title.innerContent.desktop.value.url}">{attr.title.innerContent.desktop.value.text|html}</a></h2>'}
            - >-
              <{attr.title.decoration.font.font.desktop.value.headingLevel|default:h2}>{attr.title.innerContent.desktop.value.text|or:attr.title.innerContent.desktop.value attr.name.innerContent.desktop.value|html}</{attr.title.decoration.font.font.desktop.value.headingLevel|default:h2}>
          - "<p>{attr.subtitle.innerContent.desktop.value|or:attr.subhead.innerContent.desktop.value attr.position.innerContent.desktop.value attr.artistName.innerContent.desktop.value|html}</p>"
          - "<p>{attr.albumName.innerContent.desktop.value|or:attr.map.innerContent.desktop.value.address attr.pin.innerContent.desktop.value.address|html}</p>"
          - "<p>{attr.currencyFrequency.innerContent.desktop.value.currency}{attr.number.innerContent.desktop.value|or:attr.price.innerContent.desktop.value} {attr.currencyFrequency.innerContent.desktop.value.per}</p>"
          - "<p>{attr.barProgress.innerContent.desktop.value}%</p>"
          - "<div>{attr.video.innerContent.desktop.value.src|or:attr.video.innerContent.desktop.value.webm attr.video.innerContent.desktop.value attr.audio.innerContent.desktop.value|embed}</div>"
          - - {if: attr.content.innerContent.desktop.value.linkUrl, html: '<p><a href="{attr.content.innerContent.desktop.value.linkUrl}">{attr.content.innerContent.desktop.value.text|html}</a></p>'}
            - "<div>{attr.content.innerContent.desktop.value.text|or:attr.content.innerContent.desktop.value|paragraphs}</div>"
          - "<p>{attr.author.innerContent.desktop.value|html}</p>"
          - "<p>{attr.jobTitle.innerContent.desktop.value|html}</p>"
          - "<p>{attr.company.innerContent.desktop.value.text|html}</p>"
          - '<p><a href="{attr.button.innerContent.desktop.value.linkUrl|or:attr.buttonOne.innerContent.desktop.value.linkUrl}">{attr.button.innerContent.desktop.value.text|or:attr.buttonOne.innerContent.desktop.value.text|html}</a></p>'
          - '<p><a href="{attr.buttonTwo.innerContent.desktop.value.linkUrl}">{attr.buttonTwo.innerContent.desktop.value.text|html}</a></p>'
          - "<div>{content}</div>"
      - widget
    example:
      - stored: '<!-- wp:divi/audio {"audio":{"innerContent":{"desktop":{"value":"https://a.example/tide.mp3"}}}} /-->'
        markdown: "<audio controls src=\"https://a.example/tide.mp3\">\n</audio>"
      - {stored: "<!-- wp:divi/blog /-->", markdown: "", warns: [dropped-block]}
