plugin: Elementor

hidden:
  - elements: "*"
    if: {attr.hide_desktop: "hidden*"}
    example:
      element: heading
      settings: {title: Tap to ring, hide_desktop: hidden-desktop}
      markdown: ""
      warns: [hidden-from-visitors]

elements:
  section column container:
    do: unwrap
    example: {element: container, settings: {}, markdown: ""}

  spacer:
    do: decoration
    example: {element: spacer, settings: {}, markdown: ""}

  divider:
    html: <hr>
    example: {element: divider, settings: {}, markdown: "* * *"}

  video:
    do:
      - {if: {attr.video_type: vimeo}, html: "{attr.vimeo_url|embed}"}
      - {if: {attr.video_type: hosted}, html: "{attr.hosted_url.url|embed}"}
      - "{attr.youtube_url|embed}"
      - widget
    example:
      element: video
      settings: {video_type: vimeo, vimeo_url: "https://vimeo.com/123"}
      markdown: <iframe src="https://player.vimeo.com/video/123" width="560" height="315" allowfullscreen></iframe>

  code-highlight:
    html: '<pre data-language="{attr.language}">{attr.code}</pre>'
    example: {element: code-highlight, settings: {language: c, code: "a < b"}, markdown: "```c\na < b\n```"}

  # Widgets, and the tabs, slides and pictures in them, name their parts alike.
  "*":
    do:
      - html:
          - '<figure><a href="{attr.link.url}"><img src="{attr.image.url|or:attr.testimonial_image.url}" alt="{attr.image.alt}"></a></figure>'
          - "<figcaption>{attr.caption|html}</figcaption>"
          - >-
            <{attr.header_size|or:attr.title_size|default:h2}>{attr.title|or:attr.title_text attr.heading attr.alert_title|html}</{attr.header_size|or:attr.title_size|default:h2}>
          - >-
            <div>{attr.editor|or:attr.html attr.shortcode attr.description_text attr.description attr.testimonial_content attr.alert_description|html}</div>
          - "<p>{attr.testimonial_name|html}</p>"
          - {if: attr.text|or:attr.button_text, html: '<p><a href="{attr.link.url}">{attr.text|or:attr.button_text|html}</a></p>'}
          - each: attr.tabs|or:attr.icon_list attr.slides attr.wp_gallery attr.gallery attr.carousel
            html:
              - '<figure><img src="{each.image.url|or:each.url}" alt="{each.image.alt}"></figure>'
              - "<h2>{each.tab_title|or:each.title each.heading|html}</h2>"
              - "<div>{each.tab_content|or:each.description|html}</div>"
              - {if: each.text|or:each.button_text, html: '<p><a href="{each.link.url}">{each.text|or:each.button_text|html}</a></p>'}
          - "{content}"
      - widget
    example: {element: heading, settings: {title: Boats, header_size: h3}, markdown: "### Boats"}
