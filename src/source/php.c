#include "source/php.h"

#include "base/limits.h"
#include "base/unicode.h"

typedef struct {
    Arena *arena;
    Str rest;
    ParseStatus status;
} Parser;

static const Value *invalid(Parser *parser)
{
    parser->status = parser->status == PARSE_OK ? PARSE_INVALID : parser->status;
    return NULL;
}

static bool expect(Parser *parser, const char *text)
{
    return str_take_prefix(&parser->rest, text) || invalid(parser);
}

// Whether a string can end here: `";` and then another value, the end of an array, or nothing.
static bool ends_string(Str text, size_t at, char terminator)
{
    if (str_at(text, at) != '"' || str_at(text, at + 1) != terminator)
        return false;
    const Str after = str_from(text, at + 2);
    return terminator == ':' || after.len == 0 || after.ptr[0] == '}' || str_starts(after, "N;") ||
           (is_one_of(after.ptr[0], "sidbaORrCE") && str_at(after, 1) == ':');
}

static Str read_string(Parser *parser, char terminator)
{
    const size_t stated = (size_t)str_int_or(str_cut(&parser->rest, ':'), 0);
    if (!expect(parser, "\""))
        return S("");
    const Str text = parser->rest;
    size_t end = stated;
    if (!ends_string(text, end, terminator)) {
        end = str_find_char(text, 0, '"');
        while (end != NOT_FOUND && !ends_string(text, end, terminator))
            end = str_find_char(text, end + 1, '"');
    }
    if (end == NOT_FOUND)
        invalid(parser);
    parser->rest = end == NOT_FOUND ? S("") : str_from(text, end + 2);
    return str_slice(text, 0, end);
}

static const Value *read_value(Parser *parser, size_t depth);

// An array whose keys count from zero is a list.
static const Value *read_members(Parser *parser, size_t depth)
{
    str_cut(&parser->rest, ':');
    Value *members = value_map(parser->arena);
    bool counts = true;
    for (expect(parser, "{"); parser->status == PARSE_OK && !str_take_prefix(&parser->rest, "}");) {
        const Value *key = read_value(parser, depth + 1);
        const Value *value = read_value(parser, depth + 1);
        counts = counts && value_is(key, VALUE_NUMBER) && str_int_or(key->text, -1) == (int64_t)members->members.len;
        PUSH(parser->arena, &members->members, (Member){value_text(key), value});
    }
    members->kind = counts ? VALUE_LIST : VALUE_MAP;
    return members;
}

static const Value *read_number(Parser *parser)
{
    const Str digits = str_cut(&parser->rest, ';');
    const Value *number = value_number(parser->arena, digits);
    return number ? number : value_string(parser->arena, digits);
}

static const Value *read_value(Parser *parser, size_t depth)
{
    if (depth > LIMIT_VALUE_DEPTH)
        parser->status = PARSE_TOO_DEEP;
    if (parser->status != PARSE_OK || str_take_prefix(&parser->rest, "N;"))
        return NULL;
    const char kind = str_at(parser->rest, 0);
    parser->rest = str_from(parser->rest, 1);
    if (!expect(parser, ":"))
        return NULL;
    switch (kind) {
    case 's':
    case 'E': return value_string(parser->arena, read_string(parser, ';'));
    case 'i':
    case 'd': return read_number(parser);
    case 'b': return value_bool(str_is(str_cut(&parser->rest, ';'), "1"));
    case 'r':
    case 'R': str_cut(&parser->rest, ';'); return NULL;
    case 'O': read_string(parser, ':'); return read_members(parser, depth);
    case 'a': return read_members(parser, depth);
    default: return invalid(parser);
    }
}

Parsed php_unserialize(Arena *arena, Str text)
{
    Parser parser = {arena, str_trim(text), PARSE_OK};
    const Value *value = read_value(&parser, 0);
    if (parser.rest.len)
        invalid(&parser);
    return (Parsed){parser.status, parser.status == PARSE_OK ? value : NULL, text.len};
}

Parsed meta_decode(Arena *arena, Str text)
{
    enum { MOST_LAYERS = 3 }; // plugins serialise what is serialised already
    for (size_t layer = 0; layer < MOST_LAYERS; layer++) {
        const Str trimmed = str_trim(text);
        Parsed parsed = {.status = PARSE_INVALID};
        if (str_at(trimmed, 1) == ':' && is_one_of(str_last(trimmed), ";}"))
            parsed = php_unserialize(arena, trimmed);
        else if (is_one_of(str_at(trimmed, 0), "[{"))
            parsed = json_parse(arena, trimmed);
        if (parsed.status == PARSE_INVALID)
            break;
        if (!value_is(parsed.value, VALUE_STRING))
            return parsed;
        text = parsed.value->text;
    }
    return (Parsed){PARSE_OK, value_string(arena, text), text.len};
}

bool is_undecoded(Str text)
{
    text = str_trim(text);
    const bool is_serialised =
        is_one_of(str_at(text, 0), "aOCsib") && str_at(text, 1) == ':' && is_digit(str_at(text, 2));
    return is_serialised || is_one_of(str_at(text, 0), "[{");
}
