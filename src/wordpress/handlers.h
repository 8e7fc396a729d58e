// What each known shortcode becomes. A handler appends HTML to the call's output; the table in
// shortcodes.c says which names it serves.
#pragma once

#include "wordpress/shortcodes.h"

// core_shortcodes.c
void shortcode_caption(const Call *call);
void shortcode_gallery(const Call *call);
void shortcode_player(const Call *call);
void shortcode_playlist(const Call *call);
void shortcode_embed(const Call *call);

// plugin_shortcodes.c
void shortcode_service(const Call *call);
void shortcode_footnote(const Call *call);
void shortcode_members_only(const Call *call);
void shortcode_form(const Call *call);

// tablepress.c
void shortcode_table(const Call *call);

// builders.c
void shortcode_builder(const Call *call);
