# Elementor stores only the settings that differ from their defaults. What a widget encloses is its background.
plugin: Elementor

items:
  elementor_library elementor_font elementor_icons elementor_snippet: supporting

hidden:
  - elements: "*"
    if: [{attr.hide_desktop: "hidden*"}, {attr.for_nobody: "true"}]
    example: {element: heading, settings: {title: Tap to ring, hide_desktop: hidden-desktop}, markdown: "", warns: [hidden-from-visitors]}
  - elements: "*"
    if: attr.for_members
    do: members-only
    example:
      element: heading
      settings: {title: The code, e_display_conditions: ['[[{"condition":"login_status","comparator":"is","status":"logged_in"}]]']}
      markdown: ""
      warns: [members-only]

elements:
  section column container e-div-block e-flexbox e-grid e-tabs* e-tab-content nested-tabs nested-accordion nested-carousel off-canvas:
    html: ["<h3>{parent.tabs.#.tab_title|or:parent.items.#.item_title|html}</h3>", "<div>{content}</div>"]
    settings: [carousel_items, "*_name"]
    example:
      element: nested-tabs
      settings: {tabs: [{tab_title: Days}]}
      elements: [{elType: container, elements: [{widgetType: html, settings: {html: Monday.}}]}]
      markdown: "### Days\n\nMonday."

  e-tab:
    html: "<h3>{content|text}</h3>"
    example: {element: e-tab, settings: {}, elements: [{widgetType: e-paragraph, settings: {paragraph: Days}}], markdown: "### Days"}

  background:
    html: ["{attr.pictures|image}", "<div>{attr.video|embed}</div>"]
    example:
      element: html
      settings: {html: Hi, _background_background: classic, _background_image: {url: "https://a.example/a.png"}}
      markdown: "Hi\n\n![](https://a.example/a.png)"

  global template:
    do: ["<div>{content}</div>", {item: attr.template_id, html: "{content}"}, widget]
    example: {element: template, settings: {template_id: "7"}, markdown: "", warns: [missing-reference, dropped-element]}

  spacer progress-tracker e-svg:
    do: decoration
    example: {element: spacer, settings: {}, markdown: ""}

  menu-anchor:
    html: '<div id="{attr.anchor}"></div>'
    example: {element: menu-anchor, settings: {anchor: hire}, markdown: ""}

  read-more:
    html: <!--more-->
    settings: [link_text]
    example: {element: read-more, settings: {}, markdown: <!--more-->}

  form login subscribe e-form search search-form paypal-button stripe-button:
    do: form
    example: {element: form, settings: {email_to: a@example.com}, markdown: "", warns: [dropped-form]}

  ? >-
    posts portfolio archive-posts loop-grid loop-carousel taxonomy-filter table-of-contents sidebar nav-menu mega-menu sitemap
    breadcrumbs share-buttons post-comments post-navigation post-info countdown lottie facebook-* woocommerce-* wc-*
    theme-post-content e-collection-loop
  : do: widget
    example: {element: posts, settings: {}, markdown: "", warns: [dropped-element]}

  divider e-divider:
    do: [{if: {attr.look: line_text}, html: "<hr><p>{attr.text|html}</p>"}, <hr>]
    settings: [text]
    example: {element: divider, settings: {text: Divider}, markdown: "* * *"}

  heading e-heading theme-post-title theme-page-title theme-site-title theme-archive-title:
    do:
      - html:
          - - if: attr.link.url|or:attr.link.destination
              html: >-
                <div><{attr.header_size|or:attr.tag|default:h2}><a
                href="{attr.link.url|or:attr.link.destination}">{attr.title|html}</a></{attr.header_size|or:attr.tag|default:h2}></div>
            - "<div><{attr.header_size|or:attr.tag|default:h2}>{attr.title|html}</{attr.header_size|or:attr.tag|default:h2}></div>"
          - "{content}"
    example:
      - {element: heading, settings: {title: Boats, header_size: h3}, markdown: "### Boats"}
      - element: e-heading
        settings: {title: {$$type: html-v3, value: {content: {$$type: string, value: Boats}}}}
        markdown: "## Boats"

  text-editor theme-post-excerpt:
    html: ["<div>{attr.editor|or:attr.excerpt|paragraphs}</div>", "{content}"]
    example: {element: text-editor, settings: {editor: "One.\n\nTwo."}, markdown: "One.\n\nTwo."}

  html shortcode e-paragraph text-path:
    html: ["<div>{attr.html|or:attr.shortcode attr.paragraph attr.text|html}</div>", "{content}"]
    example: {element: html, settings: {html: "<p>One\ntwo.</p>"}, markdown: One two.}

  code-highlight:
    html: '<pre data-language="{attr.language}">{attr.code}</pre>'
    example: {element: code-highlight, settings: {language: c, code: "a < b"}, markdown: "```c\na < b\n```"}

  button e-button:
    do:
      - html:
          - - {if: attr.link.url|or:attr.link.destination, html: '<p><a href="{attr.link.url|or:attr.link.destination}">{attr.text|or:attr.link.url attr.link.destination|html}</a></p>'}
            - "<p>{attr.text|html}</p>"
          - "{content}"
    example: {element: button, settings: {text: Book, link: {url: "https://a.example/"}}, markdown: "[Book](https://a.example/)"}

  icon:
    do: [{if: {attr.link.url: "*/*"}, html: '<p><a href="{attr.link.url}">{attr.link.url}</a></p>'}, "{content}", decoration]
    example: {element: icon, settings: {}, markdown: ""}

  social-icons:
    html: [<ul>, {each: attr.social_icon_list, if: {each.link.url: "*:*"}, html: '<li><a href="{each.link.url}">{each.link.url}</a></li>'}, </ul>]
    example: {element: social-icons, settings: {social_icon_list: [{link: {url: "https://a.example/"}}]}, markdown: "- <https://a.example/>"}

  icon-list:
    html:
      - <ul>
      - each: attr.icon_list
        do: [{if: each.link.url, html: '<li><a href="{each.link.url}">{each.text|html}</a></li>'}, "<li>{each.text|html}</li>"]
      - </ul>
      - "{content}"
    example: {element: icon-list, settings: {icon_list: [{text: Oars}, {text: Sails}]}, markdown: "- Oars\n- Sails"}

  image e-image theme-post-featured-image theme-site-logo hotspot:
    html:
      - - {if: {attr.caption_source: attachment}, html: "{attr.image|gallery}"}
        - if: [{attr.link_to: custom}, attr.link.destination]
          html: '<div><a href="{attr.link.url|or:attr.link.destination}">{attr.image.src|or:attr.image|image}</a></div>'
        - "<div>{attr.image.src|or:attr.image|image}</div>"
      - {unless: {attr.caption_source: [none, attachment]}, html: "<figcaption>{attr.caption|html}</figcaption>"}
      - {each: attr.hotspot, html: ["<p>{each.hotspot_label|html}</p>", "<div>{each.hotspot_tooltip_content|paragraphs}</div>"]}
      - "{content}"
    settings: [caption]
    example: {element: image, settings: {image: {url: "https://a.example/a.png", alt: A}}, markdown: "![A](https://a.example/a.png)"}

  image-gallery image-carousel gallery:
    do:
      - {if: {attr.gallery_type: multiple}, each: attr.galleries, html: ["<h3>{each.gallery_title|html}</h3>", "{each.multiple_gallery|gallery}"]}
      - html: ["{attr.wp_gallery|or:attr.carousel attr.gallery|gallery}", "{content}"]
      - widget
    settings: [gallery_title, show_all_galleries_label]
    example: {element: gallery, settings: {gallery: [{url: "https://a.example/a.png"}]}, markdown: "![](https://a.example/a.png)"}

  video e-youtube e-self-hosted-video audio:
    html:
      - {if: {attr.show_image_overlay: "yes"}, html: "<div>{attr.image_overlay|image}</div>"}
      - - {if: {attr.video_type: vimeo}, html: "{attr.vimeo_url|embed}"}
        - {if: {attr.video_type: dailymotion}, html: "{attr.dailymotion_url|embed}"}
        - {if: {attr.video_type: videopress}, html: "{attr.videopress_url|or:attr.hosted_url.url|embed}"}
        - {if: {attr.video_type: hosted, attr.insert_url: "yes"}, html: "{attr.external_url.url|embed}"}
        - {if: {attr.video_type: hosted}, html: "{attr.hosted_url.url|embed}"}
        - {if: attr.source.id, item: attr.source.id, html: "{item.url|embed}"}
        - {unless: {attr.video_type: [vimeo, dailymotion, videopress, hosted]}, html: "{attr.youtube_url|or:attr.source.url attr.source attr.link.url|embed}"}
        - widget
      - "<div>{attr.poster.src|or:attr.poster|image}</div>"
      - "{content}"
    settings: [image_overlay]
    example:
      element: video
      settings: {video_type: vimeo, vimeo_url: "https://vimeo.com/123"}
      markdown: <iframe src="https://player.vimeo.com/video/123" width="560" height="315" allowfullscreen></iframe>

  google_maps:
    do: ['<p><a href="https://maps.google.com/maps?q={attr.address|urlencode}">{attr.address}</a></p>', widget]
    example: {element: google_maps, settings: {address: Oslo}, markdown: "[Oslo](https://maps.google.com/maps?q=Oslo)"}

  icon-box image-box alert call-to-action flip-box author-box:
    html:
      - "<div>{attr.bg_image|or:attr.background_a_image|image}</div>"
      - "<div>{attr.image|or:attr.graphic_image attr.author_avatar|image}</div>"
      - "<p>{attr.ribbon_title|html}</p>"
      - - if: attr.link.url
          unless: attr.button|or:attr.button_text
          html: '<{attr.title_size|default:h3}><a href="{attr.link.url}">{attr.title_text|or:attr.title attr.title_text_a|html}</a></{attr.title_size|default:h3}>'
        - >-
          <div><{attr.title_size|or:attr.title_tag|default:h3}>{attr.title_text|or:attr.title attr.title_text_a attr.alert_title attr.author_name|html}</{attr.title_size|or:attr.title_tag|default:h3}></div>
      - "<div>{attr.description_text|or:attr.description attr.description_text_a attr.alert_description attr.author_bio|html}</div>"
      - "<div>{attr.background_b_image|image}</div>"
      - "<h3>{attr.title_text_b|html}</h3>"
      - "<div>{attr.description_text_b|html}</div>"
      - {if: attr.button|or:attr.button_text, html: '<p><a href="{attr.link.url}">{attr.button|or:attr.button_text|html}</a></p>'}
      - "{content}"
    example: {element: icon-box, settings: {title_text: Boats, description_text: By the day.}, markdown: "### Boats\n\nBy the day."}

  counter:
    html: ["<p>{attr.prefix}{attr.ending_number|default:100}{attr.suffix} {attr.title|html}</p>", "{content}"]
    example: {element: counter, settings: {ending_number: 48, suffix: +, title: Boats}, markdown: 48+ Boats}

  progress:
    html: ["<p>{attr.title|html}</p>", "<p>{attr.inner_text|html} {attr.percent.size|default:50}%</p>"]
    example: {element: progress, settings: {title: Rowing, percent: {size: 80}}, markdown: "Rowing\n\n80%"}

  star-rating rating:
    html: "<p>{attr.title|html} {attr.rating|or:attr.rating_value|default:5}/{attr.rating_scale.size|or:attr.rating_scale|default:5}</p>"
    example: {element: star-rating, settings: {title: Food, rating: 4}, markdown: Food 4/5}

  tabs accordion toggle:
    do:
      - {each: attr.tabs, html: ["<h3>{each.tab_title|html}</h3>", "<div>{each.tab_content|paragraphs}</div>"]}
      - widget
    example: {element: toggle, settings: {tabs: [{tab_title: "When?", tab_content: Daily.}]}, markdown: "### When?\n\nDaily."}

  testimonial blockquote:
    html:
      - "<blockquote>{attr.testimonial_content|or:attr.blockquote_content|paragraphs}</blockquote>"
      - "<div>{attr.testimonial_image|image}</div>"
      - "<p>{attr.testimonial_name|or:attr.author_name|html}</p>"
      - "<p>{attr.testimonial_job|html}</p>"
      - "{content}"
    settings: ["tweet_*", user_name]
    example: {element: testimonial, settings: {testimonial_content: Fine., testimonial_name: A guest}, markdown: "> Fine.\n\nA guest"}

  slides media-carousel testimonial-carousel reviews:
    do:
      - each: attr.slides
        html:
          - "<div>{each.background_image|or:each.image|image}</div>"
          - {if: {each.type: video}, html: "{each.video.url|embed}"}
          - "<h2>{each.heading|html}</h2>"
          - "<div>{each.description|html}</div>"
          - "<blockquote>{each.content|paragraphs}</blockquote>"
          - "<p>{each.name|html}</p>"
          - "<p>{each.title|html}</p>"
          - {if: each.rating, html: "<p>{each.rating}/5</p>"}
          - {if: each.button_text, html: '<p><a href="{each.link.url}">{each.button_text|html}</a></p>'}
      - widget
    settings: [slides_name]
    example: {element: slides, settings: {slides: [{heading: Boats, description: By the day.}]}, markdown: "## Boats\n\nBy the day."}

  video-playlist:
    html:
      - "<h2>{attr.playlist_title|html}</h2>"
      - each: attr.tabs
        html:
          - "<h3>{each.title|html}</h3>"
          - - {if: {each.type: vimeo}, html: "{each.vimeo_url|embed}"}
            - {if: {each.type: hosted}, html: "{each.hosted_url.url|or:each.external_url.url|embed}"}
            - {unless: {each.type: section}, html: "{each.youtube_url|embed}"}
          - "<div>{each.inner_tab_content_1|paragraphs}</div><div>{each.inner_tab_content_2|paragraphs}</div>"
    settings: ["inner_tab_title_*", "inner_tab_label_*", thumbnail]
    example: {element: video-playlist, settings: {tabs: [{type: section, title: Knots}]}, markdown: "### Knots"}

  animated-headline:
    do:
      - if: {attr.headline_style: rotate}
        html: "<h3>{attr.before_text|html} {attr.rotating_text|split:|join: / } {attr.after_text|html}</h3>"
      - "<h3>{attr.before_text|html} {attr.highlighted_text|html} {attr.after_text|html}</h3>"
    settings: [rotating_text, highlighted_text]
    example: {element: animated-headline, settings: {before_text: We, headline_style: rotate, rotating_text: "row\nsail"}, markdown: "### We row / sail"}

  price-list:
    each: attr.price_list
    html:
      - "<div>{each.image|image}</div>"
      - "<p><strong>{each.title|html}</strong> {each.price|html}</p>"
      - "<div>{each.item_description|html}</div>"
    example: {element: price-list, settings: {price_list: [{title: Tea, price: "$2"}]}, markdown: "**Tea** $2"}

  price-table:
    html:
      - "<h3>{attr.heading|html}</h3>"
      - "<p>{attr.sub_heading|html}</p>"
      - {unless: {attr.show_ribbon: ""}, html: "<p>{attr.ribbon_title|html}</p>"}
      - {if: {attr.sale: "yes"}, html: "<p><del>{attr.original_price}</del></p>"}
      - if: attr.price
        do:
          - {if: {attr.currency_symbol: euro}, html: "<p>€{attr.price} {attr.period|html}</p>"}
          - {if: {attr.currency_symbol: pound}, html: "<p>£{attr.price} {attr.period|html}</p>"}
          - {if: {attr.currency_symbol: custom}, html: "<p>{attr.currency_symbol_custom}{attr.price} {attr.period|html}</p>"}
          - {if: {"attr.currency_symbol|default:dollar": dollar}, html: "<p>${attr.price} {attr.period|html}</p>"}
          - "<p>{attr.price} {attr.currency_symbol} {attr.period|html}</p>"
      - html: [<ul>, {each: attr.features_list, html: "<li>{each.item_text|html}</li>"}, </ul>]
      - {if: attr.button_text, html: '<p><a href="{attr.link.url}">{attr.button_text|html}</a></p>'}
      - "<p>{attr.footer_additional_info|html}</p>"
    example:
      element: price-table
      settings: {heading: Day, price: "9", currency_symbol: euro, features_list: [{item_text: Oars}]}
      markdown: "### Day\n\n€9\n\n- Oars"
