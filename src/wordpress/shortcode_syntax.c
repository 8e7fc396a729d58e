#include "wordpress/shortcode_syntax.h"

#include "base/limits.h"

typedef struct {
    VEC(size_t) starts;
    size_t next;
} Closers;

static void index_closers(ShortcodeReader *reader)
{
    const Str text = reader->text;
    for (size_t at = 0; (at = str_find(text, at, S("[/"))) != NOT_FOUND; at++) {
        const size_t end = str_skip(text, at + 2, in_shortcode_name);
        if (str_at(text, end) != ']')
            continue;
        void **slot = map_slot(reader->arena, &reader->closers, str_slice(text, at + 2, end));
        Closers *closers = *slot ? *slot : NEW(reader->arena, Closers);
        *slot = closers;
        PUSH(reader->arena, &closers->starts, at);
    }
    reader->indexed = true;
}

static size_t find_closer(ShortcodeReader *reader, Str name, size_t from)
{
    if (!reader->indexed)
        index_closers(reader);
    Closers *closers = map_get(&reader->closers, name);
    while (closers && closers->next < closers->starts.len && closers->starts.items[closers->next] < from)
        closers->next++;
    return closers && closers->next < closers->starts.len ? closers->starts.items[closers->next] : NOT_FOUND;
}

bool shortcode_read(ShortcodeReader *reader, size_t at, Shortcode *shortcode)
{
    const Str text = reader->text;
    const size_t name_end = str_skip(text, at + 1, in_shortcode_name);
    // So `[video: my cat]` is prose. The Audio Player plugin's `[audio:URL]` is not.
    if (name_end == at + 1 || !(str_starts(str_from(text, at), "[audio:http") || is_space(str_at(text, name_end)) ||
                                is_one_of(str_at(text, name_end), "]/=&<")))
        return false;
    if (reader->next_bracket <= at)
        reader->next_bracket = str_find_char(text, at, ']');
    const size_t bracket = reader->next_bracket;
    if (bracket == NOT_FOUND)
        return false;
    *shortcode = (Shortcode){.name = str_slice(text, at + 1, name_end),
                             .arguments = str_slice(text, name_end, bracket),
                             .start = at,
                             .tag_end = bracket + 1,
                             .end = bracket + 1};
    shortcode->self_closed = str_take_suffix(&shortcode->arguments, "/");
    const size_t closer = shortcode->self_closed ? NOT_FOUND : find_closer(reader, shortcode->name, bracket);
    if (closer != NOT_FOUND) {
        shortcode->encloses = true;
        shortcode->content = str_slice(text, bracket + 1, closer);
        shortcode->end = closer + shortcode->name.len + strlen("[/]");
    }
    shortcode->escaped = str_at(text, at - 1) == '[' && str_at(text, shortcode->end) == ']';
    return true;
}

bool shortcode_starts_with_pair(Str arguments)
{
    enum { LONGEST_START = 100 };
    const Str start = str_slice(arguments, 0, LONGEST_START);
    const size_t key = str_skip(start, 0, is_space);
    return key > 0 && is_alpha(str_at(start, key)) && str_at(start, str_skip(start, key, is_name_char)) == '=';
}

bool shortcode_is_identifier(Str name, Str arguments)
{
    return arguments.len == 0 && (str_find_any(name, 1, "_-") != NOT_FOUND || str_in(name, "toc sitemap archives"));
}

bool shortcode_is_more_than_prose(const Shortcode *shortcode)
{
    return shortcode->encloses || shortcode->self_closed || shortcode_starts_with_pair(shortcode->arguments) ||
           shortcode_is_identifier(shortcode->name, shortcode->arguments);
}

static bool in_bare_value(char c)
{
    return !is_space(c) && c != '"' && c != '\'';
}

static bool ends_attribute(Str text, size_t at)
{
    return at >= text.len || is_space(text.ptr[at]);
}

// The end of the quoted value at `at`, or NOT_FOUND.
static size_t read_quoted(Str text, size_t at, Str *value)
{
    const char quote = str_at(text, at);
    const size_t close = quote == '"' || quote == '\'' ? str_find_char(text, at + 1, quote) : NOT_FOUND;
    *value = str_slice(text, at + 1, close);
    return close != NOT_FOUND && ends_attribute(text, close + 1) ? close + 1 : NOT_FOUND;
}

static size_t read_pair(Str text, size_t at, Str *key, Str *value)
{
    const size_t key_end = str_skip(text, at, is_name_char);
    const size_t equals = str_skip(text, key_end, is_space);
    if (key_end == at || str_at(text, equals) != '=')
        return NOT_FOUND;
    *key = str_slice(text, at, key_end);
    const size_t start = str_skip(text, equals + 1, is_space);
    const size_t end = str_skip(text, start, in_bare_value);
    if (end == start)
        return read_quoted(text, start, value);
    *value = str_slice(text, start, end);
    return ends_attribute(text, end) ? end : NOT_FOUND;
}

static Str unescaped(Arena *arena, Str value)
{
    Splice splice = splice_new(arena, value);
    for (size_t at = 0; (at = str_find_char(value, at, '\\')) < value.len - 1 && value.len; at += 2) {
        const char c = value.ptr[at + 1];
        buf_char(splice_cut(&splice, at, at + 2), (char)(is_one_of(c, "nrtvf") ? ' ' : c));
    }
    return splice_finish(&splice);
}

// Editors leave these between attributes, and a break in a tag that spans lines.
static Str with_plain_spaces(Arena *arena, Str text)
{
    const Str spaces[] = {S("\xC2\xA0"), S("\xE2\x80\x8B"), S("<br />\n")};
    for (size_t i = 0; i < COUNT(spaces); i++)
        text = str_replace(arena, text, spaces[i], S(" "));
    return text;
}

static void set_attribute(Arena *arena, Value *attributes, Str key, Str text)
{
    const size_t last_open = str_find_last(text, '<');
    const bool has_unclosed_tag = last_open != NOT_FOUND && str_find_char(text, last_open, '>') == NOT_FOUND;
    const Value *value = value_string(arena, has_unclosed_tag ? S("") : unescaped(arena, text));
    for (size_t i = 0; i < attributes->members.len; i++) {
        if (str_eq(attributes->members.items[i].key, key)) {
            attributes->members.items[i].value = value;
            return;
        }
    }
    value_add(arena, attributes, key, value);
}

const Value *shortcode_attributes(Arena *arena, Str arguments)
{
    const Str text = with_plain_spaces(arena, arguments);
    Value *attributes = value_map(arena);
    size_t positional = 0;
    for (size_t at = 0, count = 0; (at = str_skip(text, at, is_space)) < text.len; count++) {
        if (count == LIMIT_ATTRIBUTES)
            return NULL;
        Str key = S("");
        Str value = S("");
        size_t end = read_pair(text, at, &key, &value);
        if (end == NOT_FOUND) {
            key = str_format(arena, "%zu", positional++);
            end = read_quoted(text, at, &value);
        }
        if (end == NOT_FOUND) {
            end = str_skip(text, at, is_not_space);
            value = str_slice(text, at, end);
        }
        set_attribute(arena, attributes, str_lower(arena, key), value);
        at = end;
    }
    return attributes;
}
