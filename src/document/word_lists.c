#include "document/word_lists.h"

#include "document/runs.h"

enum { DEEPEST_LEVEL = 9, RUNE_MIDDLE_DOT = 0xB7, RUNE_SECTION = 0xA7, RUNE_SYMBOL_BULLET = 0xF0B7 };

typedef struct {
    size_t length;  // with the space around it
    size_t level;   // from 1
    char numbering; // `1`, `a` or `A`; NUL for a bullet
    int64_t number;
} Marker;

bool may_have_word_lists(Str html)
{
    const bool names_lists = str_has(html, "List") && (str_has(html, "MsoList") || str_has(html, "supportLists"));
    return names_lists || str_has(html, "mso-list") || str_has(html, "\xC2\xB7") || str_has(html, "&middot;") ||
           str_has(html, "\xEF\x82\xB7");
}

static bool word_says_it_is_an_item(const Node *paragraph)
{
    if (str_has(paragraph->attributes, "mso-list") || str_has(node_classes(paragraph), "MsoList"))
        return true;
    return paragraph->first && paragraph->first->kind == NODE_COMMENT &&
           str_has(paragraph->first->text, "supportLists");
}

// Word's bullets are letters and signs in a symbol font, and each level has its own.
static size_t level_of_bullet(Rune rune)
{
    enum { FIRST_SYMBOL = 0xF020, LAST_SYMBOL = 0xF0FF, BULLET = 0x2022, EN_DASH = 0x2013, ARROW = 0xD8, TICK = 0xFC };
    if (rune == 'o')
        return 2;
    if (rune == RUNE_SECTION)
        return 3;
    const bool is_bullet = rune == RUNE_MIDDLE_DOT || rune == BULLET || rune == '-' || rune == EN_DASH ||
                           rune == ARROW || rune == TICK || (rune >= FIRST_SYMBOL && rune <= LAST_SYMBOL);
    return is_bullet ? 1 : 0;
}

static bool read_number(Str word, Marker *marker)
{
    enum { MOST_DIGITS = 4 };
    if (!str_take_suffix(&word, ".") && !str_take_suffix(&word, ")"))
        return false;
    if (word.len <= MOST_DIGITS && str_all(word, is_digit)) {
        marker->numbering = '1';
        marker->number = str_int_or(word, 1);
    } else if (word.len == 1 && is_alpha(word.ptr[0]) && to_lower(word.ptr[0]) < 'i') { // Later ones may be Roman.
        marker->numbering = word.ptr[0] == to_lower(word.ptr[0]) ? 'a' : 'A';
        marker->number = to_lower(word.ptr[0]) - 'a' + 1;
    }
    return marker->numbering != '\0';
}

static bool read_marker(Arena *arena, const Node *paragraph, bool follows_item, Marker *marker)
{
    enum { LEAST_PADDING = 5 }; // bytes, which is more than two spaces of either kind
    if (paragraph->tag != TAG_P)
        return false;
    const Str text = node_text(arena, paragraph);
    const size_t start = skip_blank(text, 0);
    size_t end = start;
    while (end < text.len && !rune_is_blank(utf8_at(text, end)))
        utf8_next(text, &end);
    *marker = (Marker){.length = skip_blank(text, end), .level = 1};
    size_t after_rune = start;
    const Rune rune = utf8_next(text, &after_rune);
    const size_t bullet_level = after_rune == end ? level_of_bullet(rune) : 0;
    const bool is_words_own =
        rune == RUNE_MIDDLE_DOT || rune == RUNE_SYMBOL_BULLET || (follows_item && bullet_level > 1);
    const bool is_item = word_says_it_is_an_item(paragraph) || (is_words_own && marker->length - end >= LEAST_PADDING);
    if (!is_item || marker->length == text.len || (!bullet_level && !read_number(str_slice(text, start, end), marker)))
        return false;
    const size_t stated = str_find(paragraph->attributes, 0, S(" level"));
    const char digit = str_at(str_from(paragraph->attributes, stated), strlen(" level"));
    if (digit >= '1' && digit <= '9')
        marker->level = (size_t)(digit - '0');
    else if (bullet_level)
        marker->level = bullet_level;
    return true;
}

static void remove_marker(Node *paragraph, size_t length)
{
    for (Node *node = paragraph; node && length > 0; node = node_after(node, paragraph)) {
        if (node->kind != NODE_TEXT)
            continue;
        const size_t taken = node->text.len < length ? node->text.len : length;
        node->text = str_from(node->text, taken);
        length -= taken;
    }
}

// The lists that are open, one for each level.
typedef struct {
    Arena *arena;
    Node *lists[DEEPEST_LEVEL];
    char numberings[DEEPEST_LEVEL];
    size_t depth;
} OpenLists;

static void open_list(OpenLists *open, Node *paragraph, const Marker *marker)
{
    Node *list = NEW(open->arena, Node);
    list->tag = marker->numbering ? TAG_OL : TAG_UL;
    if (marker->numbering)
        list->attributes = str_format(open->arena, " type=%c", marker->numbering);
    if (open->depth > 0)
        node_insert(open->lists[open->depth - 1]->last, list, NULL);
    else
        node_insert(paragraph->parent, list, paragraph);
    open->lists[open->depth] = list;
    open->numberings[open->depth] = marker->numbering;
    open->depth++;
}

static void add_item(OpenLists *open, Node *paragraph, const Marker *marker)
{
    if (open->depth > marker->level)
        open->depth = marker->level;
    if (open->depth == marker->level && open->numberings[open->depth - 1] != marker->numbering)
        open->depth--;
    if (open->depth < marker->level)
        open_list(open, paragraph, marker);
    Node *item = NEW(open->arena, Node);
    item->tag = TAG_LI;
    if (marker->numbering)
        item->attributes = str_format(open->arena, " value=%d", (int)marker->number);
    remove_marker(paragraph, marker->length);
    node_remove(paragraph);
    node_insert(item, paragraph, NULL);
    node_insert(open->lists[open->depth - 1], item, NULL);
}

static void rebuild_among_children(Arena *arena, const Node *parent)
{
    OpenLists open = {.arena = arena};
    for (Node *node = parent->first, *next; node; node = next) {
        next = node->next;
        Marker marker;
        if (read_marker(arena, node, open.depth > 0, &marker))
            add_item(&open, node, &marker);
        else if (node->kind == NODE_COMMENT ? str_starts(node->text, "more")
                                            : !node_is_blank(node) && (node->tag != TAG_P || node->first))
            open.depth = 0;
    }
}

void rebuild_word_lists(Arena *arena, Node *root)
{
    // A paragraph in an item is not looked at again, since its text may start like a marker too.
    for (const Node *node = root; node; node = node_after(node, root))
        if (node->tag != TAG_LI && node->tag != TAG_PRE)
            rebuild_among_children(arena, node);
}
