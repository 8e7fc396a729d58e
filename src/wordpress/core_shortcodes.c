// The shortcodes that WordPress itself has.
#include "base/url.h"
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/attachments.h"
#include "wordpress/blocks.h"
#include "wordpress/handlers.h"
#include "wordpress/shortcodes.h"

// The first image, with the link around it; empty if there is none.
static Str first_image(Str html)
{
    size_t link = NOT_FOUND;
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token_opens(&token, "img")) {
            const size_t next = str_skip(html, at, is_space);
            return str_slice(html, link < token.start ? link : token.start,
                             str_starts_nocase(str_from(html, next), "</a>") ? next + strlen("</a>") : at);
        }
        link = token_opens(&token, "a")                                       ? token.start
               : token.kind == TOKEN_TEXT && str_trim(token.content).len == 0 ? link
                                                                              : NOT_FOUND;
    }
    return S("");
}

// For a warning, which must not quote what a shortcode in it hides.
static Str shown_text(Page *page, Html html)
{
    return markup_plain_text(page->arena, expand_shortcodes(page, html).text);
}

static void shortcode_caption(const Use *use)
{
    Page *page = use->page;
    Html image = use->content;
    Html caption = render_blocks(page, stored_parse(page, use_html(use, "caption"), SYNTAX_OF_A_LABEL));
    const Str found = value_member(use->attributes, S("caption")) ? S("") : first_image(use->content.text);
    if (found.len) {
        const size_t start = (size_t)(found.ptr - use->content.text.ptr);
        const HtmlPosition from = html_after_parts_at(use->content, start);
        const HtmlPosition to = html_before_parts_at(use->content, start + found.len);
        const Str unseen = shown_text(page, html_until(use->content, from));
        if (unseen.len)
            warn(page->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT,
                 "WordPress showed nothing before a captioned image, so \"%.*s%s\" is left out", SNIPPET(unseen));
        image = html_slice(use->content, from, to);
        caption = html_trim(html_from(use->content, to));
    }
    const Str width = use_html(use, "width");
    const bool has_width = str_int_or(str_slice(width, 0, str_skip(width, 0, is_digit)), 0) >= 1;
    if (html_is_empty(caption) || !has_width) {
        const Str unseen = shown_text(page, caption);
        if (!html_is_empty(caption))
            warn(page->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT,
                 "WordPress showed no caption without a width, so \"%.*s%s\" is left out", SNIPPET(unseen));
        html_add(use->out, expand_shortcodes(page, image));
        return;
    }
    put_tags(use->out, "<figure>");
    html_add(use->out, expand_shortcodes(page, image));
    put_element(use->out, "figcaption", expand_shortcodes(page, caption));
    put_tags(use->out, "</figure>");
}

static MediaQuery query_of(const Use *use, MediaKind kind)
{
    const bool only_included = use_html(use, "ids").len == 0 && use_html(use, "include").len;
    return (MediaQuery){
        .kind = kind,
        .ids = use_html(use, "ids include"),
        .parent = str_or(use_html(use, "id"), use->page->post->id),
        .exclude = use_html(use, "exclude"),
        .order_by = str_or(use_html(use, "orderby"), only_included ? S("menu_order") : S("")),
        .descending = str_is_nocase(use_html(use, "order"), "desc"),
    };
}

static void shortcode_gallery(const Use *use)
{
    const MediaQuery query = query_of(use, KIND_IMAGE);
    put_gallery(use->page, use->out, &query);
}

static void put_source(Buf *out, Str url)
{
    if (url.len == 0)
        return;
    buf_text(out, "<source");
    buf_attribute(out, "src", url);
    buf_char(out, '>');
}

static void shortcode_player(const Use *use)
{
    Arena *arena = use->page->arena;
    const bool is_audio = str_is(use->name, "audio");
    // Older plugins take a list of URLs, and after a bar their options.
    Str given = str_trim_chars(str_or(use_text(use, "0"), use_content_text(use)), "=:");
    const Str source = use_text(use, "src");
    if (source.len == 0 && url_is_web(given)) {
        for (Str list = str_cut(&given, '|'); list.len;)
            put_embed(use->out, str_trim(str_cut(&list, ',')));
        return;
    }
    if (source.len && media_kind(arena, source) == KIND_OTHER) {
        put_embed(use->out, source);
        return;
    }
    Buf sources = buf_new(arena);
    put_source(&sources, source);
    for (Str formats = is_audio ? S("mp3 ogg flac m4a wav") : S("mp4 m4v webm ogv flv mov wmv"); formats.len;)
        put_source(&sources, use_text(use, str_terminated(arena, str_next_word(&formats))));
    if (sources.len == 0) {
        const Attachments attached = find_attachments(
            use->page, &(MediaQuery){.kind = is_audio ? KIND_AUDIO : KIND_VIDEO, .parent = use->page->post->id});
        if (attached.len == 0)
            return;
        put_source(&sources, attached.items[0].url);
    }
    buf_format(&use->out->text, "<%.*s", STR_ARG(use->name));
    buf_attribute(&use->out->text, "poster", use_text(use, "poster"));
    buf_format(&use->out->text, ">%.*s%.*s</%.*s>", STR_ARG(buf_str(&sources)), STR_ARG(use->content.text),
               STR_ARG(use->name));
}

static void shortcode_playlist(const Use *use)
{
    const MediaQuery query = query_of(use, str_is(use_html(use, "type"), "video") ? KIND_VIDEO : KIND_AUDIO);
    const Attachments tracks = find_attachments(use->page, &query);
    for (size_t i = 0; i < tracks.len; i++) {
        put_tags(use->out, "<figure>");
        put_embed(use->out, tracks.items[i].url);
        put_tags(use->out, "<figcaption>");
        buf_html(&use->out->text, tracks.items[i].title);
        put_tags(use->out, "</figcaption></figure>");
    }
}

static void shortcode_embed(const Use *use)
{
    put_embed(use->out, str_or(use_content_text(use), use_text(use, "src")));
}

static const struct {
    const char *names;
    Handler *handle;
} HANDLERS[] = {
    {"caption wp_caption", shortcode_caption},
    {"gallery slideshow", shortcode_gallery},
    {"audio video", shortcode_player},
    {"playlist", shortcode_playlist},
    {"embed", shortcode_embed},
};

Handler *shortcode_handler(Str name, Str arguments)
{
    for (size_t i = 0; i < COUNT(HANDLERS); i++)
        if (str_in(name, HANDLERS[i].names))
            return HANDLERS[i].handle;
    return is_tablepress_shortcode(name, arguments) ? shortcode_table : NULL;
}

bool is_core_shortcode(Str name)
{
    return str_in(name, "caption wp_caption gallery audio video playlist embed");
}
