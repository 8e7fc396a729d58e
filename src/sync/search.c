#include "sync/search.h"

#include "base/path.h"
#include "platform/folder_list.h"
#include "platform/io.h"
#include "sync/disk.h"

#include <inttypes.h>

#define PAGE_EXTENSIONS "md mdx mdc mdoc markdown mdown mkd html htm njk liquid"
#define TOOL_FOLDERS ".git .wxr2md node_modules"
#define OUTPUT_FOLDERS "public _site dist .output .nuxt .astro .jekyll-cache .netlify .vercel"

Str hash_text(Arena *arena, uint64_t hash)
{
    return str_format(arena, "%016" PRIx64, hash);
}

void search_note_layout(Search *search, Str recorded_file)
{
    set_add(search->arena, &search->extensions, path_extension(recorded_file));
    set_add(search->arena, &search->post_folders, str_cut(&recorded_file, '/'));
}

static void ask(Arena *arena, Map *questions, Str key)
{
    if (!map_get(questions, key))
        map_put(arena, questions, key, NEW(arena, FoundFiles));
}

void search_ask_id(Search *search, Str id)
{
    if (id.len)
        ask(search->arena, &search->by_id, id);
}

void search_ask(Search *search, Str id, uint64_t hash)
{
    search_ask_id(search, id);
    if (id.len == 0 || !search->keys.covers_all_types)
        ask(search->arena, &search->by_hash, hash_text(search->arena, hash));
}

FoundFiles search_answer(const Search *search, Str id, uint64_t hash)
{
    const FoundFiles *lists[] = {map_get(&search->by_id, id),
                                 map_get(&search->by_hash, hash_text(search->arena, hash))};
    FoundFiles all = {0};
    for (size_t list = 0; list < COUNT(lists); list++)
        for (size_t i = 0; lists[list] && i < lists[list]->len; i++)
            PUSH(search->arena, &all, lists[list]->items[i]);
    return all;
}

static FrontMatter read_front_matter(Folder *folder, Arena *scratch, Str path)
{
    enum { USUALLY_ENOUGH = 4096 };
    const OpenFile file = folder_open(folder, path, &(Error){.arena = scratch});
    if (file.kind != FILE_REGULAR)
        return (FrontMatter){0};
    const FrontMatter front_matter = front_matter_in(read_start(scratch, file.fd, USUALLY_ENOUGH));
    file_close(file.fd);
    if (front_matter.is_open)
        return front_matter_in(folder_read(folder, scratch, path));
    return front_matter;
}

static void examine(Search *search, Folder *folder, Arena *scratch, Str path)
{
    const FrontMatter front_matter = read_front_matter(folder, scratch, path);
    const Str id = front_matter_id(&search->keys, front_matter);
    FoundFiles *list = map_get(&search->by_id, id);
    if (!list && (id.len || search->by_hash.len == 0))
        return;
    const uint64_t hash = disk_read(folder, path, NULL, &(Error){.arena = scratch}).state.hash;
    if (!list)
        list = map_get(&search->by_hash, hash_text(scratch, hash));
    if (!list)
        return;
    Arena *arena = search->arena;
    Found *found = NEW(arena, Found);
    *found = (Found){.file = str_copy(arena, path),
                     .id = str_copy(arena, id),
                     .front_matter = str_copy(arena, front_matter.text),
                     .hash = hash};
    PUSH(arena, list, found);
}

static bool may_be_post(const Search *search, Arena *scratch, Str path)
{
    // The manifest must be able to hold the path.
    if (set_has(&search->passed_over, path) || !path_fits(path) || !utf8_valid(path) || str_has(path, "\n"))
        return false;
    const Str extension = path_extension(path);
    return set_has(&search->extensions, extension) || str_in(str_lower(scratch, extension), PAGE_EXTENSIONS);
}

static bool may_hold_posts(const Search *search, const Folder *folder, Arena *scratch, Str path)
{
    if (str_in(path_name(path), TOOL_FOLDERS) || path.len >= LONGEST_PATH)
        return false;
    if (str_in(path, OUTPUT_FOLDERS) && !set_has(&search->post_folders, path))
        return false;
    // Another site counts its ids apart.
    return !folder_has(folder, scratch, path_join(scratch, path, S(".wxr2md")));
}

Strs search_other_pages(Search *search, const Target *target)
{
    Strs pages = {0};
    Arena names = {0};
    Arena scratch = {0};
    Folder folder = target_folder(target);
    Strs queue = {0};
    PUSH(search->arena, &queue, S(""));
    for (size_t next = 0; next < queue.len; next++) {
        const FolderListing listing = folder_list(&folder, &names, queue.items[next]);
        for (size_t i = 0; i < listing.files.len; i++) {
            const Str path = path_join(&scratch, queue.items[next], listing.files.items[i]);
            if (may_be_post(search, &scratch, path) && !set_has(&target->is_leftover, path))
                PUSH(search->arena, &pages, str_copy(search->arena, path));
            arena_reset(&scratch);
        }
        for (size_t i = 0; i < listing.folders.len; i++) {
            const Str path = path_join(&names, queue.items[next], listing.folders.items[i]);
            if (may_hold_posts(search, &folder, &names, path))
                PUSH(search->arena, &queue, str_copy(search->arena, path));
        }
        arena_reset(&names);
    }
    folder_close(&folder);
    arena_free(&scratch);
    arena_free(&names);
    return pages;
}

void search_run(Search *search, const Target *target)
{
    if (search->by_id.len == 0 && search->by_hash.len == 0)
        return;
    const Strs pages = search_other_pages(search, target);
    Arena scratch = {0};
    Folder folder = target_folder(target);
    for (size_t i = 0; i < pages.len; i++) {
        examine(search, &folder, &scratch, pages.items[i]);
        arena_reset(&scratch);
    }
    folder_close(&folder);
    arena_free(&scratch);
}
