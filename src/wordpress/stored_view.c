#include "wordpress/stored_view.h"

#include "wordpress/stored_tag.h"

// What the warnings about one node say of it.
typedef struct {
    bool is_hidden, is_doubtful, is_form, is_text, is_lost;
} Heard;

static Heard heard_since(const Warnings *warnings, size_t earlier)
{
    Heard heard = {0};
    for (size_t i = earlier; i < warnings->list.len; i++) {
        const WarningCode code = warnings->list.items[i].code;
        heard.is_hidden |= code == WARN_MEMBERS_ONLY || code == WARN_HIDDEN_FROM_VISITORS;
        heard.is_doubtful |= code == WARN_POSSIBLY_RESTRICTED;
        heard.is_form |= code == WARN_DROPPED_FORM;
        heard.is_text |= code == WARN_UNKNOWN_SHORTCODE;
        heard.is_lost |= warning_severity(code) == SEVERITY_LOSS || code == WARN_UNKNOWN_BLOCK;
    }
    return heard;
}

WarningIndexes view_take_warnings(StoredView *view, size_t earlier)
{
    Warnings *heard = &view->heard;
    WarningIndexes indexes = {0};
    for (size_t i = earlier; i < heard->list.len; i++) {
        const Warning *equal = map_get(&view->by_message, heard->list.items[i].message);
        if (equal)
            PUSH(heard->arena, &indexes, (size_t)(equal - view->wanted->list.items));
        heard->counts[heard->list.items[i].code]--;
    }
    heard->list.len = earlier;
    return indexes;
}

static bool is_use(const StoredNode *node)
{
    return !node->stays_text &&
           (node->kind == STORED_SHORTCODE || node->kind == STORED_BLOCK || node->kind == STORED_ELEMENT);
}

static const Rule *own_rule(const Page *page, const StoredNode *node)
{
    const RuleTable *tables = page->site->mapping->plugins.tables[RULES_OF_THE_MAPPING];
    if (!is_use(node))
        return NULL;
    return rule_in_table(&tables[use_subject(&(Use){.node = node})], node->name);
}

// These arise where the view does not look: in the audit, the comparison, or a rule that it passes over.
static bool add_by_name(const StoredView *view, const StoredNode *node, bool has_own_rule, WarningIndexes *indexes)
{
    const size_t before = indexes->len;
    for (size_t i = 0; i < view->wanted->list.len && node->name.len && node->kind != STORED_SHORTCODE_END; i++) {
        const Warning *warning = &view->wanted->list.items[i];
        const bool is_unheard = warning->code == WARN_CONTENT_LEFT_OUT || warning->code == WARN_FILLED_FROM_LIVE_SITE;
        bool is_new = (has_own_rule || is_unheard) && str_eq(warning->subject, node->name);
        for (size_t j = 0; j < before && is_new; j++)
            is_new = indexes->items[j] != i;
        if (is_new)
            PUSH(view->heard.arena, indexes, i);
    }
    return indexes->len > before;
}

static void insert_part(HtmlBuf *out, HtmlPosition at, Part part)
{
    put_part(out, part);
    PlacedPart *parts = out->parts.items;
    const PlacedPart placed = {at.at, LAST(&out->parts).part};
    memmove(&parts[at.part + 1], &parts[at.part], (out->parts.len - 1 - at.part) * sizeof *parts);
    parts[at.part] = placed;
}

static TagDetail detail_for(Heard heard)
{
    if (heard.is_doubtful)
        return TAG_NAME_ONLY;
    return heard.is_form ? TAG_OF_A_FORM : TAG_WITH_ATTRIBUTES;
}

void view_end(Page *page, HtmlBuf *out, const StoredNode *node, ViewStart start)
{
    StoredView *view = page->view;
    const bool is_in_gate = page->warnings != &view->heard;
    if (is_in_gate || start.earlier_warnings > view->heard.list.len || start.position.at > out->text.len)
        return;
    const Heard heard = heard_since(&view->heard, start.earlier_warnings);
    view->hides_something |= heard.is_hidden;
    WarningIndexes indexes = view_take_warnings(view, start.earlier_warnings);
    const Rule *own = own_rule(page, node);
    const bool is_named = add_by_name(view, node, own != NULL, &indexes);
    // The owner may have dropped it because it was private.
    if (own && heard.is_doubtful && own->action != RULE_UNWRAP && !template_uses(&own->template, "content")) {
        html_buf_truncate(out, start.position);
        view->hides_something = true;
    }
    const bool has_tag = is_use(node) && !heard.is_text;
    if (has_tag && !heard.is_hidden && (own || is_named || heard.is_lost))
        insert_part(out, start.position,
                    (Part){.kind = PART_STORED_TAG, .text = stored_tag(page, node, detail_for(heard))});
    for (size_t i = 0; i < indexes.len; i++) {
        Part spot = {.kind = PART_SPOT_START, .warning = indexes.items[i]};
        if (node->stays_text)
            spot.text = node->source;
        else
            put_part(out, (Part){.kind = PART_SPOT_END, .warning = spot.warning});
        insert_part(out, start.position, spot);
    }
}

void put_as_stored(const Use *use)
{
    html_add(use->out, use_content(use));
    if (use->last && use->last != use->node)
        put_part(use->out, (Part){.kind = PART_STORED_TAG, .text = use->last->source});
}

static bool is_slice_of(Str part, Str whole)
{
    const uintptr_t at = (uintptr_t)part.ptr;
    return part.len && at >= (uintptr_t)whole.ptr && at + part.len <= (uintptr_t)whole.ptr + whole.len;
}

// A rewrite may make a gate, as by turning `[aside]` into `[members]`. It made none if each hidden passage was stored
// as it is.
static bool rewrites_may_hide(const Page *rewritten)
{
    enum { MOST_PASSAGES = 100 };
    if (post_is_from_snapshot(rewritten->site, rewritten->post))
        return rewritten->view->hides_something;
    const Str body = rewritten->root->source;
    const Str stored = with_plain_line_ends(rewritten->arena, rewritten->item->content);
    size_t passages = 0;
    for (size_t i = 0; i < rewritten->omissions.len; i++) {
        const Omission *omission = &rewritten->omissions.items[i];
        if (omission->kind != OMITTED_HIDDEN || !omission->first)
            continue;
        const Str first = omission->first->source;
        const Str last = omission->last ? omission->last->source : str_from(body, body.len - 1);
        if (++passages > MOST_PASSAGES || !is_slice_of(first, body) || !is_slice_of(last, body) || last.ptr < first.ptr)
            return true;
        const Str passage = {first.ptr, (size_t)(last.ptr - first.ptr) + last.len};
        if (str_occurrences(stored, passage) < str_occurrences(body, passage))
            return true;
    }
    return false;
}

static Html render_with(Page *page, StoredView view, const LiveVerdict *verdict)
{
    page->view = NEW(page->arena, StoredView);
    *page->view = view;
    page->warnings = &page->view->heard;
    const Html html = live_render(page, verdict);
    page->view->hides_something |= heard_since(&page->view->heard, 0).is_hidden;
    view_take_warnings(page->view, 0);
    return html;
}

Html render_stored_view(Page *page, const Warnings *wanted, const LiveVerdict *verdict)
{
    StoredView view = {.wanted = wanted, .heard = {.arena = page->arena}};
    for (size_t i = 0; i < wanted->list.len; i++)
        map_put(page->arena, &view.by_message, wanted->list.items[i].message, &wanted->list.items[i]);
    if (page->site->mapping->content_rewrites.len == 0)
        return render_with(page, view, verdict);
    const Page fresh = *page;
    view.applies_rewrites = true;
    const Html rewritten = render_with(page, view, verdict);
    if (verdict->is_revised || failed(page->error) || rewrites_may_hide(page))
        return rewritten;
    *page = fresh;
    view.applies_rewrites = false;
    return render_with(page, view, verdict);
}
