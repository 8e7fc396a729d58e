#include "cli/verify_command.h"

#include "cli/report_file.h"
#include "cli/terminal.h"
#include "commands/verify.h"
#include "report/verification.h"

enum { FINDINGS_OF_A_KIND = 5 };

static void print_findings(Arena *arena, Volume volume, const Findings *findings)
{
    Buf out = buf_new(arena);
    size_t listed[FINDING_KIND_COUNT] = {0};
    for (size_t i = 0; i < findings->all.len; i++) {
        const Finding *finding = findings->all.items[i];
        if (volume != VOLUME_VERBOSE && (finding->is_allowed || listed[finding->kind] == FINDINGS_OF_A_KIND))
            continue;
        listed[finding->kind]++;
        buf_format(&out, "%s: %.*s [%s]\n", finding->is_allowed ? "allowed" : "error",
                   STR_ARG(finding_sentence(arena, finding)), finding_description(finding->kind)->name);
    }
    for (size_t i = 0; volume == VOLUME_VERBOSE && i < findings->hot_links.len; i++)
        buf_format(&out, "hot link: %.*s\n", STR_ARG(hot_link_sentence(arena, &findings->hot_links.items[i])));
    print_text(stderr, buf_str(&out));
}

static void print_verification(Arena *arena, Volume volume, const Findings *findings)
{
    Buf out = buf_new(arena);
    buf_format(&out, "Checked %.*s against the export of %.*s\n", STR_ARG(findings->built), STR_ARG(findings->title));
    const SummaryLines lines = verification_summary(arena, findings);
    for (size_t i = 0; i < lines.len; i++)
        buf_format(&out, "  %-9s %.*s\n", lines.items[i].label, STR_ARG(lines.items[i].text));
    bool has_unlisted = findings->hot_links.len > 0;
    for (FindingKind kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        const FindingCounts counts = findings_count(findings, kind);
        const FindingDescription *description = finding_description(kind);
        has_unlisted = has_unlisted || counts.allowed || counts.all > FINDINGS_OF_A_KIND;
        if (counts.all)
            buf_format(&out, "%s: %.*s\n", description->name, STR_ARG(finding_counts_text(arena, counts)));
        if (counts.all > counts.allowed)
            buf_format(&out, "  %s\n", description->remedy);
    }
    for (size_t i = 0; i < findings->notes.len; i++)
        buf_format(&out, "Note: %.*s\n", STR_ARG(findings->notes.items[i]));
    buf_format(&out, "%.*s.%s\n", STR_ARG(verification_verdict(arena, findings)),
               has_unlisted && volume != VOLUME_VERBOSE ? " -v or --report verify.html lists everything." : "");
    print_text(stdout, buf_str(&out));
}

static bool write_report(Str path, const Findings *findings, Error *error)
{
    Arena arena = {0};
    Buf text = buf_new(&arena);
    if (str_ends(path, ".json"))
        verification_json(&text, findings);
    else if (str_ends(path, ".html"))
        verification_html(&text, findings);
    else
        verification_markdown(&text, findings);
    const bool done = save_report(path, &text, error);
    arena_free(&arena);
    return done;
}

static StepStatus present(const Arguments *arguments, const Findings *findings, Error *error)
{
    print_findings(error->arena, arguments->volume, findings);
    if (arguments->volume != VOLUME_QUIET)
        print_verification(error->arena, arguments->volume, findings);
    StepStatus status = STATUS_DONE;
    for (size_t i = 0; i < arguments->reports.len; i++)
        if (!write_report(arguments->reports.items[i], findings, error))
            status = STATUS_FAILED;
    return status;
}

StepStatus verify_command(const Arguments *arguments, bool *has_passed, Error *error)
{
    Terminal terminal = terminal_new(arguments->volume);
    Options options = arguments->options;
    options.progress = (Progress){terminal_progress, &terminal};
    Verify verify;
    StepStatus status = verify_run(&verify, &options, arguments->built);
    terminal_clear(&terminal);
    *has_passed = status == STATUS_DONE && findings_pass(&verify.findings);
    if (status == STATUS_DONE)
        status = present(arguments, &verify.findings, error);
    else
        error_set(error, "%.*s", STR_ARG(verify.context.error.message));
    verify_free(&verify);
    return status;
}
