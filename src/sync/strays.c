#include "sync/strays.h"

#include "formats/comments.h"
#include "mapping/setting.h"
#include "site/place.h"
#include "site/post_name.h"
#include "sync/disk.h"
#include "sync/search.h"

// Of a post that has left the export, only the manifest's key is known.
static Str id_of(const Post *post)
{
    return str_or(post->id, post->key);
}

// Whether the run will deal with whatever is at the post's new path, by replacing, adopting or reporting it.
static bool examines_new_path(const Target *target, Folder *folder, Arena *scratch, const Post *post)
{
    if (post->fate != FATE_CONVERT)
        return false;
    if (!post->entry || str_eq(post->file, post->entry->file))
        return true;
    if (target_policy(target, post->entry).edits == EDITS_OVERWRITE)
        return true;
    return disk_edited_text(folder, post->entry, &(Error){.arena = scratch}).len == 0;
}

static void ask_for_posts(Search *search, const Site *site, const Target *target)
{
    Arena scratch = {0};
    Folder folder = target_folder(target);
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        if (post->entry) {
            search_note_layout(search, post->entry->file);
            set_add(search->arena, &search->passed_over, post->entry->file);
        }
        if (examines_new_path(target, &folder, &scratch, post))
            set_add(search->arena, &search->passed_over, post->file);
        if (post->entry || post->fate == FATE_CONVERT || post->fate == FATE_WITHHELD)
            search_ask_id(search, id_of(post));
        arena_reset(&scratch);
    }
    for (size_t i = 0; i < target->leftovers.len; i++)
        set_add(search->arena, &search->passed_over, target->leftovers.items[i]);
    folder_close(&folder);
    arena_free(&scratch);
}

// Every WordPress site counts from 1, so the id alone does not make a file this post's.
static bool resembles(Arena *arena, const Found *found, const Post *post)
{
    // Of a page that has left the export the manifest has no date, so its route stands in.
    const bool is_gone = post->fate == FATE_GONE;
    if (is_gone && post->entry->route.len && str_find(found->front_matter, 0, post->entry->route) != NOT_FOUND)
        return true;
    const Date date = is_gone ? post->entry->day : post->date;
    return date.known && str_find(found->front_matter, 0, date_format(arena, date, DATE_DAY)) != NOT_FOUND;
}

// The search for moved files has warned of some already.
static bool is_named_in_warning(const Warnings *warnings, Str file)
{
    for (size_t i = 0; i < warnings->list.len; i++) {
        const Warning *warning = &warnings->list.items[i];
        const bool is_about_file = warning->code == WARN_PRIVATE_COPY || warning->code == WARN_AMBIGUOUS_FILE;
        if (is_about_file && str_find(warning->message, 0, file) != NOT_FOUND)
            return true;
    }
    return false;
}

// A comments file does not name its post, so it is known by its path and its shape. No withheld item is kept to read.
static Str public_comments_file(const Site *site, Folder *folder, Arena *scratch, const Post *post)
{
    Error ignored = {.arena = scratch};
    Post as_public = *post;
    as_public.published = true;
    const Str file = comments_file(scratch, site, &as_public, &(Item){0}, &ignored);
    if (!path_fits(file) || !folder_has(folder, scratch, file))
        return S("");
    // JSON is YAML too.
    const Setting *comments = setting_parse(scratch, file, folder_read(folder, scratch, file), &ignored);
    const Value *first = value_at(setting_value(scratch, comments), 0);
    if (!value_member(first, S("author")) || !value_member(first, S("content")))
        return S("");
    return file;
}

static void warn_of_stray_comments(const Site *site, const Target *target, Arena *arena, Warnings *warnings)
{
    Map recorded = {0};
    for (size_t i = 0; i < target->manifest.entries.len; i++)
        if (target->manifest.entries.items[i]->kind == ENTRY_COMMENTS)
            set_add(arena, &recorded, target->manifest.entries.items[i]->file);
    Arena scratch = {0};
    Folder folder = target_folder(target);
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        if (post->published || (post->fate != FATE_CONVERT && post->fate != FATE_WITHHELD))
            continue;
        const Str file = public_comments_file(site, &folder, &scratch, post);
        if (file.len && !set_has(&recorded, file) && !set_has(&target->is_leftover, file))
            warn(warnings, WARN_PRIVATE_COPY, NO_SUBJECT, "%.*s holds the comments of post %.*s, which is not public",
                 STR_ARG(file), STR_ARG(post->key));
        arena_reset(&scratch);
    }
    folder_close(&folder);
    arena_free(&scratch);
}

void warn_of_strays(const Site *site, const Target *target, Warnings *warnings)
{
    Arena arena = {0};
    Search search = {.arena = &arena, .keys = id_keys(&arena, site->mapping)};
    if (target->fd >= 0 && search.keys.keys.len) {
        ask_for_posts(&search, site, target);
        search_run(&search, target);
    }
    const Warnings earlier = *warnings;
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        const FoundFiles *files = map_get(&search.by_id, id_of(post));
        for (size_t j = 0; files && j < files->len; j++) {
            const Found *found = files->items[j];
            if (!resembles(&arena, found, post) || is_in_unpublished_folder(site, found->file) ||
                is_named_in_warning(&earlier, found->file))
                continue;
            if (post->published || post->fate == FATE_GONE)
                warn(warnings, WARN_SECOND_FILE, NO_SUBJECT, "%.*s is a second file of %.*s", STR_ARG(found->file),
                     STR_ARG(post_name(&arena, site, post)));
            else
                warn(warnings, WARN_PRIVATE_COPY, NO_SUBJECT, "%.*s is a copy of post %.*s, which is not public",
                     STR_ARG(found->file), STR_ARG(post->key));
        }
    }
    if (target->fd >= 0 && template_is_set(&site->mapping->comments_file))
        warn_of_stray_comments(site, target, &arena, warnings);
    arena_free(&arena);
}
