// The Markdown report, of a size that a job summary or a pull request takes: GitHub cuts those at 65,536 characters.
#include "report/markdown_parts.h"
#include "report/summary.h"

#define IN_THE_FULL_REPORTS "which a ` .json ` or ` .html ` report lists"

enum { ROOM = 60000, ROOM_FOR_FILES = 10000, ROOM_FOR_CLASHES = 20000 };
enum { FILES_LISTED = 60, LACKS_LISTED = 10, LONGEST_LACK = 400, LONGEST_TITLE = 80 };

static void put_decisions(Buf *out, const Report *report, const Verdict *verdict)
{
    for (size_t i = 0; i < verdict->decisions.len; i++) {
        const Decision decision = verdict->decisions.items[i];
        buf_format(out, "%s%zu. **%s** %.*s: ", i ? "" : "\n", i + 1, severity_label(decision.severity),
                   STR_ARG(decision_text(out->arena, report, decision)));
        put_prose(out, str_of(decision.meaning));
        buf_char(out, '\n');
    }
}

static void put_verdict(Buf *out, const Report *report, const Verdict *verdict)
{
    buf_text(out, "## WordPress export of ");
    put_code_span(out, str_or(report->site->blog.title, report->site->blog.identity));
    buf_format(out, "\n\n**%.*s**\n", STR_ARG(verdict->headline));
    if (report->is_dry_run)
        buf_text(out, "\nThis was a dry run: nothing was written, and the report says what a real run would do.\n");
    put_decisions(out, report, verdict);
    for (size_t i = 0; i < verdict->facts.len; i++) {
        buf_char(out, '\n');
        put_prose(out, verdict->facts.items[i]);
        buf_char(out, '\n');
    }
}

static void put_totals(Buf *out, const Report *report)
{
    buf_text(out, "\n## Totals\n\n");
    const SummaryLines lines = summary_lines(out->arena, report);
    for (size_t i = 0; i < lines.len; i++) {
        buf_format(out, "- **%s** ", lines.items[i].label);
        put_prose(out, lines.items[i].text);
        buf_char(out, '\n');
    }
    for (size_t i = 0; i < report->notices.len && i < NOTICES_LISTED; i++) {
        buf_text(out, "- **Note** ");
        put_prose(out, report->notices.items[i]);
        buf_char(out, '\n');
    }
    if (report->notices.len > NOTICES_LISTED)
        buf_format(out, "- and %zu more notes, " IN_THE_FULL_REPORTS "\n", report->notices.len - NOTICES_LISTED);
}

static void put_lacks(Buf *out, const Strs *lacks)
{
    if (lacks->len)
        buf_text(out, "\n### What the snapshot lacks\n\n");
    for (size_t i = 0; i < lacks->len && i < LACKS_LISTED; i++) {
        buf_text(out, "- ");
        put_code_span(out, printable(out->arena, lacks->items[i], LONGEST_LACK));
        buf_char(out, '\n');
    }
    if (lacks->len > LACKS_LISTED)
        buf_format(out, "- and %zu more, which a ` .json ` report lists\n", lacks->len - LACKS_LISTED);
}

static void put_conflict(Buf *out, const ReportConflict *conflict, size_t room)
{
    put_code_span(out, conflict->file);
    buf_text(out, ": settle it with ");
    const Str word = shell_word(out->arena, conflict->name);
    put_code_span(out, str_concat(out->arena, S("--force="), word));
    buf_text(out, " or ");
    put_code_span(out, str_concat(out->arena, S("--keep-edits="), word));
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
        buf_format(out,
                   "And %zu more in this file. A run that is not dry puts its whole new version under ` %s/ `.\n\n",
                   left_out, INCOMING_FOLDER);
}

static bool has_passages(const ReportConflict *conflict)
{
    return conflict->passages.len > 0 || conflict->passages_left_out > 0;
}

static void put_conflicts(Buf *out, const Report *report, size_t room)
{
    const char *heading =
        "\n## Passages that clash\n\nLines with `-` are in the file, and lines with `+` come from WordPress.\n\n";
    size_t left_out = 0;
    for (size_t i = 0; i < report->conflicts.len; i++) {
        if (!has_passages(&report->conflicts.items[i]))
            continue;
        buf_text(out, heading);
        heading = "";
        if (out->len < room)
            put_conflict(out, &report->conflicts.items[i], room);
        else
            left_out++;
    }
    if (left_out)
        buf_format(out, "And %zu more files, " IN_THE_FULL_REPORTS ".\n", left_out);
}

// It is indented and not fenced, so that no line of it can end the block.
static void put_suggested_mapping(Buf *out, const Report *report, size_t room)
{
    Buf block = buf_new(out->arena);
    for (Str rest = report->suggested_mapping; rest.len;) {
        const Str line = str_cut(&rest, '\n');
        buf_format(&block, "%s%.*s\n", line.len ? "    " : "", STR_ARG(line));
    }
    if (block.len == 0)
        return;
    const Str use = report->suggested_mapping_use;
    buf_text(out, "\n## Suggested mapping\n\n");
    if (out->len + use.len + block.len < room)
        buf_format(out, "%.*s\n\n%.*s", STR_ARG(use), STR_ARG(buf_str(&block)));
    else
        buf_text(out, "It is too long for this page. A ` .json ` or ` .html ` report has it.\n");
}

static void put_file(Buf *out, const Report *report, size_t index)
{
    const ReportFile file = report_file_at(report, index);
    buf_format(out, "%s- %s: ", out->len ? "" : "\n## Files\n\n", action_name(file.action));
    put_code_span(out, file.file);
    if (index < report->posts.len && report->posts.items[index].title.len) {
        buf_text(out, ", titled ");
        put_code_span(out, printable(out->arena, report->posts.items[index].title, LONGEST_TITLE));
    }
    buf_char(out, '\n');
}

static Str files_text(Arena *arena, const Report *report)
{
    static const Action MOST_URGENT_FIRST[] = {ACTION_CONFLICT, ACTION_REMOVED, ACTION_MERGED, ACTION_MOVED,
                                               ACTION_UPDATED,  ACTION_STALE,   ACTION_KEPT,   ACTION_CREATED};
    Buf out = buf_new(arena);
    size_t listed = 0;
    size_t left_out = 0;
    for (size_t turn = 0; turn < COUNT(MOST_URGENT_FIRST); turn++) {
        for (size_t i = 0; i < report->posts.len + report->other_files.len; i++) {
            if (report_file_at(report, i).action != MOST_URGENT_FIRST[turn])
                continue;
            if (listed++ < FILES_LISTED && out.len < ROOM_FOR_FILES)
                put_file(&out, report, i);
            else
                left_out++;
        }
    }
    if (left_out)
        buf_format(&out, "- and %zu more, " IN_THE_FULL_REPORTS "\n", left_out);
    return buf_str(&out);
}

void report_markdown(Buf *out, const Report *report)
{
    const Verdict verdict = verdict_of(out->arena, report);
    const Str files = files_text(out->arena, report);
    const size_t room = ROOM - files.len;
    put_verdict(out, report, &verdict);
    put_totals(out, report);
    if (site_has_snapshot(report->site))
        put_lacks(out, &report->site->snapshot->header.lacks);
    put_warning_sections(out, report, &verdict, report->passage_bytes ? room - ROOM_FOR_CLASHES : room);
    put_conflicts(out, report, room);
    put_suggested_mapping(out, report, room);
    buf_add(out, files);
}
