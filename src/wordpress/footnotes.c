#include "wordpress/footnotes.h"

#include "base/json.h"
#include "html/markup.h"

static void add_note(Arena *arena, Map *notes, Str id, Str html)
{
    Str *note = NEW(arena, Str);
    *note = html;
    map_put(arena, notes, id, note);
}

// The block keeps them in a custom field.
static void read_stored_notes(Page *page, Map *notes)
{
    const Value *list = json_parse(page->arena, item_meta(page->item, "footnotes")).value;
    for (size_t i = 0; i < value_len(list); i++)
        add_note(page->arena, notes, value_find_text(value_at(list, i), "id"),
                 value_find_text(value_at(list, i), "content"));
}

static Str without_link_back(Arena *arena, Str html)
{
    const size_t start = str_find(html, 0, S("<a href=\"#fnref"));
    return str_concat(arena, str_slice(html, 0, start), str_from(html, markup_find_close(html, start, S("a")).end));
}

// Markdown ends a post with a list of them. Returns the post without it, or all of it unless every note is referred to.
static Str take_listed_notes(Page *page, Map *notes, Str html)
{
    const Str item = S("<li id=\"fn");
    const size_t start = str_find(html, 0, S("<div class=\"footnotes\""));
    const Str text = str_slice(html, 0, start);
    const size_t end = str_find(html, start, S("</ol>"));
    const Str list = str_slice(html, start, end);
    if (end == NOT_FOUND || markup_plain_text(page->arena, str_from(html, end)).len)
        return html;
    Map referred = {0};
    for (size_t at = 0, id_end; (at = str_find(text, at, S("<sup id=\"fnref"))) != NOT_FOUND; at = id_end) {
        id_end = str_find_char(text, at += strlen("<sup id=\"fnref"), '"');
        set_add(page->arena, &referred, str_slice(text, at, id_end));
    }
    Map found = {0};
    for (size_t at = str_find(list, 0, item), next; at != NOT_FOUND; at = next) {
        next = str_find(list, at + 1, item);
        const Str id = str_slice(list, at + item.len, str_find_char(list, at + item.len, '"'));
        if (!set_has(&referred, id))
            return html;
        add_note(page->arena, &found, str_concat(page->arena, S("fnref"), id),
                 without_link_back(page->arena, str_slice(list, markup_token(list, at).end, next)));
    }
    *notes = found;
    return found.len ? text : html;
}

Str gather_footnotes(Page *page, Str html)
{
    Map notes = {0};
    const bool is_block = item_meta(page->item, "footnotes").len || str_has(html, "<sup data-fn");
    if (is_block)
        read_stored_notes(page, &notes);
    else if (str_has(html, "#fnref"))
        html = take_listed_notes(page, &notes, html);
    Splice splice = splice_new(page->arena, html);
    for (size_t at = 0; at < html.len && (is_block || notes.len);) {
        const Token token = markup_token(html, at);
        const Str id = token_opens(&token, "sup")
                           ? markup_attribute(page->arena, token.content, is_block ? "data-fn" : "id")
                           : S("");
        const Str *note = id.len ? map_get(&notes, id) : NULL;
        at = token.end;
        if (note) {
            const Token closer = markup_find_close(html, at, S("sup"));
            at = closer.kind == TOKEN_CLOSE ? closer.end : at;
            map_put(page->arena, &notes, id, NULL);
            page_add_part(page, splice_cut(&splice, token.start, at), (Part){.kind = PART_FOOTNOTE, .content = *note});
        } else if (id.len && is_block) {
            warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "the text of footnote %.*s%s is not in the export",
                 SNIPPET(id));
        }
    }
    return splice_finish(&splice);
}
