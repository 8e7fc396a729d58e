// What each known shortcode becomes. A handler appends HTML to the use's output; the table in
// shortcode_table.c says which names it serves.
#pragma once

#include "wordpress/shortcodes.h"

// core_shortcodes.c
void shortcode_caption(const Use *use);
void shortcode_gallery(const Use *use);
void shortcode_player(const Use *use);
void shortcode_playlist(const Use *use);
void shortcode_embed(const Use *use);

// plugin_shortcodes.c
void shortcode_service(const Use *use);
void shortcode_footnote(const Use *use);
void shortcode_members_only(const Use *use);
void shortcode_form(const Use *use);

// tablepress.c
void shortcode_table(const Use *use);

// builders.c
void shortcode_builder(const Use *use);
