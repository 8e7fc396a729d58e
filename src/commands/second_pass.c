// Converts the posts side by side, and syncs their files one at a time, in order. Threads that write into one folder
// only wait for each other in the kernel.
#include "commands/apply_parts.h"
#include "commands/dead_anchors.h"
#include "commands/previews.h"
#include "platform/pipeline.h"
#include "site/addresses.h"
#include "site/snapshot_lacks.h"
#include "sync/goals.h"
#include "sync/routes.h"

typedef struct {
    Apply *apply;
    size_t next;
    MarkdownParser parser;
    PreviewKeeper previews;
    Folder posts_folder, comments_folder; // two, so that each keeps its last folder open
} Converting;

typedef struct {
    const Post *post;
    double progress;
    Conversion conversion;
    PostPreview preview;
    Entry entry, comments_entry;
    FileChange file_change;
    Comparison file_comparison, comments_comparison;
    Outcome file, comments;
    Error error; // of the disk, which ends the run
} Job;

static void *start(void *state, Arena *arena)
{
    Converting *converting = state;
    const Posts *posts = &converting->apply->site->posts.all;
    while (converting->next < posts->len) {
        const Post *post = posts->items[converting->next++];
        if (post_is_beyond_snapshot(converting->apply->site, post))
            continue;
        const bool lacks_base = post->entry && post->entry->base.len == 0;
        if (!lacks_base && !post_needs_sync(&converting->apply->target->manifest, post))
            continue;
        Job *job = NEW(arena, Job);
        *job = (Job){.post = post, .progress = (double)converting->next / (double)posts->len, .error.arena = arena};
        return job;
    }
    return NULL;
}

static Entry entry_for(const Conversion *conversion)
{
    const Resolver *resolver = &conversion->resolver;
    const Post *post = resolver->post;
    Buf urls = buf_new(conversion->arena);
    Strs old_urls = {0};
    if (post->published)
        old_urls = post_old_urls(resolver->site, conversion->arena, post);
    for (size_t i = 0; i < old_urls.len; i++) {
        buf_add(&urls, old_urls.items[i]);
        buf_char(&urls, '\n');
    }
    Buf media = buf_new(conversion->arena);
    for (size_t i = 0; i < resolver->media.len; i++) {
        buf_add(&media, resolver->media.items[i].file);
        buf_char(&media, '\n');
    }
    return (Entry){.kind = ENTRY_POST,
                   .published = post->published,
                   .key = post->key,
                   .file = post->file,
                   .placed = post_placed(post),
                   .slug = post->slug,
                   .route = str_or(post_served_at(post), post->route),
                   .day = post->published && str_is(post->type, "post") ? post->date : (Date){0},
                   .old_urls = buf_str(&urls),
                   .unseen = conversion->unseen,
                   .media = buf_str(&media)};
}

// The goal depends on what happens to the post's own file.
static FileChange comments_change(const Target *target, const Job *job, Action post_action)
{
    const Conversion *conversion = &job->conversion;
    FileChange change = {.recorded = manifest_find(&target->manifest, ENTRY_COMMENTS, job->post->key)};
    const PostOutput output = {.failed = failed(&conversion->error),
                               .has_comments = conversion->comments_file.len > 0,
                               .had_comments_on_site = entry_is_on_site(change.recorded)};
    // The file may hold comments that the snapshot could not get.
    if (conversion->may_lack_comments && output.had_comments_on_site)
        return change;
    if (post_needs_sync(&target->manifest, job->post))
        change.goal = goal_of_comments(job->post, output, post_action);
    if (change.goal == GOAL_WRITE) {
        change.wanted = &job->comments_entry;
        change.content.bytes = conversion->comments;
    }
    return change;
}

static void work(void *state, void *argument)
{
    Converting *converting = state;
    const Target *target = converting->apply->target;
    Job *job = argument;
    Arena *arena = job->error.arena;
    const Post *post = job->post;
    Conversion *conversion = &job->conversion;
    if (post->fate == FATE_CONVERT &&
        convert_post(conversion, arena, converting->apply->site, post, &converting->parser)) {
        job->entry = entry_for(conversion);
        job->comments_entry = (Entry){
            .kind = ENTRY_COMMENTS, .published = post->published, .key = post->key, .file = conversion->comments_file};
        if (converting->previews.kept)
            job->preview = preview_make(&converting->previews, conversion, &converting->parser);
    }
    FileChange *change = &job->file_change;
    *change = (FileChange){.goal = goal_of_post(post, (PostOutput){.failed = failed(&conversion->error)}),
                           .recorded = post->entry};
    if (change->goal == GOAL_WRITE) {
        change->recorded = manifest_find(&target->manifest, ENTRY_POST, post->key);
        change->wanted = &job->entry;
        change->content.bytes = conversion->text;
        change->budget = &conversion->budget;
        change->hints = (OutlineHints){conversion->front_matter, &conversion->tree};
    }
    job->file_comparison = compare_file(arena, &converting->parser, target, *change);
    // Links already lead to the old route, so no merge may give the file the new one.
    if (target->policy.merges && route_is_pinned(post))
        job->file_comparison.merge.is_whole = false;
    job->comments_comparison = compare_file(arena, NULL, target, comments_change(target, job, ACTION_NONE));
}

static Outcome sync_and_keep_base(Apply *apply, Folder *folder, FileChange change, const Comparison *comparison,
                                  Error *error)
{
    if (change.goal == GOAL_NONE)
        ledger_note_base(&apply->ledger, change.recorded, shelf_text_borrow(comparison->recorded_base));
    return sync_compared(apply->target, folder, change, comparison, error);
}

static void sync_post(Converting *converting, Job *job)
{
    Apply *apply = converting->apply;
    job->file =
        sync_and_keep_base(apply, &converting->posts_folder, job->file_change, &job->file_comparison, &job->error);
    if (failed(&job->error))
        return;
    const FileChange change = comments_change(apply->target, job, job->file.plan.action);
    job->comments =
        sync_and_keep_base(apply, &converting->comments_folder, change, &job->comments_comparison, &job->error);
    // The id also covers the comments, so where those hold an edit the post's file goes by its path.
    if (job->comments.plan.action != ACTION_KEPT && job->comments.plan.action != ACTION_CONFLICT)
        job->file.name = job->post->key;
    job->file.may_hold_hidden_text = job->conversion.has_hidden_passage;
    Outcome *comments = &job->comments;
    if (comments->plan.action == ACTION_CONFLICT)
        comments->may_hold_hidden_text =
            job->conversion.verdict.has_cuts ||
            comments_were_withdrawn(job->error.arena, comments->before.text, comments->incoming);
}

static void note_failure(Apply *apply, Conversion *conversion, const Post *post)
{
    PUSH(&apply->context->arena, &apply->gated_posts, post);
    conversion->warnings = (Warnings){.arena = conversion->arena};
    warn(&conversion->warnings, WARN_POST_FAILED, NO_SUBJECT, "%.*s", STR_ARG(conversion->error.message));
}

// An earlier run may have published the passage. What it used goes at once, unless a post still shows it.
static void note_hidden_passage(Apply *apply, const Post *post)
{
    PUSH(&apply->context->arena, &apply->gated_posts, post);
    if (post->entry)
        ledger_release_media(&apply->ledger, post->entry->media);
}

static void note_changed_user(Library *library, const Resolver *resolver)
{
    for (size_t i = 0; i < resolver->media.len; i++) {
        MediaFile *file = map_get(&library->by_file, resolver->media.items[i].file);
        if (file)
            file->has_changed_user = true;
    }
}

// A post that the owner deleted needs none, and nor does one that a conflict keeps from joining the site.
static bool needs_media(const Job *job)
{
    const FilePlan *plan = &job->file.plan;
    if (plan->action == ACTION_KEPT)
        return job->file.before.file.len > 0;
    return plan->action != ACTION_CONFLICT || !job->post->published || entry_is_on_site(&plan->entry);
}

static void note_post(Converting *converting, Job *job)
{
    Apply *apply = converting->apply;
    Context *context = apply->context;
    Conversion *conversion = &job->conversion;
    const Post *post = job->post;
    const FilePlan *plan = &job->file.plan;
    ReportPost record = {
        .post = post, .file = post->file, .action = plan->action, .failed = failed(&conversion->error)};
    if (plan->action != ACTION_NONE && !str_eq(plan->entry.file, post->file))
        record.file = str_copy(&context->arena, target_former_name(apply->target, plan->entry.file));
    if (post->published)
        record.title = conversion->title;
    if (post->fate == FATE_CONVERT)
        record.route = post_served_at(post);
    else
        record.route = post->entry->route;
    if (record.failed) {
        if (plan->action == ACTION_NONE)
            ledger_note_failure(&apply->ledger, post);
        note_failure(apply, conversion, post);
    } else if (post->fate == FATE_CONVERT) {
        record.route = str_or(record.route, post->route);
        record.live = conversion->live;
        record.comments = conversion->comment_count;
        record.unlabelled_code = conversion->unlabelled_code;
        if (converting->previews.kept)
            preview_keep(&converting->previews, &context->arena, conversion, job->preview);
        if (needs_media(job))
            note_media(apply, &conversion->resolver);
        note_places(&apply->anchors, &context->arena, conversion);
        apply->posts_with_formulas += conversion->has_formulas && post->published;
        if (context->report.is_rerun && action_changes(plan->action))
            note_changed_user(&apply->library, &conversion->resolver);
        if (conversion->has_hidden_passage)
            note_hidden_passage(apply, post);
    }
    report_post(&context->report, record, &conversion->warnings);
    note_outcome(apply, job->error.arena, &job->file, post);
}

static bool commit(void *state, void *argument)
{
    Converting *converting = state;
    Apply *apply = converting->apply;
    Context *context = apply->context;
    Job *job = argument;
    context->options->progress.show(context->options->progress.context, "Converting", job->progress);
    if (!failed(&context->error))
        sync_post(converting, job);
    if (failed(&job->error) || failed(&context->error))
        return FAIL(&context->error, "%.*s", STR_ARG(job->error.message));
    if (job->post->fate == FATE_CONVERT || job->file.plan.action != ACTION_NONE)
        note_post(converting, job);
    note_outcome(apply, job->error.arena, &job->comments, job->post);
    return !failed(&context->error);
}

bool convert_posts(Apply *apply)
{
    Context *context = apply->context;
    Converting *converting = NEW(&context->arena, Converting);
    converting->apply = apply;
    converting->posts_folder = converting->comments_folder = target_folder(apply->target);
    if (context->options->wants_previews)
        context->report.previews = converting->previews.kept = NEW(&context->arena, Previews);
    markdown_parser_open(&converting->parser);
    pipeline_run(&(Stages){converting, start, work, commit}, context->options->threads);
    if (converting->previews.kept)
        previews_finish(converting->previews.kept, &context->arena);
    markdown_parser_close(&converting->parser);
    folder_close(&converting->posts_folder);
    folder_close(&converting->comments_folder);
    ledger_commit(&apply->ledger, &apply->folder);
    report_dead_anchors(&apply->anchors, &context->report);
    advise_on_formulas(context, apply->posts_with_formulas);
    return !failed(&context->error);
}
