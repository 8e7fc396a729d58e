#include "wordpress/rule_run.h"

#include "html/entities.h"
#include "wordpress/attachments.h"
#include "wordpress/deferred.h"
#include "wordpress/former_codes.h"
#include "wordpress/gated_text.h"
#include "wordpress/meaning.h"
#include "wordpress/post_lists.h"
#include "wordpress/rule_html.h"
#include "wordpress/services.h"

static RuleOutcome apply(RuleValues values, const Rule *rule);

static bool conditions_hold(const RuleValues *values, const Rule *rule)
{
    const Scope scope = rule_scope(values);
    return (!condition_is_set(&rule->when) || condition_holds(&rule->when, &scope)) &&
           !condition_holds(&rule->unless, &scope);
}

static const Value *decoded(Arena *arena, const Value *attributes)
{
    Value *texts = value_map(arena);
    for (size_t i = 0; i < value_len(attributes); i++) {
        const Str text = entities_decode(arena, value_text(value_at(attributes, i)), ENTITIES_TERMINATED);
        value_add(arena, texts, attributes->members.items[i].key, value_string(arena, text));
    }
    return texts;
}

static void put_markdown_template(const Use *use, const Template *template)
{
    if (use_is_shortcode(use)) {
        put_template(use->out, template, use->name, decoded(use->page->arena, use->attributes), use_content(use));
        return;
    }
    put_tags(use->out, "<div>");
    put_template(use->out, template, use->name, without_gated_values(use->page, use->node, use->attributes),
                 use->content);
    put_tags(use->out, "</div>");
}

static void put_content_as_code(const Use *use)
{
    put_tags(use->out, "<pre");
    buf_attribute(&use->out->text, "data-language", value_find_text(use->attributes, "language"));
    buf_format(&use->out->text, ">%.*s</pre>", STR_ARG(html_as_stored(use->page->arena, use->content)));
}

static void hide_the_rest(const Use *use)
{
    Use rest = *use;
    rest.last = NULL;
    use_hide(&rest, WARN_MEMBERS_ONLY, "and all that follows it are left out");
    page_hide_the_rest(use->page);
}

static void hide_for_members(const Use *use, const Rule *rule)
{
    const bool encloses = use->node->encloses || use->last != use->node;
    use_hide(use, WARN_MEMBERS_ONLY,
             encloses ? "and what it hides are left out" : "was for members only, and is left out");
    if (rule_may_mark_a_paywall(rule))
        warn_with(use->page->warnings, use_warning(use, WARN_POSSIBLY_RESTRICTED),
                  "what follows %.*s is published, though by that name it may have been for members only",
                  STR_ARG(use_label(use)));
}

static void take_simple_action(const RuleValues *values, const Rule *rule)
{
    const Use *use = values->use;
    switch (rule->action) {
    case RULE_UNWRAP:
    case RULE_KEEP: html_add(use->out, values->content->is_known ? rule_content(values) : use_content(use)); break;
    case RULE_CODE: put_content_as_code(use); break;
    case RULE_DROP:
    case RULE_DECORATION: use_drop(use); break;
    case RULE_WIDGET: use_report_widget(use, use_dropped_code(use)); break;
    case RULE_FORM: use_report(use, WARN_DROPPED_FORM, "is a form, and is left out"); break;
    case RULE_HIDDEN: use_hide(use, WARN_HIDDEN_FROM_VISITORS, "was hidden from visitors, and is left out"); break;
    case RULE_MEMBERS_ONLY: hide_for_members(use, rule); break;
    case RULE_PAYWALL: hide_the_rest(use); break;
    case RULE_FOOTNOTE: put_part(use->out, (Part){.kind = PART_FOOTNOTE, .content = rule_content(values)}); break;
    case RULE_EMBED:
    case RULE_FRAME: put_service(use, rule); break;
    case RULE_POSTS: put_rule_posts(values, rule); break;
    case RULE_TEMPLATE: put_markdown_template(use, &rule->template); break;
    default: break;
    }
}

static RuleOutcome better(RuleOutcome a, RuleOutcome b)
{
    if (a == RULE_APPLIED || b == RULE_APPLIED)
        return RULE_APPLIED;
    return a == RULE_GAVE_NOTHING ? a : b;
}

static bool is_fixed_html(const Rule *rule)
{
    return rule->action == RULE_HTML && rule->template.pieces.len == 1 &&
           rule->template.pieces.items[0].name.len == 0 && !template_is_set(&rule->each) &&
           !condition_is_set(&rule->when);
}

// A heading or a list's tags are taken back if nothing comes to stand with them.
static RuleOutcome apply_sequence(const RuleValues *values, const Rule *rule)
{
    HtmlBuf *out = values->use->out;
    const HtmlPosition start = html_buf_end(out);
    RuleOutcome outcome = RULE_GAVE_NOTHING;
    bool is_all_fixed = true;
    for (size_t i = 0; i < rule->rules.len; i++) {
        const RuleOutcome own = apply(*values, rule->rules.items[i]);
        if (is_fixed_html(rule->rules.items[i]))
            continue;
        is_all_fixed = false;
        outcome = better(outcome, own);
    }
    if (is_all_fixed)
        return RULE_APPLIED;
    if (outcome != RULE_APPLIED)
        html_buf_truncate(out, start);
    return outcome;
}

static RuleOutcome take_action(const RuleValues *values, const Rule *rule)
{
    if (failed(values->use->page->error) || !conditions_hold(values, rule))
        return RULE_DOES_NOT_APPLY;
    if (rule->action == RULE_HTML)
        return put_rule_html(values, &rule->template) ? RULE_APPLIED : RULE_GAVE_NOTHING;
    if (rule->action == RULE_SEQUENCE)
        return apply_sequence(values, rule);
    if (rule->action != RULE_ALTERNATIVES) {
        take_simple_action(values, rule);
        return RULE_APPLIED;
    }
    RuleOutcome outcome = RULE_DOES_NOT_APPLY;
    for (size_t i = 0; i < rule->rules.len && outcome != RULE_APPLIED; i++)
        outcome = better(outcome, apply(*values, rule->rules.items[i]));
    return outcome;
}

static const Post *find_item(const RuleValues *values, const Rule *rule, Str id)
{
    Page *page = values->use->page;
    const Post *post = site_keyed_item(page->site, page->arena, rule->item_type, id);
    if (!post)
        post = site_item(page->site, id, rule->item_type.len ? str_terminated(page->arena, rule->item_type) : NULL);
    if (post && post->upload)
        return attachment_named(page, id);
    if (post && post->published && post->span.length)
        return post;
    const Str label = use_label(values->use);
    Warning warning = warning_new(WARN_MISSING_REFERENCE, NO_SUBJECT);
    warning.former = former_code(values->use->node, warning.code);
    warn_with(page->warnings, warning, "%.*s shows item %.*s%s, which is %s", STR_ARG(label), SNIPPET(id),
              post ? "not published" : "not in the export");
    return NULL;
}

static RuleOutcome apply_to_members(RuleValues values, const Rule *rule)
{
    if (!template_is_set(&rule->each))
        return take_action(&values, rule);
    const Scope scope = rule_scope(&values);
    const Value *list = template_value(&rule->each, &scope);
    RuleOutcome outcome = RULE_GAVE_NOTHING;
    for (size_t i = 0; i < value_len(list) && page_expand(values.use->page, 1); i++) {
        values.member = value_at(list, i);
        values.index = i;
        if (values.member)
            outcome = better(outcome, take_action(&values, rule));
    }
    return outcome;
}

// As deep as the rule, which has its limit.
static RuleOutcome apply(RuleValues values, const Rule *rule)
{
    if (!template_is_set(&rule->item))
        return apply_to_members(values, rule);
    Page *page = values.use->page;
    const Scope scope = rule_scope(&values);
    const Str id = str_trim(value_text(template_value(&rule->item, &scope)));
    if (id.len == 0)
        return RULE_DOES_NOT_APPLY;
    Item item;
    values.post = find_item(&values, rule, id);
    values.item = &item;
    if (!values.post || page_is_rendering(page, values.post) || !page_pull(page, values.post, &item))
        return RULE_GAVE_NOTHING;
    const OpenItem open = {values.post, page->open_item};
    page->open_item = &open;
    const RuleOutcome outcome = apply_to_members(values, rule);
    page->open_item = open.outer;
    return outcome;
}

RuleOutcome rule_apply(const Use *use, const Rule *rule)
{
    RuleContent content = {0};
    const RuleValues values = {.use = use, .content = &content};
    const RuleOutcome outcome = apply(values, rule);
    if (outcome == RULE_GAVE_NOTHING)
        html_add(use->out, rule_content(&values));
    return outcome;
}

static bool condition_reads_content(const Condition *condition)
{
    for (size_t i = 0; i < condition->ways.len; i++) {
        const Tests *tests = &condition->ways.items[i];
        for (size_t j = 0; j < tests->len; j++)
            if (template_uses(&tests->items[j].value, "content") || template_uses(&tests->items[j].value, "blocks"))
                return true;
    }
    return false;
}

static bool leaves_out(RuleAction action)
{
    return action_hides(action) || action == RULE_DROP || action == RULE_DECORATION || action == RULE_WIDGET ||
           action == RULE_FORM || action == RULE_POSTS;
}

// The first rule whose conditions hold, or that cannot be judged without the content. NULL if none applies.
static const Rule *first_choice(const RuleValues *values, const Rule *rule, bool *is_certain)
{
    if (template_is_set(&rule->item) || template_is_set(&rule->each) || condition_reads_content(&rule->when) ||
        condition_reads_content(&rule->unless)) {
        *is_certain = false;
        return rule;
    }
    if (!conditions_hold(values, rule))
        return NULL;
    if (rule->action != RULE_ALTERNATIVES)
        return rule;
    const Rule *choice = NULL;
    for (size_t i = 0; i < rule->rules.len && !choice; i++)
        choice = first_choice(values, rule->rules.items[i], is_certain);
    return choice;
}

bool rule_ignores_content(const Use *use, const Rule *rule)
{
    bool is_certain = true;
    const Rule *choice =
        first_choice(&(RuleValues){.use = use, .content = &(RuleContent){.is_known = false}}, rule, &is_certain);
    return choice && is_certain && leaves_out(choice->action);
}
