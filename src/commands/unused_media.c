// Takes away the media that the site no longer needs.
#include "base/path.h"
#include "base/url.h"
#include "commands/steps.h"

// What a run copied or fetched, and no post uses now.
static Entries unused_media(const Run *run, Arena *arena)
{
    const Entries *entries = &run->target.manifest.entries;
    Entries unused = {0};
    Map used = {0};
    for (size_t i = 0; i < entries->len; i++)
        if (entries->items[i]->kind == ENTRY_MEDIA && !map_get(&run->library.by_file, entries->items[i]->file))
            PUSH(arena, &unused, entries->items[i]);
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

static bool in_url(char c)
{
    return !is_space(c) && !is_one_of(c, "\"<>?#]");
}

// Adds the name of whatever in the text may be a file's URL, but for the URLs that are known to be other files'.
static void add_names(Arena *arena, Map *names, const Map *known_urls, Str text)
{
    for (size_t at = 0, end; at < text.len; at = end + 1) {
        end = str_skip(text, at, in_url);
        const Str word = str_slice(text, at, end);
        const size_t dot = str_find_last(word, '.');
        if (dot == NOT_FOUND)
            continue;
        const Str url =
            percent_decode(arena, str_trim_chars(str_slice(word, 0, str_skip(word, dot + 1, is_alnum)), "('"));
        if (!set_has(known_urls, url))
            set_add(arena, names, path_name(url));
    }
}

// In the files that are in conflict or kept, and any edited one that this run left alone.
static Map names_in_edits(Run *run, Arena *arena)
{
    Map known_urls = {0};
    for (size_t i = 0; i < run->library.files.len; i++)
        if (!str_starts(run->library.files.items[i]->ref.url, "."))
            set_add(arena, &known_urls, percent_decode(arena, run->library.files.items[i]->ref.url));
    Map names = {0};
    Folder *folder = &run->library.folder;
    for (size_t i = 0; i < run->edited_files.len; i++)
        add_names(arena, &names, &known_urls, folder_read(folder, arena, run->edited_files.items[i]));
    for (size_t i = 0; i < run->site.posts.all.len; i++) {
        const Post *post = run->site.posts.all.items[i];
        if (post->entry && post->fate != FATE_CONVERT && manifest_find(&run->target.manifest, ENTRY_POST, post->key))
            add_names(arena, &names, &known_urls, sync_edited_text(folder, post->entry, &(Error){.arena = arena}));
    }
    return names;
}

// A killed run may have made a post private or copied a file to its new place, and not come to the old files.
static void resume_releases(Run *run, Arena *arena, const Entries *unused)
{
    for (size_t i = 0; i < run->target.withdrawn_media.len; i++)
        for (Str lines = run->target.withdrawn_media.items[i]; lines.len;)
            set_add(&run->arena, &run->released_media, str_cut(&lines, '\n'));
    Map copied = {0};
    for (size_t i = 0; i < run->target.recovered_sources.len; i++)
        set_add(arena, &copied, run->target.recovered_sources.items[i]);
    for (size_t i = 0; i < unused->len; i++)
        if (set_has(&copied, unused->items[i]->old_urls))
            set_add(&run->arena, &run->released_media, unused->items[i]->file);
}

bool release_media(Run *run)
{
    Arena arena = {0};
    const Entries unused = unused_media(run, &arena);
    const Map named = unused.len ? names_in_edits(run, &arena) : (Map){0};
    resume_releases(run, &arena, &unused);
    for (size_t i = 0; i < unused.len && !failed(&run->error); i++) {
        const Entry *entry = unused.items[i];
        const bool is_named = set_has(&named, path_name(entry->file));
        const bool leaves = !is_named && (run_prunes(run) || set_has(&run->released_media, entry->file));
        const Outcome outcome =
            leaves ? sync_removal(&run->target, &run->library.folder, entry, LEAVES_IF_UNEDITED, &run->error)
                   : (Outcome){.action = is_named ? ACTION_KEPT : ACTION_STALE, .entry = *entry, .is_recorded = true};
        note_outcome(run, &arena, &outcome, NULL);
    }
    arena_free(&arena);
    apply_outcomes(run);
    return !failed(&run->error);
}
