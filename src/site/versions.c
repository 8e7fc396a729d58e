#include "site/versions.h"

// Shorter first, which puts numbers in their order.
static int compare_identity(const Post *a, const Post *b)
{
    if (a->key.len != b->key.len)
        return a->key.len < b->key.len ? -1 : 1;
    int order = str_compare(a->key, b->key);
    order = order ? order : str_compare(a->type, b->type);
    return order ? order : str_compare(a->slug, b->slug);
}

static int compare_posts(const void *a, const void *b)
{
    return compare_identity(*(const Post *const *)a, *(const Post *const *)b);
}

static bool is_later(const Site *site, const Post *a, const Post *b)
{
    const int64_t a_exported = date_instant(site->exports.items[a->export].date);
    const int64_t b_exported = date_instant(site->exports.items[b->export].date);
    if (a->modified.known && b->modified.known && date_instant(a->modified) != date_instant(b->modified))
        return date_instant(a->modified) > date_instant(b->modified);
    if (a_exported != b_exported)
        return a_exported > b_exported;
    if (a->export != b->export)
        return a->export > b->export;
    // Nothing tells which is later, so the safer one wins, and never the order of the items.
    return a->published != b->published ? b->published : a->checksum > b->checksum;
}

static Str public_name(const Post *post)
{
    return post->published ? post->name : post->status;
}

static int compare_guids(const void *a, const void *b)
{
    const Post *left = *(const Post *const *)a;
    const Post *right = *(const Post *const *)b;
    const int order = str_compare(left->key, right->key);
    if (order)
        return order;
    return str_compare(left->guid, right->guid);
}

static Str version_name(Arena *arena, Str id, Str slug)
{
    return str_format(arena, "%.*s:%.*s", STR_ARG(id), STR_ARG(slug));
}

// Items in different exports with the same id and guid are one post, and the export with its latest version decides.
static void drop_superseded(Site *site)
{
    Posts *posts = &site->posts.all;
    SORT(posts, compare_guids);
    size_t kept = 0;
    for (size_t start = 0, end = 0; start < posts->len; start = end) {
        const Post *latest = posts->items[start];
        for (; end < posts->len && compare_guids(&posts->items[start], &posts->items[end]) == 0; end++)
            if (is_later(site, posts->items[end], latest))
                latest = posts->items[end];
        for (size_t i = start; i < end; i++) {
            Post *post = posts->items[i];
            if (post->id.len == 0 || post->guid.len == 0 || post->export == latest->export)
                posts->items[kept++] = post;
            else if (!str_eq(post->slug, latest->slug))
                set_add(&site->arena, &site->posts.superseded, version_name(&site->arena, post->id, post->slug));
        }
    }
    posts->len = kept;
}

void versions_settle(Site *site)
{
    Posts *posts = &site->posts.all;
    for (size_t i = 0; i < posts->len; i++) {
        Post *post = posts->items[i];
        post->key = str_or(str_or(post->id, post->guid), post->link);
        if (post->key.len == 0)
            post->key = post->slug.len ? str_concat(&site->arena, S("slug:"), post->slug)
                                       : str_format(&site->arena, "item:%08x", post->checksum);
    }
    const size_t exported = posts->len;
    if (site->exports.len > 1)
        drop_superseded(site);
    SORT(posts, compare_posts);
    size_t kept = 0;
    for (size_t i = 0; i < posts->len; i++) {
        Post *post = posts->items[i];
        if (kept == 0 || compare_identity(post, posts->items[kept - 1]) != 0)
            posts->items[kept++] = post;
        else if (is_later(site, post, posts->items[kept - 1]))
            posts->items[kept - 1] = post;
    }
    site->posts.repeated_items = exported - kept;
    posts->len = kept;
    for (size_t i = posts->len; i-- > 0;) {
        Post *post = posts->items[i];
        if (post->id.len == 0)
            continue;
        void **first = hash_index_slot(&site->arena, &site->posts.by_id, post->id);
        post->same_id = *first;
        *first = post;
    }
}

void versions_warn_of_shared_ids(const Site *site, Warnings *warnings)
{
    for (size_t i = site->posts.all.len; i-- > 0;) {
        const Post *post = site->posts.all.items[i];
        // One of them may be the other, renamed and no longer public.
        const Post *other = post->same_id;
        if (other && (post->fate == FATE_CONVERT || other->fate == FATE_CONVERT) &&
            (post->fate == other->fate || (post->export != other->export && str_eq(post->type, other->type))))
            warn(warnings, WARN_DUPLICATE_ID, post->id, "\"%.*s%s\" and \"%.*s%s\" both have the id %.*s",
                 SNIPPET(public_name(post)), SNIPPET(public_name(other)), STR_ARG(post->id));
    }
}

static Str long_key(Arena *arena, const Post *post)
{
    return str_format(arena, "%.*s:%.*s:%.*s", STR_ARG(post->key), STR_ARG(post->type), STR_ARG(post->slug));
}

// Of posts that share an id, the one that had it as its key keeps it. The strongest comes last.
typedef enum {
    CLAIM_ATTACHMENT,
    CLAIM_OTHER_TYPE,
    CLAIM_WITHHELD,
    CLAIM_CONVERTED,
    CLAIM_SAME_SLUG,
    CLAIM_HAD_IT
} Claim;

static Claim claim_to_short_key(const Post *post, const Entry *short_entry)
{
    if (post->fate == FATE_ATTACHMENT)
        return CLAIM_ATTACHMENT;
    if (short_entry && str_eq(short_entry->slug, post->slug))
        return post->fate == FATE_OTHER_TYPE ? CLAIM_SAME_SLUG : CLAIM_HAD_IT;
    return post->fate == FATE_CONVERT      ? CLAIM_CONVERTED
           : post->fate == FATE_OTHER_TYPE ? CLAIM_OTHER_TYPE
                                           : CLAIM_WITHHELD;
}

static void give_keys(Site *site, Arena *scratch, const Manifest *manifest, Post *const *group, size_t count)
{
    const Entry *short_entry = manifest_find(manifest, ENTRY_POST, group[0]->key);
    const Post *holder = NULL;
    for (size_t i = 0; i < count; i++) {
        const bool had_long_key = manifest->entries.len &&
                                  !(short_entry && count == 1 && str_eq(short_entry->slug, group[i]->slug)) &&
                                  manifest_find(manifest, ENTRY_POST, long_key(scratch, group[i]));
        if (!had_long_key &&
            (!holder || claim_to_short_key(group[i], short_entry) > claim_to_short_key(holder, short_entry)))
            holder = group[i];
    }
    for (size_t i = 0; i < count; i++) {
        Post *post = group[i];
        post->key = post == holder ? post->key : long_key(&site->arena, post);
        post->entry = post->fate == FATE_ATTACHMENT ? NULL : manifest_find(manifest, ENTRY_POST, post->key);
    }
}

void versions_match(Site *site, const Manifest *manifest)
{
    Arena scratch = {0};
    Posts *posts = &site->posts.all;
    bool has_long_keys = false;
    for (size_t start = 0, end = 0; start < posts->len; start = end) {
        while (end < posts->len && str_eq(posts->items[end]->key, posts->items[start]->key))
            end++;
        const Str key = posts->items[start]->key;
        give_keys(site, &scratch, manifest, posts->items + start, end - start);
        has_long_keys = has_long_keys || end - start > 1 || !str_eq(key, posts->items[start]->key);
        arena_reset(&scratch);
    }
    Map matched = {0};
    const size_t exported = posts->len;
    for (size_t i = 0; i < posts->len; i++)
        if (posts->items[i]->entry)
            set_add(&scratch, &matched, posts->items[i]->key);
    for (size_t i = 0; i < manifest->entries.len; i++) {
        const Entry *entry = manifest->entries.items[i];
        if (entry->kind != ENTRY_POST || set_has(&matched, entry->key))
            continue;
        Str key = entry->key;
        const bool is_superseded =
            set_has(&site->posts.superseded, version_name(&scratch, str_cut(&key, ':'), entry->slug));
        const bool must_leave = is_superseded || entry->is_exposed;
        Post *gone = NEW(&site->arena, Post);
        *gone = (Post){.id = entry->key,
                       .key = entry->key,
                       .slug = entry->slug,
                       .fate = FATE_GONE,
                       .published = entry->published && !must_leave,
                       .must_leave = must_leave,
                       .entry = entry};
        PUSH(&site->arena, posts, gone);
        void **first = hash_index_slot(&site->arena, &site->posts.by_id, gone->id);
        *first = *first ? *first : gone;
    }
    // In order of key, so that a post keeps its place in the redirects when it leaves the export.
    if (posts->len > exported || has_long_keys)
        SORT(posts, compare_posts);
    arena_free(&scratch);
}
