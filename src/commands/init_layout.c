// Whether the mapping would leave a converted folder's files where they are. The manifest does not record --set, so
// only their places can show that one is missing.
#include "commands/init_parts.h"

static bool refuse(Init *init, Str what)
{
    return FAIL(&init->context.error,
                "%.*s was written with other settings, and %.*s. Give init the --set options that it was converted "
                "with.",
                STR_ARG(init->options.output), STR_ARG(what));
}

// A post that WordPress has changed since, or that a conflict holds, may move for reasons of its own.
static bool is_settled(const Init *init, const Post *post)
{
    return post->entry && post->entry->published && post->published && post->fate == FATE_CONVERT &&
           post->hold == HOLD_NOTHING &&
           date_instant(post->modified) <= date_instant(last_source_date(&init->load.target.manifest));
}

static bool check_posts(Init *init)
{
    const Posts *posts = &init->load.site.posts.all;
    for (size_t i = 0; i < posts->len; i++) {
        const Post *post = posts->items[i];
        if (!is_settled(init, post))
            continue;
        const bool keeps_file = str_eq(post->file, post->entry->file);
        if (keeps_file && str_eq(post->route, post->entry->route))
            continue;
        const Str from = keeps_file ? post->entry->route : post->entry->file;
        const Str to = keeps_file ? post->route : post->file;
        return refuse(init, str_format(&init->context.arena, "%.*s would move to %.*s", STR_ARG(from), STR_ARG(to)));
    }
    return true;
}

static bool can_give(const MediaPlaces *places, Str file)
{
    return template_is_set(&places->file) && str_has_prefix(file, places->file.pieces.items[0].literal);
}

static bool check_media(Init *init)
{
    const MediaRules *media = &init->mapping.media;
    const Entries *entries = &init->load.target.manifest.entries;
    for (size_t i = 0; i < entries->len; i++) {
        Str files = entries->items[i]->media;
        const Str file = str_cut(&files, '\n');
        if (file.len && entries->items[i]->published && !can_give(&media->own, file) &&
            !can_give(&media->images, file) && !can_give(&media->featured, file))
            return refuse(init, str_format(&init->context.arena, "%.*s would move", STR_ARG(file)));
    }
    return true;
}

bool check_layout(Init *init)
{
    return check_posts(init) && check_media(init);
}
