// The JSON report, one record on each line. docs/reports.md describes its keys.
#include "base/json.h"
#include "report/live_results.h"
#include "report/verdict.h"

enum { REPORT_VERSION = 1 };

typedef struct {
    Buf *out;
    Arena scratch;
    Value *record;
    size_t count;
} List;

static List begin_list(Buf *out, const char *name)
{
    buf_format(out, ",\n  \"%s\": [", name);
    return (List){.out = out};
}

static void add(List *list, const char *key, const Value *value)
{
    list->record = list->record ? list->record : value_map(&list->scratch);
    PUSH(&list->scratch, &list->record->members, (Member){str_of(key), value});
}

static void add_text(List *list, const char *key, Str text)
{
    if (text.len)
        add(list, key, value_string(&list->scratch, text));
}

// Only a converted post's key is shown, since it holds the slug.
static bool shares_its_id(const Post *post)
{
    return post->fate == FATE_CONVERT && post->id.len && !str_eq(post->id, post->key);
}

static void add_id(List *list, const Post *post)
{
    add(list, "id", post ? value_id(&list->scratch, str_or(post->id, post->key)) : NULL);
    if (post && shares_its_id(post))
        add_text(list, "key", post->key);
}

static void add_live(List *list, const Site *site, const Post *post, LiveResult compared)
{
    if (has_live_result(site, post))
        add_text(list, "live", str_of(live_result_name(live_result_of(post, compared))));
}

static void end_record(List *list)
{
    buf_text(list->out, list->count++ ? ",\n    " : "\n    ");
    buf_json(list->out, list->record);
    list->record = NULL;
    arena_reset(&list->scratch);
}

static void end_list(List *list)
{
    buf_text(list->out, list->count ? "\n  ]" : "]");
    arena_free(&list->scratch);
}

static void write_actions(Buf *out, const char *name, const size_t *counts)
{
    buf_format(out, ",\n  \"%s\": {", name);
    for (size_t i = 0; i < COUNTED_ACTION_COUNT; i++) {
        if (i > 0)
            buf_text(out, ", ");
        buf_format(out, "\"%s\": %zu", action_name(COUNTED_ACTIONS[i]), counts[COUNTED_ACTIONS[i]]);
    }
    buf_char(out, '}');
}

static void write_groups(Buf *out, const char *name, const Groups *groups)
{
    buf_format(out, ",\n  \"%s\": {", name);
    for (size_t i = 0; i < groups->len; i++) {
        buf_text(out, i ? ", " : "");
        buf_quoted(out, groups->items[i].name);
        buf_format(out, ": %zu", groups->items[i].count);
    }
    buf_char(out, '}');
}

static void add_count(List *list, const char *key, size_t count)
{
    add(list, key, value_int(&list->scratch, (int64_t)count));
}

static void write_texts(Buf *out, const Strs *texts)
{
    buf_char(out, '[');
    for (size_t i = 0; i < texts->len; i++) {
        buf_text(out, i ? ", " : "");
        buf_quoted(out, texts->items[i]);
    }
    buf_char(out, ']');
}

static void write_verdict(Buf *out, const Report *report)
{
    Arena arena = {0};
    const Verdict verdict = verdict_of(&arena, report);
    buf_format(out, ",\n  \"dry_run\": %s", report->is_dry_run ? "true" : "false");
    buf_format(out,
               ",\n  \"verdict\": {\"posts\": %zu, \"clean\": %zu, \"is_rerun\": %s, \"headline\": ", verdict.posts,
               verdict.clean, report->is_rerun ? "true" : "false");
    buf_quoted(out, verdict.headline);
    buf_text(out, ",\n  \"facts\": ");
    write_texts(out, &verdict.facts);
    List list = begin_list(out, "decisions");
    for (size_t i = 0; i < verdict.decisions.len; i++) {
        const Decision *decision = &verdict.decisions.items[i];
        add_text(&list, "code", str_of(warning_name(decision->code)));
        add_text(&list, "severity", str_of(severity_name(decision->severity)));
        add_count(&list, "count", decision->count);
        add_count(&list, "posts", decision->posts);
        add_count(&list, "new", decision->new_count);
        add_text(&list, "meaning", str_of(decision->meaning));
        end_record(&list);
    }
    end_list(&list);
    buf_char(out, '}');
    arena_free(&arena);
}

static void write_totals(Buf *out, const Report *report)
{
    const ItemCounts *items = &report->items;
    const Library *library = report->library;
    const size_t missing = library_count(library, MEDIA_MISSING);
    const size_t failures = library_count(library, MEDIA_FAILED);
    buf_text(out, ",\n  \"site\": {\"title\": ");
    buf_quoted(out, report->site->blog.title);
    buf_text(out, ", \"url\": ");
    buf_quoted(out, report->site->blog.home);
    buf_text(out, "},\n  \"mapping\": ");
    buf_quoted(out, report->mapping_name);
    buf_format(out,
               ",\n  \"items\": {\"total\": %zu, \"converted\": %zu, \"withheld\": %zu, \"attachments\": %zu, "
               "\"other\": %zu, \"failed\": %zu}",
               items->total, items->converted, items->withheld, items->attachments, items->other, items->failed);
    write_groups(out, "withheld", &items->withheld_by_reason);
    write_groups(out, "other", &items->other_by_type);
    write_actions(out, "files", report->actions);
    write_actions(out, "data_files", report->other_actions);
    buf_format(out,
               ",\n  \"media\": {\"referenced\": %zu, \"present\": %zu, \"missing\": %zu, \"failed\": %zu, \"copied\": "
               "%zu, \"downloaded\": %zu}",
               library->files.len, library->files.len - missing - failures, missing, failures,
               library_count(library, MEDIA_COPIED), library_count(library, MEDIA_DOWNLOADED));
    const AddressCounts *old = &report->addresses;
    buf_format(out, ",\n  \"addresses\": {\"total\": %zu, \"unmoved\": %zu, \"redirected\": %zu, \"nearest\": %zu}",
               old->unmoved + old->redirected + old->nearest, old->unmoved, old->redirected, old->nearest);
    buf_format(out, ",\n  \"counts\": {\"comments\": %zu, \"redirects\": %zu, \"unlabelled_code\": %zu}",
               report->comments, old->redirected + old->nearest, report->unlabelled_code);
}

static void write_live(Buf *out, const Report *report)
{
    const Snapshot *snapshot = report->site->snapshot;
    buf_text(out, ",\n  \"live\": {");
    for (size_t i = 0; i < LIVE_RESULT_COUNT; i++) {
        const LiveResult result = COUNTED_LIVE_RESULTS[i];
        buf_format(out, "%s\"%s\": %zu", i ? ", " : "", live_result_name(result), report->live[result]);
    }
    buf_format(out, "},\n  \"snapshot\": {\"alone\": %s, \"complete\": %s, \"lacks\": ",
               snapshot->stands_alone ? "true" : "false", snapshot->header.is_complete ? "true" : "false");
    write_texts(out, &snapshot->header.lacks);
    buf_char(out, '}');
}

static void write_posts(Buf *out, const Report *report)
{
    List list = begin_list(out, "posts");
    for (size_t i = 0; i < report->posts.len; i++) {
        const ReportPost *post = &report->posts.items[i];
        add_id(&list, post->post);
        add_text(&list, "file", post->file);
        add_text(&list, "route", post->route);
        add_text(&list, "action", str_of(post->failed ? "failed" : action_name(post->action)));
        add_live(&list, report->site, post->post, post->live);
        add_text(&list, "title", post->title);
        add_text(&list, "date",
                 post->post->date.known ? date_format(&list.scratch, post->post->date, DATE_DAY) : S(""));
        end_record(&list);
    }
    end_list(&list);
}

static void write_skipped(Buf *out, const Report *report)
{
    List list = begin_list(out, "skipped");
    for (size_t i = 0; i < report->site->posts.all.len; i++) {
        const Post *post = report->site->posts.all.items[i];
        if (post->fate != FATE_WITHHELD && post->fate != FATE_UNSELECTED && post->fate != FATE_OTHER_TYPE)
            continue;
        add(&list, "id", value_id(&list.scratch, post->id));
        add_text(&list, "type", post->type);
        add_text(&list, "reason", post->fate == FATE_OTHER_TYPE ? S("type") : withheld_reason(post));
        add_live(&list, report->site, post, LIVE_UNCHECKED);
        end_record(&list);
    }
    end_list(&list);
}

static void write_other_files(Buf *out, const Report *report)
{
    List list = begin_list(out, "other_files");
    for (size_t i = 0; i < report->other_files.len; i++) {
        add_text(&list, "file", report->other_files.items[i].file);
        add_text(&list, "action", str_of(action_name(report->other_files.items[i].action)));
        end_record(&list);
    }
    end_list(&list);
}

static void write_conflicts(Buf *out, const Report *report)
{
    List list = begin_list(out, "conflicts");
    for (size_t i = 0; i < report->conflicts.len; i++) {
        const ReportConflict *conflict = &report->conflicts.items[i];
        Arena *arena = &list.scratch;
        Value *passages = value_list(arena);
        for (size_t j = 0; j < conflict->passages.len; j++) {
            Value *passage = value_map(arena);
            value_add(arena, passage, S("ours"), value_string(arena, conflict->passages.items[j].ours));
            value_add(arena, passage, S("theirs"), value_string(arena, conflict->passages.items[j].theirs));
            value_append(arena, passages, passage);
        }
        add_id(&list, conflict->post);
        add_text(&list, "file", conflict->file);
        add_text(&list, "name", conflict->name);
        add(&list, "would_merge", value_bool(conflict->would_merge));
        add(&list, "passages", passages);
        add_count(&list, "passages_left_out", conflict->passages_left_out);
        end_record(&list);
    }
    end_list(&list);
}

static void write_missing_media(Buf *out, const Report *report)
{
    List list = begin_list(out, "missing_media");
    for (size_t i = 0; i < report->library->files.len; i++) {
        const MediaFile *file = report->library->files.items[i];
        if (file->state != MEDIA_MISSING && file->state != MEDIA_FAILED)
            continue;
        Value *users = value_list(&list.scratch);
        Value *keys = value_list(&list.scratch);
        bool needs_keys = false;
        for (size_t j = 0; j < file->user_count; j++) {
            const Post *user = library_user(report->library, file, j);
            value_append(&list.scratch, users, value_id(&list.scratch, str_or(user->id, user->key)));
            value_append(&list.scratch, keys, value_id(&list.scratch, user->key));
            needs_keys |= shares_its_id(user);
        }
        add_text(&list, "file", file->ref.file);
        add_text(&list, "url", file->ref.old_url);
        add_text(&list, "error", file->failure);
        add(&list, "posts", users);
        if (needs_keys)
            add(&list, "keys", keys);
        end_record(&list);
    }
    end_list(&list);
}

static void write_warnings(Buf *out, const Report *report, JsonAudience audience)
{
    List list = begin_list(out, "warnings");
    for (size_t i = 0; i < report->warnings.len; i++) {
        const ReportWarning *item = &report->warnings.items[i];
        add_text(&list, "code", str_of(warning_name(item->warning.code)));
        add_text(&list, "severity", str_of(severity_name(warning_severity(item->warning.code))));
        add_id(&list, item->post);
        add_text(&list, "message", item->warning.message);
        add_text(&list, "subject", item->warning.subject);
        add(&list, "allowed", value_bool(item->is_allowed));
        add(&list, "new", value_bool(item->is_new));
        add(&list, "index", item->index == NOT_FOUND ? NULL : value_int(&list.scratch, (int64_t)item->index));
        end_record(&list);
    }
    end_list(&list);
    list = begin_list(out, "warning_kinds");
    const WarningRanking ranking = warning_ranking();
    for (size_t rank = 0; rank < WARNING_CODE_COUNT; rank++) {
        const WarningCode code = ranking.codes[rank];
        if (report->warning_counts[code] == 0)
            continue;
        add_text(&list, "code", str_of(warning_name(code)));
        add_text(&list, "severity", str_of(severity_name(warning_severity(code))));
        add_count(&list, "count", report->warning_counts[code]);
        add_text(&list, "meaning", str_of(warning_kind(code)->meaning));
        add_text(&list, "remedy", str_of(warning_kind(code)->remedy));
        add_text(&list, "setting", str_of(warning_kind(code)->setting));
        if (audience == JSON_FOR_PAGE)
            add(&list, "urgent", value_bool(warning_is_urgent(code)));
        end_record(&list);
    }
    end_list(&list);
}

static void write_text_or_null(Buf *out, const char *key, Str text)
{
    buf_format(out, ",\n  \"%s\": ", key);
    if (text.len)
        buf_quoted(out, text);
    else
        buf_text(out, "null");
}

void report_json(Buf *out, const Report *report, JsonAudience audience)
{
    buf_format(out, "{\n  \"version\": %d", REPORT_VERSION);
    write_verdict(out, report);
    write_totals(out, report);
    if (site_has_snapshot(report->site))
        write_live(out, report);
    write_posts(out, report);
    if (audience == JSON_FOR_SCRIPTS)
        write_skipped(out, report);
    write_other_files(out, report);
    write_conflicts(out, report);
    write_missing_media(out, report);
    write_warnings(out, report, audience);
    write_text_or_null(out, "suggested_mapping", report->suggested_mapping);
    write_text_or_null(out, "suggested_mapping_use", report->suggested_mapping_use);
    buf_text(out, ",\n  \"notices\": ");
    write_texts(out, &report->notices);
    buf_text(out, "\n}\n");
}
