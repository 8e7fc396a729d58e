#include "document/styles.h"

#include "html/markup.h"

Str css_property(Str css, const char *name)
{
    Str found = S("");
    while (css.len) {
        Str value = str_cut(&css, ';');
        if (str_is_nocase(str_trim(str_cut(&value, ':')), name))
            found = str_trim(value);
    }
    return found;
}

static bool hides(Str css)
{
    if (css.len == 0 || (!str_has(css, "none") && !str_has(css, "hidden") && !str_has(css, "absolute")))
        return false;
    const Str left = css_property(css, "left");
    return str_starts(css_property(css, "display"), "none") || str_starts(css_property(css, "visibility"), "hidden") ||
           str_starts(css_property(css, "clip"), "rect(1px") ||
           (str_starts(left, "-") && left.len >= strlen("-1000px")) ||
           (str_in(css_property(css, "height"), "0 0px 1px") && str_is(css_property(css, "overflow"), "hidden") &&
            !str_has(css, "padding"));
}

CommonAttributes common_attributes(const Conventions *conventions, const Node *element)
{
    CommonAttributes common = {0};
    Attribute attribute;
    for (Str rest = element->attributes; rest.len && markup_next_attribute(&rest, &attribute);) {
        if (str_is_nocase(attribute.name, "class"))
            common.classes = str_or(common.classes, attribute.value);
        else if (str_is_nocase(attribute.name, "style"))
            common.css = str_or(common.css, attribute.value);
        else if (str_is_nocase(attribute.name, "id"))
            common.id = str_or(common.id, attribute.value);
        else if (str_is_nocase(attribute.name, "hidden"))
            common.hidden = true;
        else if (str_starts_nocase(attribute.name, "on") && attribute.value.len)
            common.handler = attribute.name;
        common.bare_words += attribute.value.len == 0;
    }
    common.hidden = common.hidden || classes_have(common.classes, conventions->offscreen) || hides(common.css);
    return common;
}

static Mark mark_of(Tag tag)
{
    switch (tag) {
    case TAG_B:
    case TAG_STRONG:
    case TAG_DT: return MARK_STRONG;
    case TAG_I:
    case TAG_EM:
    case TAG_CITE:
    case TAG_DFN:
    case TAG_VAR: return MARK_EMPHASIS;
    case TAG_S:
    case TAG_DEL:
    case TAG_STRIKE: return MARK_STRIKE;
    case TAG_CODE:
    case TAG_TT:
    case TAG_SAMP: return MARK_CODE;
    case TAG_U: return MARK_UNDERLINE;
    case TAG_INS: return MARK_INSERT;
    case TAG_MARK: return MARK_HIGHLIGHT;
    case TAG_KBD: return MARK_KEY;
    case TAG_SUB: return MARK_SUB;
    case TAG_SUP: return MARK_SUP;
    case TAG_RUBY: return MARK_RUBY;
    case TAG_RT: return MARK_RUBY_TEXT;
    case TAG_RP: return MARK_RUBY_PARENTHESIS;
    default: return MARK_COUNT;
    }
}

static bool mentions(Str value, const char *word)
{
    return str_find_nocase(value, 0, word) != NOT_FOUND;
}

static MarkSet with_declaration(MarkSet marks, Str name, Str value)
{
    if (str_is_nocase(name, "font-weight")) {
        if (str_starts_nocase(value, "bold") || (is_one_of(str_at(value, 0), "6789") && str_at(value, 1) == '0'))
            return marks_with(marks, MARK_STRONG);
        return str_starts_nocase(value, "normal") || str_starts(value, "400") ? marks_without(marks, MARK_STRONG)
                                                                              : marks;
    }
    if (str_is_nocase(name, "font-style"))
        return mentions(value, "italic")   ? marks_with(marks, MARK_EMPHASIS)
               : mentions(value, "normal") ? marks_without(marks, MARK_EMPHASIS)
                                           : marks;
    if (str_starts_nocase(name, "text-decoration")) {
        marks = mentions(value, "underline") ? marks_with(marks, MARK_UNDERLINE) : marks;
        return mentions(value, "line-through") ? marks_with(marks, MARK_STRIKE) : marks;
    }
    if (str_is_nocase(name, "vertical-align") && (str_is_nocase(value, "sub") || str_is_nocase(value, "super")))
        return marks_with(marks, value.len == strlen("sub") ? MARK_SUB : MARK_SUP);
    // The block editor colours text with a `mark` that has no background.
    if (str_is_nocase(name, "background-color") &&
        (str_starts(value, "rgba(0, 0, 0, 0)") || str_starts(value, "rgba(0,0,0,0)") || str_is(value, "transparent")))
        return marks_without(marks, MARK_HIGHLIGHT);
    return marks;
}

MarkSet marks_inside(const Node *element, Str css, MarkSet outside)
{
    const Mark mark = mark_of(element->tag);
    MarkSet marks = mark == MARK_COUNT ? outside : marks_with(outside, mark);
    while (css.len) {
        Str value = str_cut(&css, ';');
        const Str name = str_trim(str_cut(&value, ':'));
        marks = with_declaration(marks, name, str_trim(value));
    }
    return marks;
}
