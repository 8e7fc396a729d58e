#include "wordpress/post_lists.h"

#include "base/limits.h"
#include "html/entities.h"
#include "site/terms.h"
#include "wordpress/former_codes.h"

enum { DEFAULT_COUNT = 10, ALL_POSTS = 1 << 30 };

static PostOrder order_named(Str name)
{
    if (str_in(name, "title post_title name"))
        return BY_TITLE;
    if (str_in(name, "modified post_modified"))
        return BY_MODIFIED;
    if (str_is(name, "menu_order"))
        return BY_MENU_ORDER;
    return str_is_nocase(name, "id") ? BY_ID : BY_DATE;
}

static size_t count_of(const Value *value, size_t otherwise)
{
    const int64_t count = str_int_or(value_text(value), 0);
    if (count == 0)
        return otherwise;
    return count < 0 || count > ALL_POSTS ? ALL_POSTS : (size_t)count;
}

PostList post_list_new(const PostListSettings *settings)
{
    return (PostList){.query = {.type = str_or(value_text(settings->type), S("post")),
                                .order = order_named(value_text(settings->order_by)),
                                .descending = !str_is_nocase(value_text(settings->order), "asc"),
                                .count = count_of(settings->count, DEFAULT_COUNT)},
                      .offset = count_of(settings->offset, 0) % ALL_POSTS};
}

static Strs names_in(Arena *arena, const Value *value)
{
    Strs names = {0};
    for (size_t i = 0; i < value_len(value); i++) {
        const Value *member = value_at(value, i);
        const Str name =
            str_or(value_text(member), str_or(value_find_text(member, "id"), value_find_text(member, "value")));
        if (name.len)
            PUSH(arena, &names, name);
    }
    for (Str rest = value_text(value); rest.len;) {
        const Str name = str_trim(str_cut(&rest, ','));
        if (name.len && !str_is(name, "0"))
            PUSH(arena, &names, name);
    }
    return names;
}

static void filter_by_terms(Page *page, PostList *list, Str taxonomy, const Value *terms, bool excludes)
{
    Arena *arena = page->arena;
    const Strs names = names_in(arena, terms);
    PostFilter filter = {.excludes = excludes};
    for (size_t i = 0; i < names.len; i++) {
        const Term *term = site_term_with_id(page->site, arena, taxonomy, names.items[i]);
        if (!term)
            term = site_term(page->site, arena, taxonomy, names.items[i]);
        if (term)
            PUSH(arena, &filter.traits, trait_of_term(arena, taxonomy, term->record.slug));
    }
    if (filter.traits.len)
        PUSH(arena, &list->query.filters, filter);
    else if (names.len)
        list->is_unknowable = true;
}

void post_list_require_terms(Page *page, PostList *list, Str taxonomy, const Value *ids_or_slugs)
{
    const size_t filters = list->query.filters.len;
    filter_by_terms(page, list, taxonomy, ids_or_slugs, false);
    if (list->query.filters.len > filters)
        list->puts_sticky_first = false;
}

void post_list_exclude_terms(Page *page, PostList *list, Str taxonomy, const Value *ids_or_slugs)
{
    filter_by_terms(page, list, taxonomy, ids_or_slugs, true);
}

static void require_one_of(Page *page, PostList *list, const Value *ids, Str (*trait_of)(Arena *, Str))
{
    PostFilter filter = {.traits = names_in(page->arena, ids)};
    for (size_t i = 0; i < filter.traits.len; i++)
        filter.traits.items[i] = trait_of(page->arena, filter.traits.items[i]);
    if (filter.traits.len)
        PUSH(page->arena, &list->query.filters, filter);
}

// Old exports give authors no id, and then nothing says whose posts are meant.
void post_list_require_authors(Page *page, PostList *list, const Value *ids)
{
    const AuthorIndex *authors = &page->site->authors;
    bool has_ids = false;
    for (size_t i = 0; i < authors->all.len && !has_ids; i++)
        has_ids = authors->all.items[i]->record.id.len > 0;
    if (!has_ids && names_in(page->arena, ids).len)
        list->is_unknowable = true;
    require_one_of(page, list, ids, trait_of_author);
}

void post_list_require_parents(Page *page, PostList *list, const Value *ids)
{
    require_one_of(page, list, ids, trait_of_parent);
}

void post_list_exclude_posts(Page *page, PostList *list, const Value *ids)
{
    const Strs names = names_in(page->arena, ids);
    for (size_t i = 0; i < names.len; i++)
        PUSH(page->arena, &list->excluded_ids, names.items[i]);
}

void post_list_add_filter(Page *page, PostList *list, Str trait, bool excludes)
{
    PostFilter filter = {.excludes = excludes};
    PUSH(page->arena, &filter.traits, trait);
    PUSH(page->arena, &list->query.filters, filter);
}

static Listing ask(Page *page, const PostQuery *query)
{
    const Listing listing = site_list(page->site, query, page->error);
    return page_expand(page, listing.len) ? listing : (Listing){0};
}

static Listing with_sticky_first(Page *page, Str type, const Listing *found, Map *passed_over)
{
    Arena *arena = page->arena;
    Listing posts = {0};
    for (size_t i = 0; i < found->len; i++)
        if (found->items[i]->is_sticky && set_add(arena, passed_over, found->items[i]->post->id))
            PUSH(arena, &posts, found->items[i]);
    PostList all_sticky = {.query = {.type = type, .descending = true, .count = ALL_POSTS}};
    post_list_add_filter(page, &all_sticky, TRAIT_STICKY, false);
    const Listing sticky = ask(page, &all_sticky.query);
    for (size_t i = 0; i < sticky.len; i++)
        if (!set_has(passed_over, sticky.items[i]->post->id))
            PUSH(arena, &posts, sticky.items[i]);
    for (size_t i = 0; i < found->len; i++)
        if (!found->items[i]->is_sticky)
            PUSH(arena, &posts, found->items[i]);
    return posts;
}

// Posts are excluded only here, so that lists which each leave out their own post ask the same question.
static Listing posts_in(Page *page, const PostList *list)
{
    Map excluded = {0};
    for (size_t i = 0; i < list->excluded_ids.len; i++)
        set_add(page->arena, &excluded, list->excluded_ids.items[i]);
    PostQuery query = list->query;
    query.count += list->offset + list->excluded_ids.len;
    const Listing all = ask(page, &query);
    Listing found = {0};
    size_t skipped = 0;
    for (size_t i = 0; i < all.len && found.len < list->query.count; i++)
        if (!set_has(&excluded, all.items[i]->post->id) && skipped++ >= list->offset)
            PUSH(page->arena, &found, all.items[i]);
    return list->puts_sticky_first ? with_sticky_first(page, query.type, &found, &excluded) : found;
}

// An export of pages alone says nothing of the posts.
bool post_list_was_empty(Page *page, const PostList *list)
{
    const PostQuery any = {.type = list->query.type, .descending = true, .count = 1};
    return !list->is_unknowable && ask(page, &any).len > 0 && posts_in(page, list).len == 0;
}

static bool is_on_new_site(const Post *post)
{
    return post->fate == FATE_CONVERT || post_served_at(post).len > 0;
}

static void open_entry(const Use *use, const Listed *listed)
{
    Page *page = use->page;
    const Post *post = listed->post;
    const size_t start = use->out->text.len;
    const Str by_id = str_format(page->arena, "%.*s/?p=%.*s", STR_ARG(page->site->blog.home), STR_ARG(post->id));
    put_tags(use->out, "<li><a");
    buf_attribute(&use->out->text, "href", str_or(post->link, by_id));
    put_tags(use->out, ">");
    buf_html(&use->out->text, str_or(listed->title, str_or(post->name, post->id)));
    put_tags(use->out, "</a>");
    page_expand(page, use->out->text.len - start);
}

static void report_list(const Use *use, bool is_shown)
{
    const WarningCode left_out = use_dropped_code(use);
    if (!is_shown) {
        use_report(use, left_out, "is left out, since what it listed is not among the converted posts");
        return;
    }
    const Str label = use_label(use);
    page_omit(use->page, OMITTED_REPORTED, use->node, use->last);
    Warning warning = use_warning(use, WARN_POST_LIST);
    warning.former = former_code(use->node, left_out);
    warn_with(use->page->warnings, warning, "%.*s is now a fixed list of what it showed at the export's date",
              STR_ARG(label));
}

// Ends the list that began at `start`, or takes it back if it has no entry.
static bool close_list(HtmlBuf *out, HtmlPosition start)
{
    if (out->text.len == start.at + strlen("<ul>")) {
        html_buf_truncate(out, start);
        return false;
    }
    put_tags(out, "</ul>");
    return true;
}

void put_post_list(const Use *use, const PostList *list)
{
    const Listing posts = list->is_unknowable ? (Listing){0} : posts_in(use->page, list);
    const HtmlPosition start = html_buf_end(use->out);
    put_tags(use->out, "<ul>");
    for (size_t i = 0; i < posts.len && !failed(use->page->error); i++) {
        if (!is_on_new_site(posts.items[i]->post))
            continue;
        open_entry(use, posts.items[i]);
        put_tags(use->out, "</li>");
    }
    report_list(use, close_list(use->out, start) || post_list_was_empty(use->page, list));
}

void put_rule_posts(const RuleValues *values, const Rule *rule)
{
    Page *page = values->use->page;
    const Scope scope = rule_scope(values);
    Value *given = value_map(page->arena);
    for (size_t i = 0; i < rule->query.len; i++)
        value_add(page->arena, given, rule->query.items[i].key, template_value(&rule->query.items[i].value, &scope));
    PostList list = post_list_new(&(PostListSettings){value_member(given, S("type")), value_member(given, S("count")),
                                                      value_member(given, S("offset")), value_member(given, S("order")),
                                                      value_member(given, S("order_by"))});
    post_list_require_terms(page, &list, S("category"), value_member(given, S("categories")));
    post_list_require_terms(page, &list, S("post_tag"), value_member(given, S("tags")));
    post_list_require_authors(page, &list, value_member(given, S("authors")));
    post_list_require_parents(page, &list, value_member(given, S("parents")));
    post_list_exclude_posts(page, &list, value_member(given, S("exclude")));
    put_post_list(values->use, &list);
}

// A page that the new site lacks gives its place to those below it.
static void put_pages_below(const Use *use, Str parent_id, Map *seen, size_t depth)
{
    Page *page = use->page;
    if (depth == LIMIT_BLOCK_DEPTH || !set_add(page->arena, seen, parent_id))
        return;
    PostList list = {.query = {.type = S("page"), .order = BY_MENU_ORDER, .count = ALL_POSTS}};
    post_list_add_filter(page, &list, trait_of_parent(page->arena, parent_id), false);
    const Listing pages = ask(page, &list.query);
    for (size_t i = 0; i < pages.len && !failed(page->error); i++) {
        const Post *post = pages.items[i]->post;
        if (!is_on_new_site(post)) {
            put_pages_below(use, post->id, seen, depth + 1);
            continue;
        }
        open_entry(use, pages.items[i]);
        const HtmlPosition start = html_buf_end(use->out);
        put_tags(use->out, "<ul>");
        put_pages_below(use, post->id, seen, depth + 1);
        close_list(use->out, start);
        put_tags(use->out, "</li>");
    }
}

void put_page_tree(const Use *use, Str parent_id)
{
    Map seen = {0};
    const HtmlPosition start = html_buf_end(use->out);
    put_tags(use->out, "<ul>");
    put_pages_below(use, parent_id, &seen, 0);
    report_list(use, close_list(use->out, start));
}
