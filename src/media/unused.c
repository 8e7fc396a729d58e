#include "media/unused.h"

#include "base/url.h"
#include "media/references.h"
#include "site/mentions.h"
#include "site/place.h"
#include "site/plan.h"
#include "sync/disk.h"
#include "sync/goals.h"

// The owner put these there, or an earlier manifest was lost. With no hash they count as edited, and so never go
// unasked.
static void add_unrecorded(Arena *arena, const Library *library, const Ledger *ledger, Entries *unused)
{
    for (size_t i = 0; i < ledger->released_in_order.len; i++) {
        const Str file = ledger->released_in_order.items[i];
        if (manifest_find(&library->target->manifest, ENTRY_MEDIA, file) || map_get(&library->by_file, file) ||
            !path_fits(file) || !folder_has(library->folder, arena, file))
            continue;
        Entry *entry = NEW(arena, Entry);
        *entry = (Entry){.kind = ENTRY_MEDIA, .published = true, .key = file, .file = file};
        PUSH(arena, unused, entry);
    }
}

Entries unused_media_entries(Arena *arena, const Library *library, Ledger *ledger)
{
    // A killed run may have made a post private, and not come to its media.
    for (size_t i = 0; i < ledger->target->withdrawn_media.len; i++)
        ledger_release_media(ledger, ledger->target->withdrawn_media.items[i]);
    const Entries *entries = &library->target->manifest.entries;
    Entries unused = {0};
    Map used = {0};
    for (size_t i = 0; i < entries->len; i++)
        if (entries->items[i]->kind == ENTRY_MEDIA && !map_get(&library->by_file, entries->items[i]->file))
            PUSH(arena, &unused, entries->items[i]);
    add_unrecorded(arena, library, ledger, &unused);
    for (size_t i = 0; i < entries->len && unused.len; i++)
        for (Str lines = entries->items[i]->media; lines.len;)
            set_add(arena, &used, str_cut(&lines, '\n'));
    size_t kept = 0;
    for (size_t i = 0; i < unused.len; i++)
        if (!set_has(&used, unused.items[i]->file))
            unused.items[kept++] = unused.items[i];
    unused.len = kept;
    return unused;
}

static bool is_hidden_media(Arena *arena, const Site *site, const Entry *entry)
{
    Str source = str_trim(entry->old_urls);
    if (url_is_web(source))
        source = url_split(source).path;
    return source.len && file_is_withheld(site, arena, percent_decode(arena, source));
}

typedef struct {
    Arena *arena;
    const Library *library;
    const Site *site;
    const Ledger *ledger;
    References references, own_references;
    Map former_users;   // file -> the Post that used it and was withdrawn
    Map of_gone_posts;  // files
    Map copies;         // source -> Copies
    Map copied_sources; // by a killed run, which may not have come to the old files
} Judge;

static void index_posts(Judge *judge)
{
    for (size_t i = 0; i < judge->site->posts.all.len; i++) {
        Post *post = judge->site->posts.all.items[i];
        for (Str lines = post->entry ? post->entry->media : S(""); lines.len;) {
            const Str file = str_cut(&lines, '\n');
            if (post_is_withdrawn(post))
                map_put(judge->arena, &judge->former_users, file, post);
            else if (post->fate == FATE_GONE)
                set_add(judge->arena, &judge->of_gone_posts, file);
        }
    }
}

// An earlier run may have carried the edited file to its new place, and left this one.
static bool edit_has_copy(const Judge *judge, const Entry *entry)
{
    const Copies *copies = map_get(&judge->copies, entry->old_urls);
    if (!copies || copies->len < 2)
        return false;
    Folder *folder = judge->library->folder;
    Error ignored = {.arena = judge->arena};
    const FileState own = disk_read(folder, entry->file, entry, &ignored).state;
    if (own.kind != FILE_REGULAR || own.hash == entry->hash)
        return false;
    for (size_t i = 0; i < copies->len; i++) {
        const MediaFile *used = map_get(&judge->library->by_file, copies->items[i]->file);
        // A dry run has not written the file that moved, so the one that it came from is read.
        if (used && disk_read(folder, str_or(used->moved_from, used->ref.file), entry, &ignored).state.hash == own.hash)
            return true;
    }
    return false;
}

static UnusedFile judge_file(const Judge *judge, const Entry *entry)
{
    const Post *user = map_get(&judge->former_users, entry->file);
    const bool is_released = set_has(&judge->ledger->released_media, entry->file);
    const bool is_pruned = is_released && !user && set_has(&judge->of_gone_posts, entry->file);
    const UnusedMedia media = {.is_used_in_edit = references_lead_to(&judge->references, judge->arena,
                                                                     &judge->site->mapping->media, entry->file),
                               .is_named_in_edit = references_name(&judge->references, entry->file) ||
                                                   references_lead_to(&judge->own_references, judge->arena,
                                                                      &judge->site->mapping->media, entry->file),
                               .has_moved = set_has(&judge->library->moved, entry->file) || edit_has_copy(judge, entry),
                               .is_withdrawn = !entry->published || (is_released && !is_pruned) ||
                                               is_hidden_media(judge->arena, judge->site, entry),
                               .is_released = is_pruned || set_has(&judge->copied_sources, entry->old_urls)};
    const bool is_exposed = media.is_withdrawn && !is_in_unpublished_folder(judge->site, entry->file);
    if (!is_exposed && !manifest_find(&judge->library->target->manifest, ENTRY_MEDIA, entry->file))
        return (UnusedFile){entry, GOAL_NONE};
    // If the file stays for now, its entry tells later runs that it should go, and with which post.
    Entry *marked = NEW(judge->arena, Entry);
    *marked = *entry;
    marked->published = !media.is_withdrawn;
    if (user && media.is_withdrawn)
        marked->withdrawn_with = user->key;
    return (UnusedFile){marked, goal_of_unused_media(media)};
}

UnusedFiles judge_unused_media(Arena *arena, const Entries *unused, const Library *library, const Site *site,
                               const Ledger *ledger)
{
    UnusedFiles files = {0};
    if (unused->len == 0)
        return files;
    Judge judge = {.arena = arena,
                   .library = library,
                   .site = site,
                   .ledger = ledger,
                   .copies = library_copies_by_source(library, arena),
                   .references = references_in_edits(arena, library, site, ledger),
                   .own_references = references_in_own_pages(arena, library, ledger)};
    index_posts(&judge);
    for (size_t i = 0; i < ledger->target->recovered_sources.len; i++)
        set_add(arena, &judge.copied_sources, ledger->target->recovered_sources.items[i]);
    for (size_t i = 0; i < unused->len; i++)
        PUSH(arena, &files, judge_file(&judge, unused->items[i]));
    return files;
}
