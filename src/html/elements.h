// HTML's elements, and how browsers and WordPress treat each. Static memory.
#pragma once

#include "base/str.h"

// In the order of their names.
// clang-format off
typedef enum {
    TAG_UNKNOWN, TAG_A, TAG_ABBR, TAG_ACRONYM, TAG_ADDRESS, TAG_APPLET, TAG_AREA, TAG_ARTICLE, TAG_ASIDE, TAG_AUDIO,
    TAG_B, TAG_BASE, TAG_BDI, TAG_BDO, TAG_BIG, TAG_BLINK, TAG_BLOCKQUOTE, TAG_BODY, TAG_BR, TAG_BUTTON, TAG_CANVAS,
    TAG_CAPTION, TAG_CENTER, TAG_CITE, TAG_CODE, TAG_COL, TAG_COLGROUP, TAG_DATA, TAG_DD, TAG_DEL, TAG_DETAILS, TAG_DFN,
    TAG_DIALOG, TAG_DIR, TAG_DIV, TAG_DL, TAG_DT, TAG_EM, TAG_EMBED, TAG_FIELDSET, TAG_FIGCAPTION, TAG_FIGURE, TAG_FONT,
    TAG_FOOTER, TAG_FORM, TAG_FRAME, TAG_FRAMESET, TAG_H1, TAG_H2, TAG_H3, TAG_H4, TAG_H5, TAG_H6, TAG_HEAD, TAG_HEADER,
    TAG_HGROUP, TAG_HR, TAG_HTML, TAG_I, TAG_IFRAME, TAG_IMAGE, TAG_IMG, TAG_INPUT, TAG_INS, TAG_KBD, TAG_LABEL,
    TAG_LEGEND, TAG_LI, TAG_LINK, TAG_MAIN, TAG_MAP, TAG_MARK, TAG_MARQUEE, TAG_MATH, TAG_MENU, TAG_META, TAG_NAV,
    TAG_NOBR, TAG_NOEMBED, TAG_NOFRAMES, TAG_NOSCRIPT, TAG_OBJECT, TAG_OL, TAG_OPTION, TAG_P, TAG_PARAM, TAG_PICTURE,
    TAG_PRE, TAG_Q, TAG_RP, TAG_RT, TAG_RUBY, TAG_S, TAG_SAMP, TAG_SCRIPT, TAG_SECTION, TAG_SELECT, TAG_SMALL,
    TAG_SOURCE, TAG_SPAN, TAG_STRIKE, TAG_STRONG, TAG_STYLE, TAG_SUB, TAG_SUMMARY, TAG_SUP, TAG_SVG, TAG_TABLE,
    TAG_TBODY, TAG_TD, TAG_TEMPLATE, TAG_TEXTAREA, TAG_TFOOT, TAG_TH, TAG_THEAD, TAG_TIME, TAG_TITLE, TAG_TR, TAG_TRACK,
    TAG_TT, TAG_U, TAG_UL, TAG_VAR, TAG_VIDEO, TAG_WBR, TAG_XMP, TAG_COUNT
} Tag;
// clang-format on

typedef struct {
    char name[12];
    bool is_void;
    bool is_block;
    bool is_formatting;  // a browser reopens it after a block that it was left open in
    bool holds_raw_text; // nothing in it is a tag
    bool bounds_scope;   // an end tag inside it closes nothing outside
    bool ends_paragraph; // for WordPress's automatic paragraphs
} Element;

extern const Element ELEMENTS[TAG_COUNT];

Tag tag_named(Str name); // in any letter case
static inline bool tag_is_heading(Tag tag)
{
    return tag >= TAG_H1 && tag <= TAG_H6;
}
