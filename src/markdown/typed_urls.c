#include "markdown/typed_urls.h"

#include "base/url.h"
#include "markdown/escape.h"

static bool in_plain_url(char c)
{
    return is_alnum(c) || is_one_of(c, "-._~/?=#%&:+,;@!");
}

static bool is_harmless_after_url(char c)
{
    return is_one_of(c, ".,;!?)");
}

// The URL that starts there, if it is plain where it ends; else empty.
static Str url_at(Arena *arena, Str text, size_t start)
{
    const size_t plain_end = str_skip(text, start, in_plain_url);
    const Str url = str_slice(text, start, url_end(str_slice(text, 0, plain_end), start, URL_IN_PROSE));
    const Rune next = utf8_at(text, plain_end);
    const bool may_go_on = rune_is_alnum(next) || (next < 0x80 && is_one_of((char)next, "([{*$|^\\"));
    const bool is_whole = url_is_web(url) && str_has(url_split(url).host, ".") && !is_alnum(str_at(text, start - 1));
    return is_whole && !may_go_on && url_decodes(arena, url) ? url : S("");
}

static bool is_touched(Str text, size_t end, const Inline *next_run)
{
    const size_t after = str_skip(text, end, is_harmless_after_url);
    if (after < text.len)
        return !is_space(text.ptr[after]);
    return next_run && next_run->kind != INLINE_SPACE;
}

// A run of text neither starts nor ends with a space.
static void add_text(Arena *arena, Inlines *runs, Str text, const Style *style)
{
    const Inline space = {.kind = INLINE_SPACE, .style = *style, .text = S(" ")};
    if (str_take_prefix(&text, " "))
        PUSH(arena, runs, space);
    const bool ends_in_space = str_take_suffix(&text, " ");
    if (text.len)
        PUSH(arena, runs, (Inline){.kind = INLINE_TEXT, .style = *style, .text = text});
    if (ends_in_space)
        PUSH(arena, runs, space);
}

static void add_linked(Arena *arena, Inlines *runs, const Inline *run, const Inline *next_run)
{
    size_t added = 0;
    for (size_t at = str_find(run->text, 0, S("http")); at != NOT_FOUND;) {
        const Str url = url_at(arena, run->text, at);
        if (url.len && is_touched(run->text, at + url.len, next_run)) {
            add_text(arena, runs, str_slice(run->text, added, at), &run->style);
            Inline link = {.kind = INLINE_TEXT, .style = run->style, .text = url};
            link.style.link = NEW(arena, Link);
            *link.style.link = (Link){.url = url, .is_resolved = true};
            PUSH(arena, runs, link);
            added = at + url.len;
        }
        at = str_find(run->text, str_skip(run->text, at, in_plain_url), S("http"));
    }
    add_text(arena, runs, str_from(run->text, added), &run->style);
}

// The tree has no underlined links.
static bool may_hold_bare_url(const Inline *run)
{
    return run->kind == INLINE_TEXT && !run->style.link && !run->urls_stay_text &&
           !marks_have(run->style.marks, MARK_CODE) && !marks_have(run->style.marks, MARK_UNDERLINE) &&
           str_has(run->text, "://");
}

static void link_in_block(Block *block, void *arena)
{
    const Inlines old = block->inlines;
    size_t first = 0;
    while (first < old.len && !may_hold_bare_url(&old.items[first]))
        first++;
    if (first == old.len)
        return;
    block->inlines = (Inlines){0};
    for (size_t i = 0; i < old.len; i++) {
        if (may_hold_bare_url(&old.items[i]))
            add_linked(arena, &block->inlines, &old.items[i], i + 1 < old.len ? &old.items[i + 1] : NULL);
        else
            PUSH(arena, &block->inlines, old.items[i]);
    }
}

void link_touched_urls(Arena *arena, const Document *document)
{
    document_visit(document, link_in_block, arena);
}
