#include "wordpress/shortcodes.h"

#include "base/limits.h"
#include "html/entities.h"
#include "wordpress/blocks.h"
#include "wordpress/builder_modules.h"
#include "wordpress/deferred.h"
#include "wordpress/gates.h"
#include "wordpress/meaning.h"
#include "wordpress/notation.h"
#include "wordpress/pieces.h"
#include "wordpress/rule_run.h"
#include "wordpress/stored_view.h"
#include "wordpress/visibility.h"

// The parts that are closing tags of one name.
typedef struct {
    VEC(size_t) parts;
    size_t next;
} Closers;

typedef struct {
    Page *page;
    Html html;
    HtmlBuf out;
    Str text_before; // what was copied since the last part
    Map closers;     // name -> Closers
} Expander;

static const StoredNode *node_at(const Expander *expander, size_t index)
{
    return deferred_node(expander->html.parts[index].part);
}

static void index_closers(Expander *expander)
{
    Arena *arena = expander->page->arena;
    for (size_t i = 0; i < expander->html.part_count; i++) {
        const StoredNode *node = node_at(expander, i);
        if (!node || node->kind != STORED_SHORTCODE_END)
            continue;
        void **slot = map_slot(arena, &expander->closers, node->name);
        if (!*slot)
            *slot = NEW(arena, Closers);
        PUSH(arena, &((Closers *)*slot)->parts, i);
    }
}

// A shortcode runs to the first closing tag of its name, so two of one name do not nest.
static size_t find_closer(const Expander *expander, size_t opener)
{
    const StoredNode *node = node_at(expander, opener);
    Closers *closers = node->self_closed ? NULL : map_get(&expander->closers, node->name);
    if (!closers)
        return NOT_FOUND;
    while (closers->next < closers->parts.len && closers->parts.items[closers->next] < opener)
        closers->next++;
    return closers->next < closers->parts.len ? closers->parts.items[closers->next] : NOT_FOUND;
}

static bool holds_namesake(const Expander *expander, size_t opener, size_t closer)
{
    for (size_t i = opener + 1; i < closer; i++) {
        const StoredNode *node = node_at(expander, i);
        if (node && node->kind == STORED_SHORTCODE && str_eq(node->name, node_at(expander, opener)->name))
            return true;
    }
    return false;
}

// Bracketed prose, SQL and TeX are common, so only what has a shortcode's own marks is reported.
static void report_if_shortcode(const Expander *expander, size_t index, size_t length_in_text)
{
    Page *page = expander->page;
    const StoredNode *node = node_at(expander, index);
    const Str text = expander->html.text;
    const size_t at = html_before_part(expander->html, index).at;
    const bool is_alone =
        str_ends(str_slice(text, 0, at), "<p>") && str_starts(str_from(text, at + length_in_text), "</p>");
    const bool is_plain = node->encloses || shortcode_starts_with_pair(node->arguments);
    const bool is_likely = is_alone && (node->self_closed || shortcode_is_identifier(node->name, node->arguments));
    const Rule *rule = shortcode_rule(page->site->mapping, node->name);
    const bool is_kept = rule && (rule->action == RULE_KEEP || rule->action == RULE_CODE);
    if (is_alpha(node->name.ptr[0]) && (is_plain || is_likely) && !is_kept)
        warn_with(page->warnings, warning_of_shortcode(WARN_UNKNOWN_SHORTCODE, node->name), "%.*s%s is left as text",
                  SNIPPET(node->source));
}

// `[[gallery]]` shows as `[gallery]`.
static bool is_escaped(const Expander *expander, HtmlPosition end)
{
    return str_last(expander->text_before) == '[' && str_at(expander->html.text, end.at) == ']' &&
           html_after_parts_at(expander->html, end.at).part == end.part;
}

static HtmlPosition put_escaped(Expander *expander, size_t index, HtmlPosition end)
{
    const Html whole = html_slice(expander->html, html_before_part(expander->html, index), end);
    expander->out.text.len -= strlen("[");
    buf_add(&expander->out.text, html_as_stored(expander->page->arena, whole));
    return (HtmlPosition){end.at + strlen("]"), end.part};
}

// Gives the use its content and its closing tag, and returns where it ends.
static HtmlPosition enclose(const Expander *expander, size_t index, size_t closer, Use *use)
{
    const Html html = expander->html;
    const HtmlPosition start = html_after_part(html, index);
    use->last = use->node;
    if (closer == NOT_FOUND)
        return start;
    use->last = node_at(expander, closer);
    use->content = html_slice(html, start, html_before_part(html, closer));
    return html_after_part(html, closer);
}

// A service's shortcode would run to a later one's closing tag, and what lies between would be lost.
static bool stands_alone(const Expander *expander, const Rule *rule, size_t index, size_t closer)
{
    return rule && rule->shape == SHAPE_ADDRESS && str_trim(node_at(expander, index)->arguments).len &&
           closer != NOT_FOUND && holds_namesake(expander, index, closer);
}

// WordPress would end a gate at its first closing tag. Whoever nested two meant the outer one to reach further.
static size_t outermost_closer(const Expander *expander, size_t opener, size_t first_closer)
{
    const Str name = node_at(expander, opener)->name;
    const Closers *closers = map_get(&expander->closers, name);
    const size_t last_closer = LAST(&closers->parts);
    size_t depth = 1;
    for (size_t i = opener + 1; i <= last_closer; i++) {
        const StoredNode *node = node_at(expander, i);
        if (!node || !str_eq(node->name, name))
            continue;
        if (node->kind == STORED_SHORTCODE && !node->self_closed)
            depth++;
        else if (node->kind == STORED_SHORTCODE_END && --depth == 0)
            return i;
    }
    return depth > 1 || holds_namesake(expander, opener, first_closer) ? last_closer : first_closer;
}

static bool has_branch_for_members(const Use *use)
{
    return (str_has(use->content.text, "[else]") || str_has(use->content.text, "[else ")) &&
           name_mentions_people(use->page->arena, &use->page->site->mapping->plugins.gates, use->name);
}

// Such as `[members_download file="..."]`, which as text would give away what it guards.
static bool hides_its_attributes(const Use *use)
{
    const Page *page = use->page;
    if (use->node->stays_text || !shortcode_starts_with_pair(use->node->arguments) ||
        name_sense(page->arena, &page->site->mapping->plugins.gates, use->name) != NAME_IS_GATE)
        return false;
    const Pieces pieces = pieces_of_attributes(page, use->name, use->attributes, NULL);
    return pieces.len || pieces.has_hidden;
}

// Its opening tag stood where no node is made, such as in code.
static void report_if_end_of_gate(Page *page, const StoredNode *node)
{
    const Rule *rule = shortcode_meaning(page, node->name, S(""), true).rule;
    if (rule && rule_always_hides(rule))
        warn_with(page->warnings, warning_of_shortcode(WARN_POSSIBLY_RESTRICTED, node->name),
                  "%.*s closes nothing, so what stands before it is published and may have been hidden",
                  STR_ARG(node->source));
}

// False if its rule does not apply, and it stays text.
static bool run(const Use *use, Meaning meaning)
{
    if (meaning.rule && rule_apply(use, meaning.rule) != RULE_DOES_NOT_APPLY)
        return true;
    if (meaning.handler)
        meaning.handler(use);
    return meaning.handler != NULL;
}

// Returns where reading goes on.
static HtmlPosition expand_shortcode(Expander *expander, size_t index, const StoredNode *outer)
{
    Page *page = expander->page;
    const StoredNode *node = node_at(expander, index);
    size_t closer = find_closer(expander, index);
    Meaning meaning = {0};
    if (!node->stays_text)
        meaning = shortcode_meaning(page, node->name, node->arguments, node->encloses || closer != NOT_FOUND);
    const bool is_gate = meaning.rule && rule_always_hides(meaning.rule);
    if (stands_alone(expander, meaning.rule, index, closer))
        closer = NOT_FOUND;
    else if (is_gate && closer != NOT_FOUND)
        closer = outermost_closer(expander, index, closer);
    Use use = {.page = page, .out = &expander->out, .node = node, .name = node->name};
    use.attributes = shortcode_attributes(page->arena, node->arguments);
    HtmlPosition end = enclose(expander, index, closer, &use);
    if (is_gate && closer == NOT_FOUND && node->encloses) {
        // Its closing tag is in a comment or in code, and to stop here would publish what it hides.
        use.last = NULL;
        end = html_end(expander->html);
    }
    const bool is_known = meaning_is_known(meaning);
    if (is_known && is_escaped(expander, end))
        return put_escaped(expander, index, end);
    if (is_known && !use.attributes)
        error_set(page->error, "the shortcode [%.*s] has more than %d attributes", STR_ARG(use.name), LIMIT_ATTRIBUTES);
    if (!is_gate && has_branch_for_members(&use)) {
        use_hide(&use, WARN_MEMBERS_ONLY, "has a branch for members, and is left out");
        return end;
    }
    if (!is_known && closer == NOT_FOUND && hides_its_attributes(&use)) {
        use_hide(&use, WARN_MEMBERS_ONLY, "was by its name for members only, and is left out");
        return end;
    }
    const bool needs_check = is_known ? !is_gate : closer != NOT_FOUND;
    if (failed(page->error) || (needs_check && !check_visibility(&use, meaning.rule)) || run(&use, meaning))
        return end;
    const bool is_module = !is_known && !node->stays_text && use.attributes && is_builder_column(outer) &&
                           may_be_module(node->name, node->arguments);
    if (is_module && ((!needs_check && !check_visibility(&use, NULL)) || put_module(&use, outer)))
        return end;
    report_if_shortcode(expander, index, node->stays_text ? node->source.len : 0);
    if (!node->stays_text)
        buf_add(&expander->out.text, node->source);
    return html_after_part(expander->html, index);
}

static void report_typed_notation(Page *page, const StoredNode *node)
{
    const WarningCode code = node->kind == STORED_FOOTNOTE ? WARN_TYPED_FOOTNOTE : WARN_TYPED_MATH;
    const Str source = str_trim(str_slice(node->source, 0, str_find_char(node->source, 2, '['))); // A gate may follow.
    if (page->warnings->counts[code] == 0)
        warn(page->warnings, code, NO_SUBJECT, "%.*s%s is left as text", SNIPPET(source));
}

// A builder's is left over from an element that was deleted. Any other may be what the author meant to show.
static void put_stray_closer(HtmlBuf *out, const StoredNode *closer)
{
    if (is_builder_name(closer->name))
        put_tags(out, "<div></div>");
    else
        buf_add(&out->text, closer->source);
}

static void put_leaf(Expander *expander, const StoredNode *node)
{
    Page *page = expander->page;
    HtmlBuf *out = &expander->out;
    switch (node->kind) {
    case STORED_FORMULA: put_part(out, (Part){.kind = PART_MATH, .text = formula_tex(page->arena, node)}); break;
    case STORED_DISPLAY_FORMULA:
        put_part(out, (Part){.kind = PART_DISPLAY_MATH, .text = formula_tex(page->arena, node)});
        break;
    case STORED_FOOTNOTE:
        put_part(out, (Part){.kind = PART_FOOTNOTE, .content = expand_stored(page, node->inside, SYNTAX_OF_A_LABEL)});
        break;
    case STORED_LONE_URL:
        put_part(out, (Part){.kind = PART_LONE_URL,
                             .text = entities_decode(page->arena, node->source, ENTITIES_IN_ATTRIBUTE)});
        break;
    default: put_stray_closer(out, node); break;
    }
}

// Returns where reading goes on.
static HtmlPosition expand_part(Expander *expander, size_t index)
{
    const StoredNode *node = node_at(expander, index);
    if (!node) {
        Part part = *expander->html.parts[index].part;
        part.content = expand_shortcodes(expander->page, part.content);
        put_part(&expander->out, part);
    } else if (node->kind == STORED_SHORTCODE) {
        const StoredNode *outer = expander->page->node;
        expander->page->node = node;
        const HtmlPosition end = expand_shortcode(expander, index, outer);
        expander->page->node = outer;
        return end;
    } else if (node->stays_text) {
        report_typed_notation(expander->page, node);
    } else {
        if (node->kind == STORED_SHORTCODE_END)
            report_if_end_of_gate(expander->page, node);
        put_leaf(expander, node);
    }
    return html_after_part(expander->html, index);
}

// WordPress first takes a lone shortcode out of its paragraph. To a browser that changes nothing.
Html expand_shortcodes(Page *page, Html html)
{
    if (html.part_count == 0)
        return html;
    if (page->shortcode_depth >= LIMIT_SHORTCODE_DEPTH) {
        error_set(page->error, "its shortcodes are nested more than %d deep", LIMIT_SHORTCODE_DEPTH);
        return html_of(S(""));
    }
    page->shortcode_depth++;
    Expander expander = {.page = page, .html = html, .out = html_buf_new(page->arena)};
    index_closers(&expander);
    HtmlPosition at = {0};
    while (at.part < html.part_count && !page->rest_is_hidden && !failed(page->error)) {
        expander.text_before = str_slice(html.text, at.at, html_before_part(html, at.part).at);
        buf_add(&expander.out.text, expander.text_before);
        const StoredNode *node = node_at(&expander, at.part);
        const ViewStart start = view_start(page, &expander.out);
        at = expand_part(&expander, at.part);
        if (page->view && node)
            view_end(page, &expander.out, node, start);
    }
    if (!page->rest_is_hidden)
        buf_add(&expander.out.text, str_from(html.text, at.at));
    page->shortcode_depth--;
    return html_buf_view(&expander.out);
}

Html expand_stored(Page *page, Str text, StoredSyntax syntax)
{
    return expand_shortcodes(page, render_blocks(page, stored_parse(page, text, syntax)));
}
