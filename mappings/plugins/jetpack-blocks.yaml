plugin: Jetpack's blocks

blocks:
  jetpack/button:
    do:
      - {if: attr.url, html: '<p><a href="{attr.url}">{attr.text|or:attr.url|html}</a></p>'}
      - {if: content, do: unwrap}
      - widget
    example: {stored: '<!-- wp:jetpack/button {"text":"Book","url":"https://a.example/"} /-->', markdown: "[Book](https://a.example/)"}
  jetpack/markdown:
    do: unwrap
    settings: [source]
    example: {stored: '<!-- wp:jetpack/markdown {"source":"See [the map](https://a.example/) first."} --><p>See the map first.</p><!-- /wp:jetpack/markdown -->', markdown: See the map first., warns: []}
  jetpack/map:
    do:
      - each: attr.points
        html:
          - '<p><a href="https://www.openstreetmap.org/?mlat={each.coordinates.latitude}&amp;mlon={each.coordinates.longitude}">{each.title|or:each.placeTitle}</a></p>'
          - "<p>{each.caption}</p>"
      - widget
    settings: [placeTitle, address]
    example:
      stored: '<!-- wp:jetpack/map {"points":[{"title":"Quay","coordinates":{"latitude":1,"longitude":2}}]} --><div></div><!-- /wp:jetpack/map -->'
      markdown: "[Quay](https://www.openstreetmap.org/?mlat=1&mlon=2)"
  jetpack/gif:
    html: ['<iframe src="{attr.giphyUrl}"></iframe>', "<p>{attr.caption|html}</p>"]
    settings: [searchText]
    example: {stored: '<!-- wp:jetpack/gif {"giphyUrl":"https://a.example/1","searchText":"happy cat"} /-->', markdown: '<iframe src="https://a.example/1"></iframe>'}
  jetpack/google-calendar jetpack/google-docs-embed jetpack/nextdoor:
    html: '<p><a href="{attr.url}">{attr.url}</a></p>'
    example: {stored: '<!-- wp:jetpack/google-docs-embed {"url":"https://a.example/1"} /-->', markdown: "<https://a.example/1>"}
  jetpack/business-hours:
    do:
      - html:
          - <ul>
          - each: attr.days
            html:
              - "<li>{each.name}: "
              - ["{each.hours.0.opening}–{each.hours.0.closing}", "<span>Closed</span>"]
              - ", {each.hours.1.opening}–{each.hours.1.closing}"
              - ", {each.hours.2.opening}–{each.hours.2.closing}"
              - </li>
          - </ul>
      - widget
    example:
      stored: '<!-- wp:jetpack/business-hours {"days":[{"name":"Sun","hours":[]},{"name":"Mon","hours":[{"opening":"09:00","closing":"17:00"}]}]} /-->'
      markdown: "- Sun: Closed\n- Mon: 09:00–17:00"
  jetpack/rating-star:
    html: "<p>★ {attr.rating|default:1}/{attr.maxRating|default:5}</p>"
    example: {stored: '<!-- wp:jetpack/rating-star {"rating":3.5} --><figure>⭐⭐⭐⭐</figure><!-- /wp:jetpack/rating-star -->', markdown: ★ 3.5/5}
  jetpack/story:
    each: attr.mediaFiles
    do: [{if: {each.type: video}, html: "{each.url|embed}"}, {html: "{each|gallery}"}]
    settings: [title]
    example: {stored: '<!-- wp:jetpack/story {"mediaFiles":[{"url":"https://a.example/b.jpg","alt":"Bay"}]} --><div></div><!-- /wp:jetpack/story -->', markdown: "![Bay](https://a.example/b.jpg)"}
  jetpack/contact-form jetpack/subscriptions jetpack/mailchimp:
    do: form
    example: {stored: 'Write.<!-- wp:jetpack/contact-form --><!-- wp:jetpack/field-name {"label":"Name"} /--><!-- /wp:jetpack/contact-form -->', markdown: Write., warns: [dropped-form]}
  ? jetpack/related-posts jetpack/top-posts jetpack/blog-stats jetpack/like jetpack/sharing-buttons jetpack/wordads
    jetpack/instagram-gallery jetpack/ai-chat jetpack/cookie-consent jetpack/goodreads jetpack/tock jetpack/subscriber-login
  : do: widget
    example: {stored: 'News.<!-- wp:jetpack/blog-stats {"label":"hits so far"} /-->', markdown: News., warns: [dropped-block]}
