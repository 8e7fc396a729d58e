// The shortcodes that WordPress itself has.
#include "base/url.h"
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/attachments.h"
#include "wordpress/handlers.h"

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

void shortcode_caption(const Call *call)
{
    Call image = *call;
    Str caption = call_html(call, "caption");
    const Str found = value_member(call->attributes, S("caption")) ? S("") : first_image(call->content);
    if (found.len) {
        const size_t start = (size_t)(found.ptr - call->content.ptr);
        const Str unseen = markup_plain_text(call->page->arena, str_slice(call->content, 0, start));
        if (unseen.len)
            warn(call->page->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT,
                 "WordPress showed nothing before a captioned image, so \"%.*s%s\" is left out", SNIPPET(unseen));
        image.content = found;
        caption = str_trim(str_from(call->content, start + found.len));
    }
    const Str width = call_html(call, "width");
    if (caption.len == 0 || str_int_or(str_slice(width, 0, str_skip(width, 0, is_digit)), 0) < 1) {
        if (caption.len)
            warn(call->page->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT,
                 "WordPress showed no caption without a width, so \"%.*s%s\" is left out", SNIPPET(caption));
        buf_add(call->out, call_content(&image));
        return;
    }
    buf_text(call->out, "<figure>");
    buf_add(call->out, call_content(&image));
    put_element(call->out, "figcaption", expand_shortcodes(call->page, caption));
    buf_text(call->out, "</figure>");
}

static MediaQuery query_of(const Call *call, MediaKind kind)
{
    const bool only_included = call_html(call, "ids").len == 0 && call_html(call, "include").len;
    return (MediaQuery){
        .kind = kind,
        .ids = call_html(call, "ids include"),
        .parent = str_or(call_html(call, "id"), call->page->post->id),
        .exclude = call_html(call, "exclude"),
        .order_by = str_or(call_html(call, "orderby"), only_included ? S("menu_order") : S("")),
        .descending = str_is_nocase(call_html(call, "order"), "desc"),
    };
}

void shortcode_gallery(const Call *call)
{
    const MediaQuery query = query_of(call, KIND_IMAGE);
    put_gallery(call->page, call->out, &query, S(""));
}

static void put_source(Buf *out, Str url)
{
    if (url.len == 0)
        return;
    buf_text(out, "<source");
    buf_attribute(out, "src", url);
    buf_char(out, '>');
}

void shortcode_player(const Call *call)
{
    Arena *arena = call->page->arena;
    const bool is_audio = str_is(call->name, "audio");
    // Older plugins take a list of URLs, and after a bar their options.
    Str given = str_trim_chars(str_or(call_text(call, "0"), markup_plain_text(arena, call->content)), "=:");
    const Str source = call_text(call, "src");
    if (source.len == 0 && url_is_web(given)) {
        for (Str list = str_cut(&given, '|'); list.len;)
            put_embed(call->out, str_trim(str_cut(&list, ',')));
        return;
    }
    if (source.len && media_kind(arena, source) == KIND_OTHER) {
        put_embed(call->out, source);
        return;
    }
    Buf sources = buf_new(arena);
    put_source(&sources, source);
    for (Str formats = is_audio ? S("mp3 ogg flac m4a wav") : S("mp4 m4v webm ogv flv mov wmv"); formats.len;)
        put_source(&sources, call_text(call, str_terminated(arena, str_next_word(&formats))));
    if (sources.len == 0) {
        const Attachments attached = find_attachments(
            call->page, &(MediaQuery){.kind = is_audio ? KIND_AUDIO : KIND_VIDEO, .parent = call->page->post->id});
        if (attached.len == 0)
            return;
        put_source(&sources, attached.items[0].url);
    }
    buf_format(call->out, "<%.*s", STR_ARG(call->name));
    buf_attribute(call->out, "poster", call_text(call, "poster"));
    buf_format(call->out, ">%.*s%.*s</%.*s>", STR_ARG(buf_str(&sources)), STR_ARG(call->content), STR_ARG(call->name));
}

void shortcode_playlist(const Call *call)
{
    const MediaQuery query = query_of(call, str_is(call_html(call, "type"), "video") ? KIND_VIDEO : KIND_AUDIO);
    const Attachments tracks = find_attachments(call->page, &query);
    for (size_t i = 0; i < tracks.len; i++) {
        buf_text(call->out, "<figure>");
        put_embed(call->out, tracks.items[i].url);
        buf_text(call->out, "<figcaption>");
        buf_html(call->out, tracks.items[i].title);
        buf_text(call->out, "</figcaption></figure>");
    }
}

void shortcode_embed(const Call *call)
{
    put_embed(call->out, str_or(markup_plain_text(call->page->arena, call->content), call_text(call, "src")));
}
