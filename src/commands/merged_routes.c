// An edited post keeps its old route until its file names the new one, and a merge can bring that about. Links to the
// post depend on the answer, so the few posts in doubt are converted once beforehand.
#include "commands/conversion.h"
#include "commands/plan.h"
#include "site/listing.h"
#include "sync/routes.h"
#include "sync/sync.h"

// The files that will be out of the way before any post is written.
static Map vacated_files(const Plan *plan, Arena *arena)
{
    Map files = {0};
    for (size_t i = 0; i < plan->target->leftovers.len; i++)
        set_add(arena, &files, plan->target->leftovers.items[i]);
    for (size_t i = 0; i < plan->site->posts.all.len; i++)
        if (plan->site->posts.all.items[i]->file_is_taken)
            set_add(arena, &files, plan->site->posts.all.items[i]->entry->file);
    return files;
}

static bool merge_brings_route(const Plan *plan, const Map *vacated, Arena *scratch, MarkdownParser *parser,
                               const Post *post)
{
    // Lists of posts are remembered, and none may be before every route is settled.
    Site site = *plan->site;
    site.listings = listings_new(scratch);
    Conversion conversion;
    const bool converts = convert_post(&conversion, scratch, &site, post, parser);
    listings_free(site.listings);
    if (!converts)
        return false;
    Target trial = *plan->target;
    trial.dry_run = true;
    trial.is_leftover = *vacated;
    const Entry wanted = {.kind = ENTRY_POST, .published = post->published, .key = post->key, .file = post->file};
    const FileChange change = {GOAL_WRITE, post->entry, &wanted, .content.bytes = conversion.text};
    const Comparison comparison = compare_file(scratch, parser, &trial, change);
    Folder folder = target_folder(&trial);
    const Outcome outcome = sync_compared(&trial, &folder, change, &comparison, &(Error){.arena = scratch});
    folder_close(&folder);
    // After --keep-edits has turned the new route down, the old one counts as the owner's edit and outlasts a merge.
    const bool keeps_old_route = post->published && !str_eq(post->route, post->entry->route) &&
                                 text_names_route(scratch, conversion.text, post->route) &&
                                 !text_names_route(scratch, outcome.merge.text, post->route);
    return outcome.plan.holds_merge && !keeps_old_route;
}

bool will_merge(const Plan *plan, Arena *scratch, const Post *post)
{
    if (post->fate != FATE_CONVERT || !target_policy(plan->target, post->entry).merges)
        return false;
    const Map vacated = vacated_files(plan, scratch);
    MarkdownParser parser;
    markdown_parser_open(&parser);
    const bool merges = merge_brings_route(plan, &vacated, scratch, &parser, post);
    markdown_parser_close(&parser);
    return merges;
}

void unpin_merged_routes(const Plan *plan)
{
    Arena arena = {0};
    Arena scratch = {0};
    Posts doubtful = {0};
    for (size_t i = 0; i < plan->site->posts.all.len; i++) {
        Post *post = plan->site->posts.all.items[i];
        if (post->fate != FATE_CONVERT || !route_is_pinned(post) || !target_policy(plan->target, post->entry).merges)
            continue;
        post->extra->served_at = S("");
        PUSH(&arena, &doubtful, post);
    }
    const Map vacated = vacated_files(plan, &arena);
    MarkdownParser parser;
    markdown_parser_open(&parser);
    // A post that stays changes the links in the others, so those are tried again.
    for (bool is_settled = false; !is_settled;) {
        is_settled = true;
        for (size_t i = 0; i < doubtful.len; i++) {
            Post *post = doubtful.items[i];
            if (!route_is_pinned(post) && !merge_brings_route(plan, &vacated, &scratch, &parser, post)) {
                post->extra->served_at = post->entry->route;
                is_settled = false;
            }
            arena_reset(&scratch);
        }
    }
    markdown_parser_close(&parser);
    arena_free(&scratch);
    arena_free(&arena);
}
