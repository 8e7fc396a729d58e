#include "source/rest_json.h"

#include "base/json.h"
#include "base/unicode.h"

// Each one may read to the end of the text.
enum { MOST_FALSE_STARTS = 50 };

bool rest_is_error(const Value *json)
{
    return value_is(value_member(json, S("code")), VALUE_STRING) && value_member(json, S("message")) && !rest_id(json);
}

int64_t rest_id(const Value *record)
{
    const int64_t id = str_int_or(value_text(value_member(record, S("id"))), 0);
    return id > 0 ? id : 0;
}

static bool is_list_of_records(const Value *json)
{
    for (size_t i = 0; i < value_len(json); i++)
        if (!rest_id(value_at(json, i)))
            return false;
    return value_is(json, VALUE_LIST);
}

static bool has_shape(const Value *json, RestShape shape)
{
    switch (shape) {
    case SHAPE_LIST: return is_list_of_records(json);
    case SHAPE_RECORD: return rest_id(json) != 0;
    case SHAPE_TABLE: return value_is(json, VALUE_MAP) && value_member(value_at(json, 0), S("rest_base"));
    case SHAPE_INDEX: return value_member(json, S("name")) != NULL;
    case SHAPE_PAGE:
    case SHAPE_HEADERS: break;
    }
    return false;
}

// Jansson refuses a whole document for one NUL.
static Str without_nul_escapes(Arena *arena, Str text)
{
    const Str nul = S("\\u0000");
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_find_char(text, at, '\\')) != NOT_FOUND; at += 2)
        if (str_has_prefix(str_from(text, at), nul))
            splice_cut(&splice, at, at + nul.len);
    return splice_finish(&splice);
}

// What follows a colon, a comma or a bracket is a part of something larger, such as an answer that was cut off.
static bool may_start_answer(Str text, size_t at)
{
    const char next = str_at(text, str_skip(text, at + 1, is_space));
    if (!is_one_of(next, text.ptr[at] == '{' ? "\"" : "{]"))
        return false;
    return !is_one_of(str_last(str_trim_end(str_slice(text, 0, at))), ":,[=(");
}

static bool starts_page(Str text)
{
    return str_find_nocase(text, 0, "<html") != NOT_FOUND || str_find_nocase(text, 0, "<script") != NOT_FOUND;
}

const Value *rest_find_json(Arena *arena, Str text, RestShape shape)
{
    text = without_nul_escapes(arena, utf8_repair(arena, text));
    Parsed longest = {0};
    size_t start = 0;
    size_t false_starts = 0;
    for (size_t at = 0; false_starts < MOST_FALSE_STARTS && (at = str_find_any(text, at, "[{")) != NOT_FOUND;) {
        if (!may_start_answer(text, at)) {
            at++;
            continue;
        }
        const Parsed parsed = json_parse_prefix(arena, str_from(text, at));
        if (parsed.status != PARSE_OK) {
            false_starts++;
            at++;
            continue;
        }
        if (parsed.length > longest.length && (has_shape(parsed.value, shape) || rest_is_error(parsed.value))) {
            longest = parsed;
            start = at;
        }
        at += parsed.length;
    }
    // Two brackets occur in many a page or notice, and must not pass for a site without posts.
    if (value_len(longest.value) == 0 && (false_starts || starts_page(str_slice(text, 0, start))))
        return NULL;
    return longest.value;
}
