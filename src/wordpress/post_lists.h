// Lists of posts, which become links to what they listed at the export's date. Results live in the page's arena.
#pragma once

#include "site/listing.h"
#include "wordpress/rule_values.h"

typedef struct {
    PostQuery query;
    size_t offset;
    Strs excluded_ids;
    bool puts_sticky_first; // and adds those that the query did not find, as WordPress does
    bool is_unknowable;     // it asks for something that the export does not hold
} PostList;

// From `type`, `count`, `offset`, `order` and `order_by`, each of which may be NULL. A negative count is all.
typedef struct {
    const Value *type, *count, *offset, *order, *order_by;
} PostListSettings;

PostList post_list_new(const PostListSettings *settings);

// Each takes a list or text with commas, and does nothing if that is empty. A member may be a map with an `id`.
void post_list_require_terms(Page *page, PostList *list, Str taxonomy, const Value *ids_or_slugs);
void post_list_exclude_terms(Page *page, PostList *list, Str taxonomy, const Value *ids_or_slugs);
void post_list_require_authors(Page *page, PostList *list, const Value *ids);
void post_list_require_parents(Page *page, PostList *list, const Value *ids);
void post_list_exclude_posts(Page *page, PostList *list, const Value *ids);
void post_list_add_filter(Page *page, PostList *list, Str trait, bool excludes);

bool post_list_was_empty(Page *page, const PostList *list); // false if the export cannot tell

// These report the use: with a note, or as left out if the new site has nothing of what it listed.
void put_post_list(const Use *use, const PostList *list);
void put_page_tree(const Use *use, Str parent_id); // the id is empty for all pages
void put_rule_posts(const RuleValues *values, const Rule *rule);
