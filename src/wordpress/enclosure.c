#include "wordpress/enclosure.h"

#include "base/url.h"
#include "source/php.h"
#include "wordpress/passages.h"

// Some exports have a blank line after each.
static Str next_line(Str *rest)
{
    *rest = str_trim(*rest);
    return str_trim(str_cut(rest, '\n'));
}

// The field's lines are the address, the size in bytes, the media type, and what a podcast plugin adds.
const Value *enclosure_value(Resolver *resolver, const Item *item)
{
    Arena *arena = resolver->arena;
    Str lines = item_meta(item, "enclosure");
    const Str url = next_line(&lines);
    if (!url_is_web(url) && !str_starts(url, "/"))
        return NULL;
    // WordPress makes an enclosure of any sound or film that the body links to, even in a passage for members.
    if (item_hides_something(resolver, item)) {
        warn(resolver->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "its enclosure is left out, since the file may belong to a hidden passage");
        return NULL;
    }
    const int64_t length = str_int_or(next_line(&lines), 0);
    const Str type = next_line(&lines);
    const Value *details = php_unserialize(arena, str_trim(lines)).value;
    Value *fields = value_map(arena);
    value_add(arena, fields, S("url"), value_nonempty(arena, resolve_url(resolver, url, USE_FILE).url));
    if (length > 0)
        value_add(arena, fields, S("length"), value_int(arena, length));
    value_add(arena, fields, S("type"), value_nonempty(arena, type));
    value_add(arena, fields, S("duration"), value_nonempty(arena, value_find_text(details, "duration")));
    return fields;
}
