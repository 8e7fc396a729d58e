// Compares a post with the rendered body that visitors got. Results live in the arena that is passed, or the page's.
//
// The comparison revises the stored content, and the post is then rendered from that. So no later step, from the audit
// to the copying of media, ever meets a passage that visitors did not get.
//
// With a hidden passage go the formulas, scripts, backgrounds and players in it, unless visitors got them, and a
// gallery beside a notice keeps only the pictures that they got. A link loses its address if visitors got its words
// without a link, or with one to a login page. One that led elsewhere stays, since plugins that count clicks change
// addresses too. A post's absence from a snapshot counts only if that is complete, lists the post's type, and is newer
// than the post.
#pragma once

#include "site/witness.h"
#include "wordpress/page.h"

// Whether visitors got a notice in place of the post.
bool live_body_is_notice(Arena *arena, const Item *stored, Str shown_html);
bool live_later_body_is_notice(Arena *arena, const Item *stored, Str shown_html); // of a version after the stored one

// Sets the site's furniture, if it has a snapshot. The index must be finished.
bool live_gather_furniture(Site *site, Error *error);

typedef struct {
    LiveResult result;
    bool is_revised;
    bool has_cuts;          // in the content, or in the item's Elementor data
    bool may_lack_comments; // the item has lost them all, since the snapshot does not tell which visitors get
    bool needs_paragraphs;
    Str content; // if it is revised
    Str unseen;  // for the manifest; empty unless a passage is left out
} LiveVerdict;

// Warns on the page, which is yet to be rendered, and takes from its item the fields that repeat a hidden passage. A
// post with such a passage also loses the comments that visitors did not get, and one from a snapshot alone loses its
// furniture. Without a snapshot it does nothing.
LiveVerdict live_compare(const Page *page, Item *item);

Html live_render(Page *page, const LiveVerdict *verdict);
