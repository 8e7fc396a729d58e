plugin: The blocks of Yoast SEO and Rank Math

# Rank Math's FAQ and how-to are drawn by src/wordpress/rank_math.c.
blocks:
  yoast/faq-block yoast/how-to-block rank-math/toc-block:
    do: unwrap
    settings: [questions, steps, headings, "json*", defaultDurationText] # Copies of what the HTML holds.
    example:
      stored: '<!-- wp:yoast/faq-block {"questions":[{"jsonAnswer":"An older wording."}]} --><div><strong>Why?</strong> <p>Tides.</p></div><!-- /wp:yoast/faq-block -->'
      markdown: "**Why?**\n\nTides."
      warns: []
  yoast-seo/breadcrumbs yoast-seo/siblings yoast-seo/subpages rank-math/rich-snippet rank-math/related-posts:
    do: widget
    example: {stored: 'Text.<!-- wp:yoast-seo/subpages /-->', markdown: Text., warns: [dropped-block]}
