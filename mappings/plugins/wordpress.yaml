plugin: WordPress

items:
  attachment nav_menu_item wp_* revision custom_css customize_changeset oembed_cache: supporting
  wp_template wp_template_part: {key: slug}
  user_request: personal
