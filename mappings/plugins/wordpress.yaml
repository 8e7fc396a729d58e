plugin: WordPress

items:
  attachment nav_menu_item wp_* revision custom_css customize_changeset oembed_cache: supporting
  user_request: personal
