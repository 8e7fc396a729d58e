// The blocks that list posts: the query loop, the latest posts and the page list.
#include "wordpress/handlers.h"
#include "wordpress/post_lists.h"

static const Value *at(const Value *map, const char *path)
{
    return value_find(map, str_of(path));
}

static void add_taxonomies(Page *page, PostList *list, const Value *query)
{
    const Value *taxonomies = at(query, "taxQuery");
    const Value *excluded = at(taxonomies, "exclude");
    const Value *required = excluded || at(taxonomies, "include") ? at(taxonomies, "include") : taxonomies;
    for (size_t i = 0; i < value_len(required); i++)
        post_list_require_terms(page, list, required->members.items[i].key, value_at(required, i));
    for (size_t i = 0; i < value_len(excluded); i++)
        post_list_exclude_terms(page, list, excluded->members.items[i].key, value_at(excluded, i));
    post_list_require_terms(page, list, S("category"), at(query, "categoryIds"));
    post_list_require_terms(page, list, S("post_tag"), at(query, "tagIds"));
}

static void add_formats(Page *page, PostList *list, const Value *formats)
{
    Arena *arena = page->arena;
    PostFilter filter = {0};
    for (size_t i = 0; i < value_len(formats); i++) {
        const Str slug = str_concat(arena, S("post-format-"), value_text(value_at(formats, i)));
        PUSH(arena, &filter.traits, trait_of_term(arena, S("post_format"), slug));
    }
    if (filter.traits.len == 0)
        return;
    PUSH(arena, &list->query.filters, filter);
    list->puts_sticky_first = false;
}

static PostList list_of_loop(const Use *use)
{
    Page *page = use->page;
    const Use *loop = use->parent;
    while (loop && !str_is(loop->name, "query"))
        loop = loop->parent;
    const Value *query = loop ? at(loop->attributes, "query") : NULL;
    PostList list = post_list_new(&(PostListSettings){at(query, "postType"), at(query, "perPage"), at(query, "offset"),
                                                      at(query, "order"), at(query, "orderBy")});
    // A loop that inherits its query lists whatever the visitor's address asked for.
    list.is_unknowable = !query || value_is_true(at(query, "inherit"));
    list.query.search = str_trim(value_find_text(query, "search"));
    const Str sticky = value_find_text(query, "sticky");
    list.puts_sticky_first = sticky.len == 0 && list.query.search.len == 0;
    if (str_in(sticky, "only exclude"))
        post_list_add_filter(page, &list, TRAIT_STICKY, str_is(sticky, "exclude"));
    add_taxonomies(page, &list, query);
    add_formats(page, &list, at(query, "format"));
    post_list_require_authors(page, &list, at(query, "author"));
    if (!str_is(list.query.type, "post"))
        post_list_require_parents(page, &list, at(query, "parents"));
    post_list_exclude_posts(page, &list, at(query, "exclude"));
    if (value_is_true(at(query, "excludeCurrent")))
        PUSH(page->arena, &list.excluded_ids, page->post->id);
    return list;
}

// Its settings are for the blocks in it, so without those it shows nothing.
static void block_query(const Use *use)
{
    if (!use->node->encloses)
        use_report_widget(use, WARN_DROPPED_BLOCK);
    html_add(use->out, use->content);
}

static void block_post_template(const Use *use)
{
    const PostList list = list_of_loop(use);
    put_post_list(use, &list);
}

static bool loop_was_empty(const Use *use)
{
    const PostList list = list_of_loop(use);
    return post_list_was_empty(use->page, &list);
}

static void block_no_results(const Use *use)
{
    if (loop_was_empty(use))
        html_add(use->out, use->content);
    else
        use_drop(use);
}

static void block_latest_posts(const Use *use)
{
    const Value *attributes = use->attributes;
    const Value *count = at(attributes, "postsToShow");
    PostList list = post_list_new(&(PostListSettings){.count = count ? count : value_int(use->page->arena, 5),
                                                      .order = at(attributes, "order"),
                                                      .order_by = at(attributes, "orderBy")});
    post_list_require_terms(use->page, &list, S("category"), at(attributes, "categories"));
    post_list_require_authors(use->page, &list, at(attributes, "selectedAuthor"));
    put_post_list(use, &list);
}

static void block_page_list(const Use *use)
{
    const Str parent = value_find_text(use->attributes, "parentPageID");
    put_page_tree(use, str_is(parent, "0") ? S("") : parent);
}

Handler *query_block_handler(Str name)
{
    if (str_is(name, "query"))
        return block_query;
    if (str_in(name, "post-template query-loop"))
        return block_post_template;
    if (str_is(name, "query-no-results"))
        return block_no_results;
    if (str_is(name, "latest-posts"))
        return block_latest_posts;
    return str_is(name, "page-list") ? block_page_list : NULL;
}

bool handler_ignores_content(const Use *use, Handler *handler)
{
    if (handler == block_no_results)
        return !loop_was_empty(use);
    return handler == block_post_template || handler == block_page_list;
}
