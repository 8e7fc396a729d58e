#include "cli/terminal.h"

#include "base/path.h"
#include "base/url.h"
#include "cli/actions_log.h"
#include "platform/clock.h"
#include "platform/http.h"
#include "platform/process.h"
#include "report/conflicts.h"
#include "report/summary.h"
#include "report/verdict.h"
#include "site/post_name.h"

enum {
    QUIET_START_MS = 300,
    REDRAW_MS = 80,
    BAR_WIDTH = 30,
    WARNINGS_OF_A_KIND = 3,
    WARNINGS_IN_ALL = 10,
    KINDS_LISTED = 6,
    CONFLICTS_NAMED = 40
};

#define BOLD "1"
#define RED "1;31"
#define YELLOW "33"

static void put_styled(Buf *out, FILE *stream, const char *style, Str text)
{
    if (process_has_terminal(stream) && str_of(getenv("NO_COLOR")).len == 0)
        buf_format(out, "\033[%sm%.*s\033[0m", style, STR_ARG(text));
    else
        buf_add(out, text);
}

Terminal terminal_new(Volume volume)
{
    return (Terminal){.shows_progress = volume != VOLUME_QUIET && process_has_terminal(stderr),
                      .next_draw_ms = clock_now_ms() + QUIET_START_MS};
}

void terminal_progress(void *context, const char *task, double done)
{
    Terminal *terminal = context;
    if (!terminal->shows_progress || clock_now_ms() < terminal->next_draw_ms)
        return;
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = (char)(i < done * (double)BAR_WIDTH ? '#' : '.');
    (void)fprintf(stderr, "\r%-12s[%s] %3.0f%%", task, bar, done * 100);
    terminal->next_draw_ms = clock_now_ms() + REDRAW_MS;
    terminal->bar_is_drawn = true;
}

void terminal_clear(Terminal *terminal)
{
    if (terminal->bar_is_drawn)
        print_text(stderr, S("\r\033[K"));
    terminal->bar_is_drawn = false;
}

// Whether standard output took everything is asked when it is flushed.
static void print_bytes(FILE *stream, Str text)
{
    if (text.len)
        (void)fwrite(text.ptr, 1, text.len, stream);
}

void print_text(FILE *stream, Str text)
{
    Arena arena = {0};
    print_bytes(stream, without_commands(&arena, text));
    arena_free(&arena);
}

void print_data(Str text)
{
    Arena arena = {0};
    print_bytes(stdout, with_commands_stopped(&arena, text));
    arena_free(&arena);
}

void print_failure(Str message)
{
    Arena arena = {0};
    Buf out = buf_new(&arena);
    if (in_github_actions()) {
        put_annotation(&out, &(Annotation){.level = ANNOTATION_ERROR, .title = "wxr2md", .message = message});
    } else {
        put_styled(&out, stderr, RED, S("wxr2md: "));
        buf_format(&out, "%.*s\n", STR_ARG(message));
    }
    print_bytes(stderr, buf_str(&out));
    arena_free(&arena);
}

void print_patch(Str patch)
{
    if (!process_has_terminal(stdout)) {
        print_data(patch);
        return;
    }
    Arena arena = {0};
    Buf out = buf_new(&arena);
    while (patch.len) {
        const Str line = str_cut(&patch, '\n');
        put_styled(&out, stdout,
                   str_starts(line, "+")   ? "32"
                   : str_starts(line, "-") ? "31"
                                           : "0",
                   printable(&arena, str_replace(&arena, line, S("\t"), S("    ")), line.len * 4 + 1));
        buf_char(&out, '\n');
    }
    print_text(stdout, buf_str(&out));
    arena_free(&arena);
}

typedef struct {
    Buf out;
    const Arguments *arguments;
    const Report *report;
    size_t lines, warnings;  // that are in it
    Annotations annotations; // which take the place of its lines under Actions
} WarningList;

static bool is_error(const Arguments *arguments, const ReportWarning *item)
{
    return warning_is_urgent(item->warning.code) || (arguments->strict && fails_strict(item));
}

static Str annotated_file(Arena *arena, Str output, const Post *post)
{
    if (!post || !post->published || post->file.len == 0)
        return S("");
    return printable(arena, str_is(output, ".") ? post->file : path_join(arena, output, post->file), LONGEST_PATH);
}

// One line stands for `count` equal warnings, of which the item is the first, and `posts` are about a post.
static void put_warning(WarningList *list, const ReportWarning *item, size_t count, size_t posts)
{
    Buf *out = &list->out;
    Arena *arena = out->arena;
    Buf text = buf_new(arena);
    if (item->post) {
        buf_add(&text, post_name(arena, list->report->site, item->post));
        if (posts > 1)
            buf_format(&text, " and %zu more %s", posts - 1, posts == 2 ? "post" : "posts");
        buf_text(&text, ": ");
    }
    buf_add(&text, message_after_name(item));
    const char *code = warning_name(item->warning.code);
    const bool fails = is_error(list->arguments, item);
    if (in_github_actions()) {
        const Annotation annotation = {.level = fails ? ANNOTATION_ERROR : ANNOTATION_WARNING,
                                       .title = code,
                                       .file = annotated_file(arena, list->arguments->options.output, item->post),
                                       .message = buf_str(&text),
                                       .count = count};
        PUSH(arena, &list->annotations, annotation);
    } else {
        put_styled(out, stderr, fails ? RED : YELLOW, fails ? S("error: ") : S("warning: "));
        buf_format(out, "%.*s [%s]\n", STR_ARG(buf_str(&text)), code);
    }
    list->lines++;
    list->warnings += count;
}

// The more kinds there are, the fewer examples each gets, so that the summary is not buried.
static size_t examples_of_a_kind(const Report *report)
{
    size_t kinds = 0;
    for (WarningCode code = 0; code < WARNING_CODE_COUNT; code++)
        kinds += report->warning_counts[code] > report->tally.kinds[code].allowed;
    size_t examples = WARNINGS_OF_A_KIND;
    while (examples > 1 && examples * kinds > WARNINGS_IN_ALL)
        examples--;
    return examples;
}

static size_t most_of_a_kind(const WarningList *list, const ReportWarning *item)
{
    if (is_error(list->arguments, item))
        return GROUPS_FOR_A_TERMINAL;
    if (list->arguments->volume == VOLUME_QUIET || item->is_allowed)
        return 0;
    return examples_of_a_kind(list->report);
}

static void put_warning_groups(WarningList *list)
{
    Arena *arena = list->out.arena;
    const Verdict verdict = verdict_of(arena, list->report);
    const WarningRanking order = in_github_actions() ? warning_ranking() : kinds_in_order(&verdict);
    for (size_t rank = 0; rank < WARNING_CODE_COUNT; rank++) {
        const WarningGroups groups = groups_of_kind(arena, list->report, order.codes[rank]);
        for (size_t i = 0; i < groups.len && i < most_of_a_kind(list, &groups.items[i]->first); i++)
            put_warning(list, &groups.items[i]->first, groups.items[i]->count, groups.items[i]->post_count);
    }
}

// A quiet run speaks only of errors, so it counts only those.
static size_t warnings_to_tell(const Arguments *arguments, const Report *report)
{
    size_t total = 0;
    for (WarningCode code = 0; code < WARNING_CODE_COUNT; code++) {
        if (arguments->volume != VOLUME_QUIET)
            total += report->warning_counts[code] - report->tally.kinds[code].allowed;
        else if (arguments->strict || warning_is_urgent(code))
            total += report->disallowed[code];
    }
    return total;
}

static void print_annotations(Arena *arena, const WarningList *list)
{
    const Arguments *arguments = list->arguments;
    const Report *report = list->report;
    size_t errors = 0;
    size_t warnings = 0;
    for (WarningCode code = 0; code < WARNING_CODE_COUNT; code++) {
        const size_t count = report->warning_counts[code];
        if (warning_is_urgent(code)) {
            errors += count;
            continue;
        }
        const size_t failing = arguments->strict ? report->disallowed[code] : 0;
        errors += failing;
        if (arguments->volume == VOLUME_VERBOSE)
            warnings += count - failing;
        else if (arguments->volume != VOLUME_QUIET)
            warnings += count - failing - report->tally.kinds[code].allowed;
    }
    // --check, and a report that cannot be written, may each add an error afterwards.
    const size_t reserved = (size_t)arguments->check + (arguments->reports.len > 0);
    Buf out = buf_new(arena);
    put_annotations(&out, &list->annotations, ANNOTATION_ERROR, ANNOTATIONS_OF_A_LEVEL - reserved, errors);
    put_annotations(&out, &list->annotations, ANNOTATION_WARNING, ANNOTATIONS_OF_A_LEVEL, warnings);
    print_bytes(stderr, buf_str(&out));
}

void print_warnings(Arena *arena, const Arguments *arguments, const Report *report)
{
    WarningList list = {.out = buf_new(arena), .arguments = arguments, .report = report};
    if (arguments->volume == VOLUME_VERBOSE) {
        for (size_t i = 0; i < report->warnings.len; i++)
            put_warning(&list, &report->warnings.items[i], 1, 1);
    } else {
        put_warning_groups(&list);
        const size_t left_out = warnings_to_tell(arguments, report) - list.warnings;
        if (left_out)
            buf_format(&list.out, "%zu more like these; -v prints them all, and so does a .json or .html report.\n",
                       left_out);
    }
    if (list.lines && arguments->volume != VOLUME_QUIET && process_has_terminal(stderr))
        buf_char(&list.out, '\n');
    if (in_github_actions())
        print_annotations(arena, &list);
    else
        print_text(stderr, buf_str(&list.out));
}

void print_clashes(Arena *arena, const Report *report)
{
    Buf out = buf_new(arena);
    for (size_t i = 0; i < report->conflicts.len; i++) {
        const ReportConflict *conflict = &report->conflicts.items[i];
        const Str file = printable(arena, conflict->file, LONGEST_PATH);
        for (size_t j = 0; j < conflict->passages.len; j++) {
            put_styled(&out, stderr, BOLD, str_format(arena, "clash in %.*s (- here, + WordPress):", STR_ARG(file)));
            buf_char(&out, '\n');
            put_clash(&out, conflict->passages.items[j]);
        }
        if (conflict->passages_left_out)
            buf_format(&out, "%zu more in %.*s; a run that is not dry puts its whole new version under %s/\n",
                       conflict->passages_left_out, STR_ARG(file), INCOMING_FOLDER);
    }
    print_text(stderr, buf_str(&out));
}

static void put_words(Buf *out, const Strs *words)
{
    for (size_t i = 0; i < words->len; i++)
        buf_format(out, " %.*s", STR_ARG(shell_word(out->arena, words->items[i])));
}

static bool is_exposed(const ReportConflict *conflict)
{
    return conflict->is_exposed;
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

static void put_next_step(Buf *out, const Arguments *arguments, const Report *report)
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

static void put_changed_files(Buf *out, const Report *report)
{
    for (size_t i = 0; i < report->posts.len + report->other_files.len; i++) {
        const ReportFile file = report_file_at(report, i);
        if (file.action != ACTION_UNCHANGED && file.action != ACTION_NONE)
            buf_format(out, "%-9s %.*s\n", action_name(file.action),
                       STR_ARG(printable(out->arena, file.file, LONGEST_PATH)));
    }
}

static void put_decisions(Buf *out, FILE *stream, const Report *report, const Verdict *verdict)
{
    const char *last_label = "";
    Buf unlisted = buf_new(out->arena);
    for (size_t i = 0; i < verdict->decisions.len; i++) {
        const Decision decision = verdict->decisions.items[i];
        const Severity severity = warning_severity(decision.code);
        const bool is_grave = warning_is_urgent(decision.code) || severity == SEVERITY_PRIVACY;
        if (i >= KINDS_LISTED && verdict->decisions.len > KINDS_LISTED + 1 && !is_grave) {
            buf_format(&unlisted, "%s%.*s", unlisted.len ? "; " : "",
                       STR_ARG(decision_text(out->arena, report, decision)));
            continue;
        }
        const char *label = severity_label(severity);
        buf_format(out, "  %-9s ", label == last_label ? "" : label);
        last_label = label;
        put_styled(out, stream, warning_is_urgent(decision.code) ? RED : YELLOW,
                   decision_text(out->arena, report, decision));
        buf_format(out, ": %s", warning_kind(decision.code)->meaning);
        if (decision.code == WARN_POSSIBLY_RESTRICTED)
            buf_text(out, "; look at the old site while logged out, before you publish");
        buf_char(out, '\n');
    }
    if (unlisted.len)
        buf_format(out, "  %-9s %.*s\n", "And", STR_ARG(buf_str(&unlisted)));
}

// The warnings that need no decision take one line.
static void put_minor_warnings(Buf *out, const Report *report)
{
    Buf text = buf_new(out->arena);
    size_t allowed = 0;
    const WarningRanking ranking = warning_ranking();
    for (size_t rank = 0; rank < WARNING_CODE_COUNT; rank++) {
        const WarningCode code = ranking.codes[rank];
        const KindTally *kind = &report->tally.kinds[code];
        const size_t notes = report->warning_counts[code] - kind->allowed - kind->count;
        allowed += kind->allowed;
        if (notes)
            buf_format(&text, "%s%zu %s", text.len ? ", " : "", notes, warning_name(code));
    }
    if (allowed)
        buf_format(&text, "%s%zu that the mapping allows", text.len ? ", " : "", allowed);
    if (text.len)
        buf_format(out, "  %-9s %.*s\n", severity_label(SEVERITY_NOTE), STR_ARG(buf_str(&text)));
}

static void put_verdict(Buf *out, FILE *stream, const Report *report)
{
    const Verdict verdict = verdict_of(out->arena, report);
    put_styled(out, stream, BOLD, verdict.headline);
    buf_char(out, '\n');
    if (verdict.cut_off.len) {
        put_styled(out, stream, RED, verdict.cut_off);
        buf_char(out, '\n');
    }
    put_decisions(out, stream, report, &verdict);
    put_minor_warnings(out, report);
}

static void put_notices(Buf *out, Volume volume, const Strs *notices)
{
    const size_t most = volume == VOLUME_VERBOSE ? SIZE_MAX : NOTICES_LISTED;
    for (size_t i = 0; i < notices->len && i < most; i++)
        buf_format(out, "Note: %.*s\n", STR_ARG(notices->items[i]));
    if (notices->len > most)
        buf_format(out, "%zu more notes; -v prints them all.\n", notices->len - most);
}

void print_summary(Arena *arena, const Arguments *arguments, const Report *report)
{
    FILE *stream = arguments->diff ? stderr : stdout;
    Buf out = buf_new(arena);
    if (arguments->volume == VOLUME_VERBOSE)
        put_changed_files(&out, report);
    const Str site =
        printable(arena, str_or(str_or(report->site->blog.title, report->site->blog.identity), S("The export")), 60);
    const Str heading = str_format(arena, "%s %.*s to %.*s, with the mapping %.*s",
                                   arguments->options.dry_run ? "Dry run, nothing written:" : "Converted",
                                   STR_ARG(site), STR_ARG(arguments->options.output), STR_ARG(report->mapping_name));
    put_styled(&out, stream, BOLD, printable(arena, heading, LONGEST_PATH));
    buf_char(&out, '\n');
    put_verdict(&out, stream, report);
    buf_char(&out, '\n');
    const SummaryLines lines = summary_lines(arena, report);
    for (size_t i = 0; i < lines.len; i++)
        buf_format(&out, "  %-9s %.*s\n", lines.items[i].label, STR_ARG(lines.items[i].text));
    put_notices(&out, arguments->volume, &report->notices);
    put_next_step(&out, arguments, report);
    print_text(stream, buf_str(&out));
}

static void print_lacks(Arena *arena, Volume volume, const Fetch *fetch)
{
    enum { LACKS_LISTED = 10 };
    const size_t most = volume == VOLUME_VERBOSE ? SIZE_MAX : LACKS_LISTED;
    Buf out = buf_new(arena);
    for (size_t i = 0; i < fetch->lacks.len && i < most; i++) {
        put_styled(&out, stderr, YELLOW, S("warning: "));
        buf_format(&out, "%.*s\n", STR_ARG(fetch->lacks.items[i]));
    }
    if (fetch->lacks.len > most)
        buf_format(&out, "%zu more like these; -v prints them all.\n", fetch->lacks.len - most);
    print_text(stderr, buf_str(&out));
}

void print_fetch_summary(Arena *arena, Volume volume, const Fetch *fetch)
{
    if (volume != VOLUME_QUIET || fetch->is_incomplete)
        print_lacks(arena, volume, fetch);
    if (volume == VOLUME_QUIET)
        return;
    const FetchOptions *options = fetch->options;
    const FetchCounts *counts = &fetch->counts;
    const Str heading =
        str_format(arena, "Saved %s snapshot of %.*s%s in %.*s", fetch->is_incomplete ? "an incomplete" : "a",
                   STR_ARG(options->site), options->user.len ? ", and its export," : "", STR_ARG(options->output));
    Buf out = buf_new(arena);
    put_styled(&out, stdout, BOLD, printable(arena, heading, LONGEST_PATH));
    buf_format(&out, "\n  Posts     %zu shown to visitors, %zu with a password, %zu refused, %zu failed\n",
               counts->shown, counts->protected, counts->refused, counts->failed);
    buf_format(&out, "  Media     %zu listed\n  Comments  %zu\n  Redirects %zu\n", counts->media, counts->comments,
               counts->redirects);
    const Str folder = shell_word(arena, options->output);
    buf_format(&out, "If you have no new site yet, start one with:\n  wxr2md init %.*s -o site\n", STR_ARG(folder));
    buf_format(&out, "Next, to see what converting it gives:\n  wxr2md %.*s -o site -n --report report.html\n",
               STR_ARG(folder));
    print_text(stdout, buf_str(&out));
}
