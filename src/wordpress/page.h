// One post on its way from stored content to the HTML that readers got. Everything lives in its arena.
#pragma once

#include "document/part.h"
#include "site/site.h"

typedef struct StoredNode StoredNode;
typedef struct StoredView StoredView;

typedef enum {
    OMITTED_HIDDEN,   // visitors could not see it, so nothing may quote it
    OMITTED_REPORTED, // a warning names it
    OMITTED_DECLARED, // a rule says that it holds nothing to read, or that the owner does not want it
} OmissionKind;

// Nodes that were left out on purpose, with all that they hold and pull in.
typedef struct {
    OmissionKind kind;
    const StoredNode *first;
    // The same node, or a shortcode's closing tag, which may be in another block or item. NULL for all that follows.
    const StoredNode *last;
} Omission;

// An item that the post drew on.
typedef struct {
    const Post *post;
    const StoredNode *by; // the block, shortcode or element; NULL if none did
} Pull;

// An item whose content is being rendered, so that it cannot pull itself in again.
typedef struct OpenItem OpenItem;
struct OpenItem {
    const Post *post;
    const OpenItem *outer;
};

// A shortcode that will hide the blocks which are being rendered.
typedef struct {
    Str name;
    size_t depth;       // 0 if there is none
    Warnings *warnings; // the page's own, while those of the hidden blocks go nowhere
} OpenGate;

// For a body that was stored as Markdown. The HTML lives in the arena.
typedef struct {
    Str (*to_html)(void *context, Arena *arena, Str markdown);
    void *context;
} MarkdownReader;

typedef struct {
    Arena *arena;
    const Site *site;
    const Post *post;
    const Item *item;
    Warnings *warnings;
    Error *error;
    MarkdownReader markdown; // only a body needs it
    StoredView *view;        // NULL unless it is rendered for a preview: see stored_view.h

    const StoredNode *root;    // of the body that was rendered
    const StoredNode *node;    // that is being rendered
    const OpenItem *open_item; // the innermost; may be NULL
    bool rest_is_hidden;       // by a paywall, in the step that is running
    bool has_paywall;          // in any step
    bool needs_paragraphs;     // WordPress would add them to its body
    bool has_blocks;           // among the nodes parsed so far
    OpenGate gate;
    Map undrawn_placeholders; // the set of the texts in a builder's settings that are no content
    VEC(Omission) omissions;
    VEC(Pull) pulls;

    // What the limits count.
    size_t expansion; // the bytes that other items have added
    size_t stored_nodes;
    size_t shortcode_depth;
    size_t block_depth;
} Page;

Str page_prepare_stored(Page *page, Str text); // with plain line ends, and the mapping's rewrites applied

void page_omit(Page *page, OmissionKind kind, const StoredNode *first, const StoredNode *last);
void page_hide_the_rest(Page *page); // The caller records the omission.
bool page_hides_something(const Page *page);
bool page_is_rendering(const Page *page, const Post *post);
bool page_expand(Page *page, size_t bytes); // false, with the error set, once the post has grown too much

// Reads an item that this post draws on, and warns of its access fields; false, with the error set, once it has drawn
// too much.
bool page_pull(Page *page, const Post *post, Item *item);
