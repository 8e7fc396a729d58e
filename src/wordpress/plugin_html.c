#include "wordpress/plugin_html.h"

#include "base/media_kind.h"
#include "html/markup.h"
#include "wordpress/pieces.h"

// In a block whose name says so, a drawing or a style sheet is the author's own work.
static bool is_dressed_by_plugin(const Use *block)
{
    if (!block || block->node->kind != STORED_BLOCK || !str_has(block->name, "/"))
        return false;
    return !name_has_word(block->name, "svg vector chart charts graph diagram logo html css code markdown");
}

static bool is_icon(Str svg)
{
    return !str_has(svg, "<text") && !str_has(svg, "<image") && !str_has(svg, "<foreign");
}

// The title of an accordion's pane is the button that opens it, which would read like the text below it.
static Str with_title_as_heading(Arena *arena, Str html)
{
    size_t buttons = 0;
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        if (token.kind == TOKEN_OPEN && str_in(token.name, "h1 h2 h3 h4 h5 h6 summary"))
            return html;
        if (token_opens(&token, "button"))
            buttons++;
        at = token.end;
    }
    if (buttons != 1 || !str_has(html, "</button>"))
        return html;
    return str_replace(arena, str_replace(arena, html, S("<button"), S("<h3")), S("</button>"), S("</h3>"));
}

// Only a style sheet parts the labels of tabs.
static Str with_labels_apart(Arena *arena, Str html)
{
    html = str_replace(arena, html, S("</a><a "), S("</a><br><a "));
    return str_replace(arena, html, S("</button><button"), S("</button><br><button"));
}

// A counter stores a zero, and a script counts up to the number in an attribute of a tag before it.
static Str with_final_number(Arena *arena, Str html)
{
    static const char *const NAMES[] = {"data-end", "data-target", "data-to-value", "data-count"};
    Str number = S("");
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        for (size_t i = 0; token.kind == TOKEN_OPEN && i < COUNT(NAMES); i++) {
            Str value = S("");
            if (markup_find_attribute(token.content, NAMES[i], &value) && is_digit(str_at(value, 0)) &&
                !str_has(value, "<"))
                number = value;
        }
        if (number.len && token.kind == TOKEN_TEXT && str_is(str_trim(token.content), "0"))
            return str_concat(arena, str_concat(arena, str_slice(html, 0, token.start), number), str_from(html, at));
    }
    return html;
}

static void put_without_dressing(HtmlBuf *out, Str html)
{
    size_t written = 0;
    size_t at = 0;
    const bool has_dressing = str_has(html, "<svg") || str_has(html, "<style");
    while (has_dressing && at < html.len) {
        const Token token = markup_token(html, at);
        const bool is_drawing = token_opens(&token, "svg");
        at = token.end;
        if (!is_drawing && !token_opens(&token, "style"))
            continue;
        at = markup_element_end(html, &token);
        if (at == NOT_FOUND)
            break;
        if (is_drawing && !is_icon(str_slice(html, token.start, at)))
            continue;
        buf_add(&out->text, str_slice(html, written, token.start));
        if (is_drawing)
            put_tags(out, "<span class=\"icon\"></span>"); // A link that held only the icon is still reported.
        written = at;
    }
    buf_add(&out->text, str_from(html, written));
}

void put_own_html(HtmlBuf *out, const Use *block, Str html)
{
    if (!is_dressed_by_plugin(block)) {
        buf_add(&out->text, html);
        return;
    }
    Arena *arena = block->page->arena;
    if (name_has_word(block->name, "tab tabs"))
        html = with_labels_apart(arena, html);
    else if (name_has_word(block->name, "pane accordion faq"))
        html = with_title_as_heading(arena, html);
    else if (name_has_word(block->name, "counter count countup"))
        html = with_final_number(arena, html);
    put_without_dressing(out, html);
}

static bool is_bare_tag(const Token *token)
{
    return (token_opens(token, "div") || token_opens(token, "span") || token_opens(token, "section") ||
            token_opens(token, "figure")) &&
           !str_has(token->content, "url(") && !str_has(token->content, "icon");
}

bool block_is_empty_shell(const Use *use)
{
    const StoredNode *only = use->node->first;
    if (!only || only->next || only->kind != STORED_TEXT)
        return false;
    for (size_t at = 0; at < only->source.len;) {
        const Token token = markup_token(only->source, at);
        const bool is_blank = token.kind == TOKEN_TEXT && str_trim(token.content).len == 0;
        if (!is_blank && token.kind != TOKEN_CLOSE && !is_bare_tag(&token))
            return false;
        at = token.end;
    }
    return true;
}

// A picture or a player shows its file, and so does an empty element whose background it is.
static bool html_shows_file(Str html, const char *key)
{
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind != TOKEN_OPEN || !str_has(token.content, key))
            continue;
        if (token_opens(&token, "img") || token_opens(&token, "video") || str_starts(str_from(html, at), "</"))
            return true;
    }
    return false;
}

static bool own_html_shows_file(const Use *use, Str url)
{
    Arena *arena = use->page->arena;
    const char *key = str_terminated(arena, upload_key(arena, url));
    for (const StoredNode *node = use->node->first; node; node = node->next)
        if (node->kind == STORED_TEXT && page_expand(use->page, node->source.len / 8) &&
            html_shows_file(node->source, key))
            return true;
    return false;
}

// An editor keeps the picture's address when the author changes to a colour or a gradient.
static bool has_other_background(const Value *attributes)
{
    const Str type = str_or(value_find_text(attributes, "backgroundType"), value_find_text(attributes, "bgType"));
    return str_in(type, "none color gradient video") || str_is(value_find_text(attributes, "hasBackground"), "false");
}

void put_backgrounds(const Use *use)
{
    Page *page = use->page;
    if (!str_has(use->node->arguments, "://") || has_other_background(use->attributes))
        return;
    const Pieces pieces = pieces_of_attributes(page, use->name, use->attributes, NULL);
    for (size_t i = 0; i < pieces.len && !failed(page->error); i++) {
        const Piece *piece = &pieces.items[i];
        if (piece->kind != CONTENT_UPLOAD || piece->attachment || !name_has_word(piece->path, "background bg") ||
            name_has_word(piece->path, "hover") || media_kind(page->arena, piece->text) != KIND_IMAGE ||
            own_html_shows_file(use, piece->text))
            continue;
        put_tags(use->out, "<p>");
        put_image(use->out, piece->text, S(""));
        put_tags(use->out, "</p>");
    }
}
