#include "wordpress/stand_ins.h"

#include "wordpress/prose.h"

// Visitors got the card and never the copy, which stays only if the export cannot give the card.
static Str with_recipe_shortcodes(const Page *page, Str text)
{
    const Str opener = S("<!--WPRM Recipe ");
    const Str closer = S("<!--End WPRM Recipe-->");
    Splice splice = splice_new(page->arena, text);
    for (size_t at = 0; (at = str_find(text, at, opener)) != NOT_FOUND;) {
        const size_t start = at;
        at = str_skip(text, start + opener.len, is_digit);
        const Str id = str_slice(text, start + opener.len, at);
        if (id.len == 0 || !str_starts(str_from(text, at), "-->"))
            continue;
        const size_t end = str_find(text, at, closer);
        if (end == NOT_FOUND)
            break;
        at = end + closer.len;
        const Post *recipe = site_item(page->site, id, "wprm_recipe");
        const bool has_card = recipe && recipe->published;
        Buf *out = splice_cut(&splice, start, has_card ? at : start);
        buf_format(out, "[wprm-recipe id=\"%.*s\" /]", STR_ARG(id));
        if (!has_card)
            buf_format(out, "<span id=\"recipe\"></span><span id=\"wprm-recipe-container-%.*s\"></span>", STR_ARG(id));
    }
    return splice_finish(&splice);
}

static void mend_video_schemes(Splice *splice, const Token *token)
{
    const Str upto = str_slice(splice->source, 0, token->end);
    for (size_t at = token->start; (at = str_find(upto, at, S("http"))) != NOT_FOUND; at += strlen("http")) {
        Str rest = str_from(upto, at);
        if (!str_take_prefix(&rest, "httpv://") && !str_take_prefix(&rest, "httpa://"))
            continue;
        str_take_prefix(&rest, "www.");
        if (str_starts(rest, "youtube.com/") || str_starts(rest, "youtu.be/"))
            buf_text(splice_cut(splice, at, at + strlen("httpv")), "https");
    }
}

// Colons are much rarer than the letter h.
static bool has_video_scheme(Str text)
{
    for (size_t at = 0; (at = str_find(text, at, S("://"))) != NOT_FOUND; at++)
        if (str_ends(str_slice(text, 0, at), "httpv") || str_ends(str_slice(text, 0, at), "httpa"))
            return true;
    return false;
}

static Str with_video_addresses(Arena *arena, Str text)
{
    if (!has_video_scheme(text))
        return text;
    Splice splice = splice_new(arena, text);
    Prose prose = {.html = text};
    for (size_t at = 0; at < text.len;) {
        const Token token = markup_token(text, at);
        at = token.end;
        mend_video_schemes(&splice, &token);
        if (!token_opens(&token, "pre") && !token_opens(&token, "code"))
            continue;
        const Token closer = prose_closer(&prose, &token, tag_named(token.name));
        if (closer.kind == TOKEN_CLOSE)
            at = closer.end;
    }
    return splice_finish(&splice);
}

Str replace_stand_ins(const Page *page, Str text)
{
    return with_video_addresses(page->arena, with_recipe_shortcodes(page, text));
}
