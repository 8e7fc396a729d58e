// Gives every post its file and route. A name that one post gives up is free for another, but only if the file will
// really go: so the posts are placed, those that cannot leave are noted, and they are placed again until none is new.
#include "commands/conversion.h"
#include "commands/plan.h"
#include "site/addresses.h"
#include "site/archives.h"
#include "site/listing.h"
#include "site/plan.h"
#include "sync/compare.h"
#include "sync/disk.h"

// The text that the post's file would get, or nothing if it fails. A post that fails is left as it was, which must be
// known before another is given its name.
static Str trial_text(const Plan *plan, Arena *scratch, const Post *post)
{
    // Lists of posts are remembered, and none may be before every route is settled.
    Site trial = *plan->site;
    trial.listings = listings_new(scratch);
    MarkdownParser parser;
    markdown_parser_open(&parser);
    Conversion conversion;
    const bool converts = convert_post(&conversion, scratch, &trial, post, &parser);
    markdown_parser_close(&parser);
    listings_free(trial.listings);
    return converts ? conversion.text : S("");
}

typedef struct {
    const Plan *plan;
    Folder folder;
    Arena arena, scratch;
    Map recorded; // the files of all posts
} Review;

static bool is_blocked(Review *review, const Post *post)
{
    Arena *scratch = &review->scratch;
    if (post->fate != FATE_CONVERT || set_has(&review->recorded, post->file) ||
        set_has(&review->plan->target->is_leftover, post->file) || !folder_has(&review->folder, scratch, post->file))
        return false;
    // A file that already has the post's text is adopted. Git leaves such files when it undoes a run.
    const Str text = trial_text(review->plan, scratch, post);
    return text.len == 0 || !str_eq(text, folder_read(&review->folder, scratch, post->file));
}

static Hold hold_of(Review *review, const Post *post)
{
    const Plan *plan = review->plan;
    Arena *scratch = &review->scratch;
    const bool is_converted = post->fate == FATE_CONVERT;
    if (is_converted && (post->file_is_taken || post->route_is_taken) && trial_text(plan, scratch, post).len == 0)
        return HOLD_FILE_AND_ROUTE;
    if (target_policy(plan->target, post->entry).edits == EDITS_OVERWRITE)
        return HOLD_NOTHING;
    Error error = {.arena = scratch};
    const FileState state = disk_read(&review->folder, post->entry->file, post->entry, &error).state;
    if (state.kind == FILE_ABSENT) {
        // The manifest goes on naming a file that the owner deleted, as long as its post is public.
        if (is_converted && post->published && entry_is_on_site(post->entry))
            return HOLD_FILE;
        return HOLD_NOTHING;
    }
    if (state.kind != FILE_REGULAR || is_blocked(review, post))
        return HOLD_FILE_AND_ROUTE;
    if (state.hash == post->entry->hash)
        return HOLD_NOTHING;
    // A merge moves the file. That takes a conversion to find out, so it is asked only if the name is wanted.
    if ((post->file_is_taken || post->route_is_taken) && will_merge(plan, scratch, post))
        return HOLD_NOTHING;
    if ((is_converted && post->published) || !leaves_as_only_formatted(scratch, plan->target, post->entry))
        return HOLD_FILE_AND_ROUTE;
    return HOLD_NOTHING;
}

// Returns true if a post was found to hold on to a name, so that all must be placed again.
static bool note_holds(const Plan *plan)
{
    const Posts *posts = &plan->site->posts.all;
    Review review = {.plan = plan, .folder = target_folder(plan->target)};
    for (size_t i = 0; i < posts->len; i++)
        if (posts->items[i]->entry)
            set_add(&review.arena, &review.recorded, posts->items[i]->entry->file);
    bool is_news = false;
    for (size_t i = 0; i < posts->len; i++) {
        Post *post = posts->items[i];
        if (!post->entry || post->hold != HOLD_NOTHING ||
            !post_gives_up_name(plan->site, post, plan->target->policy.prunes))
            continue;
        post->hold = hold_of(&review, post);
        if (post->hold != HOLD_NOTHING)
            is_news = true;
        arena_reset(&review.scratch);
    }
    folder_close(&review.folder);
    arena_free(&review.scratch);
    arena_free(&review.arena);
    return is_news;
}

bool place_posts(const Plan *plan)
{
    Context *context = plan->context;
    Warnings warnings;
    do {
        warnings = (Warnings){.arena = &context->arena};
        if (!plan_places(plan->site, plan->target->policy.prunes, &warnings, &context->error))
            return false;
    } while (note_holds(plan));
    for (size_t i = 0; i < warnings.list.len; i++)
        warn(&context->warnings, warnings.list.items[i].code, NO_SUBJECT, "%.*s",
             STR_ARG(warnings.list.items[i].message));
    addresses_index(plan->site);
    archives_index(plan->site);
    return true;
}
