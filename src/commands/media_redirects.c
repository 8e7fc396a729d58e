// The old URLs of attachment pages, and of files where the mapping moves them.
#include "base/path.h"
#include "commands/apply_parts.h"
#include "site/addresses.h"
#include "site/uploads.h"

static void add_pages(Redirects *redirects, Arena *scratch, const Post *attachment, Str url)
{
    const Post *parent = site_item(redirects->site, attachment->parent_id, NULL);
    const Strs pages =
        str_starts(url, "/") || url_is_web(url) ? post_old_urls(redirects->site, scratch, attachment) : (Strs){0};
    for (size_t i = 0; i < pages.len; i++)
        if (!parent || parent->published || str_has(pages.items[i], "?")) // else the page's URL names its parent
            redirects_add(redirects, scratch, (Redirect){pages.items[i], url, .rank = RANK_SHORT_LINK});
}

// From each picture's file to itself, or to a resize if posts show only that. The manifest also knows the posts that
// this run leaves alone.
static HashIndex files_in_use(const Apply *apply, Arena *arena, Arena *scratch)
{
    HashIndex files = {0};
    const Entries *entries = &apply->target->manifest.entries;
    for (size_t i = 0; i < entries->len; i++, arena_reset(scratch)) {
        for (Str lines = entries->items[i]->published ? entries->items[i]->media : S(""); lines.len;) {
            const Str file = str_cut(&lines, '\n');
            const Str original = upload_original(apply->site, scratch, file);
            void **slot = hash_index_slot(arena, &files, original);
            Str *best = *slot = *slot ? *slot : NEW(arena, Str);
            if (best->len == 0 || str_eq(file, original) || (!str_eq(*best, original) && str_compare(file, *best) > 0))
                *best = file;
        }
    }
    return files;
}

static const Str *file_in_use(const Site *site, Arena *scratch, const HashIndex *files, const MediaRef *ref)
{
    const Str *file = hash_index_get(files, ref->file);
    // Another attachment may have the name that this one had when it was uploaded.
    if (file || hash_index_get(&site->uploads.by_path, upload_as_uploaded(scratch, ref->upload)))
        return file;
    return hash_index_get(files, upload_as_uploaded(scratch, ref->file));
}

static void add_attachments(const Apply *apply, Redirects *redirects, Arena *scratch)
{
    Arena arena = {0};
    const HashIndex files = files_in_use(apply, &arena, scratch);
    for (size_t i = 0; i < apply->site->posts.all.len && files.len; i++, arena_reset(scratch)) {
        const Post *post = apply->site->posts.all.items[i];
        if (!post->upload)
            continue;
        Resolver resolver = {.arena = scratch,
                             .site = apply->site,
                             .warnings = &(Warnings){.arena = scratch},
                             .error = &(Error){.arena = scratch}};
        const Str url = resolve_url(&resolver, post->upload->url, USE_FILE).url;
        const Str *file =
            resolver.media.len ? file_in_use(apply->site, scratch, &files, &resolver.media.items[0]) : NULL;
        if (file)
            add_pages(redirects, scratch, post,
                      str_concat(scratch, str_slice(url, 0, str_find_last(url, '/') + 1),
                                 url_from_path(scratch, path_name(*file))));
    }
    arena_free(&arena);
}

void add_media_redirects(const Apply *apply, Redirects *redirects, Arena *scratch)
{
    add_attachments(apply, redirects, scratch);
    // This adds the attachments that only menus use, or whose place depends on a post.
    for (size_t i = 0; i < apply->library.files.len; i++, arena_reset(scratch)) {
        const MediaFile *file = apply->library.files.items[i];
        const MediaRef *ref = &file->ref;
        if (!ref->own || ref->old_url.len == 0 || (file->user_count && !file->users[0]->published))
            continue;
        if (site_owns_host(apply->site, url_split(ref->old_url).host) &&
            (str_starts(ref->url, "/") || url_is_web(ref->url)))
            redirects_add(redirects, scratch,
                          (Redirect){url_site_relative(scratch, ref->old_url), ref->url, .rank = RANK_SHORT_LINK});
        const Post *attachment = ref->upload.len ? upload_attachment(apply->site, scratch, ref->upload) : NULL;
        if (attachment)
            add_pages(redirects, scratch, attachment, ref->url);
    }
}
