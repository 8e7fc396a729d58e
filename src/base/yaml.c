#include "base/yaml.h"

#include "base/json.h"
#include "base/limits.h"
#include "base/unicode.h"

enum { INDENT = 2 };

// Whether every YAML reader takes it, unquoted, for this text.
static bool is_plain_word(Str text)
{
    char lower[8] = {0};
    for (size_t i = 0; i < text.len && i < sizeof lower - 1; i++)
        lower[i] = to_lower(text.ptr[i]);
    return (is_alpha(str_at(text, 0)) || str_at(text, 0) == '_') && str_all(text, is_name_char) &&
           !str_in(str_of(lower), "y n yes no on off true false null");
}

void buf_key(Buf *out, Str key)
{
    if (is_plain_word(key))
        buf_add(out, key);
    else
        buf_quoted(out, key);
}

// A scalar, or an empty list or map.
static void put_leaf(Buf *out, const Value *value)
{
    if (value_is(value, VALUE_STRING) && (value->is_plain_yaml || (value->bare && is_plain_word(value->text))))
        buf_add(out, value->text);
    else
        buf_json(out, value);
}

static void start_line(Buf *out, size_t indent)
{
    buf_char(out, '\n');
    buf_repeat(out, ' ', indent);
}

static bool has_tag(const Value *value)
{
    return value && value->yaml_tag;
}

// Starts where the output stands, and does not end its last line.
static void put_node(Buf *out, const Value *node, size_t indent)
{
    if (has_tag(node)) {
        buf_text(out, node->yaml_tag);
        if (value_len(node))
            start_line(out, indent);
        else
            buf_char(out, ' ');
    }
    if (value_len(node) == 0)
        put_leaf(out, node);
    for (size_t i = 0; i < value_len(node); i++) {
        const Member *member = &node->members.items[i];
        if (i > 0)
            start_line(out, indent);
        if (node->kind == VALUE_MAP) {
            buf_key(out, member->key);
            buf_char(out, ':');
        } else {
            buf_char(out, '-');
        }
        if (node->kind == VALUE_MAP && value_len(member->value) && !has_tag(member->value))
            start_line(out, indent + INDENT);
        else
            buf_char(out, ' ');
        put_node(out, member->value, indent + INDENT);
    }
}

void buf_yaml(Buf *out, const Value *value)
{
    put_node(out, value, 0);
    buf_char(out, '\n');
}

static bool key_reads_back(const Value *map, const Member *member)
{
    enum { LONGEST_KEY = 128 }; // YAML allows 1024 characters, and an escape takes six
    for (const Member *earlier = map->members.items; earlier < member; earlier++)
        if (str_eq(earlier->key, member->key))
            return false;
    return member->key.len > 0 && member->key.len <= LONGEST_KEY && utf8_valid(member->key);
}

static bool reads_back(const Value *value, size_t depth)
{
    enum { LONGEST_NUMBER = 18 };
    if (!value || value->yaml_tag || value->is_plain_yaml || depth >= LIMIT_VALUE_DEPTH || !utf8_valid(value->text))
        return false;
    for (size_t i = 0; i < value->members.len; i++) {
        const Member *member = &value->members.items[i];
        if (!reads_back(member->value, depth + 1) || (value->kind == VALUE_MAP && !key_reads_back(value, member)))
            return false;
    }
    return value->kind != VALUE_NUMBER || value->text.len <= LONGEST_NUMBER;
}

bool yaml_reads_back(const Value *value)
{
    return reads_back(value, 0);
}
