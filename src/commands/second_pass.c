// Converts the posts side by side, and settles their files one at a time, in order. Threads that write into one folder
// only wait for each other in the kernel.
#include "commands/previews.h"
#include "commands/steps.h"
#include "platform/pipeline.h"
#include "site/addresses.h"
#include "site/plan.h"

typedef struct {
    Run *run;
    size_t next;
    MarkdownParser parser;
    PreviewBudget previews;
    Folder posts_folder, comments_folder; // two, so that each stays where it is
} Converting;

typedef struct {
    const Post *post;
    double progress;
    Conversion conversion;
    Entry entry;
    Outcome file, comments;
    Error error; // of the disk, which ends the run
} Job;

// A post whose edited file cannot be replaced stays at the route that the file names, and links must lead there.
static void pin_edited_posts(Run *run, Folder *folder)
{
    Arena scratch = {0};
    for (size_t i = 0; i < run->site.posts.all.len && run->options->edits != EDITS_OVERWRITE; i++) {
        Post *post = run->site.posts.all.items[i];
        const bool changes_route =
            post->entry && post->entry->published && post->published && !str_eq(post->route, post->entry->route);
        const Str edited = changes_route ? sync_edited_text(folder, post->entry, &(Error){.arena = &scratch}) : S("");
        if (edited.len && post->fate == FATE_GONE)
            post->route = post->entry->route;
        else if (edited.len && str_find(edited, 0, str_format(&scratch, "\"%.*s\"", STR_ARG(post->route))) == NOT_FOUND)
            post_extra(&run->site, post)->served_at = post->entry->route;
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

// Its comments can outlast a post's own file, if they were edited.
static bool has_work(const Run *run, const Post *post)
{
    return post->fate == FATE_CONVERT || post->fate == FATE_GONE || post_is_withdrawn(post) ||
           (post->fate == FATE_WITHHELD && !post->published &&
            entry_is_on_site(manifest_find(&run->target.manifest, ENTRY_COMMENTS, post->key)));
}

static void *start(void *context, Arena *arena)
{
    Converting *converting = context;
    const Posts *posts = &converting->run->site.posts.all;
    while (converting->next < posts->len) {
        const Post *post = posts->items[converting->next++];
        if (!has_work(converting->run, post))
            continue;
        Job *job = NEW(arena, Job);
        *job = (Job){.post = post,
                     .progress = (double)converting->next / (double)posts->len,
                     .file.action = ACTION_NONE,
                     .comments.action = ACTION_NONE,
                     .error.arena = arena};
        return job;
    }
    return NULL;
}

static Entry entry_for(const Conversion *conversion)
{
    const Resolver *resolver = &conversion->resolver;
    const Post *post = resolver->post;
    Buf urls = buf_new(conversion->arena);
    const Strs old_urls = post->published ? post_old_urls(resolver->site, conversion->arena, post) : (Strs){0};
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
                   .slug = post->slug,
                   .route = str_or(post_served_at(post), post->route),
                   .old_urls = buf_str(&urls),
                   .media = buf_str(&media)};
}

static void work(void *context, void *argument)
{
    Converting *converting = context;
    Job *job = argument;
    if (job->post->fate == FATE_CONVERT &&
        convert_post(&job->conversion, job->error.arena, &converting->run->site, job->post, &converting->parser))
        job->entry = entry_for(&job->conversion);
}

static void settle(Converting *converting, Job *job)
{
    Run *run = converting->run;
    const Post *post = job->post;
    const Entry *last_comments = manifest_find(&run->target.manifest, ENTRY_COMMENTS, post->key);
    const Leaving leaving = post->fate == FATE_GONE ? LEAVES_IF_UNEDITED : LEAVES_AT_ONCE;
    const Conversion *conversion = &job->conversion;
    if (post->fate == FATE_GONE && !run_prunes(run)) {
        job->file = (Outcome){.action = ACTION_STALE, .entry = *post->entry, .is_recorded = true};
    } else if (post->fate == FATE_GONE || post_is_withdrawn(post)) {
        job->file = sync_removal(&run->target, &converting->posts_folder, post->entry, leaving, &job->error);
    } else if (post->fate == FATE_CONVERT && !failed(&conversion->error)) {
        job->file = sync_file(&run->target, &converting->posts_folder, job->entry, (Content){.bytes = conversion->text},
                              &job->error);
    }
    if (failed(&conversion->error) || job->file.action == ACTION_STALE || failed(&job->error))
        return;
    if (conversion->comments_file.len)
        job->comments = sync_file(&run->target, &converting->comments_folder,
                                  (Entry){.kind = ENTRY_COMMENTS,
                                          .published = post->published,
                                          .key = post->key,
                                          .file = conversion->comments_file},
                                  (Content){.bytes = conversion->comments}, &job->error);
    else if (last_comments)
        job->comments = sync_removal(&run->target, &converting->comments_folder, last_comments, leaving, &job->error);
}

static void note_failure(Run *run, Conversion *conversion, const Post *post)
{
    if (post->entry)
        PUSH(&run->arena, &run->edited_files, post->entry->file); // nothing has looked at it, so it may hold an edit
    conversion->warnings = (Warnings){.arena = conversion->arena};
    warn(&conversion->warnings, WARN_POST_FAILED, NO_SUBJECT, "%.*s", STR_ARG(conversion->error.message));
}

static void note_post(Converting *converting, Job *job)
{
    Run *run = converting->run;
    Conversion *conversion = &job->conversion;
    const Post *post = job->post;
    const bool is_elsewhere = job->file.action != ACTION_NONE && !str_eq(job->file.entry.file, post->file);
    ReportPost record = {.post = post,
                         .file = is_elsewhere ? str_copy(&run->arena, job->file.entry.file) : post->file,
                         .route = post->fate == FATE_CONVERT ? post_served_at(post) : post->entry->route,
                         .title = post->published ? conversion->title : S(""),
                         .action = job->file.action,
                         .failed = failed(&conversion->error)};
    if (record.failed) {
        note_failure(run, conversion, post);
    } else if (post->fate == FATE_CONVERT) {
        record.route = str_or(record.route, post->route);
        if (run->options->wants_previews)
            record.preview = preview_keep(&converting->previews, &run->arena, conversion, &converting->parser);
        note_media(run, &conversion->resolver);
        if (conversion->warnings.counts[WARN_MEMBERS_ONLY])
            PUSH(&run->arena, &run->gated_posts, post);
    }
    report_post(&run->report, record);
    report_warn(&run->report, &conversion->warnings, post);
    note_outcome(run, job->error.arena, &job->file, post);
}

static bool commit(void *context, void *argument)
{
    Converting *converting = context;
    Run *run = converting->run;
    Job *job = argument;
    run->options->progress.show(run->options->progress.context, "Converting", job->progress);
    if (!failed(&run->error))
        settle(converting, job);
    if (failed(&job->error) || failed(&run->error))
        return FAIL(&run->error, "%.*s", STR_ARG(job->error.message));
    if (job->post->fate == FATE_CONVERT || job->file.action != ACTION_NONE)
        note_post(converting, job);
    note_outcome(run, job->error.arena, &job->comments, job->post);
    return !failed(&run->error);
}

bool convert_posts(Run *run)
{
    Converting *converting = NEW(&run->arena, Converting);
    converting->run = run;
    converting->posts_folder = converting->comments_folder = target_folder(&run->target);
    pin_edited_posts(run, &run->library.folder);
    markdown_parser_open(&converting->parser);
    pipeline_run(&(Stages){converting, start, work, commit}, run->options->threads);
    markdown_parser_close(&converting->parser);
    folder_close(&converting->posts_folder);
    folder_close(&converting->comments_folder);
    apply_outcomes(run);
    return !failed(&run->error);
}
