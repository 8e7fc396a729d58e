#include "media/unused.h"

#include "base/path.h"
#include "base/url.h"
#include "site/mentions.h"
#include "sync/disk.h"
#include "sync/goals.h"

Entries unused_media_entries(Arena *arena, const Library *library)
{
    const Entries *entries = &library->target->manifest.entries;
    Entries unused = {0};
    Map used = {0};
    for (size_t i = 0; i < entries->len; i++)
        if (entries->items[i]->kind == ENTRY_MEDIA && !map_get(&library->by_file, entries->items[i]->file))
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

// Adds the name of whatever in the text may be a file's URL, but for the URLs that are known to be other files'.
static void add_names(Arena *arena, Map *names, const Map *known_urls, Str text)
{
    for (size_t at = 0, end; at < text.len; at = end + 1) {
        end = url_end(text, at, URL_PATH_IN_CODE);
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

// Searches the files that are in conflict or kept, and any edited one that this run left alone.
static Map names_in_edits(Arena *arena, const Library *library, const Site *site, const Ledger *ledger)
{
    Map known_urls = {0};
    for (size_t i = 0; i < library->files.len; i++)
        if (!str_starts(library->files.items[i]->ref.url, "."))
            set_add(arena, &known_urls, percent_decode(arena, library->files.items[i]->ref.url));
    Map names = {0};
    Folder *folder = library->folder;
    for (size_t i = 0; i < ledger->edited_files.len; i++)
        add_names(arena, &names, &known_urls, folder_read(folder, arena, ledger->edited_files.items[i]));
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        if (post->entry && post->fate != FATE_CONVERT &&
            manifest_find(&library->target->manifest, ENTRY_POST, post->key))
            add_names(arena, &names, &known_urls, disk_edited_text(folder, post->entry, &(Error){.arena = arena}));
    }
    return names;
}

// A killed run may have made a post private or copied a file to its new place, and not come to the old files.
static void resume_releases(Arena *arena, Ledger *ledger, const Entries *unused)
{
    for (size_t i = 0; i < ledger->target->withdrawn_media.len; i++)
        ledger_release_media(ledger, ledger->target->withdrawn_media.items[i]);
    Map copied = {0};
    for (size_t i = 0; i < ledger->target->recovered_sources.len; i++)
        set_add(arena, &copied, ledger->target->recovered_sources.items[i]);
    for (size_t i = 0; i < unused->len; i++)
        if (set_has(&copied, unused->items[i]->old_urls))
            ledger_release_media(ledger, unused->items[i]->file);
}

static bool is_hidden_media(Arena *arena, const Site *site, const Entry *entry)
{
    Str source = str_trim(entry->old_urls);
    if (url_is_web(source))
        source = url_split(source).path;
    return source.len && file_is_withheld(site, arena, percent_decode(arena, source));
}

UnusedFiles judge_unused_media(Arena *arena, const Entries *unused, const Library *library, const Site *site,
                               Ledger *ledger)
{
    UnusedFiles files = {0};
    if (unused->len == 0)
        return files;
    const Map named = names_in_edits(arena, library, site, ledger);
    resume_releases(arena, ledger, unused);
    for (size_t i = 0; i < unused->len; i++) {
        const Entry *entry = unused->items[i];
        const UnusedMedia media = {.is_named_in_edit = set_has(&named, path_name(entry->file)),
                                   .is_released = set_has(&ledger->released_media, entry->file) ||
                                                  is_hidden_media(arena, site, entry)};
        PUSH(arena, &files, (UnusedFile){entry, goal_of_unused_media(media)});
    }
    return files;
}
