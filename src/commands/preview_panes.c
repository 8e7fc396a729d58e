#include "commands/preview_panes.h"

#include "base/url.h"
#include "document/build.h"
#include "markdown/dialect.h"
#include "site/pictures.h"
#include "wordpress/conventions.h"
#include "wordpress/rendered_body.h"
#include "wordpress/stored_view.h"

typedef struct {
    const Conversion *conversion;
    Arena *arena;
    const Site *site;
    const Post *post;
    Error error;
    Page page;       // that the stored view was rendered on
    HashIndex spots; // the origin of a node -> WarningIndexes
} Marking;

// The same in every tree that is parsed from one HTML.
static const void *origin_of(const Node *node)
{
    return node->kind == NODE_PART ? (const void *)node->part : node->name.ptr;
}

static Str key_of(const void *const *origin)
{
    return (Str){(const char *)origin, sizeof *origin};
}

static void note_built(void *context, const Node *node, size_t earlier_warnings)
{
    Marking *marking = context;
    const void *origin = origin_of(node);
    if (!origin || marking->page.view->heard.list.len == earlier_warnings)
        return;
    WarningIndexes *indexes = NEW(marking->arena, WarningIndexes);
    *indexes = view_take_warnings(marking->page.view, earlier_warnings);
    *hash_index_slot(marking->arena, &marking->spots, key_of(&origin)) = indexes;
}

static void mark_token(Pane *pane, size_t at, const WarningIndexes *indexes)
{
    for (size_t i = 0; indexes && i < indexes->len; i++)
        pane_mark(pane, indexes->items[i], at, pane->tokens.items[at].end);
}

static void mark_elements(Marking *marking, Html html, Pane *pane)
{
    StoredView *view = marking->page.view;
    Error error = {.arena = marking->arena};
    const BuildOptions options = {.arena = marking->arena,
                                  .rules = &marking->site->mapping->body,
                                  .warnings = &view->heard,
                                  .error = &error,
                                  .conventions = &WORDPRESS_CONVENTIONS,
                                  .observer = &(BuildObserver){note_built, marking}};
    Document document;
    document_build(&options, html, &document);
    // The parser's own are about a tag that runs to the end.
    const WarningIndexes rest = view_take_warnings(view, 0);
    for (size_t i = 0; i < rest.len; i++)
        if (view->wanted->list.items[rest.items[i]].code == WARN_DROPPED_ELEMENT)
            pane_mark(pane, rest.items[i], pane->tokens.len, pane->tokens.len);
    for (size_t i = 0; i < pane->tokens.len && marking->spots.len; i++) {
        const Node *node = pane->tokens.items[i].node;
        const void *origin = node ? origin_of(node) : NULL;
        const WarningIndexes *indexes = origin ? hash_index_get(&marking->spots, key_of(&origin)) : NULL;
        mark_token(pane, i, indexes);
    }
}

static Str address_of(Arena *arena, const Node *node)
{
    if (node->kind == NODE_PART)
        return node->part->kind == PART_LONE_URL || node->part->kind == PART_EMBED ? node->part->text : S("");
    const Str own = node_attribute(arena, node, node->tag == TAG_A ? "href" : "src");
    const bool is_player = node->tag == TAG_VIDEO || node->tag == TAG_AUDIO;
    const Node *source = is_player && own.len == 0 ? node_find(node, TAG_SOURCE) : NULL;
    return source ? node_attribute(arena, source, "src") : own;
}

// Markdown's writer quotes an address that it refuses.
static bool quotes_address(const Warning *warning, Str url)
{
    enum { RECOGNISED_BYTES = 60 };
    const bool is_refusal =
        warning->code == WARN_UNSAFE_URL || (warning->code == WARN_DROPPED_SCRIPT && url_is_active(url));
    return is_refusal && str_find(warning->message, 0, utf8_truncate(url, RECOGNISED_BYTES)) != NOT_FOUND;
}

static void mark_addresses(Marking *marking, Pane *pane)
{
    StoredView *view = marking->page.view;
    Error error = {.arena = marking->arena};
    Resolver resolver = {.arena = marking->arena,
                         .site = marking->site,
                         .post = marking->post,
                         .warnings = &view->heard,
                         .error = &error};
    const size_t *counts = view->wanted->counts;
    const bool has_refusals = counts[WARN_UNSAFE_URL] || counts[WARN_DROPPED_SCRIPT];
    for (size_t i = 0; i < pane->tokens.len && (counts[WARN_DEAD_LINK] || has_refusals); i++) {
        const Node *node = pane->tokens.items[i].node;
        const Str url = node ? url_tidy(marking->arena, address_of(marking->arena, node)) : S("");
        if (url.len == 0)
            continue;
        resolve_url(&resolver, url, node->tag == TAG_IMG ? USE_FILE : USE_LINK);
        WarningIndexes indexes = view_take_warnings(view, 0);
        for (size_t j = 0; j < view->wanted->list.len && has_refusals; j++)
            if (!pane_has_mark(pane, j) && quotes_address(&view->wanted->list.items[j], url))
                PUSH(marking->arena, &indexes, j);
        mark_token(pane, i, &indexes);
    }
}

static Str new_address(const Marking *marking, const Node *node, Str url)
{
    Warnings unheard = {.arena = marking->arena};
    Error error = {.arena = marking->arena};
    Resolver resolver = {
        .arena = marking->arena, .site = marking->site, .post = marking->post, .warnings = &unheard, .error = &error};
    if (node->tag == TAG_IMG)
        pictures_begin(&resolver);
    return resolve_url(&resolver, url, node->tag == TAG_A ? USE_LINK : USE_FILE).url;
}

// Which media files are missing is known only after the last post, so each element says which file it needs.
static void name_files(const Marking *marking, PostPanes *panes)
{
    Arena *arena = marking->arena;
    const Resolver *resolver = &marking->conversion->resolver;
    Map by_url = {0};
    for (size_t i = 0; i < resolver->media.len; i++)
        map_put(arena, &by_url, resolver->media.items[i].url, &resolver->media.items[i]);
    Pane *const both[] = {&panes->original, &panes->converted};
    for (size_t side = 0; side < COUNT(both) && by_url.len; side++) {
        for (size_t i = 0; i < both[side]->tokens.len; i++) {
            const Node *node = both[side]->tokens.items[i].node;
            Str url = node ? address_of(arena, node) : S("");
            if (url.len && both[side] == &panes->original)
                url = new_address(marking, node, url);
            const MediaRef *media = url.len ? map_get(&by_url, str_cut(&url, '#')) : NULL;
            if (media)
                pane_name_file(both[side], i, media->file);
        }
    }
}

// The audit and the comparison find text, and not a node. Their warnings quote it.
static void mark_quotations(const Warnings *warnings, Pane *pane)
{
    for (size_t i = 0; i < warnings->list.len; i++) {
        const Str message = warnings->list.items[i].message;
        const size_t start = str_find_char(message, 0, '"');
        if (!pane_has_mark(pane, i) && start != NOT_FOUND && !str_starts(message, "comment "))
            pane_mark_text(pane, i, str_slice(message, start + 1, str_find_last(message, '"')));
    }
}

static Page new_page(Marking *marking, const Item *item, Error *error)
{
    return (Page){.arena = marking->arena,
                  .site = marking->site,
                  .post = marking->post,
                  .item = item,
                  .error = error,
                  .markdown = marking->conversion->markdown_reader};
}

static Pane pane_of_html(const Marking *marking, Html html)
{
    Error error = {.arena = marking->arena};
    return pane_of(marking->arena, html, &WORDPRESS_CONVENTIONS, &error);
}

// What stands before the first cut, with an empty mark at its end. It only serves to find that place in another pane.
static Pane pane_before_cut(const Marking *marking, Str whole, Str cut)
{
    size_t same = 0;
    while (same < whole.len && same < cut.len && whole.ptr[same] == cut.ptr[same])
        same++;
    while (same > 0 && same < whole.len && !is_space(whole.ptr[same - 1]) && whole.ptr[same - 1] != '>')
        same--;
    if (same == whole.len)
        return (Pane){.arena = marking->arena};
    Pane pane = pane_of_html(marking, html_of(str_slice(whole, 0, same)));
    const Warnings *warnings = &marking->conversion->warnings;
    for (size_t i = 0; i < warnings->list.len; i++)
        if (warnings->list.items[i].code == WARN_HIDDEN_FROM_VISITORS)
            pane_mark(&pane, i, pane.tokens.len, pane.tokens.len);
    return pane;
}

static void copy_to_both(const Pane *from, PostPanes *panes, const bool *is_gone)
{
    pane_copy_marks(from, &panes->original, panes->is_from_snapshot ? NULL : is_gone);
    pane_copy_marks(from, &panes->converted, is_gone);
}

// The comparison has taken passages out of the stored content, and filled others. Their places are in the item as it
// was exported, which is never shown.
static void mark_revisions(Marking *marking, const Item *exported, PostPanes *panes, const bool *is_gone)
{
    const Conversion *conversion = marking->conversion;
    Error error = {.arena = marking->arena};
    Page page = new_page(marking, exported, &error);
    const Pane unrevised = pane_of_html(marking, render_stored_view(&page, &conversion->warnings, &(LiveVerdict){0}));
    copy_to_both(&unrevised, panes, is_gone);
    if (failed(&error) || !conversion->verdict.has_cuts)
        return;
    const Pane start = pane_before_cut(marking, page.root->source, conversion->verdict.content);
    copy_to_both(&start, panes, is_gone);
}

static const bool *gone_by_warning(Arena *arena, const Warnings *warnings)
{
    bool *is_gone = NEW_ARRAY(arena, bool, warnings->list.len + 1);
    for (size_t i = 0; i < warnings->list.len; i++) {
        const WarningCode code = warnings->list.items[i].code;
        is_gone[i] = warning_severity(code) == SEVERITY_LOSS || code == WARN_MEMBERS_ONLY ||
                     code == WARN_HIDDEN_FROM_VISITORS || code == WARN_FURNITURE_LEFT_OUT;
    }
    return is_gone;
}

Pane pane_of_markdown(const Conversion *conversion, MarkdownParser *parser, Str markdown, Error *error)
{
    Arena *arena = conversion->arena;
    const Dialect *dialect = dialect_named(conversion->resolver.site->mapping->body.dialect);
    if (dialect->file_link_suffix)
        markdown = str_replace(arena, markdown, str_concat(arena, S(")"), str_of(dialect->file_link_suffix)), S(")"));
    return pane_of(arena, html_of(markdown_to_html(parser, arena, markdown)), &WORDPRESS_CONVENTIONS, error);
}

// False if there is no snapshot of the post, or if it may hold what a rule hides: a style sheet can hide a passage that
// the live site sends.
static bool find_shown_body(Marking *marking, const Item *exported, Str *html, Str *caveat)
{
    if (post_is_from_snapshot(marking->site, marking->post)) {
        *html = page_prepare_stored(&marking->page, exported->content);
        return true;
    }
    if (!site_shown_body(marking->site, marking->arena, marking->post, html))
        return false;
    if (!marking->page.view->hides_something && !failed(&marking->error)) {
        *caveat = S("");
        return true;
    }
    *caveat = S("The original is what was stored, because the live site's page may hold a passage that a rule hides.");
    return false;
}

static void use_snapshot(Marking *marking, const Item *exported, PostPanes *panes, const bool *is_gone)
{
    Str shown = S("");
    if (!find_shown_body(marking, exported, &shown, &panes->caveat))
        return;
    const Str seen = without_hidden_elements(&marking->page, shown);
    view_take_warnings(marking->page.view, 0);
    const Pane stored = panes->original;
    panes->original = pane_of_html(marking, html_of(seen));
    panes->is_from_snapshot = true;
    mark_addresses(marking, &panes->original);
    pane_copy_marks(&stored, &panes->original, NULL);
    if (post_is_from_snapshot(marking->site, marking->post)) {
        const Pane start = pane_before_cut(marking, shown, seen);
        copy_to_both(&start, panes, is_gone);
    }
}

PostPanes panes_of_post(const Conversion *conversion, MarkdownParser *parser)
{
    Arena *arena = conversion->arena;
    const Warnings *warnings = &conversion->warnings;
    Marking marking = {conversion, arena, conversion->resolver.site, conversion->resolver.post, .error.arena = arena};
    marking.page = new_page(&marking, &conversion->item, &marking.error);
    const Html html = render_stored_view(&marking.page, warnings, &conversion->verdict);
    Error error = {.arena = arena};
    PostPanes panes = {.original = pane_of(arena, html, &WORDPRESS_CONVENTIONS, &marking.error),
                       .converted = pane_of_markdown(conversion, parser, conversion->body, &error)};
    if (failed(&marking.error) || failed(&error))
        panes.caveat =
            str_format(arena, "A pane is empty, because %.*s.", STR_ARG(str_or(marking.error.message, error.message)));
    else if (marking.page.view->applies_rewrites)
        panes.caveat = S("The original has the mapping's rewrites applied, because they may decide what is hidden.");
    const bool *is_gone = gone_by_warning(arena, warnings);
    if (warnings->list.len && !failed(&marking.error)) {
        mark_elements(&marking, html, &panes.original);
        mark_addresses(&marking, &panes.original);
        mark_addresses(&marking, &panes.converted);
        pane_copy_marks(&panes.original, &panes.converted, is_gone);
    }
    Item exported;
    if (site_has_snapshot(marking.site) && site_read(marking.site, arena, marking.post, &exported, &error)) {
        use_snapshot(&marking, &exported, &panes, is_gone);
        if (conversion->verdict.is_revised)
            mark_revisions(&marking, &exported, &panes, is_gone);
    }
    mark_quotations(warnings, &panes.original);
    pane_copy_marks(&panes.original, &panes.converted, is_gone);
    name_files(&marking, &panes);
    return panes;
}
