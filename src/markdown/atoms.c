// What a paragraph is made of, inside its spans: text, code, breaks, images, anchors, formulas and notes.
#include "html/entities.h"
#include "markdown/writer.h"

// Hugo reads its own syntax in code too, and parsers count only so many backticks.
bool defeats_backticks(const Dialect *dialect, Str code)
{
    return str_has(code, "````````````````") ||
           (dialect->runs_shortcodes && (str_has(code, "{{<") || str_has(code, "{{%") || str_has(code, "<!--more-->")));
}

static bool in_escape(Str url, size_t at)
{
    return hex_value(str_at(url, at + 1)) >= 0 && hex_value(str_at(url, at + 2)) >= 0;
}

// Nuxt decodes every `src`, and stops at one that does not decode.
static Str decodable(Writer *writer, Str url)
{
    if (!writer->dialect->decodes_links)
        return url;
    const bool all = !url_decodes(writer->arena, url);
    if (all)
        warn(writer->writing->options->warnings, WARN_UNSAFE_URL, NO_SUBJECT,
             "%.*s%s has escapes that are not UTF-8, which had to be escaped again", SNIPPET(url));
    Splice splice = splice_new(writer->arena, url);
    for (size_t at = 0; (at = str_find_char(url, at, '%')) != NOT_FOUND; at++)
        if (all || !in_escape(url, at))
            buf_text(splice_cut(&splice, at, at + 1), "%25");
    return splice_finish(&splice);
}

void write_url_attribute(Writer *writer, const char *name, Str url)
{
    if (url.len == 0)
        return;
    Buf escaped = buf_new(writer->arena);
    escape_url(&escaped, strcmp(name, "to") == 0 ? url : decodable(writer, url));
    buf_attribute(&writer->out, name, entities_decode(writer->arena, buf_str(&escaped), ENTITIES_TERMINATED));
}

void write_text_attribute(Writer *writer, const char *name, Str text)
{
    if (text.len == 0)
        return;
    buf_format(&writer->out, " %s=\"", name);
    escape_quoted(&writer->out, text);
    buf_char(&writer->out, '"');
}

static void write_code(Writer *writer, Str code, const TextPlace *place)
{
    Buf *out = &writer->out;
    const bool has_pipe = place->in_cell && str_has(code, "|");
    const bool looks_like_definition = place->in_link && str_has(code, "]:");
    if (place->mode != ESCAPE_BY_BACKSLASH || looks_like_definition || defeats_backticks(writer->dialect, code) ||
        (has_pipe && (writer->dialect->keeps_pipe_escape_in_code || str_has(code, "\\|")))) {
        TextPlace inside = {.dialect = place->dialect,
                            .mode = place->mode == ESCAPE_AS_HTML ? ESCAPE_AS_HTML : ESCAPE_BY_ENTITY,
                            .before = '>',
                            .after = '<',
                            .escapes_fully = true,
                            .tildes_may_pair = true};
        buf_text(out, "<code>");
        escape_text(out, code, &inside);
        buf_text(out, "</code>");
        return;
    }
    size_t ticks = 1;
    for (size_t at = 0, run = 0; at < code.len; at++) {
        run = code.ptr[at] == '`' ? run + 1 : 0;
        ticks = run >= ticks ? run + 1 : ticks;
    }
    buf_repeat(out, '`', ticks);
    buf_repeat(out, ' ', ticks > 1);
    buf_add(out, has_pipe ? str_replace(writer->arena, code, S("|"), S("\\|")) : code);
    buf_repeat(out, ' ', ticks > 1);
    buf_repeat(out, '`', ticks);
}

static void write_image_tag(Writer *writer, const Image *image)
{
    buf_text(&writer->out, "<img");
    write_url_attribute(writer, "src", image->source.url);
    buf_text(&writer->out, " alt=\"");
    escape_quoted(&writer->out, image->alt);
    buf_char(&writer->out, '"');
    write_text_attribute(writer, "title", image->source.title);
    write_text_attribute(writer, "width", image->width);
    write_text_attribute(writer, "height", image->height);
    buf_char(&writer->out, '>');
}

static void write_image(Writer *writer, const Image *image, const TextPlace *place)
{
    Buf *out = &writer->out;
    const size_t start = out->len;
    if (writer->rules->images.kind == FORM_TEMPLATE && place->mode != ESCAPE_AS_HTML) {
        write_image_template(writer, image, place);
        return;
    }
    const TextPlace inside = {.dialect = place->dialect,
                              .before = '[',
                              .after = ']',
                              .escapes_fully = place->escapes_fully,
                              .in_link = true,
                              .in_cell = place->in_cell,
                              .tildes_may_pair = true};
    buf_text(out, "![");
    escape_text(out, image->alt, &inside);
    const bool is_escaped = out->len - start != image->alt.len + strlen("![");
    const bool is_fragile = str_has(image->source.title, "\\") ||
                            (is_escaped && writer->dialect->loses_escapes_in_alt) ||
                            (writer->dialect->decodes_images && !url_decodes(writer->arena, image->source.url));
    if (writer->rules->images.kind != FORM_MARKDOWN || place->mode != ESCAPE_BY_BACKSLASH || is_fragile) {
        out->len = start;
        write_image_tag(writer, image);
        return;
    }
    // Alt text is not searched for emoji, and would show the comment that stops one.
    const Str alt =
        str_replace(writer->arena, str_copy(writer->arena, str_from(buf_str(out), start)), S("<!---->"), S(""));
    out->len = start;
    buf_add(out, alt);
    buf_text(out, "](");
    escape_url(out, decodable(writer, image->source.url));
    if (image->source.title.len) {
        buf_text(out, " \"");
        escape_quoted(out, image->source.title);
        buf_char(out, '"');
    }
    buf_char(out, ')');
}

// Raw TeX suits a Markdown plugin, and escaped TeX a script that reads the page. Neither may become a tag.
// A span around the escaped form tells a formula from text that holds two prices.
void write_math(Writer *writer, Str tex, const char *delimiter, const TextPlace *place)
{
    Arena *arena = writer->arena;
    const size_t start = writer->out.len;
    if (writer->rules->math == MATH_RAW && place->mode == ESCAPE_BY_BACKSLASH) {
        static const char *const SPACED[][2] = {{"<", "< "},   {"<  ", "< "}, {"](", "] ("},
                                                {"{{", "{ {"}, {"{{", "{ {"}, {"{%", "{ %"}};
        for (size_t i = 0; i < COUNT(SPACED); i++)
            tex = str_replace(arena, tex, str_of(SPACED[i][0]), str_of(SPACED[i][1]));
        tex = str_trim(place->in_cell ? str_replace(arena, tex, S("|"), S("\\vert ")) : tex);
        if (writer->dialect->has_double_dollar_math)
            delimiter = "$$";
        buf_format(&writer->out, "%s%.*s%s", delimiter, STR_ARG(tex), delimiter);
    } else {
        TextPlace inside = *place;
        inside.tildes_may_pair = true;
        const bool has_span = writer->rules->math == MATH_SPAN;
        buf_text(&writer->out, has_span ? "<span class=\"math\">" : "");
        escape_text(&writer->out, str_format(arena, "%s%.*s%s", delimiter, STR_ARG(tex), delimiter), &inside);
        buf_text(&writer->out, has_span ? "</span>" : "");
    }
    mark_opaque(writer, start, STAND_IN);
}

static void write_note(Writer *writer, size_t number, const TextPlace *place)
{
    const size_t start = writer->out.len;
    writer->writing->has_note_in_html = writer->writing->has_note_in_html || place->mode != ESCAPE_BY_BACKSLASH;
    if (writer->writing->html_notes)
        buf_format(&writer->out, "<sup id=\"fnref-%zu\"><a href=\"#fn-%zu\">%zu</a></sup>", number, number, number);
    else
        buf_format(&writer->out, "[^%zu]", number);
    mark_opaque(writer, start, STAND_IN);
}

void write_atom(Writer *writer, const Inline *run, const TextPlace *place)
{
    switch (run->kind) {
    case INLINE_TEXT:
    case INLINE_SPACE:
        if (marks_have(run->style.marks, MARK_CODE))
            write_code(writer, run->text, place);
        else
            escape_text(&writer->out, run->text, place);
        break;
    case INLINE_BREAK:
        if (place->in_cell || place->mode != ESCAPE_BY_BACKSLASH ||
            (place->in_tag && writer->dialect->needs_br_in_inline_tags)) {
            buf_text(&writer->out, "<br>");
        } else {
            buf_char(&writer->out, '\\');
            write_line_end(writer);
        }
        break;
    case INLINE_ANCHOR:
        buf_text(&writer->out, "<span");
        write_text_attribute(writer, "id", run->text);
        buf_text(&writer->out, "></span>");
        break;
    case INLINE_IMAGE: write_image(writer, run->image, place); break;
    case INLINE_MATH: write_math(writer, run->text, "$", place); break;
    case INLINE_NOTE: write_note(writer, run->note, place); break;
    case INLINE_INSERT: write_insert(writer, run->insert, place); break;
    }
}
