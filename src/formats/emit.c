#include "formats/emit.h"

#include "base/json.h"
#include "base/yaml.h"

static bool has_members(const Value *value)
{
    return value_len(value) > 0;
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
            buf_key(out, container->members.items[i].key);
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
    if (format == FORMAT_YAML) {
        buf_yaml(out, value);
        return;
    }
    if (format == FORMAT_TOML)
        put_toml_members(out, value, "\n");
    else
        put_json(out, value, 0);
    buf_char(out, '\n');
}
