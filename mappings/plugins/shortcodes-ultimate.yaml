plugin: Shortcodes Ultimate

shortcodes:
  su_private:
    do: hidden
    example: {stored: "Open.[su_private]Chase the invoice.[/su_private]", markdown: Open., warns: [hidden-from-visitors]}
  su_members:
    do: members-only
    example: {stored: "Open.[su_members]Club prices.[/su_members]", markdown: Open., warns: [members-only]}
  # It shows at certain hours, days or months.
  su_scheduler:
    do: hidden
    example: {stored: 'Open.[su_scheduler days_week="1"]Monday.[/su_scheduler]', markdown: Open., warns: [hidden-from-visitors]}
  su_guests su_tabs su_accordion su_row su_column su_note su_list su_table su_expand su_frame su_animate su_lightbox_content:
    html: "<div>{content}</div>"
    settings: [more_text, less_text, icon]
    example: {stored: "[su_row][su_column]One[/su_column][su_column]Two[/su_column][/su_row]", markdown: "One\n\nTwo"}
  su_box su_service su_tab su_spoiler:
    html:
      - - {if: attr.url, html: '<p><strong><a href="{attr.url}">{attr.title|html}</a></strong></p>'}
        - '<p id="{attr.anchor}"><strong>{attr.title|html}</strong></p>'
      - "<div>{content}</div>"
    settings: [icon]
    example: {stored: '[su_box title="Note"]Mind the step.[/su_box]', markdown: "**Note**\n\nMind the step."}
  su_heading:
    html: '<h3 id="{attr.id}">{content}</h3>'
    example: {stored: "[su_heading]Boats[/su_heading]", markdown: "### Boats"}
  su_quote su_pullquote:
    html:
      - <blockquote>
      - "<div>{content}</div>"
      - [{if: attr.url, html: '<p><a href="{attr.url}">{attr.cite|or:attr.url}</a></p>'}, "<p>{attr.cite|html}</p>"]
      - </blockquote>
    example: {stored: '[su_quote cite="A sailor"]Ahoy.[/su_quote]', markdown: "> Ahoy.\n>\n> A sailor"}
  su_button:
    html: ['<a href="{attr.url|or:attr.link|default:/}">{content}</a>', " {attr.desc|html}", " "]
    settings: [title, icon, onclick]
    example: {stored: '[su_button url="https://a.example/"]Go[/su_button]', markdown: "[Go](https://a.example/)"}
  su_lightbox:
    do: [{if: {attr.src: ["http*", "/*"]}, html: '<a href="{attr.src}">{content}</a>'}, unwrap]
    example: {stored: '[su_lightbox src="https://a.example/"]Look[/su_lightbox]', markdown: "[Look](https://a.example/)"}
  su_permalink:
    item: attr.id
    do: [{if: content, html: '<a href="{item.url}">{content}</a>'}, {html: '<a href="{item.url}">{item.title}</a>'}]
    settings: [title]
    example: {stored: '[su_permalink id="7"]', items: [{id: 7, title: Tea, slug: tea}], markdown: "[Tea](/tea/)"}
  su_tooltip:
    html: ["{content}", [{if: attr.title, html: " ({attr.title|html}: {attr.text|or:attr.content|html})"}, " ({attr.text|or:attr.content|html})"]]
    example: {stored: '[su_tooltip text="left"]Port[/su_tooltip]', markdown: Port (left)}
  su_highlight:
    html: "<mark>{content}</mark>"
    example: {stored: "[su_highlight]Now[/su_highlight]", markdown: "<mark>Now</mark>"}
  su_divider:
    html: <hr>
    settings: [text]
    example: {stored: "One[su_divider]Two", markdown: "One\n\n* * *\n\nTwo"}
  su_spacer su_dummy_text su_dummy_image:
    do: decoration
    example: {stored: 'One[su_spacer size="20"]', markdown: One}
  su_youtube su_youtube_advanced su_vimeo su_dailymotion su_screenr su_audio su_video su_media:
    do: embed
    settings: [title, poster]
    example: {stored: '[su_dailymotion url="https://www.dailymotion.com/video/x7"]', markdown: "<https://www.dailymotion.com/video/x7>", warns: [embed-as-link]}
  su_document su_csv_table su_feed:
    html: '<p><a href="{attr.url}">{attr.title|or:attr.url}</a></p>'
    example: {stored: '[su_document url="https://a.example/a.pdf" title="Rules"]', markdown: "[Rules](https://a.example/a.pdf)"}
  su_gmap:
    html: '<p><a href="https://maps.google.com/maps?q={attr.address|urlencode}">{attr.address}</a></p>'
    settings: [title]
    example: {stored: '[su_gmap address="Porto"]', markdown: "[Porto](https://maps.google.com/maps?q=Porto)"}
  su_slider su_carousel su_custom_gallery su_image_carousel:
    do: [{html: "{attr.source|part:media|gallery}"}, widget]
    settings: [source]
    example:
      stored: '[su_slider source="media: 8"]'
      items: [{id: 8, file: 2020/05/a.jpg}]
      markdown: "![](/wp-content/uploads/2020/05/a.jpg)"
  # The others either style their text, or show posts, menus, fields and the visitor's own details.
  su_*:
    do: [{if: content, do: unwrap}, widget]
    example: {stored: "[su_dropcap]O[/su_dropcap]nce. [su_posts]", markdown: Once., warns: [dropped-shortcode]}
