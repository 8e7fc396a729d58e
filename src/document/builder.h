// What the build_*.c files share while they walk the HTML. Everything lives in the options' arena.
#pragma once

#include "document/build.h"
#include "document/runs.h"
#include "document/styles.h"
#include "document/tally.h"
#include "html/markup.h"

typedef struct {
    const BuildOptions *options;
    const Conventions *conventions;
    Arena *arena;
    Arena *node_arena; // for the DOM, which goes once the document is built
    Warnings *warnings;
    Document *document;

    Block *container;
    Inlines line;  // the paragraph so far
    Strs anchors;  // that wait for something to stand before
    int heading;   // the level of the heading that the text is in, or 0
    bool in_verse; // line ends and indentation count
    bool in_math;
    bool more_waits; // for the end of a top-level block
    bool has_more;
    size_t depth;

    Map linked_ids;
    Map placed_ids;
    Map loose_ids;           // spelling -> Strs: the linked ids that no element has
    Map heading_counts;      // spelling -> size_t
    Map pictures;            // the URLs of a tree's images
    const Node *pictures_of; // that tree; it is looked through when its first background is met
    Tally expected;
} Builder;

// builder.c
void end_line(Builder *builder);
Block *add_block(Builder *builder, BlockKind kind);
void add_inline(Builder *builder, Inline run);
void add_text(Builder *builder, Str text, const Style *style);
void add_made_text(Builder *builder, Str text, const Style *style); // that the HTML does not hold as text
void add_break(Builder *builder, const Style *style);
void add_anchor(Builder *builder, Str id);
void place_anchors(Builder *builder); // in a paragraph of their own
void place_more(Builder *builder);
Block *enter_container(Builder *builder, Block *container); // returns the container to leave to
void leave_container(Builder *builder, Block *outer);

// heading_anchors.c
void note_loose_ids(Builder *builder, const Node *root);
void add_heading_anchors(Builder *builder, const Node *heading);

// build.c
void build_node(Builder *builder, Node *node, const Style *style);
void build_children(Builder *builder, const Node *parent, const Style *style);
Style enter_element(Builder *builder, Node *element, const CommonAttributes *common, const Style *outside);
void build_html(Builder *builder, Block *container, Html html);

// The others take an element, with the style inside it.
void build_list(Builder *builder, Node *element, const Style *style);
void build_stray_item(Builder *builder, Node *item, const Style *style);
void build_table(Builder *builder, Node *element, const Style *style);
void build_code(Builder *builder, Node *pre, const Style *style);
bool build_numbered_code(Builder *builder, Node *table, const Style *style); // false if it is another table
void build_image(Builder *builder, Node *element, const Style *style);
void build_background(Builder *builder, const Node *element, const CommonAttributes *common, const Style *style);
void build_figure(Builder *builder, Node *figure, const Style *style);
void build_embed(Builder *builder, Node *element, const Style *style);
bool build_placeholder(Builder *builder, Node *element, Str classes, const Style *style); // false if it is none
void build_address(Builder *builder, const Part *part, const Style *style);
void build_part(Builder *builder, const Part *part, const Style *style);
void build_math(Builder *builder, Node *element, const Style *style);
void add_math(Builder *builder, Str tex, bool is_display, const Style *style);
bool is_caption(const Builder *builder, const Node *element, Str classes);
