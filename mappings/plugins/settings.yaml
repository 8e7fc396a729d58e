plugin: Attributes and custom fields that look like content and are not

settings:
  # WordPress's own fields
  - _wp_* _edit_* _oembed_* _thumbnail_id _pingme _encloseme footnotes
  - _menu_item_type _menu_item_menu_item_parent _menu_item_object* _menu_item_target _menu_item_xfn _menu_item_url
  # For search engines and social networks
  - _yoast_wpseo_* _aioseo_* _aioseop_* rank_math_* _seopress_* _genesis_* _open_graph_* _twitter_* _social_image_*
  - _wpas_* _publicize_* jetpack_publicize_* _bsf_* akismet_*
  # Page builders
  - _elementor_page_settings _elementor_page_assets _elementor_controls_usage _elementor_source_image_hash
  - _et_* _vc_post_settings _fl_builder_data_settings presetTitle uploadedToTitle smush
  # Lists of posts
  - readMoreText read_more_text loadMoreText load_more_text
  # Shops: these are for the buyer alone
  - _downloadable_files _purchase_note
