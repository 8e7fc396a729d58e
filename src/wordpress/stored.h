// A field's stored content, parsed once into typed nodes that each know their place in it. Nodes live in the page's
// arena and borrow from the text.
//
// Only blocks and a builder's elements nest. A shortcode's two tags are nodes of their own, because WordPress pairs
// them after it has rendered the blocks, and so they may stand in different ones.
#pragma once

#include "wordpress/page.h"

typedef enum {
    STORED_ROOT,
    STORED_TEXT, // HTML
    STORED_CODE,
    STORED_FORMULA,
    STORED_DISPLAY_FORMULA,
    STORED_FOOTNOTE, // typed in double parentheses
    STORED_LONE_URL,
    STORED_SHORTCODE,
    STORED_SHORTCODE_END,
    STORED_BLOCK,
    STORED_ELEMENT, // of a page builder that keeps its own data
} StoredKind;

typedef enum { CODE_SHORTCODE, CODE_ESCAPED_SHORTCODE, CODE_BLOCK_ELEMENT, CODE_INLINE_ELEMENT } CodeForm;

struct StoredNode {
    StoredKind kind;
    Str source;    // all that it stands for, as a slice of the field; empty for a builder's element
    Str name;      // of a shortcode, block or element; a block's has no `core/`
    Str arguments; // a shortcode's or a tag's attributes, or a block's JSON, as written
    Str inside;    // of code, a formula or a footnote, as written

    CodeForm code_form;
    bool encloses;    // a block that is not void, or a shortcode that a closing tag follows
    bool self_closed; // a shortcode that ends in `/]`
    // Nothing says that it is more than text, so its source follows as other nodes. It is there to be reported.
    bool stays_text;

    const Value *settings;   // of a builder's element
    struct Stretch *stretch; // what an unknown one drew in the builder's stored copy; may be NULL
    StoredNode *first, *last, *next;
};

// What counts in a field.
typedef struct {
    bool blocks;
    bool code;
    bool notation; // formulas and typed footnotes
    bool lone_urls;
    bool shortcodes;
} StoredSyntax;

#define SYNTAX_OF_A_BODY ((StoredSyntax){true, true, true, true, true})
#define SYNTAX_OF_A_LABEL ((StoredSyntax){.notation = true, .shortcodes = true}) // a caption, or a table's cell
#define SYNTAX_OF_AN_EXCERPT ((StoredSyntax){.shortcodes = true})
#define SYNTAX_OF_A_COMMENT ((StoredSyntax){.code = true})

// Past a limit it sets the page's error, and gives what it had read.
const StoredNode *stored_parse(Page *page, Str text, StoredSyntax syntax);

StoredNode *stored_add(Page *page, StoredNode *parent, StoredNode node); // the parent may be NULL
