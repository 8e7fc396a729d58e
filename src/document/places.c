#include "document/places.h"

#include "base/unicode.h"

static const char THEMES_IDS[] = "top comments respond content main main-content page header footer masthead colophon "
                                 "primary secondary sidebar disqus_thread";

static bool is_accent(Rune rune)
{
    return rune >= 0x300 && rune <= 0x36F;
}

Str spelling_of(Arena *arena, Str text)
{
    const Str letters = unicode_nfd(arena, unicode_lower(arena, text));
    Buf spelling = buf_new(arena);
    for (size_t at = 0; at < letters.len;) {
        const Rune rune = utf8_next(letters, &at);
        if (rune_is_alnum(rune) && !is_accent(rune))
            buf_rune(&spelling, rune);
    }
    return buf_str(&spelling);
}

static void add_anchors(Block *block, void *context)
{
    Places *places = context;
    for (size_t i = 0; i < block->inlines.len; i++)
        if (block->inlines.items[i].kind == INLINE_ANCHOR)
            set_add(places->arena, &places->ids, block->inlines.items[i].text);
}

static void add_heading(Block *block, void *context)
{
    Places *places = context;
    if (block->kind != BLOCK_HEADING)
        return;
    Buf text = buf_new(places->arena);
    for (size_t i = 0; i < block->inlines.len; i++)
        if (block->inlines.items[i].kind == INLINE_TEXT)
            buf_add(&text, block->inlines.items[i].text);
    set_add(places->arena, &places->headings, spelling_of(places->arena, buf_str(&text)));
}

Places document_places(Arena *arena, const Document *document, bool headings_get_ids)
{
    Places places = {.arena = arena, .has_notes = document->notes.len > 0};
    document_visit(document, add_anchors, &places);
    if (headings_get_ids)
        document_visit(document, add_heading, &places);
    return places;
}

// A generator numbers the headings that repeat another's text.
static bool names_heading(const Places *places, Str fragment)
{
    const size_t hyphen = str_find_last(fragment, '-');
    if (hyphen != NOT_FOUND && str_all(str_from(fragment, hyphen + 1), is_digit) &&
        set_has(&places->headings, spelling_of(places->arena, str_slice(fragment, 0, hyphen))))
        return true;
    return set_has(&places->headings, spelling_of(places->arena, fragment));
}

// `#:~:text=` is for the browser, and `#!` and `#/` are for scripts.
bool places_have(const Places *places, Str fragment)
{
    fragment = str_slice(fragment, 0, str_find(fragment, 0, S(":~:")));
    if (fragment.len == 0 || is_one_of(fragment.ptr[0], "!/") || str_in(str_lower(places->arena, fragment), THEMES_IDS))
        return true;
    const bool names_note =
        str_starts(fragment, "fn") || str_starts(fragment, "user-content-fn") || str_starts(fragment, "footnote");
    return set_has(&places->ids, fragment) || (places->has_notes && names_note) || names_heading(places, fragment);
}
