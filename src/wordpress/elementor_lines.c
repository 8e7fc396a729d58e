#include "wordpress/elementor_lines.h"

#include "base/buf.h"
#include "html/markup.h"
#include "wordpress/pieces.h"

typedef struct {
    Arena *arena;
    Lines lines;
    Buf line;
    Str link; // the tag that is open
    Str heading;
    bool is_in_button, is_in_paragraph;
    bool is_wrapped; // of the line that is being read
} Splitter;

static Str line_key(Arena *arena, Str text)
{
    Buf key = buf_new(arena);
    for (size_t i = 0; i < text.len; i++) {
        // WordPress curls quotes and dashes, which are all between U+2000 and U+203F.
        if (str_starts(str_from(text, i), "\xE2\x80"))
            i += 2;
        else if (is_alnum(text.ptr[i]) || !is_ascii(text.ptr[i]))
            buf_char(&key, to_lower(text.ptr[i]));
    }
    return buf_str(&key);
}

Str picture_key(Arena *arena, Str url)
{
    return str_concat(arena, S("/"), line_key(arena, upload_key(arena, url)));
}

static void end_line(Splitter *splitter)
{
    Arena *arena = splitter->arena;
    if (splitter->link.len)
        buf_text(&splitter->line, "</a>");
    const Str key = line_key(arena, markup_plain_text(arena, buf_str(&splitter->line)));
    if (key.len) {
        PUSH(arena, &splitter->lines,
             (Line){.key = key,
                    .html = str_trim(buf_str(&splitter->line)),
                    .heading = splitter->heading,
                    .is_in_button = splitter->is_in_button,
                    .is_wrapped = splitter->is_wrapped});
        splitter->line = buf_new(arena);
        splitter->is_wrapped = splitter->is_in_paragraph;
    }
    splitter->line.len = 0;
    buf_add(&splitter->line, splitter->link);
}

static void add_text(Splitter *splitter, Str text)
{
    for (size_t end; (end = str_find_any(text, 0, "\n\t")) != NOT_FOUND;
         text = str_from(text, str_skip(text, end, is_space))) {
        buf_add(&splitter->line, str_slice(text, 0, end));
        end_line(splitter);
    }
    buf_add(&splitter->line, text);
}

static void add_tag(Splitter *splitter, const Token *token, Str source)
{
    enum { LONGEST_LINK = 2000 };
    Arena *arena = splitter->arena;
    const Str name = str_lower(arena, token->name);
    // A link in a sentence has a space before it. Any other stood in a `div` of its own.
    if (token_opens(token, "a") && str_last(buf_str(&splitter->line)) != ' ')
        end_line(splitter);
    // A link around a picture or an icon would be left empty.
    if (token_closes(token, "a") && splitter->link.len && str_eq(str_trim(buf_str(&splitter->line)), splitter->link)) {
        splitter->link = S("");
        splitter->line.len = 0;
        return;
    }
    if (str_is(name, "a"))
        splitter->link = token->kind == TOKEN_OPEN && source.len < LONGEST_LINK ? source : S("");
    if (str_in(name, "a b strong i em u span sub sup mark code")) {
        buf_add(&splitter->line, source);
        return;
    }
    end_line(splitter);
    splitter->is_wrapped = false;
    if (str_in(name, "p h1 h2 h3 h4 h5 h6"))
        splitter->is_in_paragraph = token->kind == TOKEN_OPEN;
    if (str_is(name, "button"))
        splitter->is_in_button = token->kind == TOKEN_OPEN;
    if (str_in(name, "h1 h2 h3 h4 h5 h6"))
        splitter->heading = token->kind == TOKEN_OPEN ? name : S("");
    if (!token_opens(token, "img"))
        return;
    // Elementor's own folders hold stand-ins, and cropped copies under other names.
    const Str url = markup_attribute(arena, token->content, "src");
    if (url.len && !str_has(url, "/elementor/"))
        PUSH(arena, &splitter->lines,
             (Line){.key = picture_key(arena, url),
                    .html = source,
                    .is_picture = true,
                    .is_in_button = splitter->is_in_button});
}

Lines lines_of(Arena *arena, Str html)
{
    Splitter splitter = {.arena = arena, .line = buf_new(arena)};
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        const Str source = str_slice(html, token.start, token.end);
        at = token.end;
        if (token.kind == TOKEN_TEXT)
            add_text(&splitter, source);
        else if (token.kind == TOKEN_OPEN && str_in(token.name, "style script svg form select"))
            at = markup_find_close(html, at, token.name).end;
        else if (token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE)
            add_tag(&splitter, &token, source);
    }
    end_line(&splitter);
    return splitter.lines;
}
