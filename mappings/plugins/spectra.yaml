plugin: Spectra

settings: [UAGLoggedIn, UAGUserRole, UAGBrowser, UAGSystem, UAGResponsiveConditions]

hidden:
  - blocks: "*"
    if: {attr.UAGDisplayConditions: userstate, attr.UAGLoggedOut: "true"}
    do: members-only
    example:
      stored: '<p>Open.</p><!-- wp:paragraph {"UAGDisplayConditions":"userstate","UAGLoggedOut":true} --><p>Gold.</p><!-- /wp:paragraph -->'
      markdown: Open.
      warns: [members-only]
  # It is hidden on the days of the week that are ticked, which a static page cannot follow.
  - blocks: "*"
    if: [attr.UAGHideDesktop, {attr.UAGDisplayConditions: day, attr.UAGDay: "*day"}]
    example:
      stored: '<p>Open.</p><!-- wp:paragraph {"UAGHideDesktop":true} --><p>Tap.</p><!-- /wp:paragraph -->'
      markdown: Open.
      warns: [hidden-from-visitors]

blocks:
  uagb/tabs:
    html: "{blocks}"
    example:
      stored: '<!-- wp:uagb/tabs {"tabHeaders":["Lunch"]} --><ul><li>Lunch</li></ul><!-- wp:uagb/tabs-child --><p>Soup.</p><!-- /wp:uagb/tabs-child --><!-- /wp:uagb/tabs -->'
      markdown: "### Lunch\n\nSoup."
      warns: []
  uagb/tabs-child:
    html: ["<h3>{parent.tabHeaders.#|default:Tab {number}|html}</h3>", "{content}"]
    settings: [header]
    example: {stored: '<!-- wp:uagb/tabs-child --><p>Soup.</p><!-- /wp:uagb/tabs-child -->', markdown: "### Tab 1\n\nSoup."}
  uagb/faq uagb/how-to uagb/review:
    do: unwrap
    settings: [schema]
    example: {stored: '<!-- wp:uagb/faq {"schema":"Words for search engines."} --><p>Ask.</p><!-- /wp:uagb/faq -->', markdown: Ask., warns: []}
  uagb/faq-child:
    if: attr.question
    html: ["<h3>{attr.question|html}</h3>", "{attr.answer|paragraphs}"]
    example: {stored: '<!-- wp:uagb/faq-child {"question":"Why?","answer":"Tides."} /-->', markdown: "### Why?\n\nTides.", warns: []}
  uagb/icon-list:
    html: "<ul>{blocks}</ul>"
    example:
      stored: '<!-- wp:uagb/icon-list --><!-- wp:uagb/icon-list-child {"label":"Map","link":"https://a.example/","disableLink":true} /--><!-- /wp:uagb/icon-list -->'
      markdown: "- [Map](https://a.example/)"
  # Despite its name, `disableLink` switches the link on.
  uagb/icon-list-child:
    html:
      - <li>
      - {if: {attr.image_icon: image}, html: "{attr.image|image} "}
      - - {if: attr.disableLink, html: '<a href="{attr.link}">{attr.label|or:attr.link|html}</a>'}
        - {unless: attr.hideLabel, html: "{attr.label|html}"}
      - </li>
    example: {stored: '<ul><!-- wp:uagb/icon-list-child {"label":"Map","link":"https://a.example/"} /--></ul>', markdown: "- Map"}
  uagb/counter:
    html:
      - {if: {attr.showIcon: "true", attr.sourceType: image}, html: "<p>{attr.iconImage|image}</p>"}
      - "<p><strong>{attr.numberPrefix}{attr.endNumber|default:80}{attr.numberSuffix|initial:%}</strong></p>"
      - "<p>{attr.heading|html}</p>"
    example:
      - {stored: '<!-- wp:uagb/counter {"heading":"Pies","endNumber":12,"numberSuffix":""} /-->', markdown: "**12**\n\nPies"}
      - {stored: '<!-- wp:uagb/counter /-->', markdown: "**80%**"}
  uagb/star-rating:
    html: ["<p>", {unless: {attr.displayTitle: "false"}, html: "{attr.title|html} "}, "★ {attr.rating|default:4}/{attr.range|default:5}", "</p>"]
    example: {stored: '<!-- wp:uagb/star-rating {"title":"Crust","rating":3.5} --><p>Crust</p>★★★★★<!-- /wp:uagb/star-rating -->', markdown: Crust ★ 3.5/5}
  uagb/image-gallery:
    do:
      - {if: {attr.imageDisplayCaption: "false"}, html: "<div>{attr.mediaGallery|image}</div>"}
      - html: "{attr.mediaGallery|gallery}"
    settings: [mediaGallery, imageDefaultCaption] # Each picture comes with its whole record from the library.
    example: {stored: '<!-- wp:uagb/image-gallery {"mediaGallery":[{"url":"https://a.example/b.jpg","alt":"Bay","title":"Our bay"}]} /-->', markdown: "![Bay](https://a.example/b.jpg)", warns: []}
  uagb/google-map:
    html: '<iframe src="https://www.google.com/maps?output=embed&amp;q={attr.address|default:Brainstorm Force|urlencode}" title="{attr.address}"></iframe>'
    settings: [address]
    example: {stored: '<!-- wp:uagb/google-map {"address":"Quay"} /-->', markdown: '<iframe src="https://www.google.com/maps?output=embed&amp;q=Quay" title="Quay"></iframe>'}
  uagb/forms uagb/cf7-styler uagb/gf-styler srfm/form:
    do: form
    example: {stored: 'Write.<!-- wp:uagb/forms --><form><input></form><input><!-- /wp:uagb/forms -->', markdown: Write., warns: [dropped-form]}
  uagb/post-* uagb/taxonomy-list uagb/table-of-contents uagb/wp-search uagb/social-share uagb/lottie uagb/countdown:
    do: widget
    example: {stored: 'News.<!-- wp:uagb/post-grid {"ctaText":"Read on"} /-->', markdown: News., warns: [dropped-block]}
