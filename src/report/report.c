#include "report/report.h"

#include "report/live_results.h"

const Action COUNTED_ACTIONS[COUNTED_ACTION_COUNT] = {ACTION_CREATED,  ACTION_UPDATED,   ACTION_MOVED,
                                                      ACTION_MERGED,   ACTION_UNCHANGED, ACTION_KEPT,
                                                      ACTION_CONFLICT, ACTION_STALE,     ACTION_REMOVED};

// Nothing allows what makes every run exit 1.
static bool is_allowed(const Mapping *mapping, const Warning *warning, const Post *post)
{
    const Str id = post ? post->id : S("");
    return !warning_is_urgent(warning->code) &&
           (mapping_allows(mapping, warning->code, id) || mapping_allows(mapping, warning->former, id));
}

bool fails_strict(const ReportWarning *item)
{
    return !item->is_allowed && warning_fails_strict(item->warning.code);
}

static bool changed_post_lacks_media(const Library *library)
{
    for (size_t i = 0; i < library->files.len; i++)
        if (library->files.items[i]->state == MEDIA_MISSING && library->files.items[i]->has_changed_user)
            return true;
    return false;
}

// No run records its warnings, so a post's are taken for new when its file changes.
static bool is_new(Report *report, WarningCode code, const Post *post)
{
    if (!report->is_rerun || warning_is_urgent(code))
        return true;
    if (code == WARN_MISSING_MEDIA)
        return changed_post_lacks_media(report->library);
    return post && tally_has_change(&report->tally, report->site, post);
}

static void add_warning(Report *report, const Warning *warning, const Post *post, size_t index)
{
    ReportWarning item = {.warning = *warning,
                          .post = post,
                          .index = index,
                          .is_allowed = is_allowed(report->site->mapping, warning, post),
                          .is_new = is_new(report, warning->code, post)};
    report->warning_counts[warning->code]++;
    report->disallowed[warning->code] += fails_strict(&item);
    const WarningGroup *group = tally_add(&report->tally, report->site, &item);
    if (!report->is_detailed)
        return;
    item.warning = group->first.warning;
    item.warning.subject = str_share(report->arena, warning->subject, item.warning.subject);
    PUSH(report->arena, &report->warnings, item);
}

void report_warn(Report *report, const Warnings *warnings, const Post *post)
{
    for (size_t i = 0; i < warnings->list.len; i++)
        add_warning(report, &warnings->list.items[i], post, NOT_FOUND);
}

void report_post(Report *report, ReportPost post, const Warnings *of_conversion)
{
    if (action_changes(post.action) || post.action == ACTION_CONFLICT)
        tally_note_change(&report->tally, report->site, post.post);
    if (post.failed)
        tally_note_failure(&report->tally, report->site, post.post);
    for (size_t i = 0; i < of_conversion->list.len; i++)
        add_warning(report, &of_conversion->list.items[i], post.post, post.failed ? NOT_FOUND : i);
    report->comments += post.comments;
    report->unlabelled_code += post.unlabelled_code;
    report->actions[post.action]++;
    report->items.failed += post.failed;
    if (post.post->fate == FATE_CONVERT && has_live_result(report->site, post.post))
        report->live[live_result_of(post.post, post.live)]++;
    if (!report->is_detailed)
        return;
    post.title = str_copy(report->arena, post.title);
    PUSH(report->arena, &report->posts, post);
}

void report_file(Report *report, Str file, EntryKind kind, Action action)
{
    report->other_actions[action]++;
    if (kind == ENTRY_MEDIA)
        report->media_actions[action]++;
    if (report->is_detailed && action != ACTION_UNCHANGED && action != ACTION_NONE)
        PUSH(report->arena, &report->other_files, (ReportFile){str_copy(report->arena, file), action});
}

void report_conflict(Report *report, ReportConflict conflict)
{
    enum { PASSAGES_OF_A_FILE = 20, MOST_PASSAGE_BYTES = 1 << 20 };
    const Clashes all = conflict.passages;
    conflict.passages = (Clashes){0};
    for (size_t i = 0; i < all.len && i < PASSAGES_OF_A_FILE && report->passage_bytes < MOST_PASSAGE_BYTES; i++) {
        const Clash shown = {inert_passage(report->arena, all.items[i].ours),
                             inert_passage(report->arena, all.items[i].theirs)};
        report->passage_bytes += shown.ours.len + shown.theirs.len;
        PUSH(report->arena, &conflict.passages, shown);
    }
    conflict.passages_left_out = all.len - conflict.passages.len;
    if (conflict.would_merge)
        report->would_merge++;
    conflict.file = str_copy(report->arena, conflict.file);
    conflict.name = str_share(report->arena, conflict.name, conflict.file);
    PUSH(report->arena, &report->conflicts, conflict);
}

void report_notice(Report *report, Str text)
{
    enum { LONGEST_NOTICE = 400 };
    Arena *arena = report->arena;
    if (text.len)
        PUSH(arena, &report->notices, str_copy(arena, printable(arena, text, LONGEST_NOTICE)));
}

Str withheld_reason(const Post *post)
{
    return post->fate == FATE_UNSELECTED ? S(NOT_SELECTED) : post->status;
}

static void count_in(Arena *arena, Groups *groups, Map *indices, Str name, size_t count)
{
    void **slot = map_slot(arena, indices, name);
    if (!*slot) {
        *slot = NEW(arena, size_t);
        *(size_t *)*slot = groups->len;
        PUSH(arena, groups, (Group){name, 0});
    }
    groups->items[*(size_t *)*slot].count += count;
}

static int compare_groups(const void *a, const void *b)
{
    const Group *left = a;
    const Group *right = b;
    return left->count != right->count ? (left->count < right->count) - (left->count > right->count)
                                       : str_compare(left->name, right->name);
}

// Those of one kind keep the order of their posts.
static void rank_warnings(Report *report)
{
    const WarningRanking ranking = warning_ranking();
    ReportWarning *ranked = NEW_ARRAY(report->arena, ReportWarning, report->warnings.len);
    size_t count = 0;
    for (size_t rank = 0; rank < WARNING_CODE_COUNT; rank++)
        for (size_t i = 0; i < report->warnings.len; i++)
            if (report->warnings.items[i].warning.code == ranking.codes[rank])
                ranked[count++] = report->warnings.items[i];
    for (size_t i = 0; i < count; i++)
        report->warnings.items[i] = ranked[i];
}

void report_finish(Report *report)
{
    rank_warnings(report);
    const Site *site = report->site;
    ItemCounts *items = &report->items;
    Map reasons = {0};
    Map types = {0};
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        items->converted += post->fate == FATE_CONVERT;
        if (post->fate != FATE_CONVERT && has_live_result(site, post))
            report->live[live_result_of(post, LIVE_UNCHECKED)]++;
        items->attachments += post->fate == FATE_ATTACHMENT;
        if (post->fate == FATE_WITHHELD || post->fate == FATE_UNSELECTED) {
            items->withheld++;
            count_in(report->arena, &items->withheld_by_reason, &reasons, withheld_reason(post), 1);
        } else if (post->fate == FATE_OTHER_TYPE) {
            items->other++;
            count_in(report->arena, &items->other_by_type, &types, post->type, 1);
        }
    }
    if (site->posts.repeated_items)
        count_in(report->arena, &items->other_by_type, &types, S("repeated"), site->posts.repeated_items);
    items->other += site->posts.repeated_items;
    items->converted -= items->failed;
    items->failed += site->posts.broken_items;
    items->total = items->converted + items->withheld + items->attachments + items->other + items->failed;
    SORT(&items->withheld_by_reason, compare_groups);
    SORT(&items->other_by_type, compare_groups);
}

ReportFile report_file_at(const Report *report, size_t index)
{
    if (index >= report->posts.len)
        return report->other_files.items[index - report->posts.len];
    return (ReportFile){report->posts.items[index].file, report->posts.items[index].action};
}

size_t report_data_files(const Report *report, Action action)
{
    return report->other_actions[action] - report->media_actions[action];
}

bool report_has_changes(const Report *report)
{
    size_t changes = library_count(report->library, MEDIA_COPIED) + library_count(report->library, MEDIA_DOWNLOADED);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (action_changes(action))
            changes += report->actions[action] + report->other_actions[action];
    return changes > 0 || report->manifest_changes;
}
