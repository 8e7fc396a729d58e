#include "media/references.h"

#include "base/path.h"
#include "base/url.h"
#include "sync/disk.h"
#include "sync/search.h"

typedef struct {
    Arena *arena;
    Folder *folder;
    const Map *in_use; // files, which a dry run has not put on disk
    Map known_urls;    // of the files that are in use
    Map off_site;      // the files of posts that are not public
    References found;
    Strs files_in_order; // of found.files
} Scan;

static Str without_start(Str path)
{
    while (str_starts(path, "/") || str_starts(path, "./") || str_starts(path, "../"))
        str_cut(&path, '/');
    return path;
}

static Str resolve(Arena *arena, Str post_file, Str reference)
{
    Str file = path_folder(post_file);
    while (reference.len) {
        const Str segment = str_cut(&reference, '/');
        if (str_is(segment, ".."))
            file = path_folder(file);
        else if (!str_is(segment, "."))
            file = path_join(arena, file, segment);
    }
    return file;
}

static void add_reference(Scan *scan, Str post_file, Str url)
{
    Arena *arena = scan->arena;
    if (set_has(&scan->known_urls, url))
        return;
    const Url parts = url_split(url);
    if (parts.host.len == 0 && !str_starts(url, "/")) {
        const Str file = resolve(arena, post_file, url);
        if (set_has(scan->in_use, file) || folder_has(scan->folder, arena, file)) {
            if (set_add(arena, &scan->found.files, file))
                PUSH(arena, &scan->files_in_order, file);
            return;
        }
    }
    set_add(arena, &scan->found.names, path_name(url));
    if (!set_has(&scan->off_site, post_file))
        set_add(arena, &scan->found.paths, without_start(parts.path));
}

// `(`, `'` and `=` may stand between markup and the URL that it holds.
static void add_references(Scan *scan, Str post_file, Str text)
{
    for (size_t at = 0, end; at < text.len; at = end + 1) {
        end = url_end(text, at, URL_PATH_IN_CODE);
        Str word = str_slice(text, at, end);
        const size_t dot = str_find_last(word, '.');
        if (dot == NOT_FOUND)
            continue;
        word = str_trim_chars(str_slice(word, 0, str_skip(word, dot + 1, is_alnum)), "('");
        const size_t opener = str_find_any(str_slice(word, 0, str_find_char(word, 0, '/')), 0, "('=");
        add_reference(scan, post_file, percent_decode(scan->arena, word));
        if (opener != NOT_FOUND)
            add_reference(scan, post_file, percent_decode(scan->arena, str_trim_chars(str_from(word, opener), "('=")));
    }
}

static Scan scan_new(Arena *arena, const Library *library)
{
    Scan scan = {.arena = arena, .folder = library->folder, .in_use = &library->by_file};
    for (size_t i = 0; i < library->files.len; i++) {
        const Str url = library->files.items[i]->ref.url;
        if (str_starts(url, "/") || url_is_web(url))
            set_add(arena, &scan.known_urls, percent_decode(arena, url));
    }
    return scan;
}

References references_in_edits(Arena *arena, const Library *library, const Site *site, const Ledger *ledger)
{
    Scan scan = scan_new(arena, library);
    const Manifest *manifest = &library->target->manifest;
    for (size_t i = 0; i < manifest->entries.len; i++)
        if (!entry_is_on_site(manifest->entries.items[i]))
            set_add(arena, &scan.off_site, manifest->entries.items[i]->file);
    for (size_t i = 0; i < ledger->edited_files.len; i++) {
        const Str file = ledger->edited_files.items[i];
        add_references(&scan, file, folder_read(scan.folder, arena, file));
    }
    for (size_t i = 0; i < ledger->merged_files.len; i++)
        add_references(&scan, ledger->merged_files.items[i].file, ledger->merged_files.items[i].text);
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        if (post->entry && post->fate != FATE_CONVERT && manifest_find(manifest, ENTRY_POST, post->key))
            add_references(&scan, post->entry->file,
                           disk_edited_text(scan.folder, post->entry, &(Error){.arena = arena}));
    }
    return scan.found;
}

References references_in_own_pages(Arena *arena, const Library *library, const Ledger *ledger)
{
    Search search = {.arena = arena};
    const Entries *entries = &library->target->manifest.entries;
    for (size_t i = 0; i < entries->len; i++) {
        set_add(arena, &search.passed_over, entries->items[i]->file);
        if (entries->items[i]->kind == ENTRY_POST)
            search_note_layout(&search, entries->items[i]->file);
    }
    const Strs pages = search_other_pages(&search, library->target);
    Scan scan = scan_new(arena, library);
    for (size_t i = 0; i < pages.len; i++)
        if (!set_has(&ledger->departed_files, pages.items[i]))
            add_references(&scan, pages.items[i], folder_read(scan.folder, arena, pages.items[i]));
    return scan.found;
}

Strs references_left_behind(Arena *arena, const Library *library, Str former_file, FileVersion moved)
{
    const Map none = {0};
    Scan before = {.arena = arena, .folder = library->folder, .in_use = &none};
    Scan after = before;
    add_references(&before, former_file, moved.text);
    add_references(&after, moved.file, moved.text);
    Strs left = {0};
    for (size_t i = 0; i < before.files_in_order.len; i++) {
        const Str file = before.files_in_order.items[i];
        const bool is_page = str_in(path_extension(file), "md mdx html");
        if (!is_page && !set_has(&after.found.files, file) &&
            !manifest_find(&library->target->manifest, ENTRY_MEDIA, file))
            PUSH(arena, &left, file);
    }
    return left;
}

static Str leading_literal(const Template *template)
{
    if (template->pieces.len == 0)
        return S("");
    return template->pieces.items[0].literal;
}

// The path by which pages name the file, if its folder and its URL are both fixed by the mapping.
static Str mapped_path(Arena *arena, const MediaPlaces *places, Str file)
{
    const Str folder = leading_literal(&places->file);
    const Str url = leading_literal(&places->url);
    if (folder.len == 0 || url.len == 0 || !str_has_prefix(file, folder))
        return S("");
    return without_start(url_split(str_concat(arena, url, str_from(file, folder.len))).path);
}

bool references_lead_to(const References *references, Arena *arena, const MediaRules *rules, Str file)
{
    if (set_has(&references->files, file))
        return true;
    const MediaPlaces *const places[] = {&rules->own, &rules->shared};
    for (size_t i = 0; i < COUNT(places); i++) {
        const Str path = mapped_path(arena, places[i], file);
        if (path.len && set_has(&references->paths, path))
            return true;
    }
    // Generators serve a file under the end of its path, whichever mapping put it there.
    for (Str end = file; str_has(end, "/"); str_cut(&end, '/'))
        if (set_has(&references->paths, end))
            return true;
    return false;
}

bool references_name(const References *references, Str file)
{
    return set_has(&references->names, path_name(file));
}
