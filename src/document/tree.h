// A post as its readers took it in: blocks, and in them flat runs of styled text. Runs do not nest, so
// `<b><i>x</i></b>` and `<i><b>x</b></i>` are the same tree. It lives in the arena that built it.
#pragma once

#include "mapping/mapping.h"

// In the order in which they nest when they cover the same text.
typedef enum {
    MARK_STRIKE,
    MARK_EMPHASIS,
    MARK_STRONG,
    MARK_INSERT,
    MARK_SUB,
    MARK_SUP,
    MARK_RUBY,
    MARK_RUBY_TEXT,
    MARK_RUBY_PARENTHESIS,
    MARK_UNDERLINE,
    MARK_HIGHLIGHT,
    MARK_KEY,
    MARK_CODE,
    MARK_COUNT
} Mark;

typedef struct {
    uint16_t bits;
} MarkSet;

static inline bool marks_have(MarkSet set, Mark mark)
{
    return (set.bits >> mark & 1) != 0;
}
static inline MarkSet marks_with(MarkSet set, Mark mark)
{
    return (MarkSet){(uint16_t)(set.bits | 1U << mark)};
}
static inline MarkSet marks_without(MarkSet set, Mark mark)
{
    return (MarkSet){(uint16_t)(set.bits & ~(1U << mark))};
}
static inline MarkSet marks_shared(MarkSet a, MarkSet b)
{
    return (MarkSet){(uint16_t)(a.bits & b.bits)};
}
const char *mark_element(Mark mark);

typedef struct {
    Str url;
    Str title;
    bool is_file;     // of the new site
    bool is_resolved; // many runs may share one link
} Link;

typedef struct {
    MarkSet marks;
    Link *link;
    const Str *meaning; // of an abbreviation
} Style;

bool links_equal(const Link *a, const Link *b); // either may be NULL
bool styles_equal(const Style *a, const Style *b);

typedef struct {
    Link source;
    Str alt, width, height;
} Image;

typedef struct Block Block;

// A mapping's template in the place of a shortcode or block.
typedef struct {
    const Template *template;
    const Value *fields;
    Block *content;
    Strs values; // of the template's pieces, once URLs are resolved
} Insert;

typedef enum {
    INLINE_TEXT,  // neither starts nor ends with white space
    INLINE_SPACE, // between runs of different style
    INLINE_BREAK,
    INLINE_IMAGE,
    INLINE_ANCHOR, // the text is its id
    INLINE_MATH,
    INLINE_NOTE,
    INLINE_INSERT,
} InlineKind;

typedef struct {
    InlineKind kind;
    bool urls_stay_text; // A generator that linked them would make a dead link.
    Style style;
    Str text;
    union {
        Image *image;
        Insert *insert;
        size_t note; // its number, from 1
    };
} Inline;

typedef VEC(Inline) Inlines;

static inline bool inline_is_gap(const Inline *run)
{
    return run->kind == INLINE_SPACE || run->kind == INLINE_BREAK;
}

typedef enum { PLAYER_FRAME, PLAYER_VIDEO, PLAYER_AUDIO, PLAYER_SCRIPT, PLAYER_SERVICE } PlayerKind;

typedef struct {
    Link source;
    Str attributes; // those of a track: safe HTML
} Track;

// An embed, or a script that the mapping keeps.
typedef struct {
    PlayerKind kind;
    const Form *form;
    VEC(Link) sources;
    VEC(Track) tracks;
    Link poster;
    Str attributes;         // safe HTML
    Str page, provider, id; // where a service shows it
    Str script;
} Player;

typedef enum { ALIGN_NONE, ALIGN_CENTER, ALIGN_RIGHT } Alignment;

typedef enum {
    BLOCK_GROUP, // the document, a note, or a template's content
    BLOCK_PARAGRAPH,
    BLOCK_HEADING,
    BLOCK_CODE,
    BLOCK_MATH,
    BLOCK_RULE,
    BLOCK_MORE,
    BLOCK_PLAYER,
    BLOCK_QUOTE,
    BLOCK_LIST,
    BLOCK_ITEM,
    BLOCK_TABLE,
    BLOCK_ROW,
    BLOCK_CELL,
    BLOCK_DETAILS, // its inlines are the summary
    BLOCK_FIGURE,  // a paragraph of one image, then the caption
} BlockKind;

typedef VEC(Block *) Blocks;

struct Block {
    BlockKind kind;
    Inlines inlines;
    Blocks children;
    Str text; // code, or TeX
    union {
        int level;
        Str language;
        Player *player;
        bool is_open;
        struct {
            bool ordered, reversed;
            char numbering; // `a`, `A`, `i` or `I`; NUL for digits
            int64_t start;
        } list;
        struct {
            bool is_header;
            Alignment alignment;
            size_t columns, rows;
        } cell;
    };
};

typedef struct {
    Block *body;
    Blocks notes;
} Document;

Block *block_add(Arena *arena, Block *parent, BlockKind kind); // the parent may be NULL
static inline void block_remove_last_child(Block *parent)
{
    parent->children.len--;
}
static inline bool block_is_text(const Block *block)
{
    return block->kind == BLOCK_PARAGRAPH || block->kind == BLOCK_HEADING;
}
bool table_is_simple(const Block *table); // no merged cells, and nothing but paragraphs in them

// Calls `visit` for the block and for all in it, templates' content included, parents first.
void blocks_visit(Block *block, void (*visit)(Block *block, void *context), void *context);
void document_visit(const Document *document, void (*visit)(Block *block, void *context), void *context);
