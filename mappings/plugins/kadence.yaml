plugin: Kadence Blocks

items:
  kadence_form kadence_lottie kadence_vector kadence_header kadence_navigation kadence_query*: supporting

hidden:
  - blocks: kadence/rowlayout
    if: [attr.loggedOut, attr.rcpMembership]
    do: members-only
    example:
      - {stored: '<p>Open.</p><!-- wp:kadence/rowlayout {"loggedOut":true} --><p>Gold.</p><!-- /wp:kadence/rowlayout -->', markdown: Open., warns: [members-only]}
      - {stored: '<p>Open.</p><!-- wp:kadence/rowlayout {"rcpMembership":true,"rcpAccess":"2"} --><p>Gold.</p><!-- /wp:kadence/rowlayout -->', markdown: Open., warns: [members-only]}
  - blocks: "kadence/*"
    if: attr.vsdesk
    example: {stored: '<p>Open.</p><!-- wp:kadence/column {"vsdesk":true} --><p>Tap.</p><!-- /wp:kadence/column -->', markdown: Open., warns: [hidden-from-visitors]}

blocks:
  kadence/rowlayout:
    html:
      - {if: {attr.backgroundSettingTab: ["", normal]}, html: "<p>{attr.bgImg|image}</p>"}
      - {if: {attr.backgroundSettingTab: slider}, each: attr.backgroundSlider, html: "<p>{each.bgImg|image}</p>"}
      - {if: {attr.backgroundSettingTab: video, attr.backgroundVideoType: ["", local]}, html: "{attr.backgroundVideo.0.local|embed}"}
      - {if: {attr.currentOverlayTab: ["", normal]}, html: "<p>{attr.overlayBgImg|image}</p>"}
      - "<div>{content}</div>"
    # These keep their files when another kind of background is chosen. The others hide the row from users who log in.
    settings: [bgImg, bgImgID, backgroundSlider, backgroundVideo, overlayBgImg, overlayBgImgID, "loggedIn*", "rcp*"]
    example:
      - {stored: '<!-- wp:kadence/rowlayout {"bgImg":"https://a.example/b.jpg"} --><p>Hello.</p><!-- /wp:kadence/rowlayout -->', markdown: "![](https://a.example/b.jpg)\n\nHello.", warns: []}
      - {stored: '<!-- wp:kadence/rowlayout {"bgImg":"https://a.example/b.jpg","backgroundSettingTab":"gradient","loggedIn":true} --><p>Hello.</p><!-- /wp:kadence/rowlayout -->', markdown: Hello., warns: []}
  kadence/column:
    html:
      - {if: {attr.backgroundType: ["", normal]}, html: "<p>{attr.backgroundImg.0.bgImg|image}</p>"}
      - {if: {attr.overlayType: ["", normal]}, html: "<p>{attr.overlayImg.0.bgImg|image}</p>"}
      - "{content}"
      - {if: attr.link, html: '<p><a href="{attr.link}">{attr.linkTitle|or:attr.link}</a></p>'}
    settings: [backgroundImg, overlayImg]
    example: {stored: '<!-- wp:kadence/column {"backgroundImg":[{"bgImg":"https://a.example/b.jpg"}]} --><div></div><!-- /wp:kadence/column -->', markdown: "![](https://a.example/b.jpg)"}
  kadence/singlebtn:
    do:
      - {if: attr.link, html: '<p><a href="{attr.link}">{attr.text|or:attr.label attr.link|html}</a></p>'}
      - html: "<p>{attr.text|html}</p>"
    example: {stored: '<!-- wp:kadence/singlebtn {"text":"Book","link":"https://a.example/"} /-->', markdown: "[Book](https://a.example/)"}
  kadence/tabs:
    html: "{blocks}"
    example:
      stored: '<!-- wp:kadence/tabs {"titles":[{"text":"Lunch"}]} --><ul><li>Lunch</li></ul><!-- wp:kadence/tab --><p>Soup.</p><!-- /wp:kadence/tab --><!-- /wp:kadence/tabs -->'
      markdown: "### Lunch\n\nSoup."
      warns: []
  kadence/tab:
    html:
      - "<h3>{parent.titles.#.text|default:Tab {number}|html}</h3>"
      - {if: parent.enableSubtitle, html: "<p>{parent.titles.#.subText|html}</p>"}
      - "{content}"
    example: {stored: '<!-- wp:kadence/tabs --><!-- wp:kadence/tab --><p>Soup.</p><!-- /wp:kadence/tab --><!-- /wp:kadence/tabs -->', markdown: "### Tab 1\n\nSoup."}
  kadence/table:
    html: ["<table>", {if: attr.enableCaption, html: "<caption>{attr.caption|html}</caption>"}, "{blocks}", "</table>"]
    settings: [caption]
    example:
      stored: '<!-- wp:kadence/table {"isFirstRowHeader":true} --><!-- wp:kadence/table-row --><!-- wp:kadence/table-data --><p>Dish</p><!-- /wp:kadence/table-data --><!-- /wp:kadence/table-row --><!-- wp:kadence/table-row --><!-- wp:kadence/table-data /--><!-- /wp:kadence/table-row --><!-- /wp:kadence/table -->'
      markdown: "| Dish |\n| --- |\n| |"
  kadence/table-row:
    do:
      - {if: {parent.isFirstRowHeader: "true", number: "1"}, html: "<thead><tr>{blocks}</tr></thead>"}
      - html: "<tr>{blocks}</tr>"
    example: {stored: '<!-- wp:kadence/table-row /-->Text.', markdown: Text., warns: []}
  kadence/table-data:
    do: [{html: "<td>{content}</td>"}, {html: "<td></td>"}]
    example: {stored: '<!-- wp:kadence/table-data -->Pie<!-- /wp:kadence/table-data -->', markdown: Pie, warns: []}
  kadence/advancedgallery:
    do:
      - {if: attr.showCaption, html: "{attr.imagesDynamic|gallery}"}
      - html: "<div>{attr.imagesDynamic|image}</div>"
      - {unless: content, html: "<div>{attr.ids|image}</div>"}
    settings: [caption]
    example: {stored: '<!-- wp:kadence/advancedgallery {"imagesDynamic":[{"url":"https://a.example/b.jpg","alt":"Bay","caption":"Not shown"}]} /-->', markdown: "![Bay](https://a.example/b.jpg)", warns: []}
  kadence/testimonials:
    do: unwrap
    settings: [testimonials] # A copy of what the HTML or the inner blocks hold.
    example: {stored: '<!-- wp:kadence/testimonials {"testimonials":[{"content":"An older wording."}]} --><p>Good.</p><!-- /wp:kadence/testimonials -->', markdown: Good., warns: []}
  kadence/testimonial:
    html:
      - {unless: [{parent.displayMedia: "false"}, {attr.media: icon}], html: '<p><img src="{attr.url}" alt="{attr.alt}"></p>'}
      - <blockquote>
      - {unless: {parent.displayTitle: "false"}, html: "<p><strong>{attr.title|html}</strong></p>"}
      - {if: parent.displayRating, html: "<p>★ {attr.rating|default:5}/5</p>"}
      - {unless: {parent.displayContent: "false"}, html: "{attr.content|paragraphs}"}
      - {unless: {parent.displayName: "false"}, html: "<p>{attr.name|html}</p>"}
      - {unless: {parent.displayOccupation: "false"}, html: "<p>{attr.occupation|html}</p>"}
      - </blockquote>
    settings: [url, id, sizes, alt, title, content, name, occupation] # Each is left out only where it is switched off.
    example:
      stored: '<!-- wp:kadence/testimonials {"displayName":false} --><!-- wp:kadence/testimonial {"content":"Good pie.","name":"Ann","occupation":"Pilot"} /--><!-- /wp:kadence/testimonials -->'
      markdown: "> Good pie.\n>\n> Pilot"
      warns: []
  kadence/countup:
    html:
      - "<p><strong>{attr.prefix}{attr.endDecimal|optional|or:attr.end|default:100}{attr.suffix}</strong></p>"
      - {unless: {attr.displayTitle: "false"}, html: "<p>{attr.title|html}</p>"}
    example: {stored: '<!-- wp:kadence/countup {"title":"Pies","end":12,"suffix":"+"} --><div>Pies</div><!-- /wp:kadence/countup -->', markdown: "**12+**\n\nPies"}
  kadence/progress-bar:
    html:
      - <p>
      - {unless: {attr.displayLabel: "false"}, html: "{attr.label|html} "}
      - do:
          - {if: attr.numberIsRelative, unless: {attr.progressMax: ["", "100"]}, html: "{attr.progressAmount|default:90}/{attr.progressMax}"}
          - html: "{attr.numberPrefix}{attr.progressAmount|default:90}{attr.numberSuffix|initial:%}"
      - </p>
    example: {stored: '<!-- wp:kadence/progress-bar {"label":"Fish","progressAmount":80} /-->', markdown: Fish 80%}
  kadence/googlemaps:
    html: '<iframe src="https://www.google.com/maps?output=embed&amp;q={attr.location|default:Golden Gate Bridge|urlencode}" title="{attr.location}"></iframe>'
    settings: [location]
    example: {stored: '<!-- wp:kadence/googlemaps {"location":"Quay"} /-->', markdown: '<iframe src="https://www.google.com/maps?output=embed&amp;q=Quay" title="Quay"></iframe>'}
  kadence/videopopup:
    html:
      - '<p><img src="{attr.background.0.img}" alt="{attr.background.0.imgAlt}"></p>'
      - [{if: {attr.type: local}, html: "{attr.media.0.url|embed}"}, "{attr.url|embed}"]
    example: {stored: '<!-- wp:kadence/videopopup {"url":"https://a.example/v"} --><a href="https://a.example/v"></a><!-- /wp:kadence/videopopup -->', markdown: "<https://a.example/v>", warns: [embed-as-link]}
  kadence/show-more:
    html: "{blocks}"
    example: {stored: '<!-- wp:kadence/show-more --><!-- wp:paragraph --><p>All.</p><!-- /wp:paragraph --><!-- /wp:kadence/show-more -->', markdown: All.}
  kadence/advancedbtn:
    do: [{if: {attr.className: "*kb-show-more-buttons*"}, do: decoration}, unwrap]
    example: {stored: 'All.<!-- wp:kadence/advancedbtn {"className":"kb-show-more-buttons"} --><p>Show more</p><!-- /wp:kadence/advancedbtn -->', markdown: All., warns: []}
  kadence/form kadence/advanced-form:
    do: form
    example: {stored: 'Write.<!-- wp:kadence/advanced-form {"id":3} /-->', markdown: Write., warns: [dropped-form]}
  ? kadence/posts kadence/postgrid kadence/portfoliogrid kadence/productcarousel kadence/query kadence/tableofcontents
    kadence/search kadence/lottie kadence/vector kadence/countdown-timer kadence/navigation kadence/header kadence/identity
  : do: widget
    example: {stored: 'News.<!-- wp:kadence/posts {"readmoreLabel":"Read on"} /-->', markdown: News., warns: [dropped-block]}
