// The text and the pictures in stored HTML.
#include "html/elements.h"
#include "html/entities.h"
#include "html/markup.h"
#include "site/uploads.h"
#include "wordpress/auditor.h"
#include "wordpress/conventions.h"

// What these hold is not the post's text, or has a warning of its own.
static bool is_unshown(const Token *opener)
{
    const Conventions *conventions = &WORDPRESS_CONVENTIONS;
    const Tag tag = tag_named(opener->name);
    static const Tag TAGS[] = {TAG_SCRIPT, TAG_STYLE,  TAG_SVG,      TAG_CANVAS,   TAG_APPLET,   TAG_MAP,   TAG_MATH,
                               TAG_FORM,   TAG_SELECT, TAG_IFRAME,   TAG_TEXTAREA, TAG_TEMPLATE, TAG_VIDEO, TAG_AUDIO,
                               TAG_OBJECT, TAG_TITLE,  TAG_NOSCRIPT, TAG_NOEMBED,  TAG_NOFRAMES};
    for (size_t i = 0; i < COUNT(TAGS); i++)
        if (tag == TAGS[i])
            return true;
    if (ELEMENTS[tag].is_void)
        return false;
    Str classes = S("");
    Str id = S("");
    markup_find_attribute(opener->content, "class", &classes);
    markup_find_attribute(opener->content, "id", &id);
    return classes_have(classes, conventions->ornament) || classes_have(classes, conventions->after_link) ||
           classes_have(classes, conventions->offscreen) || classes_have(classes, conventions->line_numbers) ||
           classes_have(id, conventions->editor_ids);
}

static size_t element_end(Str html, const Token *opener)
{
    if (ELEMENTS[tag_named(opener->name)].holds_raw_text)
        return markup_find_close(html, opener->end, opener->name).end;
    const size_t end = markup_element_end(html, opener);
    return end == NOT_FOUND ? html.len : end;
}

// It is asked only about what is missing, so most posts never pay for it.
static bool is_in_unshown_element(HtmlField *field, const char *place)
{
    const size_t at = (size_t)(place - field->source.ptr);
    while (field->read < at) {
        const Token token = markup_token(field->source, field->read);
        field->read = token.end;
        if (token.kind == TOKEN_OPEN && is_unshown(&token)) {
            field->unshown_end = element_end(field->source, &token);
            field->read = field->unshown_end;
        }
    }
    return at < field->unshown_end;
}

// A lazy loader keeps the picture's address in another attribute.
static bool shows_another_address(Auditor *auditor, Str attributes)
{
    for (Attribute attribute; markup_next_attribute(&attributes, &attribute);)
        for (Str word; (word = str_next_word(&attribute.value)).len;)
            if (str_has(word, "/") && audit_output_has_upload(&auditor->output, word))
                return true;
    return false;
}

// Editors leave these behind, and nobody could follow them. A link also ends where another starts.
static bool is_empty_link(Str html, const Token *opener)
{
    const Str rest = str_from(html, str_skip(html, opener->end, is_space));
    return str_starts(rest, "</") || str_starts_nocase(rest, "<a ");
}

// The address of the file that a tag shows or links to; empty if there is none.
static Str file_of(Arena *arena, Str html, const Token *tag)
{
    if (token_opens(tag, "img") || token_opens(tag, "video") || token_opens(tag, "audio"))
        return str_trim(markup_attribute(arena, tag->content, "src"));
    if (token_opens(tag, "a") && !is_empty_link(html, tag))
        return str_trim(markup_attribute(arena, tag->content, "href"));
    if (!str_has(tag->content, "url("))
        return S("");
    const Str css = markup_attribute(arena, tag->content, "style");
    const size_t start = str_find(css, 0, S("url("));
    if (start == NOT_FOUND)
        return S("");
    const Str url = str_trim_chars(str_slice(css, start + strlen("url("), str_find_char(css, start, ')')), " '\"");
    // Pasted text brings the bullets and textures of another site's theme.
    const Url parts = url_split(url);
    if (!looks_like_upload(&parts))
        return S("");
    return url;
}

static void audit_tag(Auditor *auditor, HtmlField *field, const Token *tag, Str url, Holder *holder, Str path)
{
    Arena *arena = auditor->page.arena;
    if (url.len == 0 || str_starts(url, "data:") || audit_output_has_upload(&auditor->output, url))
        return;
    if (!url_names_file(arena, url) || shows_another_address(auditor, tag->content) ||
        classes_have(markup_attribute(arena, tag->content, "class"), WORDPRESS_CONVENTIONS.emoji) ||
        (token_opens(tag, "a") && is_unshown(tag)) || is_in_unshown_element(field, tag->name.ptr - strlen("<")))
        return;
    report_upload(auditor, holder, path, url);
}

static void audit_text(Auditor *auditor, HtmlField *field, Str stored, Holder *holder, Str path)
{
    Arena *arena = auditor->page.arena;
    const Str text = entities_decode(arena, stored, ENTITIES_IN_TEXT);
    if (audit_output_has_text(&auditor->output, text) || is_in_unshown_element(field, stored.ptr))
        return;
    const ContentKind kind = content_kind(arena, ROLE_TEXT, text);
    if (kind == CONTENT_PROSE)
        report_text(auditor, holder, path, text);
    else if (kind == CONTENT_UPLOAD && !audit_output_has_upload(&auditor->output, str_trim(text)))
        report_upload(auditor, holder, path, str_trim(text));
}

void audit_html(Auditor *auditor, HtmlField *field, Str html, Holder *holder, Str path)
{
    for (size_t at = str_skip(html, 0, is_space); at < html.len && !holder->is_reported;) {
        const Token token = markup_token(html, at);
        at = str_skip(html, token.end, is_space);
        if (token.kind == TOKEN_TEXT)
            audit_text(auditor, field, token.content, holder, path);
        else if (token.kind == TOKEN_OPEN && token.content.len)
            audit_tag(auditor, field, &token, file_of(auditor->page.arena, html, &token), holder, path);
    }
}

// Highlighters store tags and entities in many ways, so the first line that has neither stands for the whole.
void audit_code(Auditor *auditor, HtmlField *field, Str code, Holder *holder, Str path)
{
    enum { SHORTEST_TELLING_LINE = 8 };
    for (size_t at = 0; at < code.len;) {
        const Token token = markup_token(code, at);
        at = token.end;
        for (Str rest = token.content; token.kind == TOKEN_TEXT && rest.len;) {
            const Str line = str_trim(str_cut(&rest, '\n'));
            if (line.len < SHORTEST_TELLING_LINE || str_find_any(line, 0, "&[") != NOT_FOUND)
                continue;
            if (!audit_output_has_text(&auditor->output, line) && !is_in_unshown_element(field, line.ptr))
                report_text(auditor, holder, path, line);
            return;
        }
    }
}
