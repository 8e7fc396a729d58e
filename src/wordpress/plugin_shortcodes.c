// Jetpack's embeds, footnotes, membership plugins and forms.
#include "base/url.h"
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/handlers.h"

// Where a service shows what has only an id.
static const struct {
    const char *name;
    const char *address;
} SERVICES[] = {
    {"youtube", "https://www.youtube.com/watch?v="},
    {"vimeo", "https://vimeo.com/"},
    {"gist", "https://gist.github.com/"},
    {"tweet", "https://twitter.com/i/status/"},
    {"wpvideo", "https://videopress.com/v/"},
    {"videopress", "https://videopress.com/v/"},
    {"dailymotion", "https://www.dailymotion.com/video/"},
    {"slideshare", "https://www.slideshare.net/slideshow/embed_code/"},
};

static Str without_size(Str address)
{
    const size_t width = str_find(address, 0, S("&w="));
    return str_slice(str_slice(address, 0, width), 0, str_find(address, 0, S("&h=")));
}

void shortcode_service(const Call *call)
{
    Arena *arena = call->page->arena;
    Str address = str_or(call_text(call, "url src id tweet video clip_id 0"), markup_plain_text(arena, call->content));
    // Another plugin's [tweet] encloses a line to quote.
    if (call->content.len && str_has(address, " ")) {
        buf_add(call->out, call_content(call));
        return;
    }
    if (str_take_prefix(&address, "spotify:"))
        address = str_concat(arena, S("https://open.spotify.com/"), str_replace(arena, address, S(":"), S("/")));
    address = without_size(str_trim_chars(address, "=\"'"));
    for (size_t i = 0; i < COUNT(SERVICES) && address.len && !url_is_web(address); i++)
        if (str_is(call->name, SERVICES[i].name))
            address = str_concat(arena, str_has(address, ".com/") ? S("https://") : str_of(SERVICES[i].address),
                                 str_trim_chars(str_cut(&address, '&'), "/"));
    const Str file = call_text(call, "file");
    if (!url_is_web(address)) {
        warn(call->page->warnings, WARN_DROPPED_SHORTCODE, call->name,
             "[%.*s %.*s%s] names no address, and is left out", STR_ARG(call->name), SNIPPET(address));
    } else if (str_in(call->name, "googlemaps iframe")) {
        buf_text(call->out, "<iframe");
        buf_attribute(call->out, "src", address);
        buf_attribute(call->out, "width", call_text(call, "width"));
        buf_attribute(call->out, "height", call_text(call, "height"));
        buf_text(call->out, "></iframe>");
    } else {
        put_embed(call->out, file.len
                                 ? str_format(arena, "%.*s#file-%.*s", STR_ARG(address), STR_ARG(slugify(arena, file)))
                                 : address);
    }
}

void shortcode_footnote(const Call *call)
{
    page_add_part(call->page, call->out, (Part){.kind = PART_FOOTNOTE, .content = call_content(call)});
}

// What it hides is not quoted: reports are public too.
void shortcode_members_only(const Call *call)
{
    warn(call->page->warnings, WARN_MEMBERS_ONLY, call->name, "[%.*s] and the %zu bytes that it hides are left out",
         STR_ARG(call->name), call->content.len);
}

// Its attributes may hold an e-mail address, so they are not quoted.
void shortcode_form(const Call *call)
{
    warn(call->page->warnings, WARN_DROPPED_FORM, call->name, "the form [%.*s] is left out", STR_ARG(call->name));
}
