#include "html/elements.h"

const Element ELEMENTS[TAG_COUNT] = {
    [TAG_A] = {.name = "a", .is_formatting = true},
    [TAG_ABBR] = {.name = "abbr"},
    [TAG_ACRONYM] = {.name = "acronym"},
    [TAG_ADDRESS] = {.name = "address", .is_block = true, .ends_paragraph = true},
    [TAG_APPLET] = {.name = "applet", .bounds_scope = true},
    [TAG_AREA] = {.name = "area", .is_void = true, .ends_paragraph = true},
    [TAG_ARTICLE] = {.name = "article", .is_block = true, .ends_paragraph = true},
    [TAG_ASIDE] = {.name = "aside", .is_block = true, .ends_paragraph = true},
    [TAG_AUDIO] = {.name = "audio"},
    [TAG_B] = {.name = "b", .is_formatting = true},
    [TAG_BASE] = {.name = "base", .is_void = true},
    [TAG_BDI] = {.name = "bdi"},
    [TAG_BDO] = {.name = "bdo"},
    [TAG_BIG] = {.name = "big", .is_formatting = true},
    [TAG_BLINK] = {.name = "blink"},
    [TAG_BLOCKQUOTE] = {.name = "blockquote", .is_block = true, .ends_paragraph = true},
    [TAG_BODY] = {.name = "body"},
    [TAG_BR] = {.name = "br", .is_void = true},
    [TAG_BUTTON] = {.name = "button"},
    [TAG_CANVAS] = {.name = "canvas"},
    [TAG_CAPTION] = {.name = "caption", .is_block = true, .bounds_scope = true, .ends_paragraph = true},
    [TAG_CENTER] = {.name = "center", .is_block = true},
    [TAG_CITE] = {.name = "cite"},
    [TAG_CODE] = {.name = "code", .is_formatting = true},
    [TAG_COL] = {.name = "col", .is_void = true, .ends_paragraph = true},
    [TAG_COLGROUP] = {.name = "colgroup", .ends_paragraph = true},
    [TAG_DATA] = {.name = "data"},
    [TAG_DD] = {.name = "dd", .is_block = true, .ends_paragraph = true},
    [TAG_DEL] = {.name = "del"},
    [TAG_DETAILS] = {.name = "details", .is_block = true, .ends_paragraph = true},
    [TAG_DFN] = {.name = "dfn"},
    [TAG_DIALOG] = {.name = "dialog", .is_block = true},
    [TAG_DIR] = {.name = "dir", .is_block = true},
    [TAG_DIV] = {.name = "div", .is_block = true, .ends_paragraph = true},
    [TAG_DL] = {.name = "dl", .is_block = true, .ends_paragraph = true},
    [TAG_DT] = {.name = "dt", .is_block = true, .ends_paragraph = true},
    [TAG_EM] = {.name = "em", .is_formatting = true},
    [TAG_EMBED] = {.name = "embed", .is_void = true},
    [TAG_FIELDSET] = {.name = "fieldset", .is_block = true, .ends_paragraph = true},
    [TAG_FIGCAPTION] = {.name = "figcaption", .is_block = true, .ends_paragraph = true},
    [TAG_FIGURE] = {.name = "figure", .is_block = true, .ends_paragraph = true},
    [TAG_FONT] = {.name = "font", .is_formatting = true},
    [TAG_FOOTER] = {.name = "footer", .is_block = true, .ends_paragraph = true},
    [TAG_FORM] = {.name = "form", .is_block = true, .ends_paragraph = true},
    [TAG_FRAME] = {.name = "frame", .is_void = true},
    [TAG_FRAMESET] = {.name = "frameset"},
    [TAG_H1] = {.name = "h1", .is_block = true, .ends_paragraph = true},
    [TAG_H2] = {.name = "h2", .is_block = true, .ends_paragraph = true},
    [TAG_H3] = {.name = "h3", .is_block = true, .ends_paragraph = true},
    [TAG_H4] = {.name = "h4", .is_block = true, .ends_paragraph = true},
    [TAG_H5] = {.name = "h5", .is_block = true, .ends_paragraph = true},
    [TAG_H6] = {.name = "h6", .is_block = true, .ends_paragraph = true},
    [TAG_HEAD] = {.name = "head"},
    [TAG_HEADER] = {.name = "header", .is_block = true, .ends_paragraph = true},
    [TAG_HGROUP] = {.name = "hgroup", .is_block = true, .ends_paragraph = true},
    [TAG_HR] = {.name = "hr", .is_void = true, .is_block = true, .ends_paragraph = true},
    [TAG_HTML] = {.name = "html"},
    [TAG_I] = {.name = "i", .is_formatting = true},
    [TAG_IFRAME] = {.name = "iframe", .holds_raw_text = true},
    [TAG_IMAGE] = {.name = "image", .is_void = true},
    [TAG_IMG] = {.name = "img", .is_void = true},
    [TAG_INPUT] = {.name = "input", .is_void = true},
    [TAG_INS] = {.name = "ins"},
    [TAG_KBD] = {.name = "kbd"},
    [TAG_LABEL] = {.name = "label"},
    [TAG_LEGEND] = {.name = "legend", .is_block = true, .ends_paragraph = true},
    [TAG_LI] = {.name = "li", .is_block = true, .ends_paragraph = true},
    [TAG_LINK] = {.name = "link", .is_void = true},
    [TAG_MAIN] = {.name = "main", .is_block = true},
    [TAG_MAP] = {.name = "map", .ends_paragraph = true},
    [TAG_MARK] = {.name = "mark"},
    [TAG_MARQUEE] = {.name = "marquee", .bounds_scope = true},
    [TAG_MATH] = {.name = "math"},
    [TAG_MENU] = {.name = "menu", .is_block = true, .ends_paragraph = true},
    [TAG_META] = {.name = "meta", .is_void = true},
    [TAG_NAV] = {.name = "nav", .is_block = true, .ends_paragraph = true},
    [TAG_NOBR] = {.name = "nobr", .is_formatting = true},
    [TAG_NOEMBED] = {.name = "noembed", .holds_raw_text = true},
    [TAG_NOFRAMES] = {.name = "noframes", .holds_raw_text = true},
    [TAG_NOSCRIPT] = {.name = "noscript", .holds_raw_text = true},
    [TAG_OBJECT] = {.name = "object", .bounds_scope = true},
    [TAG_OL] = {.name = "ol", .is_block = true, .ends_paragraph = true},
    [TAG_OPTION] = {.name = "option"},
    [TAG_P] = {.name = "p", .is_block = true, .ends_paragraph = true},
    [TAG_PARAM] = {.name = "param", .is_void = true},
    [TAG_PICTURE] = {.name = "picture"},
    [TAG_PRE] = {.name = "pre", .is_block = true, .ends_paragraph = true},
    [TAG_Q] = {.name = "q"},
    [TAG_RP] = {.name = "rp"},
    [TAG_RT] = {.name = "rt"},
    [TAG_RUBY] = {.name = "ruby"},
    [TAG_S] = {.name = "s", .is_formatting = true},
    [TAG_SAMP] = {.name = "samp"},
    [TAG_SCRIPT] = {.name = "script", .holds_raw_text = true},
    [TAG_SECTION] = {.name = "section", .is_block = true, .ends_paragraph = true},
    [TAG_SELECT] = {.name = "select"},
    [TAG_SMALL] = {.name = "small", .is_formatting = true},
    [TAG_SOURCE] = {.name = "source", .is_void = true},
    [TAG_SPAN] = {.name = "span"},
    [TAG_STRIKE] = {.name = "strike", .is_formatting = true},
    [TAG_STRONG] = {.name = "strong", .is_formatting = true},
    [TAG_STYLE] = {.name = "style", .holds_raw_text = true, .ends_paragraph = true},
    [TAG_SUB] = {.name = "sub"},
    [TAG_SUMMARY] = {.name = "summary", .is_block = true, .ends_paragraph = true},
    [TAG_SUP] = {.name = "sup"},
    [TAG_SVG] = {.name = "svg"},
    [TAG_TABLE] = {.name = "table", .is_block = true, .bounds_scope = true, .ends_paragraph = true},
    [TAG_TBODY] = {.name = "tbody", .is_block = true, .ends_paragraph = true},
    [TAG_TD] = {.name = "td", .is_block = true, .bounds_scope = true, .ends_paragraph = true},
    [TAG_TEMPLATE] = {.name = "template", .bounds_scope = true},
    [TAG_TEXTAREA] = {.name = "textarea", .holds_raw_text = true},
    [TAG_TFOOT] = {.name = "tfoot", .is_block = true, .ends_paragraph = true},
    [TAG_TH] = {.name = "th", .is_block = true, .bounds_scope = true, .ends_paragraph = true},
    [TAG_THEAD] = {.name = "thead", .is_block = true, .ends_paragraph = true},
    [TAG_TIME] = {.name = "time"},
    [TAG_TITLE] = {.name = "title", .holds_raw_text = true},
    [TAG_TR] = {.name = "tr", .is_block = true, .ends_paragraph = true},
    [TAG_TRACK] = {.name = "track", .is_void = true},
    [TAG_TT] = {.name = "tt", .is_formatting = true},
    [TAG_U] = {.name = "u", .is_formatting = true},
    [TAG_UL] = {.name = "ul", .is_block = true, .ends_paragraph = true},
    [TAG_VAR] = {.name = "var"},
    [TAG_VIDEO] = {.name = "video"},
    [TAG_WBR] = {.name = "wbr", .is_void = true},
    [TAG_XMP] = {.name = "xmp", .is_block = true, .holds_raw_text = true},
};

// No two names agree in their first eight letters, and as a number those sort as the names do.
static inline uint64_t sort_key(const char *name)
{
    const unsigned char *b = (const unsigned char *)name;
    return (uint64_t)b[0] << 56 | (uint64_t)b[1] << 48 | (uint64_t)b[2] << 40 | (uint64_t)b[3] << 32 |
           (uint64_t)b[4] << 24 | (uint64_t)b[5] << 16 | (uint64_t)b[6] << 8 | b[7];
}

// For each letter from a to x, the first element whose name starts with it or with a later one.
static const Tag FIRST_FROM_LETTER[] = {TAG_A,    TAG_B,     TAG_CANVAS, TAG_DATA, TAG_EM,  TAG_FIELDSET,
                                        TAG_H1,   TAG_H1,    TAG_I,      TAG_KBD,  TAG_KBD, TAG_LABEL,
                                        TAG_MAIN, TAG_NAV,   TAG_OBJECT, TAG_P,    TAG_Q,   TAG_RP,
                                        TAG_S,    TAG_TABLE, TAG_U,      TAG_VAR,  TAG_WBR, TAG_XMP};

Tag tag_named(Str name)
{
    if (name.len >= sizeof ELEMENTS[0].name)
        return TAG_UNKNOWN;
    uint64_t key = 0;
    for (size_t i = 0; i < name.len && i < sizeof key; i++)
        key |= (uint64_t)(unsigned char)to_lower(name.ptr[i]) << (56 - 8 * i);
    const size_t letter = (size_t)(key >> 56) - 'a';
    if (letter >= COUNT(FIRST_FROM_LETTER))
        return TAG_UNKNOWN;
    size_t first = FIRST_FROM_LETTER[letter];
    while (first + 1 < TAG_COUNT && sort_key(ELEMENTS[first].name) < key)
        first++;
    const char *known = ELEMENTS[first].name;
    const bool is_same = name.len < sizeof key ? sort_key(known) == key && str_last(name) : str_is_nocase(name, known);
    return is_same ? (Tag)first : TAG_UNKNOWN;
}
