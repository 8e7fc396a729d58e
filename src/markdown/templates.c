// The mapping's templates in a body. What goes into one is escaped for its context.
#include "base/url.h"
#include "document/runs.h"
#include "markdown/writer.h"

static bool is_bare_word(char c)
{
    return is_name_char(c) || is_one_of(c, "./:") || !is_ascii(c);
}

// Hugo decodes no entity in an argument, so only what a shortcode could pass on as markup gets one.
static void escape_argument(Buf *out, Str text)
{
    const bool has_quote = str_has(text, "\""); // then Hugo drops every backslash
    for (size_t at = 0; at < text.len; at++) {
        const char c = text.ptr[at];
        const char next = str_at(text, at + 1);
        const bool may_escape = c == '\\' && (next == '\0' || has_quote);
        if (may_escape || (c == '<' && !is_space(next) && !is_digit(next)) ||
            (is_one_of(c, "{}") && is_one_of(next, "{}%")))
            buf_format(out, "&#%d;", c);
        else if (c == '"')
            buf_text(out, "\\\"");
        else
            buf_char(out, (char)(is_control(c) ? ' ' : c));
    }
}

// Where nothing but the marks of quotes and list items precedes.
static bool is_at_line_start(const Writer *writer)
{
    enum { DEEPEST_INDENT = 16 };
    const Str text = buf_str(&writer->out);
    size_t start = text.len;
    while (start > 0 && text.ptr[start - 1] != '\n' && text.len - start <= writer->prefix.len + DEEPEST_INDENT)
        start--;
    const bool is_whole_line = start == 0 || text.ptr[start - 1] == '\n';
    return is_whole_line && str_trim(str_from(text, start + writer->prefix.len)).len == 0;
}

static void write_value(Writer *writer, Str text, PlaceholderContext context, EscapeMode mode)
{
    Buf *out = &writer->out;
    if (context != PLACEHOLDER_IN_TEXT && url_is_active(text) &&
        (context == PLACEHOLDER_IN_URL || !str_starts_nocase(text, "data: ")))
        return;
    switch (context) {
    case PLACEHOLDER_IN_TEXT:
        escape_text(out, on_one_line(writer->arena, text),
                    &(TextPlace){.dialect = writer->dialect,
                                 .mode = mode,
                                 .before = is_at_line_start(writer) ? 0 : '>',
                                 .after = '<',
                                 .escapes_fully = true,
                                 .tildes_may_pair = true});
        break;
    case PLACEHOLDER_IN_URL: escape_url(out, str_replace(writer->arena, text, S("'"), S("%27"))); break;
    case PLACEHOLDER_IN_ATTRIBUTE: escape_attribute(out, text); break;
    case PLACEHOLDER_IN_ARGUMENT: escape_argument(out, text); break;
    case PLACEHOLDER_IN_TAG: buf_percent_encoded(out, text, is_bare_word); break;
    }
}

// Between the tags of a line that starts with one, a backslash may be shown; an entity never is.
static EscapeMode mode_in(const Template *template)
{
    return str_starts(str_trim(template->source), "<") ? ESCAPE_BY_ENTITY : ESCAPE_BY_BACKSLASH;
}

static void write_literal(Writer *writer, const Template *template, size_t index)
{
    const TemplatePiece *piece = &template->pieces.items[index];
    write_lines(writer, index + 1 == template->pieces.len && piece->name.len == 0 ? str_trim_end(piece->literal)
                                                                                  : piece->literal);
}

static void add_text(Block *block, void *text)
{
    Buf *out = text;
    const Str own = str_or(runs_text(out->arena, &block->inlines), block->text);
    buf_repeat(out, ' ', out->len && own.len);
    buf_add(out, own);
}

static void write_content(Writer *writer, const Insert *insert, const TemplatePiece *piece, const TextPlace *place)
{
    const Blocks *blocks = &insert->content->children;
    if (piece->context != PLACEHOLDER_IN_TEXT || piece->filters.len) {
        Buf text = buf_new(writer->arena);
        blocks_visit(insert->content, add_text, &text);
        Value *fields = value_map(writer->arena);
        value_add(writer->arena, fields, S("content"), value_nonempty(writer->arena, buf_str(&text)));
        const Scope scope = scope_of_map(writer->arena, fields);
        write_value(writer, value_text(piece_value(piece, &scope)), piece->context, mode_in(insert->template));
        return;
    }
    // Directly after a tag that starts a block, Markdown is not read, and text such as a code span's would be HTML.
    const Str line =
        str_trim(str_from(buf_str(&writer->out), str_find_last(buf_str(&writer->out), '\n') + 1 + writer->prefix.len));
    const bool in_html = place->mode == ESCAPE_AS_HTML ||
                         (mode_in(insert->template) == ESCAPE_BY_ENTITY && !str_ends(piece->literal, "\n\n") &&
                          (line.len == 0 || str_starts(line, "<")));
    if (in_html && blocks->len == 1 && blocks->items[0]->kind == BLOCK_PARAGRAPH) {
        write_inlines(writer, blocks->items[0]->inlines.items, blocks->items[0]->inlines.len,
                      place->before == 0 || place->mode == ESCAPE_AS_HTML ? IN_HTML : IN_PARAGRAPH);
    } else if (in_html) {
        for (size_t i = 0; i < blocks->len; i++)
            write_html_block(writer, blocks->items[i]);
    } else {
        const Str markdown = write_group(writer->writing, insert->content);
        write_lines(writer, place->in_cell || place->in_heading ? str_replace(writer->arena, markdown, S("\n"), S(" "))
                                                                : markdown);
    }
}

// A row of a table is one line, which a bare pipe divides, unless Hugo has taken it away with its shortcode.
static void fit_into_cell(Writer *writer, size_t start)
{
    bool in_shortcode = false;
    const Str text = str_copy(writer->arena, str_from(buf_str(&writer->out), start));
    writer->out.len = start;
    for (size_t at = 0; at < text.len; at++) {
        const Str rest = str_from(text, at);
        in_shortcode =
            in_shortcode ? !str_starts(rest, ">}}") : writer->dialect->runs_shortcodes && str_starts(rest, "{{<");
        buf_repeat(&writer->out, '\\', text.ptr[at] == '|' && !in_shortcode && str_at(text, at - 1) != '\\');
        buf_char(&writer->out, (char)(text.ptr[at] == '\n' ? ' ' : text.ptr[at]));
        if (text.ptr[at] == '\n' && str_has_prefix(str_from(text, at + 1), buf_str(&writer->prefix)))
            at += writer->prefix.len;
    }
}

void write_insert(Writer *writer, const Insert *insert, const TextPlace *place)
{
    const size_t start = writer->out.len;
    for (size_t i = 0; i < insert->template->pieces.len; i++) {
        const TemplatePiece *piece = &insert->template->pieces.items[i];
        write_literal(writer, insert->template, i);
        if (str_is(piece->name, "content"))
            write_content(writer, insert, piece, place);
        else if (i < insert->values.len)
            write_value(writer, insert->values.items[i], piece->context, mode_in(insert->template));
    }
    if (place->in_cell)
        fit_into_cell(writer, start);
    mark_opaque(writer, start, STAND_IN);
}

// Where it stands as text it keeps its links and emphasis.
static bool write_caption(Writer *writer, const Template *template, const TemplatePiece *piece, const Inlines *caption)
{
    if (piece->context == PLACEHOLDER_IN_TEXT && piece->filters.len == 0 && !str_ends(piece->literal, "[")) {
        write_inlines(writer, caption->items, caption->len,
                      mode_in(template) == ESCAPE_BY_ENTITY ? IN_HTML : IN_PARAGRAPH);
        return true;
    }
    for (size_t i = 0; i < caption->len; i++)
        if (caption->items[i].style.link)
            warn(writer->writing->options->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT,
                 "the template for captions has no place for a caption's link to %.*s%s",
                 SNIPPET(caption->items[i].style.link->url));
    return false;
}

// `caption` is NULL but for a figure.
static void write_filled(Writer *writer, const Template *template, const char *names, const Str *texts,
                         const Inlines *caption)
{
    Value *fields = value_map(writer->arena);
    for (Str rest = str_of(names); rest.len; texts++)
        value_add(writer->arena, fields, str_next_word(&rest), value_nonempty(writer->arena, *texts));
    const Scope scope = scope_of_map(writer->arena, fields);
    const size_t start = writer->out.len;
    for (size_t i = 0; i < template->pieces.len; i++) {
        write_literal(writer, template, i);
        if (caption && str_is(template->pieces.items[i].name, "caption") &&
            write_caption(writer, template, &template->pieces.items[i], caption))
            continue;
        write_value(writer, value_text(piece_value(&template->pieces.items[i], &scope)),
                    template->pieces.items[i].context, mode_in(template));
    }
    mark_opaque(writer, start, STAND_IN);
}

void write_image_template(Writer *writer, const Image *image, const TextPlace *place)
{
    const size_t start = writer->out.len;
    write_filled(writer, &writer->rules->images.template, "src alt title width height",
                 (const Str[]){image->source.url, image->alt, image->source.title, image->width, image->height}, NULL);
    if (place->in_cell) {
        fit_into_cell(writer, start);
        mark_opaque(writer, start, STAND_IN);
    }
}

void write_figure_template(Writer *writer, const Block *figure)
{
    const Inline *run = &figure->children.items[0]->inlines.items[0];
    const Image *image = run->image;
    const Str caption = runs_text(writer->arena, &figure->children.items[1]->inlines);
    write_filled(writer, &writer->rules->captions.template, "src alt href caption width height",
                 (const Str[]){image->source.url, image->alt, run->style.link ? run->style.link->url : S(""), caption,
                               image->width, image->height},
                 &figure->children.items[1]->inlines);
}

void write_player_template(Writer *writer, const Player *player)
{
    write_filled(writer, &player->form->template, "src url id provider",
                 (const Str[]){player->sources.len ? player->sources.items[0].url : S(""), player->page, player->id,
                               player->provider},
                 NULL);
}

bool is_templated(const BodyRules *rules, const Block *block)
{
    if (block->kind == BLOCK_FIGURE)
        return rules->captions.kind == FORM_TEMPLATE;
    return block->kind == BLOCK_PLAYER &&
           (block->player->kind == PLAYER_SERVICE ||
            (block->player->kind == PLAYER_SCRIPT && block->player->form->kind == FORM_TEMPLATE));
}
