#include "site/witness.h"

#include "base/url.h"

typedef enum { VERDICT_UNKNOWN, VERDICT_SHOWN, VERDICT_HIDDEN } Verdict;

typedef struct {
    Site *site;
    NoticeTest *is_notice;
    Arena scratch;
    Error *error;
} Hearing;

bool site_has_snapshot(const Site *site)
{
    return site->snapshot != NULL;
}

bool site_is_from_snapshot(const Site *site)
{
    return site->snapshot && site->snapshot->stands_alone;
}

bool post_is_from_snapshot(const Site *site, const Post *post)
{
    return site_is_from_snapshot(site) && post->fate != FATE_GONE;
}

bool site_shown_body(const Site *site, Arena *arena, const Post *post, Str *html)
{
    Item shown;
    if (!post->published || !post->witness ||
        !spool_read(&site->spool, arena, post->witness->span, &shown, &(Error){.arena = arena}))
        return false;
    *html = shown.content;
    return true;
}

// Patterns, menus and uploads are no pages of their own, and the API keeps them from visitors who do see them in posts.
static bool can_have_witness(const Site *site, const Post *post)
{
    if (post->id.len == 0 || post->fate == FATE_ATTACHMENT || !str_in(post->status, "publish restricted"))
        return false;
    return !str_starts(post->type, "wp_") && !item_type_named(&site->mapping->plugins, post->type);
}

bool site_other_version(const Site *site, Arena *arena, const Post *post, VisitorAnswer *answer, Str *html)
{
    if (!post->published || post->access.is_exempt || !can_have_witness(site, post))
        return false;
    const Witness *witness = map_get(&site->snapshot->by_id, post->id);
    Item shown;
    if (!witness || witness->answer == ANSWER_FAILED ||
        !spool_read(&site->spool, arena, witness->span, &shown, &(Error){.arena = arena}))
        return false;
    *answer = witness->answer;
    *html = shown.content;
    return true;
}

bool site_shown_comments(const Site *site, Arena *arena, const Post *post, Item *shown)
{
    const SnapshotHeader *header = &site->snapshot->header;
    const Witness *witness = map_get(&site->snapshot->by_id, post->id);
    if (!witness || witness->answer == ANSWER_FAILED)
        return false;
    // Where a complete snapshot has no list of comments, the site refused it.
    if (!header->is_complete && strs_contain(&header->unread, S("comments")))
        return false;
    return spool_read(&site->spool, arena, witness->span, shown, &(Error){.arena = arena});
}

static bool is_after(Date a, Date b)
{
    return a.known && b.known && date_instant(a) > date_instant(b);
}

static bool should_be_listed(const Snapshot *snapshot, const Post *post)
{
    if (!snapshot->header.is_complete || !strs_contain(&snapshot->header.types, post->type))
        return false;
    if (post->modified.known && !is_after(snapshot->taken, post->modified))
        return false;
    return is_after(snapshot->taken, post->date);
}

// Older exports do not say when a post was modified, but they say when they were made.
static bool witness_is_newer(const Site *site, const Post *post, const Witness *witness)
{
    if (post->modified.known)
        return is_after(witness->modified, post->modified);
    return is_after(witness->modified, site->exports.items[post->export].date);
}

static bool post_is_newer(const Snapshot *snapshot, const Post *post, const Witness *witness)
{
    if (witness->modified.known)
        return is_after(post->modified, witness->modified);
    return is_after(post->modified, snapshot->taken);
}

static bool got_notice(Hearing *hearing, const Post *post, const Witness *witness, bool is_same_version)
{
    const Site *site = hearing->site;
    Item shown;
    Item stored;
    if (!spool_read(&site->spool, &hearing->scratch, witness->span, &shown, hearing->error))
        return false;
    if (post->span.length == 0 || site->snapshot->stands_alone)
        return hearing->is_notice(&hearing->scratch, NULL, shown.content, false);
    return site_read(site, &hearing->scratch, post, &stored, hearing->error) &&
           hearing->is_notice(&hearing->scratch, &stored, shown.content, is_same_version);
}

// A site has one post for each id, so of items that share one, the slug tells which was shown.
static bool shows_namesake(const Site *site, Arena *arena, const Post *post, const Witness *witness)
{
    const bool shares_id = post->same_id || site_item(site, post->id, NULL) != post;
    if (!shares_id || witness->answer != ANSWER_SHOWN)
        return false;
    return !str_eq(percent_decode(arena, post->slug), percent_decode(arena, witness->slug));
}

bool site_later_body(const Site *site, Arena *arena, const Post *post, Str *html)
{
    VisitorAnswer answer;
    if (!site_other_version(site, arena, post, &answer, html) || answer != ANSWER_SHOWN)
        return false;
    const Witness *witness = map_get(&site->snapshot->by_id, post->id);
    return witness_is_newer(site, post, witness) && !shows_namesake(site, arena, post, witness);
}

// A refusal of a later version counts too, since the post was closed after the export.
static Verdict verdict_on(Hearing *hearing, const Post *post, const Witness *witness)
{
    const Snapshot *snapshot = hearing->site->snapshot;
    if (!witness)
        return should_be_listed(snapshot, post) ? VERDICT_HIDDEN : VERDICT_UNKNOWN;
    if (witness->answer == ANSWER_FAILED || post_is_newer(snapshot, post, witness) ||
        shows_namesake(hearing->site, &hearing->scratch, post, witness))
        return VERDICT_UNKNOWN;
    const bool is_same_version = !witness_is_newer(hearing->site, post, witness);
    if (witness->answer != ANSWER_SHOWN || got_notice(hearing, post, witness, is_same_version))
        return VERDICT_HIDDEN;
    return is_same_version ? VERDICT_SHOWN : VERDICT_UNKNOWN;
}

// Each id once and in order, less those that visitors now get.
static Str hidden_lines(Arena *arena, Strs *ids, const Map *shown)
{
    SORT(ids, str_compare_items);
    Buf lines = buf_new(arena);
    for (size_t i = 0; i < ids->len; i++) {
        const bool is_repeat = i > 0 && str_eq(ids->items[i], ids->items[i - 1]);
        if (!is_repeat && !set_has(shown, ids->items[i]))
            buf_format(&lines, "%.*s\n", STR_ARG(ids->items[i]));
    }
    return buf_str(&lines);
}

bool witnesses_hear(Site *site, NoticeTest *is_notice, Str hidden_before, Error *error)
{
    Hearing hearing = {.site = site, .is_notice = is_notice, .error = error};
    Arena arena = {0};
    Strs hidden = {0};
    Map was_hidden = {0};
    Map shown = {0};
    while (hidden_before.len) {
        PUSH(&arena, &hidden, str_cut(&hidden_before, '\n'));
        set_add(&arena, &was_hidden, LAST(&hidden));
    }
    for (size_t i = 0; i < site->posts.all.len && !failed(error); i++, arena_reset(&hearing.scratch)) {
        Post *post = site->posts.all.items[i];
        if (!can_have_witness(site, post))
            continue;
        const Witness *witness = map_get(&site->snapshot->by_id, post->id);
        const Verdict verdict = verdict_on(&hearing, post, witness);
        post->lacks_body = site->snapshot->stands_alone && witness && witness->answer == ANSWER_FAILED;
        if (verdict == VERDICT_SHOWN) {
            post->witness = witness;
            if (set_has(&was_hidden, post->id))
                set_add(&arena, &shown, post->id);
        } else if (verdict == VERDICT_HIDDEN || set_has(&was_hidden, post->id)) {
            PUSH(&arena, &hidden, post->id);
            if (post->access.is_exempt)
                continue;
            post->access.is_restricted = true;
            post->closure = verdict == VERDICT_HIDDEN ? CLOSED_TO_VISITORS : CLOSED_EARLIER;
        }
    }
    site->snapshot->hidden = hidden_lines(&site->arena, &hidden, &shown);
    arena_free(&hearing.scratch);
    arena_free(&arena);
    return !failed(error);
}

size_t witnesses_without_post(const Site *site)
{
    size_t count = 0;
    for (size_t i = 0; i < site->snapshot->witnesses.len; i++) {
        const Witness *witness = site->snapshot->witnesses.items[i];
        const Post *post = site_item(site, witness->id, NULL);
        if ((!post || post->fate == FATE_GONE) && witness->answer == ANSWER_SHOWN &&
            strs_contain(&site->mapping->select.types, witness->type))
            count++;
    }
    return count;
}
