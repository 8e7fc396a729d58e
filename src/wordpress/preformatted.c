#include "wordpress/preformatted.h"

#include "html/elements.h"
#include "html/markup.h"

// What editors and highlighters put into code.
static bool is_decoration(Tag tag)
{
    switch (tag) {
    case TAG_SPAN:
    case TAG_BR:
    case TAG_P:
    case TAG_DIV:
    case TAG_MARK:
    case TAG_SUB:
    case TAG_SUP:
    case TAG_VAR:
    case TAG_KBD:
    case TAG_SAMP:
    case TAG_DEL:
    case TAG_INS:
    case TAG_IMG:
    case TAG_WBR:
    case TAG_CITE:
    case TAG_ABBR:
    case TAG_PRE: return true;
    default: return ELEMENTS[tag].is_formatting;
    }
}

typedef struct {
    bool closed[TAG_COUNT];
    bool is_html_source; // it has elements that no editor would put into code
} Survey;

static bool has_numbered_lines(Str inside)
{
    return str_has(inside, "<ol class=\"linenums\"") || str_has(inside, "<ul class=\"pre-numbering\"");
}

// As chat programs put it on the clipboard.
static bool has_toolbar(Str inside)
{
    inside = str_trim(inside);
    return str_starts(inside, "<div") && str_ends(inside, "</code></div></div>");
}

static Survey survey(Str inside, bool is_markup_language)
{
    Survey found = {0};
    for (size_t at = 0; (at = str_find(inside, at, S("</"))) != NOT_FOUND; at++) {
        const size_t end = str_skip(inside, at + 2, is_alnum);
        const Tag tag = str_at(inside, end) == '>' ? tag_named(str_slice(inside, at + 2, end)) : TAG_UNKNOWN;
        found.closed[tag] = true;
        found.is_html_source = found.is_html_source || (tag != TAG_UNKNOWN && !is_decoration(tag));
    }
    // Encoded brackets show that the author's own were taken care of, so the raw ones are markup.
    found.is_html_source = (found.is_html_source || is_markup_language) && !str_has(inside, "&lt;") &&
                           !has_numbered_lines(inside) && !has_toolbar(inside);
    return found;
}

// The token at `at` if it is markup, else one of no length.
static Token markup_at(Str inside, size_t at, const Survey *found)
{
    enum { LONGEST_TAG = 4000 };
    const Token none = {.start = at, .end = at};
    const size_t name = at + (str_at(inside, at + 1) == '/' ? 2 : 1);
    const size_t name_end = str_skip(inside, name, is_name_char);
    const Tag tag =
        is_one_of(str_at(inside, name_end), " \t\n/>") ? tag_named(str_slice(inside, name, name_end)) : TAG_UNKNOWN;
    const bool is_known = is_decoration(tag) || (tag != TAG_UNKNOWN && found->closed[tag]);
    if (!is_known ||
        (found->is_html_source && tag != TAG_CODE && (tag != TAG_BR || found->closed[TAG_P] || found->closed[TAG_DIV])))
        return none;
    const Token token = markup_token(str_slice(inside, 0, at + LONGEST_TAG), at);
    const bool is_sound = token.kind != TOKEN_UNFINISHED && !str_has(token.content, "<");
    return is_sound && (found->closed[tag] || ELEMENTS[tag].is_void || str_has(token.content, "=\"")) ? token : none;
}

void put_preformatted(Buf *out, Str inside, bool is_markup_language)
{
    inside = str_replace(out->arena, str_replace(out->arena, inside, S("<o:p>"), S("")), S("</o:p>"), S("")); // Word's
    const Survey found = survey(inside, is_markup_language);
    for (size_t at = 0; at < inside.len;) {
        const Str text = str_slice(inside, at, str_find_char(inside, at, '<'));
        buf_add(out, text);
        at += text.len;
        if (at == inside.len)
            break;
        const Token token = markup_at(inside, at, &found);
        buf_add(out, token.end > at ? str_slice(inside, at, token.end) : S("&lt;"));
        at = token.end > at ? token.end : at + 1;
        at += token_opens(&token, "br") && str_at(inside, at) == '\n';
    }
}

void put_code_lines(Buf *out, Str inside)
{
    for (size_t at = 0; at < inside.len;) {
        const Token token = markup_token(inside, at);
        if (token.kind == TOKEN_UNFINISHED)
            buf_text(out, "&lt;");
        buf_add(out, str_slice(inside, at + (token.kind == TOKEN_UNFINISHED), token.end));
        at = token.end + (token_opens(&token, "br") && str_at(inside, token.end) == '\n');
    }
}

bool holds_only_code(Str inside)
{
    for (size_t at = 0; at < inside.len;) {
        const Token token = markup_token(inside, at);
        const Tag tag = tag_named(token.name);
        const bool is_media =
            tag == TAG_IMG || tag == TAG_OBJECT || tag == TAG_EMBED || tag == TAG_VIDEO || tag == TAG_AUDIO;
        if (is_media || ELEMENTS[tag].is_block || ELEMENTS[tag].holds_raw_text ||
            (token.kind == TOKEN_COMMENT && str_has(token.content, "wp:")))
            return false;
        at = token.end;
    }
    return !str_has(inside, "[caption") && !str_has(inside, "[gallery ") ? true : !has_several_lines(inside);
}

bool has_several_lines(Str inside)
{
    inside = str_trim(inside);
    return str_has(inside, "\n") || str_find_nocase(inside, 1, "<br") < inside.len - strlen("<br />");
}
