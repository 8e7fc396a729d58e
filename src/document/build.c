// The walk over the HTML, and what each element becomes.
#include "base/budget.h"
#include "base/limits.h"
#include "base/url.h"
#include "document/builder.h"
#include "document/teaser.h"
#include "document/word_lists.h"
#include "html/entities.h"
#include "html/markup.h"

static Link *link_of(Builder *builder, const Node *element)
{
    const Str url = url_tidy(builder->arena, node_attribute(builder->arena, element, "href"));
    if (url.len == 0)
        return NULL;
    if (url_is_active(url) && !str_starts_nocase(url, "data:image/")) {
        warn(builder->warnings, WARN_DROPPED_SCRIPT, NO_SUBJECT, "a link to %.*s%s is left as text", SNIPPET(url));
        return NULL;
    }
    Link *link = NEW(builder->arena, Link);
    const Str title = node_attribute(builder->arena, element, "title");
    *link = (Link){.url = url, .title = on_one_line(builder->arena, title)};
    return link;
}

// Any site may link to a heading or a named anchor. Other ids are a theme's or an editor's, unless a post links to
// them.
static void keep_anchors(Builder *builder, const Node *element, Str written_id)
{
    const bool is_anchor = element->tag == TAG_A && !node_has_attribute(element, "href");
    const Str ids[] = {entities_decode(builder->arena, written_id, ENTITIES_IN_ATTRIBUTE),
                       element->tag == TAG_A ? node_attribute(builder->arena, element, "name") : S("")};
    for (size_t i = 0; i < COUNT(ids); i++) {
        const bool is_made_up = str_starts(ids[i], "_") || str_starts(ids[i], "OLE_") || str_is(ids[i], "more");
        if (ids[i].len &&
            (((is_anchor || tag_is_heading(element->tag)) && !is_made_up) || set_has(&builder->linked_ids, ids[i])))
            add_anchor(builder, ids[i]);
    }
}

// Readers saw an icon from a font or a style sheet. Editors leave empty links too, but plain ones.
static bool is_icon_link(const Node *link, const CommonAttributes *common)
{
    const Node *inner = node_first_solid(link);
    if (inner)
        return (inner->tag == TAG_SVG || node_classes(inner).len) && !node_shows_something(link);
    return classes_mention(common->classes, "icon icons dashicons genericon") ||
           node_has_attribute(link, "aria-label") || node_has_attribute(link, "data-pin-do");
}

Style enter_element(Builder *builder, Node *element, const CommonAttributes *common, const Style *outside)
{
    Style style = *outside;
    style.marks = marks_inside(element, common->css, outside->marks);
    if (tag_is_heading(element->tag))
        add_heading_anchors(builder, element);
    if (element->attributes.len == 0)
        return style.link ? (Style){marks_without(style.marks, MARK_UNDERLINE), style.link, style.meaning} : style;
    keep_anchors(builder, element, common->id);
    if (common->handler.len)
        warn(builder->warnings, WARN_DROPPED_SCRIPT, NO_SUBJECT, "the %.*s%s handler of <%.*s%s> is left out",
             SNIPPET(common->handler), SNIPPET(element->name));
    if (common->hidden && element->tag != TAG_IFRAME) {
        const Str text = str_trim(node_text(builder->arena, element));
        if (text.len)
            warn(builder->warnings, WARN_HIDDEN_CONTENT, NO_SUBJECT, "\"%.*s%s\" was hidden, and now shows",
                 SNIPPET(text));
    }
    if (element->tag == TAG_A)
        style.link = link_of(builder, element);
    if (element->tag == TAG_A && style.link && is_icon_link(element, common))
        warn(builder->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT, "a link to %.*s%s has no text, and is left out",
             SNIPPET(style.link->url));
    if (style.link)
        style.marks = marks_without(style.marks, MARK_UNDERLINE);
    if (classes_have(common->classes, builder->conventions->inline_code))
        style.marks = marks_with(style.marks, MARK_CODE);
    if ((element->tag == TAG_ABBR || element->tag == TAG_ACRONYM) &&
        node_attribute(builder->arena, element, "title").len) {
        Str *meaning = NEW(builder->arena, Str);
        *meaning = node_attribute(builder->arena, element, "title");
        style.meaning = meaning;
    }
    return style;
}

static void build_heading(Builder *builder, const Node *element, const Style *style)
{
    const int outer = builder->heading;
    builder->heading = (int)(element->tag - TAG_H1) + 1;
    build_children(builder, element, style);
    end_line(builder);
    builder->heading = outer;
}

static void build_quote(Builder *builder, const Node *element, const Style *style)
{
    Block *quote = add_block(builder, BLOCK_QUOTE);
    Block *outer = enter_container(builder, quote);
    build_children(builder, element, style);
    leave_container(builder, outer);
    if (quote->children.len == 0)
        block_remove_last_child(outer);
}

static void build_details(Builder *builder, const Node *element, const Style *style)
{
    Block *details = add_block(builder, BLOCK_DETAILS);
    details->is_open = node_has_attribute(element, "open");
    Block *outer = enter_container(builder, details);
    for (Node *child = element->first; child; child = child->next) {
        end_line(builder);
        const size_t before = details->children.len;
        const bool is_summary = child->tag == TAG_SUMMARY && details->inlines.len == 0;
        for (build_node(builder, child, style); !is_summary && child->next && child->next->tag != TAG_SUMMARY;
             child = child->next)
            build_node(builder, child->next, style);
        if (is_summary && details->children.len == before + 1 && block_is_text(LAST(&details->children)))
            details->inlines = details->children.items[--details->children.len]->inlines;
    }
    leave_container(builder, outer);
}

static void leave_out(Builder *builder, Node *element, WarningCode code, const char *what)
{
    element->left_out = true;
    if (code == WARN_DROPPED_FORM && element->tag == TAG_INPUT &&
        str_is_nocase(node_attribute(builder->arena, element, "type"), "hidden"))
        return;
    const Str text = markup_plain_text(
        builder->arena, element->tag == TAG_SVG ? S("") : str_or(element->text, node_text(builder->arena, element)));
    warn(builder->warnings, code, NO_SUBJECT, "%s is left out%s%.*s%s", what, text.len ? ": " : "", SNIPPET(text));
}

// One that was never closed, or that came with a pasted page, holds the post itself.
static void build_form(Builder *builder, Node *form, const Style *style)
{
    enum { MOST_BYTES_OF_A_FORM = 600 };
    size_t prose = 0;
    for (const Node *node = node_after(form, form); node && prose <= MOST_BYTES_OF_A_FORM;
         node = node_after(node, form))
        if (node->kind == NODE_TEXT && (node->parent->tag == TAG_P || node->parent == form))
            prose += str_trim(node->text).len;
    if (prose > MOST_BYTES_OF_A_FORM)
        build_children(builder, form, style);
    else
        leave_out(builder, form, WARN_DROPPED_FORM, "a form");
}

static bool is_ornament(const Builder *builder, Str classes)
{
    return classes_have(classes, builder->conventions->ornament) ||
           (builder->line.len && classes_have(classes, builder->conventions->after_link));
}

// `List<String>`, `<me@example.org>` and `a<b then stop` were text to their author.
static void report_text_as_tag(Builder *builder, const Node *element, const CommonAttributes *common)
{
    enum { WORDS_OF_A_SENTENCE = 5 };
    const bool is_made_up = element->tag == TAG_UNKNOWN && str_find_any(element->name, 0, ":-") == NOT_FOUND &&
                            !builder->in_math && !str_is(element->name, "xml");
    if (is_made_up || (common->bare_words >= WORDS_OF_A_SENTENCE && !str_has(element->attributes, "=")))
        warn(builder->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT,
             "browsers took <%.*s%s%.*s%s> for a tag, and did not show it", SNIPPET(element->name),
             SNIPPET(element->attributes));
}

// What an editor puts on the clipboard.
static bool is_pasted_code(const Node *element, Str css)
{
    return element->tag == TAG_DIV && str_has(css, "monospace") && element->first && node_find(element, TAG_DIV) &&
           (str_has(css, "white-space: pre;") || str_has(css, "white-space:pre;") ||
            str_ends(css, "white-space: pre") || str_ends(css, "white-space:pre"));
}

static void build_generic(Builder *builder, Node *element, const CommonAttributes *common, Style style)
{
    if (str_has(common->css, "url("))
        build_background(builder, element, common, &style);
    if (is_caption(builder, element, common->classes))
        style.marks = marks_with(style.marks, MARK_EMPHASIS);
    report_text_as_tag(builder, element, common);
    if (is_pasted_code(element, common->css))
        build_code(builder, element, &style);
    else if (element->tag == TAG_FIGURE || classes_have(common->classes, builder->conventions->figure))
        build_figure(builder, element, &style);
    else
        build_children(builder, element, &style);
}

static void build_element(Builder *builder, Node *element, const CommonAttributes *common, const Style *style)
{
    switch (element->tag) {
    case TAG_BR: add_break(builder, style); break;
    case TAG_HR: add_block(builder, BLOCK_RULE); break;
    case TAG_IMG: build_image(builder, element, style); break;
    case TAG_H1:
    case TAG_H2:
    case TAG_H3:
    case TAG_H4:
    case TAG_H5:
    case TAG_H6: build_heading(builder, element, style); break;
    case TAG_BLOCKQUOTE: build_quote(builder, element, style); break;
    case TAG_UL:
    case TAG_OL:
    case TAG_MENU:
    case TAG_DIR: build_list(builder, element, style); break;
    case TAG_LI: build_stray_item(builder, element, style); break;
    case TAG_TABLE: build_table(builder, element, style); break;
    case TAG_PRE:
    case TAG_XMP: build_code(builder, element, style); break;
    case TAG_DETAILS: build_details(builder, element, style); break;
    case TAG_IFRAME:
    case TAG_VIDEO:
    case TAG_AUDIO:
    case TAG_OBJECT:
    case TAG_EMBED:
    case TAG_SCRIPT: build_embed(builder, element, style); break;
    case TAG_MATH: build_math(builder, element, style); break;
    case TAG_Q:
        add_made_text(builder, S("“"), style);
        build_children(builder, element, style);
        add_made_text(builder, S("”"), style);
        break;
    case TAG_TEXTAREA:
        if (str_is(node_attribute(builder->arena, element, "name"), "code"))
            build_code(builder, element, style);
        else
            leave_out(builder, element, WARN_DROPPED_FORM, "a form field");
        break;
    case TAG_FORM: build_form(builder, element, style); break;
    case TAG_INPUT:
    case TAG_SELECT: leave_out(builder, element, WARN_DROPPED_FORM, "a form field"); break;
    case TAG_STYLE: leave_out(builder, element, WARN_DROPPED_ELEMENT, "a style sheet"); break;
    case TAG_SVG:
    case TAG_CANVAS:
    case TAG_APPLET: leave_out(builder, element, WARN_DROPPED_ELEMENT, "a drawing or applet"); break;
    case TAG_MAP: leave_out(builder, element, WARN_DROPPED_ELEMENT, "an image map"); break;
    case TAG_TEMPLATE: element->left_out = true; break;
    default: build_generic(builder, element, common, *style); break;
    }
}

static void build_comment(Builder *builder, Str text)
{
    if (str_is(text, "nextpage"))
        end_line(builder);
    if (!str_starts(text, "more") || is_alnum(str_at(text, strlen("more"))) || builder->has_more ||
        builder->options->is_comment)
        return;
    builder->has_more = builder->more_waits = true;
    place_more(builder);
    const Str anchor = str_concat(builder->arena, S("more-"), builder->options->post_id);
    if (set_has(&builder->linked_ids, anchor))
        add_anchor(builder, anchor);
}

static void build_by_kind(Builder *builder, Node *node, const Style *style)
{
    if (node->kind == NODE_TEXT) {
        add_text(builder, node->text, style);
        return;
    }
    if (node->kind == NODE_COMMENT) {
        build_comment(builder, node->text);
        return;
    }
    if (node->kind == NODE_PART) {
        build_part(builder, node->part, style);
        return;
    }
    const CommonAttributes common = common_attributes(builder->conventions, node);
    // Notes and templates start new trees, so the parser's limit alone does not bound this walk.
    if (builder->depth > LIMIT_HTML_DEPTH)
        error_set(builder->options->error, "its HTML is nested more than %d deep", LIMIT_HTML_DEPTH);
    const bool is_leftover = common.hidden && classes_have(common.id, builder->conventions->editor_ids);
    if (is_leftover && node_shows_something(node)) {
        Warning warning = warning_new(WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT);
        warning.former = WARN_HIDDEN_CONTENT;
        warn_with(builder->warnings, warning, "text that the editor had put off the screen is left out");
    }
    node->left_out = failed(builder->options->error) || is_leftover || is_ornament(builder, common.classes);
    if (node->left_out)
        return;
    if (build_placeholder(builder, node, common.classes, style))
        return;
    const bool is_block = ELEMENTS[node->tag].is_block || (node->tag == TAG_SPAN && !builder->heading &&
                                                           str_is(css_property(common.css, "display"), "block"));
    if (is_block)
        end_line(builder);
    const Style inside = enter_element(builder, node, &common, style);
    builder->depth++;
    build_element(builder, node, &common, &inside);
    builder->depth--;
    if (is_block) {
        end_line(builder);
        place_more(builder);
    }
}

void build_node(Builder *builder, Node *node, const Style *style)
{
    const BuildObserver *observer = builder->options->observer;
    const size_t earlier_warnings = builder->warnings->list.len;
    build_by_kind(builder, node, style);
    if (observer)
        observer->built(observer->context, node, earlier_warnings);
}

void build_children(Builder *builder, const Node *parent, const Style *style)
{
    for (Node *child = parent->first; child; child = child->next)
        build_node(builder, child, style);
}

static void note_linked_ids(Builder *builder, const Node *root)
{
    for (const Node *node = root; node; node = node_after(node, root)) {
        if (node->tag != TAG_A || str_find_char(node->attributes, 0, '#') == NOT_FOUND)
            continue;
        Str fragment = node_attribute(builder->arena, node, "href");
        str_cut(&fragment, '#');
        set_add(builder->arena, &builder->linked_ids, fragment);
        set_add(builder->arena, &builder->linked_ids, percent_decode(builder->arena, fragment));
    }
}

void build_html(Builder *builder, Block *container, Html html)
{
    Node *root = dom_parse_apart(builder->arena, builder->node_arena, html, builder->warnings, builder->options->error);
    if (!root)
        return;
    if (may_have_word_lists(html.text))
        rebuild_word_lists(builder->arena, root);
    note_linked_ids(builder, root);
    note_loose_ids(builder, root);
    const Builder outer = *builder;
    builder->container = container;
    builder->line = (Inlines){0};
    builder->anchors = (Strs){0};
    builder->heading = 0;
    build_children(builder, root, &(Style){0});
    place_anchors(builder);
    builder->container = outer.container;
    builder->line = outer.line;
    builder->anchors = outer.anchors;
    builder->heading = outer.heading;
    tally_dom(&builder->expected, root);
}

bool document_build(const BuildOptions *options, Html html, Document *document)
{
    Arena *arena = options->arena;
    *document = (Document){.body = block_add(arena, NULL, BLOCK_GROUP)};
    Scratch nodes;
    scratch_open(&nodes, arena);
    Builder builder = {.options = options,
                       .conventions = options->conventions,
                       .arena = arena,
                       .node_arena = &nodes.arena,
                       .warnings = options->warnings,
                       .document = document};
    for (size_t i = 0; options->fragments && i < options->fragments->len; i++)
        set_add(arena, &builder.linked_ids, options->fragments->items[i]);
    build_html(&builder, document->body, html);
    scratch_close(&nodes);
    if (failed(options->error))
        return false;
    if (options->rules->more == MORE_AUTO && !builder.has_more && !options->is_comment)
        add_implied_more(arena, document->body);
    const Tally found = tally_document(document);
    if (found.bytes != builder.expected.bytes || found.sum != builder.expected.sum)
        warn(options->warnings, WARN_TEXT_DIFFERS, NO_SUBJECT,
             "the original has %zu bytes of text, and the conversion %zu that are not the same", builder.expected.bytes,
             found.bytes);
    return true;
}
