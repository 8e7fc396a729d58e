#include "wordpress/rule_html.h"

#include "html/entities.h"
#include "mapping/filters.h"
#include "wordpress/attachments.h"
#include "wordpress/blocks.h"
#include "wordpress/gated_text.h"
#include "wordpress/paragraphs.h"
#include "wordpress/shortcodes.h"

// WordPress stores text with its entities encoded about as often as not, and no reader saw `&amp;` either way.
static Str text_of(Arena *arena, const Value *value)
{
    return entities_decode(arena, str_trim(value_as_text(arena, value)), ENTITIES_TERMINATED);
}

static void put_text(HtmlBuf *out, const TemplatePiece *piece, Str text)
{
    if (piece->context == PLACEHOLDER_IN_TAG) {
        buf_add(&out->text, str_slice(text, 0, str_skip(text, 0, is_name_char)));
        return;
    }
    for (Str rest = text; rest.len;) {
        const bool has_apostrophe = str_has(rest, "'");
        buf_html(&out->text, str_cut(&rest, '\''));
        if (has_apostrophe)
            put_tags(out, "&#39;");
    }
}

static void put_paragraphs(const Use *use, HtmlBuf *out, Str stored)
{
    Page *page = use->page;
    Html html = render_blocks(page, stored_parse(page, page_prepare_stored(page, stored), SYNTAX_OF_A_BODY));
    if (!str_has(stored, "<!-- wp:"))
        html = add_paragraphs(page->arena, html);
    html_add(out, use_is_shortcode(use) ? expand_shortcodes(page, html) : html);
}

static void put_value(const Use *use, HtmlBuf *out, const TemplatePiece *piece, const Value *value)
{
    Arena *arena = use->page->arena;
    switch (piece_form(piece)) {
    case VALUE_AS_TEXT: put_text(out, piece, without_gated_text(use->page, use->node, text_of(arena, value))); break;
    case VALUE_AS_HTML: html_add(out, use_stored(use, str_trim(value_text(value)))); break;
    case VALUE_AS_PARAGRAPHS: put_paragraphs(use, out, str_trim(value_text(value))); break;
    case VALUE_AS_IMAGE: put_pictures(use->page, out, value, WITHOUT_CAPTIONS); break;
    case VALUE_AS_GALLERY: put_pictures(use->page, out, value, WITH_CAPTIONS); break;
    case VALUE_AS_EMBED: put_embed(out, text_of(arena, value)); break;
    case VALUE_AS_MATH:
        if (value_text(value).len)
            put_part(out, (Part){.kind = PART_DISPLAY_MATH, .text = value_text(value)});
        break;
    }
}

// Content that is written once makes the post no larger.
static void put_content(const RuleValues *values, HtmlBuf *out, Html content)
{
    if (!values->content->is_written || page_expand(values->use->page, content.text.len + content.part_count))
        html_add(out, content);
    values->content->is_written = true;
}

static void put_piece(const RuleValues *values, HtmlBuf *out, const TemplatePiece *piece)
{
    const Use *use = values->use;
    const bool is_plain = piece->context == PLACEHOLDER_IN_TEXT && piece->filters.len == 0;
    if (is_plain && str_is(piece->name, "blocks") && !use_is_shortcode(use)) {
        put_content(values, out, use->blocks);
    } else if (is_plain && str_in(piece->name, "content blocks")) {
        put_content(values, out, rule_content(values));
    } else {
        const Scope scope = rule_scope(values);
        const Value *value = piece_value(piece, &scope);
        if (page_expand(use->page, value_text(value).len))
            put_value(use, out, piece, value);
    }
}

// A level or a class in a tag is no content, so it does not count.
static bool may_be_content(const TemplatePiece *piece)
{
    return piece->name.len && piece->context != PLACEHOLDER_IN_TAG;
}

static bool is_source(const TemplatePiece *piece)
{
    return piece->name.len && (str_ends(piece->literal, "src=\"") || str_ends(piece->literal, "src='"));
}

bool put_rule_html(const RuleValues *values, const Template *template)
{
    HtmlBuf html = html_buf_new(values->use->page->arena);
    bool needs_value = false;
    bool has_value = false;
    for (size_t i = 0; i < template->pieces.len; i++) {
        const TemplatePiece *piece = &template->pieces.items[i];
        buf_add(&html.text, piece->literal);
        const HtmlPosition start = html_buf_end(&html);
        if (piece->name.len)
            put_piece(values, &html, piece);
        const bool is_empty = html_is_empty(html_from(html_buf_view(&html), start));
        if (is_empty && is_source(piece))
            return false;
        needs_value = needs_value || may_be_content(piece);
        has_value = has_value || (may_be_content(piece) && !is_empty);
    }
    if ((needs_value && !has_value) || !page_expand(values->use->page, template->source.len))
        return false;
    html_add(values->use->out, html_buf_view(&html));
    return true;
}
