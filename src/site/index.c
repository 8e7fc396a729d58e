#include "site/index.h"

#include "html/entities.h"
#include "site/addresses.h"
#include "site/authors.h"
#include "site/home.h"
#include "site/inherited_access.h"
#include "site/languages.h"
#include "site/live_settings.h"
#include "site/mentions.h"
#include "site/signs.h"
#include "site/terms.h"
#include "site/uploads.h"
#include "site/versions.h"
#include "site/witness.h"
#include "source/fields.h"

static const char KNOWN_STATUSES[] =
    "publish protected restricted future draft pending private trash auto-draft inherit";

void index_begin_export(Site *site, Str file)
{
    PUSH(&site->arena, &site->exports, (Export){.file = str_copy(&site->arena, file)});
}

static Str shared_word(Site *site, Str word)
{
    Str *kept = map_get(&site->posts.words, word);
    if (!kept) {
        kept = NEW(&site->arena, Str);
        *kept = str_copy(&site->arena, word);
        map_put(&site->arena, &site->posts.words, *kept, kept);
    }
    return *kept;
}

static Post *keep_post(Site *site, const Post *digested)
{
    Arena *arena = &site->arena;
    Post *post = NEW(arena, Post);
    *post = *digested;
    post->type = shared_word(site, post->type);
    post->status = shared_word(site, post->status);
    // These mostly hold one another.
    post->link = str_copy(arena, post->link);
    post->guid = str_share(arena, post->guid, post->link);
    post->id = str_share(arena, post->id, post->guid);
    post->slug = str_share(arena, post->slug, post->link);
    post->name = str_share(arena, post->name, post->slug);
    post->parent_id = str_copy(arena, post->parent_id);
    post->span.offset += site->spool.size;
    post->export = (uint32_t)site->exports.len - 1;
    PUSH(arena, &site->posts.all, post);
    return post;
}

static void add_item(Site *site, Arena *scratch, const Item *item, const Post *digested, Str suspect_field)
{
    Arena *arena = &site->arena;
    Post *post = keep_post(site, digested);
    if (suspect_field.len)
        post_extra(site, post)->suspect_field = str_copy(arena, suspect_field);
    const Strs links = post->published ? former_links(scratch, post, item) : (Strs){0};
    for (size_t i = 0; i < links.len; i++)
        PUSH(arena, &post_extra(site, post)->old_links, str_copy(arena, links.items[i]));
    if (post->fate == FATE_ATTACHMENT) {
        const Str url = str_or(entities_decode(scratch, item->attachment_url, ENTITIES_TERMINATED), post->guid);
        post->upload = NEW(arena, Upload);
        post->upload->url = str_share(arena, url, post->guid);
        post->upload->path = str_share(arena, item_meta(item, "_wp_attached_file"), post->upload->url);
        uploads_note_network(site, post->upload->url);
        return;
    }
    authors_note_item(site, scratch, item, post);
    terms_note_item(site, scratch, item, post);
}

bool index_add(Site *site, const Digest *digest, Error *error)
{
    Arena *arena = &site->arena;
    Arena *scratch = digest->packed.arena;
    const Batch *batch = digest->batch;
    for (const FieldSpec *spec = CHANNEL_FIELDS; spec->element.len; spec++) {
        Str *field = field_in(&LAST(&site->exports).channel, spec);
        *field = field->len ? *field : str_copy(arena, field_of(&batch->channel, spec));
    }
    for (size_t i = 0; i < batch->authors.len; i++)
        authors_add(site, &batch->authors.items[i]);
    for (size_t i = 0; i < batch->terms.len; i++)
        terms_add(site, scratch, &batch->terms.items[i]);
    for (size_t i = 0; i < batch->items.len; i++)
        add_item(site, scratch, &batch->items.items[i], &digest->posts[i], digest->suspect_fields[i]);
    for (size_t i = 0; i < digest->fragment_links.len; i++) {
        const FragmentLink *link = &digest->fragment_links.items[i];
        PUSH(arena, &site->addresses.fragment_links,
             (FragmentLink){str_copy(arena, link->url), str_copy(arena, link->fragment)});
    }
    for (size_t i = 0; i < site->mapping->plugins.restrictions.signs.len; i++)
        site->posts.signs_seen[i] = site->posts.signs_seen[i] || digest->signs_seen[i];
    mentions_keep(site, &digest->withheld_mentions);
    return spool_append(&site->spool, buf_str(&digest->packed), error);
}

static int compare_dates(const void *a, const void *b)
{
    const Date left = (*(const Post *const *)a)->date;
    const Date right = (*(const Post *const *)b)->date;
    if (left.local != right.local)
        return left.local < right.local ? -1 : 1;
    return (left.offset > right.offset) - (left.offset < right.offset);
}

// Drafts have no GMT time, so they take the offset of the post before them, or else after. The live site's own offset
// comes first where it is the same all year, and otherwise last.
static void borrow_offsets(Site *site, Arena *scratch)
{
    Posts dated = {0};
    bool needed = false;
    for (size_t i = 0; i < site->posts.all.len; i++) {
        Post *post = site->posts.all.items[i];
        const bool lacks = post->fate == FATE_CONVERT && !post->knows_offset;
        if (post->date.known && (lacks || post->knows_offset)) {
            PUSH(scratch, &dated, post);
            needed = needed || lacks;
        }
    }
    if (!needed)
        return;
    SORT(&dated, compare_dates);
    const SnapshotHeader *live = site->snapshot ? &site->snapshot->header : &(SnapshotHeader){0};
    const bool is_fixed = live->knows_offset && live->time_zone.len == 0;
    int32_t offset = live->offset;
    for (size_t i = dated.len; i-- > 0;)
        offset = dated.items[i]->knows_offset ? dated.items[i]->date.offset : offset;
    for (size_t i = 0; i < dated.len; i++) {
        Post *post = dated.items[i];
        offset = post->knows_offset ? post->date.offset : offset;
        if (!post->knows_offset)
            post->date.offset = is_fixed ? live->offset : offset;
    }
}

static void index_keys(Site *site, Arena *scratch, Post *post, const ItemType *type, Error *error)
{
    Item item;
    if (!site_read(site, scratch, post, &item, error))
        return;
    for (Str keys = str_is(type->key, "slug") ? item.slug : item_meta(&item, str_terminated(scratch, type->key));
         keys.len;) {
        const Str key = str_trim(str_cut(&keys, ','));
        map_put(&site->arena, &site->posts.by_type_key,
                str_format(&site->arena, "%.*s:%.*s", STR_ARG(post->type), STR_ARG(key)), post);
    }
}

// Brings a post that turns out to be restricted to where it would be had its own item said so.
static void restrict_indexed(Site *site, Arena *scratch, Post *post, Error *error)
{
    Item item = {0};
    if (post->span.length && !site_read_all_languages(site, scratch, post, &item, error))
        return;
    post_restrict(scratch, site->mapping, &item, post);
    if (post->extra)
        post->extra->old_links.len = 0;
    if (post->fate == FATE_WITHHELD || post->fate == FATE_OTHER_TYPE) {
        Strs mentions = {0};
        mentions_find(scratch, &item, &mentions);
        mentions_keep(site, &mentions);
        post->span.length = 0;
    }
}

// Only now is it known which posts are public, and so which terms and authors are.
static void settle_access(Site *site, Arena *scratch, Warnings *warnings, Error *error)
{
    access_inherit(site, scratch, warnings);
    signs_report(&site->mapping->plugins.restrictions, site->posts.signs_seen, warnings);
    for (size_t i = 0; i < site->posts.all.len; i++) {
        Post *post = site->posts.all.items[i];
        if (post_is_newly_restricted(post)) {
            arena_reset(scratch);
            restrict_indexed(site, scratch, post, error);
        }
        if (!post->published)
            continue;
        if (post->author && post_credits_author(post))
            post->author->has_published = true;
        for (size_t j = 0; j < post->term_count; j++)
            post->terms[j]->used_in_public = true;
    }
}

bool index_identify(Site *site, Error *error)
{
    if (!home_settle(site, error))
        return false;
    versions_settle(site);
    return true;
}

bool index_finish(Site *site, Warnings *warnings, Error *error)
{
    Arena scratch = {0};
    settle_access(site, &scratch, warnings, error);
    versions_warn_of_shared_ids(site, warnings);
    borrow_offsets(site, &scratch);
    live_settings_apply(site);
    for (size_t i = 0; i < site->posts.all.len; i++) {
        Post *post = site->posts.all.items[i];
        const ItemType *type =
            post->fate == FATE_OTHER_TYPE ? item_type_named(&site->mapping->plugins, post->type) : NULL;
        arena_reset(&scratch);
        if (post->fate == FATE_ATTACHMENT)
            uploads_add_attachment(site, &scratch, post);
        else if (type && type->key.len && post->published)
            index_keys(site, &scratch, post, type, error);
        else if (post->fate == FATE_WITHHELD && !str_in(post->status, KNOWN_STATUSES))
            warn(warnings, WARN_UNKNOWN_STATUS, post->status, "%.*s %.*s has the status \"%.*s%s\", and is withheld",
                 STR_ARG(post->type), STR_ARG(post->id), SNIPPET(post->status));
    }
    arena_free(&scratch);
    authors_finish(site);
    authors_select_posts(site, error);
    terms_finish(site);
    languages_finish(site, warnings, error);
    return !failed(error);
}
