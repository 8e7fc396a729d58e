#include "formats/emit.h"

#include "base/json.h"

static bool has_members(const Value *value)
{
    return value_len(value) > 0;
}

// Whether every YAML reader takes it, unquoted, for this text.
static bool is_plain_word(Str text)
{
    char lower[8] = {0};
    for (size_t i = 0; i < text.len && i < sizeof lower - 1; i++)
        lower[i] = to_lower(text.ptr[i]);
    return (is_alpha(str_at(text, 0)) || str_at(text, 0) == '_') && str_all(text, is_name_char) &&
           !str_in(str_of(lower), "y n yes no on off true false null");
}

static void put_key(Buf *out, Str key)
{
    (is_plain_word(key) ? buf_add : buf_quoted)(out, key);
}

static void put_yaml(Buf *out, const Value *container, size_t indent, bool continues_line)
{
    for (size_t i = 0; i < container->members.len; i++) {
        const Value *value = value_at(container, i);
        buf_repeat(out, ' ', i == 0 && continues_line ? 0 : indent);
        if (container->kind == VALUE_MAP)
            put_key(out, container->members.items[i].key);
        buf_char(out, container->kind == VALUE_MAP ? ':' : '-');
        buf_char(out, has_members(value) && container->kind == VALUE_MAP ? '\n' : ' ');
        if (has_members(value)) {
            put_yaml(out, value, indent + 2, container->kind == VALUE_LIST);
            continue;
        }
        if (value_is(value, VALUE_STRING) && value->bare && is_plain_word(value->text))
            buf_add(out, value->text);
        else
            buf_json(out, value);
        buf_char(out, '\n');
    }
}

static void put_toml_members(Buf *out, const Value *container, const char *separator)
{
    bool first = true;
    for (size_t i = 0; i < container->members.len; i++) {
        const Value *value = value_at(container, i);
        if (!value)
            continue; // TOML has no null
        buf_text(out, first ? "" : separator);
        first = false;
        if (container->kind == VALUE_MAP) {
            put_key(out, container->members.items[i].key);
            buf_text(out, " = ");
        }
        if (!has_members(value)) {
            buf_json(out, value);
            continue;
        }
        buf_char(out, value->kind == VALUE_MAP ? '{' : '[');
        put_toml_members(out, value, ", ");
        buf_char(out, value->kind == VALUE_MAP ? '}' : ']');
    }
}

static void put_json(Buf *out, const Value *value, size_t indent)
{
    if (!has_members(value)) {
        buf_json(out, value);
        return;
    }
    buf_char(out, value->kind == VALUE_MAP ? '{' : '[');
    for (size_t i = 0; i < value->members.len; i++) {
        buf_text(out, i ? ",\n" : "\n");
        buf_repeat(out, ' ', indent + 2);
        if (value->kind == VALUE_MAP) {
            buf_quoted(out, value->members.items[i].key);
            buf_text(out, ": ");
        }
        put_json(out, value_at(value, i), indent + 2);
    }
    buf_char(out, '\n');
    buf_repeat(out, ' ', indent);
    buf_char(out, value->kind == VALUE_MAP ? '}' : ']');
}

void emit(Buf *out, const Value *value, DataFormat format)
{
    if (format == FORMAT_YAML && has_members(value)) {
        put_yaml(out, value, 0, false);
        return;
    }
    if (format == FORMAT_TOML)
        put_toml_members(out, value, "\n");
    else
        put_json(out, value, 0);
    buf_char(out, '\n');
}
