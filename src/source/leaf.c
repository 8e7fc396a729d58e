#include "source/leaf.h"

#include "base/limits.h"
#include "html/entities.h"
#include "source/cdata.h"

enum { LOOKAHEAD = 4096, LONGEST_REFERENCE = 40 };

typedef struct {
    Window *window;
    Prefixes *prefixes;
    const XmlTag *opener;
    Buf *out;
    size_t room;
    bool too_long;
    bool is_mixed_up;
} Leaf;

static void emit(Leaf *leaf, Str xml)
{
    leaf->too_long = leaf->too_long || xml.len > leaf->room;
    if (!leaf->too_long) {
        buf_add(leaf->out, xml);
        leaf->room -= xml.len;
    }
}

// Nobody reads a foreign element, so its faults are not worth a word.
static void note(Leaf *leaf, RepairKind kind)
{
    if (!leaf->opener->foreign)
        window_note(leaf->window, kind);
}

// Whether the tag belongs to the export's structure, and not to HTML in the field.
static bool is_structure(const Leaf *leaf, const XmlTag *tag)
{
    const Str name = xml_name(&leaf->opener->name);
    const bool holds_html = str_ends(name, ":encoded") || str_ends(name, "_content") || str_ends(name, "_value") ||
                            str_ends(name, "description");
    return tag_is_wxr(tag) || (!holds_html && !leaf->opener->foreign && tag_is_rss(tag));
}

static void copy_section(Leaf *leaf, size_t length)
{
    emit(leaf, CDATA_START);
    emit(leaf, window_peek(leaf->window, length));
    emit(leaf, CDATA_END);
    window_skip(leaf->window, length);
}

// False if the stream ends in it.
static bool copy_cdata(Leaf *leaf)
{
    Window *window = leaf->window;
    window_skip(window, CDATA_START.len);
    for (Cdata cdata = {window, leaf->prefixes, leaf->opener, 0};;) {
        size_t length = window_find(window, 0, CDATA_END, LIMIT_FIELD_BYTES);
        if (length == NOT_FOUND && window_peek(window, LIMIT_FIELD_BYTES).len == LIMIT_FIELD_BYTES) {
            leaf->too_long = true;
            window_skip(window, LIMIT_FIELD_BYTES);
            continue;
        }
        const CdataVerdict verdict = cdata_judge(&cdata, &length);
        if (verdict == CDATA_CUT_OFF)
            return false;
        copy_section(leaf, length);
        if (verdict == CDATA_NOT_CLOSED || verdict == CDATA_BREAKS_OFF) {
            note(leaf, verdict == CDATA_NOT_CLOSED ? REPAIR_CDATA_NOT_CLOSED : REPAIR_BROKEN_OFF);
            return true;
        }
        window_skip(window, CDATA_END.len);
        leaf->is_mixed_up = leaf->is_mixed_up || verdict == CDATA_RUNS_INTO;
        if (verdict != CDATA_GOES_ON)
            return true;
        emit(leaf, S("]]&gt;"));
        note(leaf, REPAIR_CDATA_END_INSIDE);
    }
}

static void copy_reference(Leaf *leaf)
{
    char storage[LONGEST_REFERENCE];
    Buf decoded = {.data = storage, .capacity = sizeof storage};
    const Str text = window_peek(leaf->window, LONGEST_REFERENCE);
    const size_t length = entity_decode(&decoded, text, ENTITIES_TERMINATED);
    const Str reference = str_slice(text, 0, length);
    const Str meant = length ? buf_str(&decoded) : S("&");
    if (!rune_is_xml(utf8_at(meant, 0)) || str_is(reference, "&#0;")) {
        note(leaf, REPAIR_CONTROL);
    } else {
        for (size_t at = 0; at < meant.len;) {
            char number[sizeof "&#1114111;" + 1];
            Buf escaped = {.data = number, .capacity = sizeof number};
            buf_text(&escaped, "&#");
            buf_int(&escaped, utf8_next(meant, &at), 1);
            buf_char(&escaped, ';');
            emit(leaf, buf_str(&escaped));
        }
        if (!str_starts(reference, "&#") && !str_in(reference, "&amp; &lt; &gt; &quot; &apos;"))
            note(leaf, REPAIR_AMPERSAND);
    }
    window_skip(leaf->window, length ? length : 1);
}

static bool is_plain_text(char c)
{
    return c != '<' && c != '&' && c != '>';
}

static bool copy_content(Leaf *leaf)
{
    Window *window = leaf->window;
    for (;;) {
        const size_t closer = tag_plain_closer(window, 0, leaf->opener);
        window_skip(window, closer);
        if (closer)
            return true;
        const Str text = window_peek(window, LOOKAHEAD);
        const size_t plain = str_skip(text, 0, is_plain_text);
        XmlTag tag;
        if (text.len == 0)
            return false;
        if (plain) {
            emit(leaf, str_slice(text, 0, plain));
            window_skip(window, plain);
        } else if (text.ptr[0] == '&') {
            copy_reference(leaf);
        } else if (text.ptr[0] == '>') {
            emit(leaf, S("&gt;"));
            window_skip(window, 1);
        } else if (str_has_prefix(text, CDATA_START)) {
            if (!copy_cdata(leaf))
                return false;
        } else if (tag_read(window, 0, leaf->prefixes, &tag) &&
                   (tag_closes(&tag, leaf->opener) || is_structure(leaf, &tag))) {
            if (tag_closes(&tag, leaf->opener))
                window_skip(window, tag.length);
            else
                window_note(window, REPAIR_MISMATCHED_TAG);
            return true;
        } else {
            emit(leaf, S("&lt;"));
            note(leaf, REPAIR_MARKUP_IN_FIELD);
            window_skip(window, 1);
        }
    }
}

LeafResult leaf_copy(Window *window, Prefixes *prefixes, const XmlTag *opener, size_t most, Buf *out)
{
    const size_t start = out->len;
    Leaf leaf = {window, prefixes, opener, out, most, false, false};
    const bool closed = opener->empty || copy_content(&leaf);
    if (closed && !leaf.too_long && !leaf.is_mixed_up)
        return LEAF_WHOLE;
    out->len = start;
    return !closed ? LEAF_CUT_OFF : leaf.is_mixed_up ? LEAF_MIXED_UP : LEAF_TOO_LONG;
}
