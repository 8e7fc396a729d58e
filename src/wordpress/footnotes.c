#include "wordpress/footnotes.h"

#include "base/json.h"
#include "wordpress/put.h"

static void add_note(Arena *arena, Map *notes, Str id, Html html)
{
    Html *note = NEW(arena, Html);
    *note = html;
    map_put(arena, notes, id, note);
}

// The block keeps them in a custom field.
static void read_stored_notes(Page *page, Map *notes)
{
    const Value *list = json_parse(page->arena, item_meta(page->item, "footnotes")).value;
    for (size_t i = 0; i < value_len(list); i++)
        add_note(page->arena, notes, value_find_text(value_at(list, i), "id"),
                 html_of(value_find_text(value_at(list, i), "content")));
}

static Html without_link_back(Arena *arena, Html html)
{
    const size_t start = str_find(html.text, 0, S("<a href=\"#fnref"));
    if (start == NOT_FOUND)
        return html;
    const size_t end = markup_find_close(html.text, start, S("a")).end;
    HtmlBuf out = html_buf_new(arena);
    html_add(&out, html_until(html, html_after_parts_at(html, start)));
    html_add(&out, html_from(html, html_before_parts_at(html, end)));
    return html_buf_view(&out);
}

static Map referred_ids(Arena *arena, Str text)
{
    const Str reference = S("<sup id=\"fnref");
    Map ids = {0};
    for (size_t at = str_find(text, 0, reference); at != NOT_FOUND;) {
        const size_t end = str_find_char(text, at + reference.len, '"');
        set_add(arena, &ids, str_slice(text, at + reference.len, end));
        at = str_find(text, end, reference);
    }
    return ids;
}

// Markdown ends a post with a list of them. Returns the post without it, or all of it unless every note is referred to.
static Html take_listed_notes(Page *page, Map *notes, Html html)
{
    const Str item = S("<li id=\"fn");
    const size_t start = str_find(html.text, 0, S("<div class=\"footnotes\""));
    const size_t end = str_find(html.text, start, S("</ol>"));
    if (end == NOT_FOUND)
        return html;
    const Html after = html_from(html, html_after_parts_at(html, end));
    if (after.part_count || markup_plain_text(page->arena, after.text).len)
        return html;
    const Html body = html_until(html, html_after_parts_at(html, start));
    const Html list = html_slice(html, html_end(body), html_after_parts_at(html, end));
    const Map referred = referred_ids(page->arena, body.text);
    Map found = {0};
    for (size_t at = str_find(list.text, 0, item), next; at != NOT_FOUND; at = next) {
        next = str_find(list.text, at + 1, item);
        const Str id = str_slice(list.text, at + item.len, str_find_char(list.text, at + item.len, '"'));
        if (!set_has(&referred, id))
            return html;
        const HtmlPosition inside = html_before_parts_at(list, markup_token(list.text, at).end);
        const Html note = html_slice(list, inside, html_after_parts_at(list, next));
        add_note(page->arena, &found, str_concat(page->arena, S("fnref"), id), without_link_back(page->arena, note));
    }
    *notes = found;
    return found.len ? body : html;
}

Html gather_footnotes(Page *page, Html html)
{
    Map notes = {0};
    const bool is_block = item_meta(page->item, "footnotes").len || str_has(html.text, "<sup data-fn");
    if (is_block)
        read_stored_notes(page, &notes);
    else if (str_has(html.text, "#fnref"))
        html = take_listed_notes(page, &notes, html);
    if (!is_block && notes.len == 0)
        return html;
    HtmlBuf out = html_buf_new(page->arena);
    for (HtmlPosition at = {0}; html_has_more(html, at);) {
        const HtmlPosition start = at;
        const Token token = html_next_token(html, &at);
        Str id = S("");
        if (token_opens(&token, "sup"))
            id = markup_attribute(page->arena, token.content, is_block ? "data-fn" : "id");
        const Html *note = id.len ? map_get(&notes, id) : NULL;
        if (!note) {
            if (id.len && is_block)
                warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT,
                     "the text of footnote %.*s%s is not in the export", SNIPPET(id));
            html_add(&out, html_slice(html, start, at));
            continue;
        }
        const Token closer = markup_find_close(html.text, at.at, S("sup"));
        if (closer.kind == TOKEN_CLOSE)
            at = html_before_parts_at(html, closer.end);
        map_put(page->arena, &notes, id, NULL);
        put_part(&out, (Part){.kind = PART_FOOTNOTE, .content = *note});
    }
    return html_buf_view(&out);
}
