// One use of a block, a shortcode or a builder's element, as its rule or handler gets it. Output goes to the use's
// buffer, and other results live in the page's arena.
#pragma once

#include "wordpress/put.h"
#include "wordpress/stored.h"

typedef struct Use Use;
struct Use {
    Page *page;
    HtmlBuf *out;
    const StoredNode *node;
    const StoredNode *last; // a shortcode's closing tag, or the node again; NULL if it runs to the end
    Str name;
    const Value *attributes;
    Html content; // with inner blocks rendered, and shortcodes not yet expanded
    Html blocks;  // only the inner blocks; set for a rule

    const Use *parent; // the block or element around it; may be NULL
    size_t index;      // among the parent's blocks or elements
};

#define MENU_ENTRY "nav_menu_item" // the name under which rules see an entry of a classic menu

typedef void Handler(const Use *use);

static inline bool use_is_shortcode(const Use *use)
{
    return use->node->kind == STORED_SHORTCODE;
}
RuleSubject use_subject(const Use *use);

Str use_html(const Use *use, const char *paths); // the first of these attributes that is not empty
Str use_text(const Use *use, const char *paths); // the same, with its entities decoded
Str use_content_text(const Use *use);            // what the content spells, such as a URL

// These give HTML that is ready for the use's output: in a block's, shortcodes still wait for their turn.
Html use_content(const Use *use);
Html use_stored(const Use *use, Str html); // of an attribute or another field

// Each records that the use is left out, and all but the first report it.
void use_drop(const Use *use);
void use_report_widget(const Use *use, WarningCode code);           // as a thing that the new site lacks
void use_report(const Use *use, WarningCode code, const char *why); // `why` follows "the block NAME"
void use_hide(const Use *use, WarningCode code, const char *why);

Str use_label(const Use *use); // "the block NAME", "[NAME]" or "the Elementor widget NAME"

Warning use_warning(const Use *use, WarningCode code);
WarningCode use_dropped_code(const Use *use);
