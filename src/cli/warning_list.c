#include "cli/warning_list.h"

#include "base/path.h"
#include "cli/actions_log.h"
#include "cli/terminal.h"
#include "platform/process.h"
#include "report/conflicts.h"
#include "report/summary.h"
#include "report/verdict.h"
#include "site/post_name.h"

enum { WARNINGS_OF_A_KIND = 3, WARNINGS_IN_ALL = 10 };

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
        put_styled(out, stderr, fails ? STYLE_RED : STYLE_YELLOW, fails ? S("error: ") : S("warning: "));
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
            put_styled(&out, stderr, STYLE_BOLD,
                       str_format(arena, "clash in %.*s (- here, + WordPress):", STR_ARG(file)));
            buf_char(&out, '\n');
            put_clash(&out, conflict->passages.items[j]);
        }
        if (conflict->passages_left_out)
            buf_format(&out, "%zu more in %.*s; a run that is not dry puts its whole new version under %s/\n",
                       conflict->passages_left_out, STR_ARG(file), INCOMING_FOLDER);
    }
    print_text(stderr, buf_str(&out));
}
