#include "html/entities.h"

#include "base/unicode.h"

#include <cmark-gfm.h>

enum { LONGEST_NAME = 32, LONGEST_UNTERMINATED = 6, LAST_RUNE = 0x10FFFF };

// The names that browsers accept without a semicolon.
static const char UNTERMINATED[] =
    "amp lt gt quot nbsp AMP LT GT QUOT COPY REG iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy "
    "reg macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
    "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve "
    "Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde "
    "auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde "
    "ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

// cmark-gfm carries HTML's table of 2,000 names, and parsing a reference is its public way in.
static bool look_up(Buf *out, Str name)
{
    char reference[LONGEST_NAME + 2] = "&";
    memcpy(reference + 1, name.ptr, name.len);
    reference[name.len + 1] = ';';
    cmark_node *document = cmark_parse_document(reference, name.len + 2, CMARK_OPT_DEFAULT);
    const Str text = str_of(cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(document))));
    const bool known = text.len > 0 && !str_eq(text, (Str){reference, name.len + 2});
    if (known)
        buf_add(out, text);
    cmark_node_free(document);
    return known;
}

static bool decode_name(Buf *out, Str name)
{
    static const struct {
        Str name;
        const char *text;
    } COMMON[] = {{S_INIT("nbsp"), "\xC2\xA0"}, {S_INIT("lt"), "<"},    {S_INIT("gt"), ">"},
                  {S_INIT("amp"), "&"},         {S_INIT("quot"), "\""}, {S_INIT("rsquo"), "’"},
                  {S_INIT("ldquo"), "“"},       {S_INIT("rdquo"), "”"}, {S_INIT("eacute"), "é"}};
    for (size_t i = 0; i < COUNT(COMMON); i++) {
        if (str_eq(name, COMMON[i].name)) {
            buf_text(out, COMMON[i].text);
            return true;
        }
    }
    return name.len >= 2 && name.len <= LONGEST_NAME && look_up(out, name);
}

static size_t decode_number(Buf *out, Str text, EntityContext context)
{
    const Rune base = to_lower(str_at(text, 2)) == 'x' ? 16 : 10;
    const size_t start = base == 16 ? 3 : 2;
    size_t at = start;
    Rune rune = 0;
    for (int digit; (digit = hex_value(str_at(text, at))) >= 0 && digit < base; at++)
        rune = rune > LAST_RUNE ? rune : rune * base + digit;
    const bool terminated = str_at(text, at) == ';';
    if (at == start || (!terminated && context == ENTITIES_TERMINATED))
        return 0;
    if (rune == 0 || rune > LAST_RUNE || (rune >= 0xD800 && rune <= 0xDFFF))
        rune = RUNE_REPLACEMENT;
    buf_rune(out, rune < RUNE_NBSP ? windows_1252((unsigned char)rune) : rune);
    return at + terminated;
}

size_t entity_decode(Buf *out, Str text, EntityContext context)
{
    if (str_at(text, 1) == '#')
        return decode_number(out, text, context);
    const size_t end = str_skip(str_slice(text, 0, LONGEST_NAME + 2), 1, is_alnum);
    const Str name = str_slice(text, 1, end);
    if (str_at(text, end) == ';' && decode_name(out, name))
        return end + 1;
    if (context == ENTITIES_TERMINATED)
        return 0;
    for (size_t len = name.len < LONGEST_UNTERMINATED ? name.len : LONGEST_UNTERMINATED; len >= 2; len--) {
        const char next = str_at(text, len + 1);
        if (context == ENTITIES_IN_ATTRIBUTE && (next == '=' || is_alnum(next)))
            return 0;
        if (str_in(str_slice(name, 0, len), UNTERMINATED) && decode_name(out, str_slice(name, 0, len)))
            return len + 1;
    }
    return 0;
}

Str entities_decode(Arena *arena, Str text, EntityContext context)
{
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_find_char(text, at, '&')) != NOT_FOUND; at++)
        splice.copied += entity_decode(splice_cut(&splice, at, at), str_from(text, at), context);
    return splice_finish(&splice);
}

bool entity_shaped(Str text)
{
    const size_t start = str_at(text, 1) == '#' ? 2 : 1;
    const size_t end = str_skip(str_slice(text, 0, LONGEST_NAME + 2), start, is_alnum);
    return str_starts(text, "&") && end > start && str_at(text, end) == ';';
}

static bool is_plain_in_html(char c)
{
    return c != '&' && c != '<' && c != '>' && c != '"';
}

void buf_html(Buf *out, Str text)
{
    for (size_t at = 0; at < text.len; at++) {
        const size_t end = str_skip(text, at, is_plain_in_html);
        buf_add(out, str_slice(text, at, end));
        at = end;
        switch (str_at(text, at)) {
        case '&': buf_text(out, "&amp;"); break;
        case '<': buf_text(out, "&lt;"); break;
        case '>': buf_text(out, "&gt;"); break;
        case '"': buf_text(out, "&quot;"); break;
        default: break;
        }
    }
}

void buf_attribute(Buf *out, const char *name, Str value)
{
    if (value.len == 0)
        return;
    buf_char(out, ' ');
    buf_text(out, name);
    buf_text(out, "=\"");
    buf_html(out, value);
    buf_char(out, '"');
}
