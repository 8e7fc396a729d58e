#include "cli/next_step.h"

#include "base/url.h"
#include "platform/http.h"
#include "platform/process.h"
#include "report/conflicts.h"

enum { CONFLICTS_NAMED = 40 };

static void put_words(Buf *out, const Strs *words)
{
    for (size_t i = 0; i < words->len; i++)
        buf_format(out, " %.*s", STR_ARG(shell_word(out->arena, words->items[i])));
}

static bool is_exposed(const ReportConflict *conflict)
{
    return conflict->is_exposed;
}

static bool may_keep_hidden_text(const ReportConflict *conflict)
{
    return conflict->may_keep_hidden_text;
}

static bool can_be_kept(const ReportConflict *conflict)
{
    return conflict->can_be_kept;
}

static bool cannot_be_kept(const ReportConflict *conflict)
{
    return !conflict->can_be_kept;
}

typedef struct {
    const char *purpose; // NULL if there is nothing to do
    const char *flags;   // to add, each after a space
    size_t unnamed;      // conflicts that the flags have no room for
} NextStep;

// Names the first conflicts of a kind. It has no purpose if there is none.
static NextStep step_naming(Arena *arena, const Report *report, const char *flag, bool (*fits)(const ReportConflict *),
                            const char *purpose)
{
    Strs names = {0};
    size_t unnamed = 0;
    for (size_t i = 0; i < report->conflicts.len; i++) {
        if (!fits(&report->conflicts.items[i]))
            continue;
        if (names.len < CONFLICTS_NAMED)
            PUSH(arena, &names, report->conflicts.items[i].name);
        else
            unnamed++;
    }
    if (names.len == 0)
        return (NextStep){0};
    return (NextStep){purpose, str_terminated(arena, str_concat(arena, S(" "), flag_with_names(arena, flag, &names))),
                      unnamed};
}

static NextStep step_for_conflicts(Arena *arena, const Report *report)
{
    NextStep step = step_naming(arena, report, "--force", is_exposed,
                                "to take what is no longer public off the site, after a backup");
    if (step.purpose)
        return step;
    if (report->would_merge)
        return (NextStep){.purpose = "to merge what does not clash", .flags = " --merge"};
    step = step_naming(arena, report, "--force", may_keep_hidden_text,
                       "to take the new version where yours may hold hidden text, after a backup");
    if (step.purpose)
        return step;
    step = step_naming(arena, report, "--keep-edits", can_be_kept,
                       "copy what you want from " INCOMING_FOLDER "/ (--diff shows where the two differ); then");
    // A dry run has put nothing there to copy from.
    if (step.purpose && report->is_dry_run)
        return (NextStep){.purpose = "to keep your files and get the new versions in " INCOMING_FOLDER "/",
                          .flags = ""};
    if (step.purpose)
        return step;
    return step_naming(arena, report, "--force", cannot_be_kept,
                       "move what is in the way; or to replace it, after a backup");
}

static bool has_work_beside_media(const Report *report)
{
    for (WarningCode code = 0; code < WARNING_CODE_COUNT; code++)
        if (code != WARN_MISSING_MEDIA && report->tally.kinds[code].count)
            return true;
    return false;
}

// Another try would be refused too. The address comes from the export, so the owner is asked whether it is theirs.
static NextStep step_for_downloads(Arena *arena, const Options *options, const Library *library)
{
    for (size_t i = 0; i < library->files.len && options->downloads.origin.len == 0; i++) {
        const MediaFile *file = library->files.items[i];
        if (!file->ref.own || !str_eq(file->failure, PRIVATE_ADDRESS))
            continue;
        const Str origin = shell_word(arena, printable(arena, url_origin(file->ref.old_url), LONGEST_PATH));
        return (NextStep){.purpose = "only if this private address is your own server, to fetch the media from it",
                          .flags = str_terminated(arena, str_concat(arena, S(" --origin "), origin))};
    }
    return (NextStep){.purpose = "to try the missing media again", .flags = ""};
}

static NextStep next_step(Arena *arena, const Options *options, const Report *report)
{
    const bool lacks_media =
        library_count(report->library, MEDIA_MISSING) + library_count(report->library, MEDIA_FAILED) > 0;
    const bool would_gain_by_page = has_work_beside_media(report) && !options->wants_previews;
    const size_t stale = report->actions[ACTION_STALE];
    if (options->dry_run && report_has_changes(report) && would_gain_by_page)
        return (NextStep){.purpose = "add --report report.html to see each warning beside its post; or to write this",
                          .flags = ""};
    if (options->dry_run && report_has_changes(report))
        return (NextStep){.purpose = "to write this", .flags = ""};
    if (report->conflicts.len)
        return step_for_conflicts(arena, report);
    if (lacks_media && options->download)
        return step_for_downloads(arena, options, report->library);
    if (lacks_media)
        return (NextStep){.purpose = "to fetch the missing media", .flags = " --download"};
    if (stale + report->other_actions[ACTION_STALE] && options->prune == PRUNE_NOTHING && !report->is_salvaged)
        return (NextStep){.purpose = "to remove what is stale, since it has left the export", .flags = " --prune"};
    if (stale && !report->is_salvaged)
        return (NextStep){.purpose = "delete the stale files, which stay because they were edited; to list them",
                          .flags = " -n -v"};
    if (would_gain_by_page)
        return (NextStep){.purpose = "to see each warning beside its post", .flags = " -n --report report.html"};
    return (NextStep){0};
}

void put_next_step(Buf *out, const Arguments *arguments, const Report *report)
{
    const Options *options = &arguments->options;
    const NextStep step = next_step(out->arena, options, report);
    if (!step.purpose) {
        buf_text(out, report_has_changes(report) ? "Next: build the site, and commit it with its .wxr2md folder.\n"
                                                 : "The site is up to date.\n");
        return;
    }
    if (step.unnamed)
        buf_format(
            out,
            "The command below names %d files in conflict. When they are settled, a run names more of the other %zu.\n",
            CONFLICTS_NAMED, step.unnamed);
    buf_format(out, "Next, %s:\n  wxr2md", step.purpose);
    put_words(out, &arguments->lasting);
    put_words(out, options->dry_run ? &arguments->once : &(Strs){0});
    buf_format(out, "%s\n", step.flags);
}
