// The Markdown report, of a size that a job summary or a pull request takes: GitHub cuts those at 65,536 characters.
#include "report/summary.h"
#include "site/post_name.h"

enum { FILES_LISTED = 60, LACKS_LISTED = 10, WARNINGS_OF_A_KIND = 5, LONGEST_TEXT = 220 };

// In a code span nothing is a link, a mention or a tag.
static void put_code(Buf *out, Str text)
{
    buf_format(out, "` %.*s `",
               STR_ARG(str_replace(out->arena, printable(out->arena, text, LONGEST_TEXT), S("`"), S("'"))));
}

static size_t put_changes(Buf *out, const Report *report, Action action, size_t listed)
{
    for (size_t i = 0; i < report->posts.len + report->other_files.len; i++) {
        const ReportFile file = report_file_at(report, i);
        if (file.action != action || listed++ >= FILES_LISTED)
            continue;
        buf_format(out, "%s- %s: ", listed == 1 ? "\n### Files\n\n" : "", action_name(action));
        put_code(out, file.file);
        buf_char(out, '\n');
    }
    return listed;
}

static void put_warnings(Buf *out, const Report *report, WarningCode code)
{
    const WarningKind *kind = warning_kind(code);
    buf_format(out, "\n### %s (%zu)\n\nSeverity: %s. These are %s. %s\n\n", warning_name(code),
               report->warning_counts[code], severity_name(warning_severity(code)), kind->meaning, kind->remedy);
    for (size_t i = 0, listed = 0; i < report->warnings.len && listed < WARNINGS_OF_A_KIND; i++) {
        const ReportWarning *item = &report->warnings.items[i];
        if (item->warning.code != code)
            continue;
        buf_text(out, "- ");
        put_code(out, item->post ? str_format(out->arena, "%.*s: %.*s", STR_ARG(post_name(out->arena, report->site, item->post)),
                                              STR_ARG(item->warning.message))
                                 : item->warning.message);
        buf_char(out, '\n');
        listed++;
    }
    if (report->warning_counts[code] > WARNINGS_OF_A_KIND)
        buf_format(out, "- and %zu more\n", report->warning_counts[code] - WARNINGS_OF_A_KIND);
}

static void put_conflict(Buf *out, const ReportConflict *conflict, size_t room)
{
    put_code(out, conflict->file);
    buf_text(out, ": settle it with ");
    const Str word = shell_word(out->arena, conflict->name);
    put_code(out, str_concat(out->arena, S("--force="), word));
    buf_text(out, " or ");
    put_code(out, str_concat(out->arena, S("--keep-edits="), word));
    buf_text(out, "\n\n");
    size_t left_out = conflict->passages_left_out;
    for (size_t i = 0; i < conflict->passages.len; i++) {
        Buf lines = buf_new(out->arena);
        put_clash(&lines, conflict->passages.items[i]);
        if (out->len + lines.len < room)
            buf_format(out, "```diff\n%.*s```\n\n", STR_ARG(buf_str(&lines)));
        else
            left_out++;
    }
    if (left_out)
        buf_format(out, "And %zu more in this file.\n\n", left_out);
}

// These come last, and take the room that is left.
static void put_conflicts(Buf *out, const Report *report)
{
    enum { ROOM = 60000 };
    const char *heading =
        "\n### Passages that clash\n\nLines with `-` are in the file, and lines with `+` come from WordPress.\n\n";
    size_t left_out = 0;
    for (size_t i = 0; i < report->conflicts.len; i++) {
        const ReportConflict *conflict = &report->conflicts.items[i];
        if (conflict->passages.len == 0 && conflict->passages_left_out == 0)
            continue;
        buf_text(out, heading);
        heading = "";
        if (out->len < ROOM)
            put_conflict(out, conflict, ROOM);
        else
            left_out++;
    }
    if (left_out)
        buf_format(out, "And %zu more files.\n", left_out);
}

static void put_lacks(Buf *out, const Strs *lacks)
{
    if (lacks->len)
        buf_text(out, "\n### What the snapshot lacks\n\n");
    for (size_t i = 0; i < lacks->len && i < LACKS_LISTED; i++) {
        buf_text(out, "- ");
        put_code(out, lacks->items[i]);
        buf_char(out, '\n');
    }
    if (lacks->len > LACKS_LISTED)
        buf_format(out, "- and %zu more\n", lacks->len - LACKS_LISTED);
}

void report_markdown(Buf *out, const Report *report)
{
    static const Action MOST_URGENT_FIRST[] = {ACTION_CONFLICT, ACTION_REMOVED, ACTION_MERGED, ACTION_MOVED,
                                               ACTION_UPDATED,  ACTION_STALE,   ACTION_KEPT,   ACTION_CREATED};
    buf_text(out, "## WordPress export of ");
    put_code(out, str_or(report->site->blog.title, report->site->blog.identity));
    buf_text(out, "\n\n");
    const SummaryLines lines = summary_lines(out->arena, report);
    for (size_t i = 0; i < lines.len; i++) {
        buf_format(out, "- **%s** ", lines.items[i].label);
        put_code(out, lines.items[i].text);
        buf_char(out, '\n');
    }
    if (site_has_snapshot(report->site))
        put_lacks(out, &report->site->snapshot->header.lacks);
    size_t listed = 0;
    for (size_t i = 0; i < COUNT(MOST_URGENT_FIRST); i++)
        listed = put_changes(out, report, MOST_URGENT_FIRST[i], listed);
    if (listed > FILES_LISTED)
        buf_format(out, "- and %zu more\n", listed - FILES_LISTED);
    const WarningRanking ranking = warning_ranking();
    for (size_t rank = 0; rank < WARNING_CODE_COUNT; rank++) {
        const WarningCode code = ranking.codes[rank];
        if (report->warning_counts[code])
            put_warnings(out, report, code);
    }
    put_conflicts(out, report);
}
