// Carries what happened to each file into the ledger, the report and the diff.
#include "commands/apply_parts.h"
#include "media/references.h"
#include "report/conflicts.h"
#include "sync/diff.h"

static bool may_keep_hidden_text(const Outcome *outcome)
{
    const FilePlan *plan = &outcome->plan;
    return outcome->may_hold_hidden_text && plan->entry.published && plan->can_be_kept && outcome->before.file.len;
}

static Str ways_to_settle(Arena *arena, const Outcome *outcome, Str name)
{
    const FilePlan *plan = &outcome->plan;
    const Str word = shell_word(arena, name);
    if (plan->is_exposed)
        return str_format(arena, "; --force=%.*s takes it off the site, and --keep-edits=%.*s leaves it there",
                          STR_ARG(word), STR_ARG(word));
    if (may_keep_hidden_text(outcome))
        return str_format(arena,
                          "; your file may hold text that visitors no longer get. --force=%.*s takes the new version, "
                          "and --keep-edits=%.*s keeps yours with that text",
                          STR_ARG(word), STR_ARG(word));
    if (plan->can_be_kept)
        return str_format(arena, "; --force=%.*s takes the new version, and --keep-edits=%.*s keeps yours",
                          STR_ARG(word), STR_ARG(word));
    return S("");
}

static bool may_be_quoted(const Outcome *outcome, const Post *post)
{
    const FilePlan *plan = &outcome->plan;
    if (outcome->may_hold_hidden_text || (post && !post->published))
        return false;
    return plan->entry.published && plan->entry.kind != ENTRY_MEDIA && plan->can_be_kept && !plan->is_exposed;
}

static void note_conflict(Context *context, Warnings *warnings, const Outcome *outcome, const Post *post)
{
    const FilePlan *plan = &outcome->plan;
    const Str name = str_or(outcome->name, plan->entry.file);
    warn(warnings, WARN_CONFLICT, NO_SUBJECT, "%.*s: %.*s%.*s", STR_ARG(plan->entry.file), STR_ARG(plan->reason),
         STR_ARG(ways_to_settle(warnings->arena, outcome, name)));
    ReportConflict conflict = {.post = post,
                               .file = plan->entry.file,
                               .name = name,
                               .can_be_kept = plan->can_be_kept,
                               .is_exposed = plan->is_exposed,
                               .may_keep_hidden_text = may_keep_hidden_text(outcome),
                               .would_merge = plan->would_merge};
    const bool is_shown = context->options->wants_details || context->options->show_diff;
    if (is_shown && may_be_quoted(outcome, post) && !plan->would_merge) {
        for (size_t i = 0; i < outcome->merge.clashes.len; i++)
            PUSH(warnings->arena, &conflict.passages, outcome->merge.clashes.items[i]);
        if (conflict.passages.len == 0)
            conflict.passages = differing_lines(warnings->arena, outcome->before.text, outcome->incoming);
    }
    report_conflict(&context->report, conflict);
}

static void warn_of_files_left_behind(const Library *library, Warnings *warnings, const Outcome *outcome)
{
    const FileVersion moved = {outcome->plan.entry.file, outcome->merge.text};
    const Strs files = references_left_behind(warnings->arena, library, outcome->before.file, moved);
    for (size_t i = 0; i < files.len; i++)
        warn(warnings, WARN_FILE_LEFT_BEHIND, NO_SUBJECT,
             "%.*s is your own file, so it did not move with the post that uses it", STR_ARG(files.items[i]));
}

static void report_outcome(Context *context, Arena *scratch, const Outcome *outcome, const Post *post)
{
    Report *report = &context->report;
    const FilePlan *plan = &outcome->plan;
    const Entry *entry = &plan->entry;
    if (entry->kind != ENTRY_POST)
        report_file(report, entry->file, entry->kind, plan->action);
    Warnings warnings = {.arena = scratch};
    if (plan->action == ACTION_CONFLICT)
        note_conflict(context, &warnings, outcome, post);
    if (plan->missed_file.len)
        warn(&warnings, WARN_FILE_STAYED, NO_SUBJECT, "%.*s was edited here, so it did not move to %.*s",
             STR_ARG(entry->file), STR_ARG(plan->missed_file));
    if (plan->holds_merge && plan_has_step(plan, STEP_MOVE))
        warn_of_files_left_behind(report->library, &warnings, outcome);
    const bool withdraws_post =
        plan->action == ACTION_REMOVED && entry->kind == ENTRY_POST && post && post->fate != FATE_GONE;
    if (withdraws_post && outcome->before.file.len == 0)
        warn(&warnings, WARN_FILE_NOT_FOUND, NO_SUBJECT, "it is no longer public, and %.*s was not there to remove",
             STR_ARG(entry->file));
    report_warn(report, &warnings, post);
}

void note_outcome(Apply *apply, Arena *scratch, const Outcome *outcome, const Post *post)
{
    Context *context = apply->context;
    const FilePlan *plan = &outcome->plan;
    if (plan->action == ACTION_NONE)
        return;
    ledger_note(&apply->ledger, plan, post);
    for (size_t i = 0; i < plan->step_count; i++)
        if (plan->steps[i].kind == STEP_WRITE_INCOMING)
            set_add(&context->arena, &apply->incoming, str_copy(&context->arena, plan->steps[i].file));
    if (plan->holds_merge && action_changes(plan->action) && plan->entry.published)
        PUSH(
            &context->arena, &apply->ledger.merged_files,
            (FileVersion){str_copy(&context->arena, plan->entry.file), str_copy(&context->arena, outcome->merge.text)});
    report_outcome(context, scratch, outcome, post);
    if (context->options->show_diff && action_changes(plan->action) && plan->entry.kind != ENTRY_MEDIA) {
        Buf patch = buf_new(scratch);
        diff_write(&patch, outcome->before, outcome->after);
        context->options->show_diff(buf_str(&patch));
    }
}

bool note_media(Apply *apply, const Resolver *resolver)
{
    Context *context = apply->context;
    for (size_t i = 0; i < resolver->other_uploads.len; i++) {
        const OtherUpload *upload = &resolver->other_uploads.items[i];
        OtherHost *host = map_get(&apply->other_hosts.by_name, upload->host);
        if (!host) {
            host = NEW(&context->arena, OtherHost);
            host->name = str_copy(&context->arena, upload->host);
            map_put(&context->arena, &apply->other_hosts.by_name, host->name, host);
            PUSH(&context->arena, &apply->other_hosts.all, host);
        }
        host->count++;
        host->signs += upload->seems_own;
    }
    const bool is_public = !resolver->post || resolver->post->published;
    for (size_t i = 0; is_public && i < resolver->earlier_links.len; i++)
        PUSH(&context->arena, &apply->earlier_links, str_copy(&context->arena, resolver->earlier_links.items[i]));
    for (size_t i = 0; is_public && i < resolver->empty_terms.len; i++)
        PUSH(&context->arena, &apply->linked_terms, resolver->empty_terms.items[i]);
    Error error = {.arena = resolver->arena};
    for (size_t i = 0; i < resolver->media.len; i++)
        if (!library_add(&apply->library, &resolver->media.items[i], resolver->post, &error))
            return FAIL(&context->error, "%.*s", STR_ARG(error.message));
    return true;
}
