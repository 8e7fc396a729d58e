#include "sync/goals.h"

#include "site/plan.h"

bool post_needs_sync(const Manifest *manifest, const Post *post)
{
    if (post->fate == FATE_CONVERT || post->fate == FATE_GONE || post_is_withdrawn(post))
        return true;
    // Comments that were edited can outlast the post's own file.
    return post->fate == FATE_WITHHELD && !post->published &&
           entry_is_on_site(manifest_find(manifest, ENTRY_COMMENTS, post->key));
}

Goal goal_of_post(const Post *post, PostOutput output)
{
    if (post_is_withdrawn(post))
        return GOAL_WITHDRAW;
    if (post->fate == FATE_GONE)
        return GOAL_PRUNE;
    if (post->fate == FATE_CONVERT && !output.failed)
        return GOAL_WRITE;
    if (output.failed && !post->published && entry_is_on_site(post->entry))
        return GOAL_WITHDRAW;
    return GOAL_NONE;
}

Goal goal_of_comments(const Post *post, PostOutput output, Action post_action)
{
    if (output.failed && !post->published && output.had_comments_on_site)
        return GOAL_WITHDRAW;
    if (output.failed || post_action == ACTION_STALE)
        return GOAL_NONE;
    if (output.has_comments)
        return GOAL_WRITE;
    if (post->fate == FATE_GONE && !post->must_leave)
        return GOAL_PRUNE;
    return GOAL_WITHDRAW;
}

Goal goal_of_unused_media(UnusedMedia media)
{
    // A mere name keeps a file only where that publishes nothing private.
    if (media.is_used_in_edit || (media.is_named_in_edit && !media.is_withdrawn))
        return GOAL_PRESERVE;
    if (media.has_moved)
        return GOAL_SUPERSEDE;
    if (media.is_withdrawn)
        return GOAL_WITHDRAW;
    if (media.is_released)
        return GOAL_DISCARD;
    return GOAL_PRUNE;
}
