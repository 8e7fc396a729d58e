// Each public post has a page at its route, and that page has the text of the post's file.
#include "base/unicode.h"
#include "platform/pipeline.h"
#include "verify/checks.h"
#include "verify/letters.h"
#include "verify/post_text.h"

typedef struct {
    Built *built;
    const Expected *expected;
    const Target *target;
    MarkdownParser parser;
    size_t next;
} Checking;

typedef struct {
    Arena *arena;
    const PublicPost *post;
    double progress;
    bool has_file;
    Landing landing;
    MissingText missing;
} Job;

static void *start(void *state, Arena *arena)
{
    Checking *checking = state;
    const size_t count = checking->expected->posts.len;
    if (checking->next == count)
        return NULL;
    Job *job = NEW(arena, Job);
    *job = (Job){.arena = arena, .post = &checking->expected->posts.items[checking->next]};
    checking->next++;
    job->progress = (double)checking->next / (double)count;
    return job;
}

static bool has_page(const Job *job)
{
    return job->landing.kind == LANDS && job->landing.resource->kind == RESOURCE_PAGE;
}

static void work(void *state, void *argument)
{
    Checking *checking = state;
    const Built *built = checking->built;
    Job *job = argument;
    Arena *arena = job->arena;
    const Post *post = job->post->post;
    job->landing = built_follow(built, arena, built_locate_route(built, arena, url_from_path(arena, job->post->route)));
    Folder folder = folder_new(checking->target->root, checking->target->fd);
    const Str text = folder_read(&folder, arena, job->post->file);
    folder_close(&folder);
    job->has_file = text.len > 0;
    if (!has_page(job))
        return;
    Item item = {0};
    if (post->span.length)
        site_read(built->site, arena, post, &item, &(Error){.arena = arena});
    job->missing = post_text_missing(arena, &checking->parser, text, item.content,
                                     built_letters(built, arena, job->landing.resource));
}

// A file that its owner edited may still hold text that has been hidden since.
static Str text_problem(const Built *built, const Job *job)
{
    Arena *arena = job->arena;
    const size_t count = job->missing.count;
    const Str lack = str_format(arena, "lacks %zu passage%s of its file", count, count == 1 ? "" : "s");
    Strs owners = {0};
    secrets_find(built->secrets, arena, letters_of(arena, job->missing.first), &owners);
    if (job->post->hides_passage || owners.len)
        return lack;
    return str_format(arena, "%.*s, starting with \"%.*s%s\"", STR_ARG(lack), SNIPPET(job->missing.first));
}

static void note_missing_page(const Checking *checking, const Job *job)
{
    Arena *arena = job->arena;
    const PublicPost *post = job->post;
    Finding finding = {.kind = FINDING_MISSING_PAGE, .subject = post->route, .post = post};
    finding.was_reported = set_has(&checking->expected->failed_routes, post->route);
    finding.is_allowed =
        finding.was_reported && mapping_allows(checking->built->site->mapping, WARN_POST_FAILED, post->post->id);
    if (!post->is_converted)
        finding.problem = S("is not there, and the post has not been converted");
    else if (!job->has_file)
        finding.problem = S("is not there, and the post's file is gone");
    else if (job->landing.kind == LANDS)
        finding.problem = S("is a file, but no page");
    else
        finding.problem = landing_problem(arena, job->landing);
    findings_add(checking->built->findings, finding);
}

static bool commit(void *state, void *argument)
{
    const Checking *checking = state;
    Built *built = checking->built;
    const Job *job = argument;
    built->progress.show(built->progress.context, "Comparing", job->progress);
    built->findings->checked.posts++;
    if (!has_page(job)) {
        note_missing_page(checking, job);
        set_add(built->arena, &built->missing_pages, str_copy(built->arena, job->landing.end));
        return true;
    }
    job->landing.resource->post = job->post;
    if (job->missing.is_unfinished)
        built_note_unchecked(built, job->post->route, S("differs from its file in too many places to compare it all"));
    if (job->missing.count)
        findings_add(built->findings, (Finding){.kind = FINDING_MISSING_TEXT,
                                                .subject = job->post->route,
                                                .problem = text_problem(built, job),
                                                .post = job->post});
    return true;
}

void check_posts(Built *built, const Expected *expected, const Target *target, size_t threads)
{
    Checking checking = {.built = built, .expected = expected, .target = target};
    markdown_parser_open(&checking.parser);
    pipeline_run(&(Stages){&checking, start, work, commit}, threads);
    markdown_parser_close(&checking.parser);
}
