plugin: CoBlocks

blocks:
  coblocks/author:
    html: ["<p>{attr.imgUrl|image}</p>", "<p><strong>{attr.name|html}</strong></p>", "{attr.biography|paragraphs}", "{blocks}"]
    example: {stored: '<!-- wp:coblocks/author {"name":"Ann","biography":"Bakes."} /-->', markdown: "**Ann**\n\nBakes.", warns: []}
  coblocks/map:
    html: '<iframe src="https://www.google.com/maps?output=embed&amp;q={attr.address|urlencode}" title="{attr.address}"></iframe>'
    if: attr.address
    settings: [address]
    example: {stored: '<!-- wp:coblocks/map {"address":"Quay"} --><div></div><!-- /wp:coblocks/map -->', markdown: '<iframe src="https://www.google.com/maps?output=embed&amp;q=Quay" title="Quay"></iframe>'}
  coblocks/gist:
    html: ["{attr.url|embed}", "<p>{attr.caption|html}</p>"]
    example: {stored: '<!-- wp:coblocks/gist {"url":"https://a.example/1"} --><script src="https://a.example/1.js"></script><!-- /wp:coblocks/gist -->', markdown: "<https://a.example/1>", warns: [embed-as-link]}
  coblocks/social-profiles:
    html:
      - <ul>
      - {if: attr.facebook, html: '<li><a href="{attr.facebook}">Facebook</a></li>'}
      - {if: attr.twitter, html: '<li><a href="{attr.twitter}">Twitter</a></li>'}
      - {if: attr.instagram, html: '<li><a href="{attr.instagram}">Instagram</a></li>'}
      - {if: attr.tiktok, html: '<li><a href="{attr.tiktok}">TikTok</a></li>'}
      - {if: attr.pinterest, html: '<li><a href="{attr.pinterest}">Pinterest</a></li>'}
      - {if: attr.linkedin, html: '<li><a href="{attr.linkedin}">LinkedIn</a></li>'}
      - {if: attr.youtube, html: '<li><a href="{attr.youtube}">YouTube</a></li>'}
      - {if: attr.yelp, html: '<li><a href="{attr.yelp}">Yelp</a></li>'}
      - {if: attr.houzz, html: '<li><a href="{attr.houzz}">Houzz</a></li>'}
      - </ul>
    example: {stored: '<!-- wp:coblocks/social-profiles {"yelp":"https://a.example/"} /-->', markdown: "- [Yelp](https://a.example/)"}
  coblocks/form:
    do: form
    example: {stored: 'Write.<!-- wp:coblocks/form --><!-- wp:coblocks/field-name {"label":"Name"} /--><!-- /wp:coblocks/form -->', markdown: Write., warns: [dropped-form]}
  coblocks/posts coblocks/post-carousel coblocks/social coblocks/opentable:
    do: widget
    example: {stored: 'News.<!-- wp:coblocks/post-carousel {"postLink":"Read on"} /-->', markdown: News., warns: [dropped-block]}
