plugin: GenerateBlocks

# The dynamic tags of version 2 are filled in by src/wordpress/generateblocks.c.
blocks:
  generateblocks/container:
    html:
      - - {if: {attr.useDynamicData: "true", attr.dynamicContentType: featured-image}, html: "<p>{meta._thumbnail_id|image}</p>"}
        - "<p>{attr.bgImage.image.url|image}</p>"
      - "<div>{content}</div>"
      - {if: attr.url, html: '<p><a href="{attr.url}">{attr.url}</a></p>'}
    example:
      stored: '<!-- wp:generateblocks/container {"bgImage":{"image":{"url":"https://a.example/b.jpg"}}} --><p>Hello.</p><!-- /wp:generateblocks/container -->'
      markdown: "![](https://a.example/b.jpg)\n\nHello."
      warns: []
  generateblocks/grid generateblocks/button-container:
    html: "<div>{content}</div>"
    example: {stored: 'One<!-- wp:generateblocks/grid -->Two<!-- /wp:generateblocks/grid -->', markdown: "One\n\nTwo"}
  generateblocks/query generateblocks/query-loop:
    do: widget
    example: {stored: 'News.<!-- wp:generateblocks/query --><p>{{post_title}}</p><!-- /wp:generateblocks/query -->', markdown: News., warns: [dropped-block]}
