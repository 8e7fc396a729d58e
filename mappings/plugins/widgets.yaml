plugin: Sliders, advertisements, sharing buttons and feeds

# What these showed is in a plugin's own tables, or came from another site. Text that one encloses is kept.
shortcodes:
  # Sliders, galleries, tables and maps
  ? rev_slider layerslider smartslider3 metaslider masterslider soliloquy nggallery ngg ngg_images Best_Wordpress_Gallery
    ninja_tables wpdatatable supsystic-tables wpgmza
  : do: &widget [{if: content, do: unwrap}, widget]
    example: {stored: 'Hello. [rev_slider alias="home"]', markdown: Hello., warns: [dropped-shortcode]}
  # Advertisements
  adinserter adrotate the_ad the_ad_group the_ad_placement quads wp_ad_camp_*:
    do: *widget
    example: {stored: 'Hello. [the_ad id="4"]', markdown: Hello., warns: [dropped-shortcode]}
  # Sharing, feeds and lists of posts
  ? addtoany addthis_* sharethis-inline-buttons social_warfare Sassy_Social_Share easy-social-share ssba mashshare
    instagram-feed custom-facebook-feed custom-twitter-feeds trustindex jetpack-related-posts yarpp wpp display-posts catlist
  : do: *widget
    example: {stored: "Hello. [addtoany]", markdown: Hello., warns: [dropped-shortcode]}

blocks:
  themepunch/revslider nextend/smartslider3 metaslider/slider advads/gblock sbi/sbi-feed-block:
    do: widget
    example: {stored: "<!-- wp:advads/gblock /-->", markdown: "", warns: [dropped-block]}
