plugin: Easy Table of Contents, Table of Contents Plus, LuckyWP and SimpleTOC

settings: ["_ez-toc-*", "_lwptoc_*"]

shortcodes:
  toc ez-toc ez-toc-* lwptoc sitemap_pages sitemap_posts sitemap_categories:
    do: [{if: content, do: unwrap}, widget]
    example: {stored: "[ez-toc]\n\nBoats.", markdown: Boats., warns: [dropped-shortcode]}
  no_toc no-toc no-ez-toc:
    do: unwrap
    example: {stored: "[no_toc]Boats.", markdown: Boats.}

blocks:
  luckywp/tableofcontents simpletoc/toc:
    do: widget
    example: {stored: '<!-- wp:luckywp/tableofcontents {"title":"On this page"} /-->', markdown: "", warns: [dropped-block]}
