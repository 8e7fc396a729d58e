#include "wordpress/services.h"

#include "base/url.h"
#include "html/entities.h"

static Str without_size(Str address)
{
    const size_t width = str_find(address, 0, S("&w="));
    return str_slice(str_slice(address, 0, width), 0, str_find(address, 0, S("&h=")));
}

static Str full_address(Arena *arena, const Use *use, const Rule *rule, Str address)
{
    address = without_size(str_trim_chars(address, "=\"'"));
    if (address.len == 0 || url_is_web(address) || rule->address.len == 0)
        return address;
    // A service's own URI, such as `spotify:track:1`, is a path with colons for slashes.
    if (str_has_prefix(address, str_concat(arena, use->name, S(":"))))
        address = str_replace(arena, str_from(address, use->name.len + 1), S(":"), S("/"));
    const Str start = str_has(address, ".com/") ? S("https://") : rule->address;
    return str_concat(arena, start, str_trim_chars(str_cut(&address, '&'), "/"));
}

static void put_frame(const Use *use, Str address)
{
    put_tags(use->out, "<iframe");
    buf_attribute(&use->out->text, "src", address);
    buf_attribute(&use->out->text, "width", use_text(use, "width"));
    buf_attribute(&use->out->text, "height", use_text(use, "height"));
    put_tags(use->out, "></iframe>");
}

void put_service(const Use *use, const Rule *rule)
{
    Arena *arena = use->page->arena;
    const Str given = str_or(use_text(use, "url src id tweet video clip_id 0"), use_content_text(use));
    // Another plugin's [tweet] encloses a line to quote.
    if (!html_is_empty(use->content) && str_has(given, " ")) {
        html_add(use->out, use_content(use));
        return;
    }
    const Str address = full_address(arena, use, rule, given);
    const Str file = slugify(arena, use_text(use, "file"));
    if (!url_is_web(address))
        use_report(use, use_is_shortcode(use) ? WARN_DROPPED_SHORTCODE : WARN_DROPPED_BLOCK,
                   "names no address, and is left out");
    else if (rule->action == RULE_FRAME)
        put_frame(use, address);
    else if (file.len)
        put_embed(use->out, str_format(arena, "%.*s#file-%.*s", STR_ARG(address), STR_ARG(file)));
    else
        put_embed(use->out, address);
}
