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

void shortcode_service(const Use *use)
{
    Arena *arena = use->page->arena;
    Str address = str_or(use_text(use, "url src id tweet video clip_id 0"), use_content_text(use));
    // Another plugin's [tweet] encloses a line to quote.
    if (!html_is_empty(use->content) && str_has(address, " ")) {
        html_add(use->out, use_content(use));
        return;
    }
    if (str_take_prefix(&address, "spotify:"))
        address = str_concat(arena, S("https://open.spotify.com/"), str_replace(arena, address, S(":"), S("/")));
    address = without_size(str_trim_chars(address, "=\"'"));
    for (size_t i = 0; i < COUNT(SERVICES) && address.len && !url_is_web(address); i++)
        if (str_is(use->name, SERVICES[i].name))
            address = str_concat(arena, str_has(address, ".com/") ? S("https://") : str_of(SERVICES[i].address),
                                 str_trim_chars(str_cut(&address, '&'), "/"));
    const Str file = use_text(use, "file");
    if (!url_is_web(address)) {
        warn(use->page->warnings, WARN_DROPPED_SHORTCODE, use->name, "[%.*s %.*s%s] names no address, and is left out",
             STR_ARG(use->name), SNIPPET(address));
    } else if (str_in(use->name, "googlemaps iframe")) {
        put_tags(use->out, "<iframe");
        buf_attribute(&use->out->text, "src", address);
        buf_attribute(&use->out->text, "width", use_text(use, "width"));
        buf_attribute(&use->out->text, "height", use_text(use, "height"));
        put_tags(use->out, "></iframe>");
    } else {
        put_embed(use->out, file.len
                                ? str_format(arena, "%.*s#file-%.*s", STR_ARG(address), STR_ARG(slugify(arena, file)))
                                : address);
    }
}

void shortcode_footnote(const Use *use)
{
    put_part(use->out, (Part){.kind = PART_FOOTNOTE, .content = use_content(use)});
}

// What it hides is not quoted: reports are public too.
void shortcode_members_only(const Use *use)
{
    warn(use->page->warnings, WARN_MEMBERS_ONLY, use->name, "[%.*s] and the %zu bytes that it hides are left out",
         STR_ARG(use->name), use->content.text.len);
}

// Its attributes may hold an e-mail address, so they are not quoted.
void shortcode_form(const Use *use)
{
    warn(use->page->warnings, WARN_DROPPED_FORM, use->name, "the form [%.*s] is left out", STR_ARG(use->name));
}
