// The warnings of the Markdown report: a section for each kind, and in it a line for each thing that they say.
#include "report/markdown_parts.h"
#include "report/summary.h"
#include "site/post_name.h"

#define WHERE_THE_REST_IS "Long lists are cut here. A ` .json ` or ` .html ` report has them whole.\n"

typedef struct {
    size_t groups; // of each kind
    size_t posts;  // of each group
} Detail;

static const Detail MOST_DETAIL_FIRST[] = {{10, 5}, {5, 3}, {3, 1}, {1, 1}, {0, 0}};

static void put_post(Buf *out, const Report *report, const Post *post)
{
    put_code_span(out, post_name(out->arena, report->site, post));
}

static void put_group(Buf *out, const Report *report, const WarningGroup *group, Detail detail)
{
    const ReportWarning *item = &group->first;
    buf_text(out, "- ");
    if (item->is_allowed)
        buf_text(out, "Allowed: ");
    else if (item->is_new && report->is_rerun)
        buf_text(out, "**New:** ");
    put_code_span(out, message_after_name(item));
    if (group->posts.len > 1)
        buf_format(out, ", in %zu posts", group->posts.len);
    buf_char(out, '\n');
    for (size_t i = 0; i < group->posts.len && i < detail.posts; i++) {
        buf_text(out, "  - ");
        put_post(out, report, group->posts.items[i]);
        buf_char(out, '\n');
    }
    if (group->posts.len > detail.posts)
        buf_format(out, "  - and %zu more\n", group->posts.len - detail.posts);
}

static bool has_same_standing(const WarningGroup *a, const WarningGroup *b)
{
    return a->first.is_allowed == b->first.is_allowed && a->first.is_new == b->first.is_new;
}

// Brings the largest group of the standing that comes next to that place, and keeps the order of the others.
static void bring_largest(WarningGroups *groups, size_t place)
{
    WarningGroup **items = groups->items;
    size_t largest = place;
    for (size_t i = place + 1; i < groups->len && has_same_standing(items[i], items[place]); i++)
        if (items[i]->count > items[largest]->count)
            largest = i;
    WarningGroup *chosen = items[largest];
    for (size_t i = largest; i > place; i--)
        items[i] = items[i - 1];
    items[place] = chosen;
}

static void put_missing_files(Buf *out, const Report *report, Detail detail)
{
    const Library *library = report->library;
    size_t count = 0;
    for (size_t i = 0; i < library->files.len; i++) {
        const MediaFile *file = library->files.items[i];
        if (file->state != MEDIA_MISSING || count++ >= detail.groups)
            continue;
        buf_text(out, "- ");
        put_code_span(out, file->ref.file);
        if (file->user_count) {
            buf_text(out, ", in ");
            put_post(out, report, file->users[0]);
        }
        if (file->user_count > 1)
            buf_format(out, " and %zu more", file->user_count - 1);
        buf_char(out, '\n');
    }
    if (count > detail.groups)
        buf_format(out, "- and %zu more\n", count - detail.groups);
}

static void put_groups(Buf *out, const Report *report, WarningCode code, Detail detail)
{
    WarningGroups groups = groups_of_kind(out->arena, report, code);
    size_t left_out = report->warning_counts[code];
    for (size_t i = 0; i < groups.len && i < detail.groups; i++) {
        bring_largest(&groups, i);
        put_group(out, report, groups.items[i], detail);
        left_out -= groups.items[i]->count;
    }
    if (left_out)
        buf_format(out, "- and %zu more\n", left_out);
}

static void put_kind(Buf *out, const Report *report, WarningCode code, Detail detail)
{
    const WarningKind *kind = warning_kind(code);
    const size_t allowed = report->tally.kinds[code].allowed;
    const bool lists_files = code == WARN_MISSING_MEDIA;
    buf_format(out, "\n### %s (%zu)\n\nSeverity: %s. These are ", warning_name(code),
               lists_files ? library_count(report->library, MEDIA_MISSING) : report->warning_counts[code],
               severity_name(warning_severity(code)));
    put_prose(out, str_of(kind->meaning));
    if (allowed == report->warning_counts[code]) {
        buf_text(out, ". The mapping allows them.\n");
        return;
    }
    buf_text(out, ". ");
    put_prose(out, str_of(kind->remedy));
    if (allowed)
        buf_format(out, " The mapping allows %zu of them.", allowed);
    buf_text(out, "\n\n");
    if (lists_files)
        put_missing_files(out, report, detail);
    else
        put_groups(out, report, code, detail);
}

void put_warning_sections(Buf *out, const Report *report, const Verdict *verdict, size_t room)
{
    const WarningRanking order = kinds_in_order(verdict);
    const size_t start = out->len;
    for (size_t i = 0; i < COUNT(MOST_DETAIL_FIRST); i++) {
        out->len = start;
        const char *heading = "\n## What needs a decision\n\n" WHERE_THE_REST_IS;
        for (size_t rank = 0; rank < WARNING_CODE_COUNT; rank++) {
            if (rank == verdict->decisions.len)
                heading = "\n## For your information\n\n" WHERE_THE_REST_IS;
            if (report->warning_counts[order.codes[rank]] == 0)
                continue;
            buf_text(out, heading);
            heading = "";
            put_kind(out, report, order.codes[rank], MOST_DETAIL_FIRST[i]);
        }
        if (out->len <= room)
            return;
    }
}
