#include "site/post_name.h"

#include "platform/folder.h"

enum { LONGEST_WORD = 40, LONGEST_TITLE = 80 };

// The index holds no titles, and few posts are ever named, so the item is read again.
static Str quoted_title(Arena *arena, const Site *site, const Post *post)
{
    if (post->fate != FATE_CONVERT || !post->published)
        return S("");
    Arena scratch = {0};
    Item item;
    Str title = S("");
    if (site_read(site, &scratch, post, &item, &(Error){.arena = &scratch}))
        title = printable(&scratch, item_title(&scratch, &item), LONGEST_TITLE);
    if (title.len)
        title = str_format(arena, " \"%.*s\"", STR_ARG(title));
    else
        title = S("");
    arena_free(&scratch);
    return title;
}

static Str file_or_status(const Post *post)
{
    if (post->fate == FATE_CONVERT)
        return post->file;
    if (post->fate == FATE_GONE)
        return entry_is_on_site(post->entry) ? post->entry->file : S("not in the export");
    if (post->fate == FATE_WITHHELD)
        return post->status;
    return S("not selected");
}

Str post_name(Arena *arena, const Site *site, const Post *post)
{
    const Str type = printable(arena, str_or(post->type, S("post")), LONGEST_WORD);
    const Str id = printable(arena, str_or(post->id, post->key), LONGEST_WORD);
    const Str title = quoted_title(arena, site, post);
    const Str place = printable(arena, file_or_status(post), LONGEST_PATH);
    if (place.len == 0)
        return str_format(arena, "%.*s %.*s%.*s", STR_ARG(type), STR_ARG(id), STR_ARG(title));
    return str_format(arena, "%.*s %.*s%.*s (%.*s)", STR_ARG(type), STR_ARG(id), STR_ARG(title), STR_ARG(place));
}
