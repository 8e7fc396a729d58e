#include "wxr/leaf.h"

#include "base/entities.h"
#include "base/limits.h"

enum { LOOKAHEAD = 4096, LONGEST_REFERENCE = 40, LONGEST_QUOTATION = 256 * 1024 };

#define CDATA_START S("<![CDATA[")
#define CDATA_END S("]]>")

typedef struct {
    Window *window;
    Prefixes *prefixes;
    const Tag *opener;
    Buf *out;
    size_t room;
    bool too_long;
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

static bool is_own_closer(const Leaf *leaf, const Tag *tag)
{
    const Str name = xml_name(&leaf->opener->name);
    // A field that declared its namespace as the default closes with the local name alone.
    return tag->closes && (str_eq(xml_name(&tag->name), name) ||
                           str_eq(xml_name(&tag->name), str_from(name, str_find_char(name, 0, ':') + 1)));
}

// Whether the tag belongs to the export's structure, and not to HTML in the field.
static bool is_structure(const Leaf *leaf, const Tag *tag)
{
    const Str name = xml_name(&leaf->opener->name);
    const bool holds_html = str_ends(name, ":encoded") || str_ends(name, "_content") || str_ends(name, "_value") ||
                            str_ends(name, "description");
    return tag_is_wxr(tag) || (!holds_html && !leaf->opener->foreign && tag_is_rss(tag));
}

static size_t after_spaces(Window *window, size_t offset)
{
    return str_skip(window_peek(window, offset + LOOKAHEAD), offset, is_space);
}

typedef enum { ENDS_SECTION, IS_TEXT, ENDS_ANOTHER_FIELD } CdataEnd;

// Exports before WXR 1.2 do not escape `]]>`, so only what follows one shows whether it ends the section.
static CdataEnd judge_cdata_end(Leaf *leaf, size_t after)
{
    Window *window = leaf->window;
    const Str ahead = window_peek(window, after + LOOKAHEAD);
    const size_t next = str_find_char(ahead, after, '<');
    if (str_find(str_slice(ahead, 0, next), after, CDATA_END) != NOT_FOUND)
        return IS_TEXT;
    if (ahead.len < after + LOOKAHEAD && str_find(ahead, after, CDATA_END) == NOT_FOUND)
        return ENDS_SECTION; // the stream has no other end for it
    if (next == NOT_FOUND)
        return IS_TEXT;
    const bool adjacent = str_skip(ahead, after, is_space) == next;
    Tag tag;
    if (str_eq(str_from(window_peek(window, next + CDATA_START.len), next), CDATA_START))
        return ENDS_SECTION;
    if (!tag_read(window, next, leaf->prefixes, &tag))
        return IS_TEXT;
    if (is_own_closer(leaf, &tag))
        return ENDS_SECTION;
    if (!adjacent)
        return IS_TEXT;
    if (tag_is_wxr(&tag))
        return ENDS_ANOTHER_FIELD;
    const bool field_follows = tag.closes &&
                               tag_read(window, after_spaces(window, next + tag.length), leaf->prefixes, &tag) &&
                               (tag_is_wxr(&tag) || tag_is_rss(&tag));
    return field_follows ? ENDS_ANOTHER_FIELD : IS_TEXT;
}

static size_t find_own_closer(Leaf *leaf, size_t limit)
{
    Tag tag;
    for (size_t at = 0; (at = window_find(leaf->window, at, S("</"), limit)) != NOT_FOUND; at++)
        if (tag_read(leaf->window, at, leaf->prefixes, &tag) && is_own_closer(leaf, &tag))
            return at;
    return NOT_FOUND;
}

static void copy_section(Leaf *leaf, size_t length)
{
    emit(leaf, CDATA_START);
    emit(leaf, window_peek(leaf->window, length));
    emit(leaf, CDATA_END);
    window_skip(leaf->window, length);
}

static size_t occurrences(Str text, Str needle)
{
    size_t count = 0;
    for (size_t at = 0; (at = str_find(text, at, needle)) != NOT_FOUND; at += needle.len)
        count++;
    return count;
}

// A post may quote a feed with its CDATA sections. Then they pair up, as far as the end of the post's own, whose offset
// this gives; else NOT_FOUND.
static size_t end_after_quotation(Leaf *leaf)
{
    const size_t closer = find_own_closer(leaf, LONGEST_QUOTATION);
    Str text = closer == NOT_FOUND ? S("") : str_trim_end(window_peek(leaf->window, closer));
    const bool pairs_up = str_take_suffix(&text, "]]>") && !str_has(text, "<wp:post_id") &&
                          occurrences(text, CDATA_START) == occurrences(text, CDATA_END);
    return pairs_up ? text.len : NOT_FOUND;
}

// Where an item starts that the `]]>` at `end` belongs to, because this field broke off; else NOT_FOUND.
static size_t intruding_item(Leaf *leaf, size_t end, CdataEnd verdict)
{
    const Str section = window_peek(leaf->window, end);
    const size_t opener = verdict == IS_TEXT ? NOT_FOUND : str_find(section, 0, CDATA_START);
    if (opener == NOT_FOUND)
        return NOT_FOUND;
    Str before = str_slice(section, 0, opener);
    const bool opens_same_field =
        str_take_suffix(&before, ">") &&
        str_eq(str_from(before, str_find_last(before, '<') + 1), xml_name(&leaf->opener->name)) &&
        !str_starts(str_from(window_peek(leaf->window, end + strlen("]]><!")), end), "]]><!");
    return verdict == ENDS_ANOTHER_FIELD || opens_same_field ? str_find(before, 0, S("<item>")) : NOT_FOUND;
}

static bool copy_cdata(Leaf *leaf)
{
    Window *window = leaf->window;
    window_skip(window, CDATA_START.len);
    for (size_t quoted_end = 0;;) {
        const size_t end = window_find(window, 0, CDATA_END, LIMIT_FIELD_BYTES);
        if (end == NOT_FOUND && window_peek(window, LIMIT_FIELD_BYTES).len == LIMIT_FIELD_BYTES) {
            leaf->too_long = true;
            window_skip(window, LIMIT_FIELD_BYTES);
            continue;
        }
        CdataEnd verdict = end == NOT_FOUND                             ? ENDS_ANOTHER_FIELD
                           : window_position(window) + end < quoted_end ? IS_TEXT
                                                                        : judge_cdata_end(leaf, end + CDATA_END.len);
        const size_t closer = verdict == ENDS_ANOTHER_FIELD ? find_own_closer(leaf, end) : NOT_FOUND;
        if (closer != NOT_FOUND) {
            copy_section(leaf, closer);
            note(leaf, REPAIR_CDATA_NOT_CLOSED);
            return true;
        }
        if (end == NOT_FOUND)
            return false;
        const size_t later_end = verdict == ENDS_ANOTHER_FIELD ? end_after_quotation(leaf) : NOT_FOUND;
        if (later_end != NOT_FOUND) {
            quoted_end = window_position(window) + later_end;
            verdict = IS_TEXT;
        }
        const size_t item = intruding_item(leaf, end, verdict);
        if (item != NOT_FOUND) {
            copy_section(leaf, item);
            window_note(window, REPAIR_BROKEN_OFF);
            return true;
        }
        copy_section(leaf, end);
        window_skip(window, CDATA_END.len);
        if (verdict != IS_TEXT)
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
        const Str text = window_peek(window, LOOKAHEAD);
        const size_t plain = str_skip(text, 0, is_plain_text);
        Tag tag;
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
                   (is_own_closer(leaf, &tag) || is_structure(leaf, &tag))) {
            if (is_own_closer(leaf, &tag))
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

LeafResult leaf_copy(Window *window, Prefixes *prefixes, const Tag *opener, size_t most, Buf *out)
{
    const size_t start = out->len;
    Leaf leaf = {window, prefixes, opener, out, most, false};
    const bool closed = opener->empty || copy_content(&leaf);
    if (closed && !leaf.too_long)
        return LEAF_WHOLE;
    out->len = start;
    return closed ? LEAF_TOO_LONG : LEAF_CUT_OFF;
}
