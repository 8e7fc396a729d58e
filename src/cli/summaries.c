#include "cli/summaries.h"

#include "cli/next_step.h"
#include "cli/terminal.h"
#include "platform/process.h"
#include "report/summary.h"
#include "report/verdict.h"

enum { KINDS_LISTED = 6 };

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
        const Severity severity = decision.severity;
        const bool is_grave = warning_is_urgent(decision.code) || severity == SEVERITY_PRIVACY;
        if (i >= KINDS_LISTED && verdict->decisions.len > KINDS_LISTED + 1 && !is_grave) {
            buf_format(&unlisted, "%s%.*s", unlisted.len ? "; " : "",
                       STR_ARG(decision_text(out->arena, report, decision)));
            continue;
        }
        const char *label = severity_label(severity);
        buf_format(out, "  %-9s ", label == last_label ? "" : label);
        last_label = label;
        put_styled(out, stream, warning_is_urgent(decision.code) ? STYLE_RED : STYLE_YELLOW,
                   decision_text(out->arena, report, decision));
        buf_format(out, ": %s", decision.meaning);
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
    put_styled(out, stream, STYLE_BOLD, verdict.headline);
    buf_char(out, '\n');
    if (verdict.cut_off.len) {
        put_styled(out, stream, STYLE_RED, verdict.cut_off);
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
    put_styled(&out, stream, STYLE_BOLD, printable(arena, heading, LONGEST_PATH));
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
        put_styled(&out, stderr, STYLE_YELLOW, S("warning: "));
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
    put_styled(&out, stdout, STYLE_BOLD, printable(arena, heading, LONGEST_PATH));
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
