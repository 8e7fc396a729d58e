// A paywall often closes a post's comments too, and members quote in them what it hides.
#include "site/witness.h"
#include "wordpress/live_review.h"

// A plugin may list a comment, with a notice for its text.
static bool shows_words_of(Arena *arena, const Comment *shown, const Comment *stored)
{
    const Reading shown_text = reading_of(arena, shown->content);
    const Mentions mentions = mentions_of(&shown_text);
    const Reading text = reading_of(arena, stored->content);
    for (size_t i = 0; i < text.units.len; i++) {
        const Unit *unit = &text.units.items[i];
        if (unit->kind == UNIT_WORD && !hashes_have(&mentions.words, unit->hash))
            return false;
    }
    return true;
}

static void drop_comments_absent_from(Arena *arena, const Item *shown, Item *item)
{
    Map by_id = {0};
    for (size_t i = 0; i < shown->comments.len; i++)
        map_put(arena, &by_id, shown->comments.items[i].id, &shown->comments.items[i]);
    size_t kept = 0;
    for (size_t i = 0; i < item->comments.len; i++) {
        const Comment comment = item->comments.items[i];
        const Comment *namesake = map_get(&by_id, comment.id);
        if (namesake && shows_words_of(arena, namesake, &comment))
            item->comments.items[kept++] = comment;
    }
    item->comments.len = kept;
}

bool drop_unseen_comments(const Page *page, Item *item)
{
    const size_t stored = item->comments.len;
    if (stored == 0)
        return true;
    Item shown;
    if (!site_shown_comments(page->site, page->arena, page->post, &shown)) {
        item->comments.len = 0;
        warn(page->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "its comments are not written anew, since the snapshot does not tell which of them visitors get");
        return false;
    }
    drop_comments_absent_from(page->arena, &shown, item);
    if (item->comments.len < stored)
        warn(page->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "comments that the live site did not show are left out (comments: %zu)", stored - item->comments.len);
    return true;
}
