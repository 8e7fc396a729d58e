#include "source/cdata.h"

enum { LOOKAHEAD = 4096, LONGEST_QUOTATION = 256 * 1024 };

// By the tags that follow it.
static CdataVerdict judge_end(const Cdata *cdata, size_t after)
{
    Window *window = cdata->window;
    if (tag_plain_closer(window, after, cdata->field))
        return CDATA_ENDS;
    const Str ahead = window_peek(window, after + LOOKAHEAD);
    const size_t next = str_find_char(ahead, after, '<');
    if (str_find(str_slice(ahead, 0, next), after, CDATA_END) != NOT_FOUND)
        return CDATA_GOES_ON;
    const bool is_last = ahead.len < after + LOOKAHEAD && str_find(ahead, after, CDATA_END) == NOT_FOUND;
    const CdataVerdict in_doubt = is_last ? CDATA_ENDS : CDATA_GOES_ON;
    if (next == NOT_FOUND)
        return in_doubt;
    const bool adjacent = str_skip(ahead, after, is_space) == next;
    XmlTag tag;
    if (str_eq(str_from(window_peek(window, next + CDATA_START.len), next), CDATA_START))
        return CDATA_ENDS;
    if (!tag_read(window, next, cdata->prefixes, &tag))
        return in_doubt;
    if (tag_closes(&tag, cdata->field))
        return CDATA_ENDS;
    if (!adjacent)
        return in_doubt;
    if (tag_is_wxr(&tag))
        return CDATA_RUNS_INTO;
    const size_t following = str_skip(window_peek(window, next + tag.length + LOOKAHEAD), next + tag.length, is_space);
    const bool field_follows =
        tag.closes && tag_read(window, following, cdata->prefixes, &tag) && (tag_is_wxr(&tag) || tag_is_rss(&tag));
    return field_follows ? CDATA_RUNS_INTO : in_doubt;
}

static size_t find_field_end(const Cdata *cdata, size_t limit)
{
    XmlTag tag;
    for (size_t at = 0; (at = window_find(cdata->window, at, S("</"), limit)) != NOT_FOUND; at++)
        if (tag_read(cdata->window, at, cdata->prefixes, &tag) && tag_closes(&tag, cdata->field))
            return at;
    return NOT_FOUND;
}

static size_t last_occurrence(Str text, Str needle)
{
    size_t last = NOT_FOUND;
    for (size_t at = 0; (at = str_find(text, at, needle)) != NOT_FOUND; at++)
        last = at;
    return last;
}

// A post may quote a feed with its CDATA sections. Then they pair up, as far as the end of the post's own.
static bool find_quotation(Cdata *cdata)
{
    const size_t closer = find_field_end(cdata, LONGEST_QUOTATION);
    Str text = closer == NOT_FOUND ? S("") : str_trim_end(window_peek(cdata->window, closer));
    const bool pairs_up = str_take_suffix(&text, "]]>") && !str_has(text, "<wp:post_id") &&
                          str_occurrences(text, CDATA_START) == str_occurrences(text, CDATA_END);
    if (pairs_up)
        cdata->quoted_end = window_position(cdata->window) + text.len;
    return pairs_up;
}

// What precedes the last opener in the text, whose section the `]]>` at `end` would close; empty if it has none.
static Str before_inner_section(const Cdata *cdata, size_t end)
{
    const Str text = window_peek(cdata->window, end);
    const size_t opener = last_occurrence(text, CDATA_START);
    return opener == NOT_FOUND ? S("") : str_slice(text, 0, opener);
}

// A field that breaks off in one item and ends as the same field of the next is well-formed, but nobody writes so.
static bool ends_in_next_item(const Cdata *cdata, size_t end)
{
    Str before = before_inner_section(cdata, end);
    return str_take_suffix(&before, ">") &&
           str_eq(str_from(before, str_find_last(before, '<') + 1), xml_name(&cdata->field->name)) &&
           str_has(before, "<item>") && !str_ends(window_peek(cdata->window, end + strlen("]]><!")), "<!") &&
           find_field_end(cdata, end) == NOT_FOUND;
}

CdataVerdict cdata_judge(Cdata *cdata, size_t *length)
{
    const size_t end = *length;
    if (end == NOT_FOUND) {
        *length = find_field_end(cdata, NOT_FOUND);
        return *length == NOT_FOUND ? CDATA_CUT_OFF : CDATA_NOT_CLOSED;
    }
    if (window_position(cdata->window) + end < cdata->quoted_end)
        return CDATA_GOES_ON;
    const CdataVerdict verdict = judge_end(cdata, end + CDATA_END.len);
    if (verdict == CDATA_GOES_ON || (verdict == CDATA_ENDS && !ends_in_next_item(cdata, end)))
        return verdict;
    const size_t closer = find_field_end(cdata, end);
    if (closer != NOT_FOUND) {
        *length = closer;
        return CDATA_NOT_CLOSED;
    }
    if (verdict == CDATA_RUNS_INTO && find_quotation(cdata))
        return CDATA_GOES_ON;
    const Str before = before_inner_section(cdata, end);
    if (before.len == 0)
        return CDATA_ENDS; // only the field's closing tag is wrong
    const size_t item = last_occurrence(before, S("<item>"));
    *length = item == NOT_FOUND ? end : item;
    return item == NOT_FOUND ? CDATA_RUNS_INTO : CDATA_BREAKS_OFF;
}
