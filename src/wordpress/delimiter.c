#include "wordpress/delimiter.h"

static bool in_block_name(char c)
{
    return (c >= 'a' && c <= 'z') || is_digit(c) || c == '_' || c == '-' || c == '/';
}

// `inside` is what lies between `<!--` and `-->`.
static bool parse(Str inside, Delimiter *delimiter)
{
    Str rest = str_from(inside, str_skip(inside, 0, is_space));
    const bool closes = str_take_prefix(&rest, "/");
    if (!is_space(str_at(inside, 0)) || !str_take_prefix(&rest, "wp:") || !is_alpha(str_at(rest, 0)))
        return false;
    const bool is_void = str_take_suffix(&rest, "/");
    const size_t name_end = str_skip(rest, 0, in_block_name);
    delimiter->kind = closes ? DELIMITER_CLOSE : is_void ? DELIMITER_VOID : DELIMITER_OPEN;
    delimiter->name = str_slice(rest, 0, name_end);
    delimiter->json = str_trim(str_from(rest, name_end));
    str_take_prefix(&delimiter->name, "core/");
    const bool is_json =
        delimiter->json.len == 0 || (str_starts(delimiter->json, "{") && str_ends(delimiter->json, "}"));
    return is_json && is_space(str_at(rest, name_end)) && is_space(str_last(rest));
}

bool delimiter_next(Str content, size_t from, Delimiter *delimiter)
{
    for (size_t at = from, close = 0; (at = str_find(content, at, S("<!--"))) != NOT_FOUND; at++) {
        const size_t inside = at + strlen("<!--");
        close = close >= inside ? close : str_find(content, inside, S("-->"));
        if (close == NOT_FOUND)
            return false;
        if (parse(str_slice(content, inside, close), delimiter)) {
            delimiter->start = at;
            delimiter->end = close + strlen("-->");
            return true;
        }
    }
    return false;
}
