#include "source/export_bounds.h"

#include "base/limits.h"

bool starts_as_export(Str bytes)
{
    const Str start = str_slice(bytes, 0, LIMIT_PROLOGUE_BYTES);
    // A feed has the same root, but not this namespace.
    const Str root = str_from(start, str_find(start, 0, S("<rss")));
    return str_has(str_slice(root, 0, str_find_char(root, 0, '>')), "wordpress.org/export/");
}

bool ends_as_export(Str bytes)
{
    // A post may quote the closing tag, so only the text between CDATA sections counts.
    for (Str rest = bytes; rest.len;) {
        const size_t section = str_find(rest, 0, S("<![CDATA["));
        if (str_has(str_slice(rest, 0, section), "</rss>"))
            return true;
        rest = str_from(rest, section);
        rest = str_from(rest, str_find(rest, 0, S("]]>")));
    }
    return false;
}
