#include "site/listing.h"

#include <pthread.h>

// The posts of one type in one order.
typedef struct {
    Listing posts;
    Map by_trait; // -> Ranks
} Ordering;

typedef VEC(size_t) Ranks; // places in an ordering, ascending

struct Listings {
    pthread_mutex_t lock;
    Arena arena;
    Map by_type;   // -> Listing
    Map orderings; // "order type" -> Ordering
    Map answers;   // a query's key -> Listing
};

Listings *listings_new(Arena *arena)
{
    Listings *listings = NEW(arena, Listings);
    pthread_mutex_init(&listings->lock, NULL);
    return listings;
}

void listings_free(Listings *listings)
{
    pthread_mutex_destroy(&listings->lock);
    arena_free(&listings->arena);
}

Str trait_of_term(Arena *arena, Str taxonomy, Str slug)
{
    return str_format(arena, "term %.*s %.*s", STR_ARG(taxonomy), STR_ARG(slug));
}

Str trait_of_author(Arena *arena, Str id)
{
    return str_concat(arena, S("author "), id);
}

Str trait_of_parent(Arena *arena, Str id)
{
    return str_concat(arena, S("parent "), id);
}

static int compare_numbers(int64_t left, int64_t right)
{
    if (left == right)
        return 0;
    return left < right ? -1 : 1;
}

static const Listed *listed_at(const void *item)
{
    return *(const Listed *const *)item;
}

static int by_id(const void *a, const void *b)
{
    const Post *left = listed_at(a)->post;
    const Post *right = listed_at(b)->post;
    const int order = compare_numbers(str_int_or(left->id, 0), str_int_or(right->id, 0));
    return order ? order : str_compare(left->key, right->key);
}

static int by_date(const void *a, const void *b)
{
    const int order = compare_numbers(listed_at(a)->post->date.local, listed_at(b)->post->date.local);
    return order ? order : by_id(a, b);
}

static int by_modified(const void *a, const void *b)
{
    const int order = compare_numbers(listed_at(a)->post->modified.local, listed_at(b)->post->modified.local);
    return order ? order : by_date(a, b);
}

static int by_title(const void *a, const void *b)
{
    const int order = str_compare(listed_at(a)->sort_title, listed_at(b)->sort_title);
    return order ? order : by_id(a, b);
}

static int by_menu_order(const void *a, const void *b)
{
    const int order = compare_numbers(listed_at(a)->post->order, listed_at(b)->post->order);
    return order ? order : by_title(a, b);
}

static const Listing *posts_of_type(const Site *site, Str type, Error *error)
{
    Arena *arena = &site->listings->arena;
    Listing *posts = map_get(&site->listings->by_type, type);
    if (posts)
        return posts;
    posts = NEW(arena, Listing);
    Arena scratch = {0};
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        Item item;
        if (!post->published || post->span.length == 0 || !str_eq(post->type, type))
            continue;
        arena_reset(&scratch);
        if (!site_read(site, &scratch, post, &item, error))
            break;
        Listed *listed = NEW(arena, Listed);
        listed->post = post;
        listed->title = str_copy(arena, item_title(&scratch, &item));
        // Decomposed, a letter with an accent sorts beside the one without.
        listed->sort_title = str_copy(arena, unicode_nfd(&scratch, unicode_lower(&scratch, listed->title)));
        listed->is_sticky = str_is(item.sticky, "1");
        PUSH(arena, posts, listed);
    }
    arena_free(&scratch);
    if (!failed(error))
        map_put(arena, &site->listings->by_type, str_copy(arena, type), posts);
    return posts;
}

static Strs traits_of(Arena *arena, const Listed *listed)
{
    const Post *post = listed->post;
    Strs traits = {0};
    PUSH(arena, &traits, trait_of_parent(arena, post->parent_id));
    if (post->author)
        PUSH(arena, &traits, trait_of_author(arena, post->author->record.id));
    if (listed->is_sticky)
        PUSH(arena, &traits, TRAIT_STICKY);
    bool has_format = false;
    for (size_t i = 0; i < post->term_count; i++) {
        const TermRecord *term = &post->terms[i]->record;
        PUSH(arena, &traits, trait_of_term(arena, term->taxonomy, term->slug));
        has_format = has_format || str_is(term->taxonomy, "post_format");
    }
    if (!has_format)
        PUSH(arena, &traits, trait_of_term(arena, S("post_format"), S("post-format-standard")));
    return traits;
}

static void index_traits(Arena *arena, Ordering *ordering)
{
    Arena scratch = {0};
    for (size_t rank = 0; rank < ordering->posts.len; rank++) {
        arena_reset(&scratch);
        const Strs traits = traits_of(&scratch, ordering->posts.items[rank]);
        for (size_t i = 0; i < traits.len; i++) {
            Ranks *ranks = map_get(&ordering->by_trait, traits.items[i]);
            if (!ranks) {
                ranks = NEW(arena, Ranks);
                map_put(arena, &ordering->by_trait, str_copy(arena, traits.items[i]), ranks);
            }
            PUSH(arena, ranks, rank);
        }
    }
    arena_free(&scratch);
}

static const Ordering *ordering_for(const Site *site, Arena *scratch, const PostQuery *query, Error *error)
{
    static int (*const COMPARE[])(const void *, const void *) = {[BY_DATE] = by_date,
                                                                 [BY_MODIFIED] = by_modified,
                                                                 [BY_TITLE] = by_title,
                                                                 [BY_MENU_ORDER] = by_menu_order,
                                                                 [BY_ID] = by_id};
    Arena *arena = &site->listings->arena;
    const Str key = str_format(scratch, "%d %d %.*s", (int)query->order, query->descending, STR_ARG(query->type));
    Ordering *ordering = map_get(&site->listings->orderings, key);
    if (ordering)
        return ordering;
    Listing sorted = {0};
    const Listing *posts = posts_of_type(site, query->type, error);
    for (size_t i = 0; i < posts->len; i++)
        PUSH(scratch, &sorted, posts->items[i]);
    SORT(&sorted, COMPARE[query->order]);
    ordering = NEW(arena, Ordering);
    for (size_t i = 0; i < sorted.len; i++)
        PUSH(arena, &ordering->posts, sorted.items[query->descending ? sorted.len - 1 - i : i]);
    index_traits(arena, ordering);
    if (!failed(error))
        map_put(arena, &site->listings->orderings, str_copy(arena, key), ordering);
    return ordering;
}

static int compare_ranks(const void *a, const void *b)
{
    return compare_numbers((int64_t) * (const size_t *)a, (int64_t) * (const size_t *)b);
}

static bool passes(const Ordering *ordering, const PostFilter *filter, size_t rank)
{
    for (size_t i = 0; i < filter->traits.len; i++) {
        const Ranks *ranks = map_get(&ordering->by_trait, filter->traits.items[i]);
        if (ranks && bsearch(&rank, ranks->items, ranks->len, sizeof rank, compare_ranks))
            return !filter->excludes;
    }
    return filter->excludes;
}

static bool has_words(const Site *site, const Post *post, Str search, Error *error)
{
    Arena arena = {0};
    Item item = {0};
    bool has_all = site_read(site, &arena, post, &item, error);
    const Str text = unicode_lower(&arena, str_format(&arena, "%.*s\n%.*s\n%.*s", STR_ARG(item.title),
                                                      STR_ARG(item.excerpt), STR_ARG(item.content)));
    for (Str rest = str_trim(unicode_lower(&arena, search)); has_all && rest.len; rest = str_trim(rest)) {
        const bool is_excluded = str_take_prefix(&rest, "-");
        const Str word = str_take_prefix(&rest, "\"") ? str_cut(&rest, '"') : str_next_word(&rest);
        has_all = word.len == 0 || (str_find(text, 0, word) == NOT_FOUND) == is_excluded;
    }
    arena_free(&arena);
    return has_all;
}

static bool matches(const Site *site, const Ordering *ordering, const PostQuery *query, size_t rank, Error *error)
{
    for (size_t i = 0; i < query->filters.len; i++)
        if (!passes(ordering, &query->filters.items[i], rank))
            return false;
    return query->search.len == 0 || has_words(site, ordering->posts.items[rank]->post, query->search, error);
}

// The filter that leaves the fewest posts to look at; NULL if none leaves fewer than all.
static const PostFilter *narrowest_filter(const Ordering *ordering, const PostQuery *query)
{
    const PostFilter *narrowest = NULL;
    size_t fewest = ordering->posts.len;
    for (size_t i = 0; i < query->filters.len; i++) {
        const PostFilter *filter = &query->filters.items[i];
        size_t count = 0;
        for (size_t j = 0; j < filter->traits.len; j++) {
            const Ranks *ranks = map_get(&ordering->by_trait, filter->traits.items[j]);
            count += ranks ? ranks->len : 0;
        }
        if (!filter->excludes && count < fewest) {
            narrowest = filter;
            fewest = count;
        }
    }
    return narrowest;
}

// The first matches overall are among the first matches of each of a filter's traits.
static Ranks first_matches(const Site *site, Arena *scratch, const Ordering *ordering, const PostQuery *query,
                           Error *error)
{
    Ranks found = {0};
    const PostFilter *filter = narrowest_filter(ordering, query);
    for (size_t rank = 0; !filter && rank < ordering->posts.len && found.len < query->count; rank++)
        if (matches(site, ordering, query, rank, error))
            PUSH(scratch, &found, rank);
    for (size_t i = 0; filter && i < filter->traits.len; i++) {
        const Ranks *ranks = map_get(&ordering->by_trait, filter->traits.items[i]);
        const size_t before = found.len;
        for (size_t j = 0; ranks && j < ranks->len && found.len - before < query->count; j++)
            if (matches(site, ordering, query, ranks->items[j], error))
                PUSH(scratch, &found, ranks->items[j]);
    }
    SORT(&found, compare_ranks);
    return found;
}

static Str key_of(Arena *arena, const PostQuery *query)
{
    Buf key = buf_new(arena);
    buf_format(&key, "%d %d %zu %zu:%.*s %zu:%.*s", (int)query->order, query->descending, query->count, query->type.len,
               STR_ARG(query->type), query->search.len, STR_ARG(query->search));
    for (size_t i = 0; i < query->filters.len; i++) {
        const PostFilter *filter = &query->filters.items[i];
        buf_char(&key, filter->excludes ? '-' : '+');
        for (size_t j = 0; j < filter->traits.len; j++)
            buf_format(&key, "%zu:%.*s", filter->traits.items[j].len, STR_ARG(filter->traits.items[j]));
    }
    return buf_str(&key);
}

static Listing answer(const Site *site, Arena *scratch, const PostQuery *query, Error *error)
{
    Arena *arena = &site->listings->arena;
    const Str key = key_of(scratch, query);
    Listing *listing = map_get(&site->listings->answers, key);
    if (listing)
        return *listing;
    const Ordering *ordering = ordering_for(site, scratch, query, error);
    const Ranks found = first_matches(site, scratch, ordering, query, error);
    listing = NEW(arena, Listing);
    for (size_t i = 0; i < found.len && listing->len < query->count; i++)
        if (i == 0 || found.items[i] != found.items[i - 1])
            PUSH(arena, listing, ordering->posts.items[found.items[i]]);
    if (!failed(error))
        map_put(arena, &site->listings->answers, str_copy(arena, key), listing);
    return *listing;
}

// Whichever post asks first fills the cache. So that takes nothing from its arena, whose budget could end the work.
Listing site_list(const Site *site, const PostQuery *query, Error *error)
{
    Arena scratch = {0};
    Error own_error = {.arena = &scratch};
    pthread_mutex_lock(&site->listings->lock);
    const Listing listing = answer(site, &scratch, query, &own_error);
    pthread_mutex_unlock(&site->listings->lock);
    if (failed(&own_error))
        error_set(error, "%.*s", STR_ARG(own_error.message));
    arena_free(&scratch);
    return listing;
}
