#include "report/summary.h"

#include "report/live_results.h"

enum { GROUPS_NAMED = 6, LONGEST_NAME = 24 };

static void put_count(Buf *out, size_t count, const char *what)
{
    if (count)
        buf_format(out, "%s%zu %s", out->len && out->data[out->len - 1] != ' ' ? ", " : "", count, what);
}

static Str items_text(Arena *arena, const ItemCounts *items)
{
    Buf out = buf_new(arena);
    buf_format(&out, "%zu in the export: %zu converted", items->total, items->converted);
    put_count(&out, items->failed, "failed");
    put_count(&out, items->withheld, "withheld");
    put_count(&out, items->attachments, items->attachments == 1 ? "attachment" : "attachments");
    put_count(&out, items->other, "other");
    return buf_str(&out);
}

static bool can_be_asked_for(const PluginRules *plugins, Str name)
{
    return name.len <= LONGEST_NAME && str_all(name, is_name_char) && !item_type_named(plugins, name) &&
           !str_in(name, "trash auto-draft inherit repeated");
}

Str groups_counted(Arena *arena, const Groups *groups)
{
    Buf out = buf_new(arena);
    size_t rest = 0;
    for (size_t i = 0; i < groups->len; i++) {
        const Group *group = &groups->items[i];
        if (i < GROUPS_NAMED)
            put_count(&out, group->count, str_terminated(arena, printable(arena, group->name, LONGEST_NAME)));
        else
            rest += group->count;
    }
    put_count(&out, rest, "more (see a .json report)");
    return buf_str(&out);
}

static Str flag_for_groups(Arena *arena, const Report *report, const Groups *groups, const char *flag,
                           const Strs *asked)
{
    Buf more = buf_new(arena);
    for (size_t i = 0, offered = 0; i < groups->len; i++)
        if (can_be_asked_for(&report->site->mapping->plugins, groups->items[i].name) && offered++ < GROUPS_NAMED)
            buf_format(&more, ",%.*s", STR_ARG(groups->items[i].name));
    if (more.len == 0 || asked->len == 0)
        return S("");
    Buf out = buf_new(arena);
    for (size_t i = 0; i < asked->len; i++)
        buf_format(&out, "%s%.*s", i ? "," : flag, STR_ARG(printable(arena, asked->items[i], LONGEST_NAME)));
    buf_add(&out, buf_str(&more));
    return buf_str(&out);
}

Str flag_for_withheld(Arena *arena, const Report *report)
{
    return flag_for_groups(arena, report, &report->items.withheld_by_reason, "--status ",
                           &report->site->mapping->select.statuses);
}

Str flag_for_other_types(Arena *arena, const Report *report)
{
    return flag_for_groups(arena, report, &report->items.other_by_type, "--type ",
                           &report->site->mapping->select.types);
}

static Str groups_text(Arena *arena, const Groups *groups, Str flag)
{
    const Str counted = groups_counted(arena, groups);
    return flag.len ? str_format(arena, "%.*s; to include: %.*s", STR_ARG(counted), STR_ARG(flag)) : counted;
}

static Str actions_text(Arena *arena, const size_t *counts)
{
    Buf out = buf_new(arena);
    for (size_t i = 0; i < COUNTED_ACTION_COUNT; i++) {
        const Action action = COUNTED_ACTIONS[i];
        put_count(&out, counts[action], action == ACTION_CONFLICT ? "in conflict" : action_name(action));
    }
    return buf_str(&out);
}

static Str data_text(Arena *arena, const Report *report)
{
    size_t counts[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++)
        counts[action] = report_data_files(report, action);
    return actions_text(arena, counts);
}

static Str media_text(Arena *arena, const Report *report)
{
    const Library *library = report->library;
    static const char *const STATES[MEDIA_STATE_COUNT] = {"missing", "present", "copied", "downloaded", "failed"};
    Buf out = buf_new(arena);
    if (library->files.len)
        buf_format(&out, "%zu referenced: ", library->files.len);
    for (MediaState state = 0; state < MEDIA_STATE_COUNT; state++)
        put_count(&out, library_count(library, state), STATES[state]);
    const Str unused = actions_text(arena, report->media_actions);
    if (unused.len)
        buf_format(&out, "%sno longer used: %.*s", out.len ? "; " : "", STR_ARG(unused));
    return buf_str(&out);
}

static bool writes_for_a_host(const Mapping *mapping)
{
    for (RedirectFormat format = 0; format < REDIRECT_FORMAT_COUNT; format++)
        if (format != REDIRECTS_JSON && mapping->redirect_files[format].len)
            return true;
    return false;
}

static Str addresses_text(Arena *arena, const Report *report)
{
    const AddressCounts *counts = &report->addresses;
    Buf out = buf_new(arena);
    put_count(&out, counts->unmoved, "unmoved");
    put_count(&out, counts->redirected, "moved");
    put_count(&out, counts->nearest, "to the nearest page");
    if (counts->redirected + counts->nearest && !writes_for_a_host(report->site->mapping))
        buf_text(&out, "; no host's redirects are written");
    return buf_str(&out);
}

static Str counts_text(Arena *arena, const Report *report)
{
    Buf out = buf_new(arena);
    const size_t redirects = report->addresses.redirected + report->addresses.nearest;
    put_count(&out, report->comments, report->comments == 1 ? "comment" : "comments");
    put_count(&out, redirects, redirects == 1 ? "redirect" : "redirects");
    put_count(&out, report->unlabelled_code,
              report->unlabelled_code == 1 ? "code block without a language" : "code blocks without a language");
    return buf_str(&out);
}

static Str merge_text(Arena *arena, const Report *report)
{
    if (report->would_merge == 0)
        return S("");
    return str_format(arena, "%zu of %zu in conflict would merge, with --merge", report->would_merge,
                      report->conflicts.len);
}

SummaryLines summary_lines(Arena *arena, const Report *report)
{
    const SummaryLine all[] = {
        {"Items", items_text(arena, &report->items)},
        {"Live", live_summary(arena, report)},
        {"Withheld", groups_text(arena, &report->items.withheld_by_reason, flag_for_withheld(arena, report))},
        {"Other", groups_text(arena, &report->items.other_by_type, flag_for_other_types(arena, report))},
        {"Posts", actions_text(arena, report->actions)},
        {"Data", data_text(arena, report)},
        {"Merge", merge_text(arena, report)},
        {"Media", media_text(arena, report)},
        {"Old URLs", addresses_text(arena, report)},
        {"Counts", counts_text(arena, report)},
    };
    SummaryLines lines = {0};
    for (size_t i = 0; i < COUNT(all); i++)
        if (all[i].text.len)
            PUSH(arena, &lines, all[i]);
    return lines;
}

Str changes_text(Arena *arena, const Report *report)
{
    size_t counts[ACTION_COUNT] = {0};
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (action_changes(action))
            counts[action] = report->actions[action] + report->other_actions[action];
    counts[ACTION_CREATED] += library_count(report->library, MEDIA_COPIED);
    const Str files = actions_text(arena, counts);
    if (files.len == 0)
        return S("the site is not up to date: a run would change only " MANIFEST_FILE ". --diff shows how.");
    return str_format(arena, "the site is not up to date: a run would change its files (%.*s). --diff shows how.",
                      STR_ARG(files));
}

Str message_after_name(const ReportWarning *item)
{
    const Str message = item->warning.message;
    const Post *post = item->post;
    if (!post || post->fate != FATE_CONVERT || !str_has_prefix(message, post->file))
        return message;
    Str rest = str_from(message, post->file.len);
    return str_take_prefix(&rest, ": ") ? rest : message;
}

const char *severity_label(Severity severity)
{
    static const char *const LABELS[SEVERITY_COUNT] = {[SEVERITY_PRIVACY] = "Privacy",
                                                       [SEVERITY_LOSS] = "Loss",
                                                       [SEVERITY_ACTION] = "Action",
                                                       [SEVERITY_NOTE] = "Minor"};
    return LABELS[severity];
}
