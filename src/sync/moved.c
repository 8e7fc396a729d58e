#include "sync/moved.h"

#include "base/path.h"
#include "site/place.h"
#include "site/plan.h"
#include "sync/bundles.h"
#include "sync/disk.h"
#include "sync/intact.h"
#include "sync/search.h"

typedef struct {
    const Post *post;
    Entry *entry;
    FoundFiles candidates;
} Missing;

typedef struct {
    const Site *site;
    Target *target;
    Arena *lasting;
    Arena arena;
    Warnings *warnings;
    Search search;
    Map by_hash; // hash_text -> Entry, of every post
    VEC(Missing) missing;
    Map taken; // the files that posts were found in
    MediaMoves media;
} Follower;

// Empty if the key is a guid or a link that stands in for an id.
static Str id_in_key(Str key)
{
    const Str id = str_cut(&key, ':');
    if (str_all(id, is_digit))
        return id;
    return S("");
}

static Str id_of(const Post *post)
{
    if (post->fate == FATE_GONE)
        return id_in_key(post->key);
    return post->id;
}

static bool is_output_of_another(const Follower *follower, Arena *scratch, const Entry *entry, uint64_t hash)
{
    return hash != entry->hash && set_has(&follower->by_hash, hash_text(scratch, hash));
}

// A file that cannot be read counts as in its place, and whatever needs it later reports the failure.
static bool is_in_place(const Follower *follower, Folder *folder, Arena *scratch, const Post *post)
{
    Error error = {.arena = scratch};
    const DiskFile disk = disk_read(folder, post->entry->file, post->entry, &error);
    if (failed(&error) || (disk.state.kind == FILE_REGULAR && disk.state.hash == post->entry->hash))
        return true;
    if (disk.state.kind != FILE_REGULAR || is_output_of_another(follower, scratch, post->entry, disk.state.hash))
        return false;
    const Str id = front_matter_id(&follower->search.keys, front_matter_in(disk.text));
    return id.len == 0 || str_eq(id, id_of(post));
}

static void find_missing(Follower *follower)
{
    Arena *arena = &follower->arena;
    const Posts *posts = &follower->site->posts.all;
    for (size_t i = 0; i < posts->len; i++)
        if (posts->items[i]->entry)
            set_add(arena, &follower->by_hash, hash_text(arena, posts->items[i]->entry->hash));
    Arena scratch = {0};
    Folder folder = target_folder(follower->target);
    for (size_t i = 0; i < posts->len; i++) {
        const Post *post = posts->items[i];
        if (!post->entry)
            continue;
        search_note_layout(&follower->search, post->entry->file);
        if (was_intact(follower->target, post->entry) || is_in_place(follower, &folder, &scratch, post)) {
            set_add(arena, &follower->search.passed_over, post->entry->file);
        } else {
            Entry *entry = manifest_find(&follower->target->manifest, ENTRY_POST, post->key);
            PUSH(arena, &follower->missing, (Missing){.post = post, .entry = entry});
            search_ask(&follower->search, id_of(post), entry->hash);
        }
        arena_reset(&scratch);
    }
    folder_close(&folder);
    arena_free(&scratch);
}

static Str own_name(Str file)
{
    if (str_starts(path_name(file), "index."))
        return path_name(path_folder(file));
    return path_without_extension(path_name(file));
}

static bool has_value(Str front_matter, Str value)
{
    if (value.len == 0)
        return false;
    for (size_t at = str_find(front_matter, 0, value); at != NOT_FOUND; at = str_find(front_matter, at + 1, value))
        if (is_one_of(str_at(front_matter, at - 1), "\"' ") &&
            is_one_of(str_at(front_matter, at + value.len), "\"'\r\nT "))
            return true;
    return false;
}

static bool has_name_or_route(const Entry *entry, const Found *found)
{
    return str_eq(own_name(found->file), own_name(entry->file)) || has_value(found->front_matter, entry->route);
}

static bool has_date_and_title(const Site *site, Arena *arena, const Post *post, const Found *found)
{
    // The title is known only of an item that will be converted.
    if (post->fate != FATE_CONVERT || !post->date.known)
        return false;
    if (!has_value(found->front_matter, date_format(arena, post->date, DATE_DAY)))
        return false;
    const Place place = {.site = site, .post = post, .error = &(Error){.arena = arena}};
    return has_value(found->front_matter, value_text(place_value(arena, &place, S("title"))));
}

// Every WordPress site counts from 1, so the id alone does not make an edited file this post's.
static void find_candidates(Follower *follower, Missing *missing)
{
    Arena scratch = {0};
    const Entry *entry = missing->entry;
    const FoundFiles files = search_answer(&follower->search, id_of(missing->post), entry->hash);
    FoundFiles similar = {0};
    for (size_t i = 0; i < files.len; i++) {
        Found *found = files.items[i];
        if (is_output_of_another(follower, &scratch, entry, found->hash))
            continue;
        if (found->hash == entry->hash || has_name_or_route(entry, found))
            PUSH(&follower->arena, &missing->candidates, found);
        else if (has_date_and_title(follower->site, &scratch, missing->post, found))
            PUSH(&follower->arena, &similar, found);
    }
    // Where the id is shared, a date and a title may be too. Otherwise such a file is a second candidate.
    const bool shares_id =
        site_item(follower->site, id_of(missing->post), NULL) != missing->post || missing->post->same_id;
    if (missing->candidates.len == 0 || !shares_id)
        for (size_t i = 0; i < similar.len; i++)
            PUSH(&follower->arena, &missing->candidates, similar.items[i]);
    for (size_t i = 0; i < missing->candidates.len; i++)
        missing->candidates.items[i]->claims++;
    arena_free(&scratch);
}

static void follow(Follower *follower, const Missing *missing, Found *found)
{
    Entry *entry = missing->entry;
    Target *target = follower->target;
    const Str former = entry->file;
    found->has_owner = true;
    set_add(&follower->arena, &follower->taken, found->file);
    if (str_eq(former, found->file))
        return;
    entry->file = str_copy(follower->lasting, found->file);
    entry->placed = entry->file;
    // A draft that was moved onto the site is there for all to see, and must leave as any other would.
    if (!entry_is_on_site(entry) && !missing->post->published && missing->post->fate != FATE_GONE)
        entry->published = !is_in_unpublished_folder(follower->site, entry->file);
    bundle_follow(target, follower->lasting, entry, former, &follower->media);
    target->is_corrected = true;
}

static bool is_leaving_site(const Post *post)
{
    if (!post->entry || !post->entry->published || post->published)
        return false;
    return post->fate == FATE_CONVERT || post_is_withdrawn(post);
}

static void note_not_found(Follower *follower, const Missing *missing)
{
    const Post *post = missing->post;
    Entry *entry = missing->entry;
    const FoundFiles files = search_answer(&follower->search, id_of(post), entry->hash);
    for (size_t i = 0; i < files.len; i++)
        if (!files.items[i]->has_owner && post->published)
            warn(follower->warnings, WARN_AMBIGUOUS_FILE, NO_SUBJECT,
                 "%.*s is missing, and %.*s may or may not be that post, so it is left alone", STR_ARG(entry->file),
                 STR_ARG(files.items[i]->file));
    if (is_leaving_site(post) && post->fate == FATE_CONVERT)
        warn(follower->warnings, WARN_FILE_NOT_FOUND, NO_SUBJECT,
             "post %.*s is no longer public, and %.*s was not there to remove", STR_ARG(post->key),
             STR_ARG(entry->file));
    // Another post's file has taken its place, so it counts as deleted, from a place where nothing of that post is at
    // risk.
    if (set_has(&follower->taken, entry->file) || set_has(&follower->search.passed_over, entry->file)) {
        entry->file = path_with_suffix(follower->lasting, entry->file, post_label(follower->lasting, post));
        entry->placed = S("");
    }
}

static bool is_certain(const Missing *missing)
{
    return missing->candidates.len == 1 && missing->candidates.items[0]->claims == 1;
}

static void settle_missing(Follower *follower)
{
    Missing *missing = follower->missing.items;
    for (size_t i = 0; i < follower->missing.len; i++)
        find_candidates(follower, &missing[i]);
    for (size_t i = 0; i < follower->missing.len; i++)
        if (is_certain(&missing[i]))
            follow(follower, &missing[i], missing[i].candidates.items[0]);
    for (size_t i = 0; i < follower->missing.len; i++)
        if (!is_certain(&missing[i]))
            note_not_found(follower, &missing[i]);
    media_moves_record(&follower->target->manifest, follower->lasting, &follower->media);
}

// A post that leaves the site in this run, or left a copy behind in an earlier one.
typedef struct {
    Str key;
    uint64_t hash;
} Withdrawn;

typedef VEC(Withdrawn) WithdrawnPosts;

static WithdrawnPosts withdrawn_posts(Follower *follower)
{
    Arena *arena = &follower->arena;
    const Posts *posts = &follower->site->posts.all;
    Str lines = follower->target->manifest.copied;
    WithdrawnPosts withdrawn = {0};
    Map settled = {0};
    for (size_t i = 0; i < posts->len; i++) {
        const Post *post = posts->items[i];
        if (is_leaving_site(post))
            PUSH(arena, &withdrawn, (Withdrawn){post->key, post->entry->hash});
        if (lines.len && (is_leaving_site(post) || post->published))
            set_add(arena, &settled, post->key);
    }
    while (lines.len) {
        Str key = str_cut(&lines, '\n');
        const uint64_t hash = strtoull(str_terminated(arena, str_cut(&key, ' ')), NULL, 16);
        if (set_add(arena, &settled, key))
            PUSH(arena, &withdrawn, (Withdrawn){key, hash});
    }
    return withdrawn;
}

static bool warn_of_copies(Follower *follower, Withdrawn post)
{
    const FoundFiles files = search_answer(&follower->search, id_in_key(post.key), post.hash);
    bool has_copy = false;
    for (size_t i = 0; i < files.len; i++) {
        if (files.items[i]->has_owner || is_in_unpublished_folder(follower->site, files.items[i]->file))
            continue;
        warn(follower->warnings, WARN_PRIVATE_COPY, NO_SUBJECT,
             "%.*s is a copy of post %.*s, which is no longer public", STR_ARG(files.items[i]->file),
             STR_ARG(post.key));
        has_copy = true;
    }
    return has_copy;
}

// The post's own entry goes with its file, so the manifest remembers it apart until no copy is left.
static void note_copies(Follower *follower, const WithdrawnPosts *withdrawn)
{
    Arena *arena = &follower->arena;
    Strs lines = {0};
    for (size_t i = 0; i < withdrawn->len; i++) {
        const Withdrawn post = withdrawn->items[i];
        if (warn_of_copies(follower, post))
            PUSH(arena, &lines,
                 str_format(arena, "%.*s %.*s\n", STR_ARG(hash_text(arena, post.hash)), STR_ARG(post.key)));
    }
    SORT(&lines, str_compare_items);
    Buf copied = buf_new(follower->lasting);
    for (size_t i = 0; i < lines.len; i++)
        buf_add(&copied, lines.items[i]);
    if (!str_eq(buf_str(&copied), follower->target->manifest.copied))
        follower->target->is_corrected = true;
    follower->target->manifest.copied = buf_str(&copied);
}

void follow_moved_files(const Site *site, Target *target, Arena *arena, Warnings *warnings)
{
    Follower follower = {.site = site, .target = target, .lasting = arena, .warnings = warnings};
    follower.search = (Search){.arena = &follower.arena, .keys = id_keys(&follower.arena, site->mapping)};
    find_missing(&follower);
    const WithdrawnPosts expected = withdrawn_posts(&follower);
    for (size_t i = 0; i < expected.len; i++)
        search_ask(&follower.search, id_in_key(expected.items[i].key), expected.items[i].hash);
    search_run(&follower.search, target);
    settle_missing(&follower);
    // A draft may have been found on the site, and so be among them now.
    const WithdrawnPosts withdrawn = withdrawn_posts(&follower);
    note_copies(&follower, &withdrawn);
    arena_free(&follower.arena);
}
