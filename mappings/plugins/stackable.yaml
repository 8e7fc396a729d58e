plugin: Stackable

blocks:
  # src/wordpress/stackable.c writes each label above its own pane.
  stackable/tab-labels:
    if: attr.tabLabels
    do: drop
    example: {stored: 'Menu.<!-- wp:stackable/tab-labels {"tabLabels":[{"label":"Lunch"}]} --><button>Lunch</button><!-- /wp:stackable/tab-labels -->', markdown: Menu., warns: []}
  stackable/video-popup:
    html: ["{blocks}", "{attr.videoLink|embed}"]
    example: {stored: '<!-- wp:stackable/video-popup {"videoLink":"https://a.example/v"} --><div></div><!-- /wp:stackable/video-popup -->', markdown: "<https://a.example/v>", warns: [embed-as-link]}
  stackable/posts ugb/blog-posts stackable/countdown:
    do: widget
    example: {stored: 'News.<!-- wp:stackable/posts --><h3>!#title!#</h3><!-- /wp:stackable/posts -->', markdown: News., warns: [dropped-block]}
