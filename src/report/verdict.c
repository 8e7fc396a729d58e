#include "report/verdict.h"

#include "report/summary.h"

static bool has_conflict_of_privacy(const Report *report)
{
    for (size_t i = 0; i < report->conflicts.len; i++)
        if (report->conflicts.items[i].is_exposed || report->conflicts.items[i].may_keep_hidden_text)
            return true;
    return false;
}

static Decision decision_for(const Report *report, WarningCode code)
{
    const KindTally *kind = &report->tally.kinds[code];
    Decision decision = {code,        warning_severity(code), warning_kind(code)->meaning, kind->count,
                         kind->posts, kind->new_count};
    if (code == WARN_CONFLICT && has_conflict_of_privacy(report)) {
        decision.severity = SEVERITY_PRIVACY;
        decision.meaning = "files changed here that may keep on the site what is no longer public";
    }
    return decision;
}

static void add_decisions(Arena *arena, Verdict *verdict, const Report *report, bool are_new)
{
    const WarningRanking ranking = warning_ranking();
    // The ranking goes by code alone, so it cannot put a conflict of privacy first.
    const bool is_of_privacy[] = {true, false};
    for (size_t turn = 0; turn < COUNT(is_of_privacy); turn++) {
        for (size_t rank = 0; rank < WARNING_CODE_COUNT; rank++) {
            const Decision decision = decision_for(report, ranking.codes[rank]);
            const bool has_turn = (decision.severity == SEVERITY_PRIVACY) == is_of_privacy[turn];
            if (has_turn && decision.count && (decision.new_count > 0) == are_new)
                PUSH(arena, &verdict->decisions, decision);
        }
    }
}

static void put_clean_posts(Buf *out, const Verdict *verdict)
{
    if (verdict->posts == 0)
        buf_text(out, "There is no post to convert.");
    else if (verdict->posts == 1)
        buf_text(out, verdict->clean ? "The one post is clean." : "The one post is not clean.");
    else if (verdict->clean == verdict->posts)
        buf_format(out, "All %zu posts are clean.", verdict->posts);
    else
        buf_format(out, "%zu of %zu posts %s clean.", verdict->clean, verdict->posts,
                   verdict->clean == 1 ? "is" : "are");
}

static Str headline_of(Arena *arena, const Verdict *verdict, const Report *report)
{
    Buf out = buf_new(arena);
    put_clean_posts(&out, verdict);
    const size_t kinds = verdict->decisions.len;
    size_t of_privacy = 0;
    size_t new_count = 0;
    for (size_t i = 0; i < kinds; i++) {
        of_privacy += verdict->decisions.items[i].severity == SEVERITY_PRIVACY;
        new_count += verdict->decisions.items[i].new_count;
    }
    if (kinds == 0) {
        buf_text(&out, " Nothing needs a decision.");
        return buf_str(&out);
    }
    buf_format(&out, " %zu %s a decision", kinds, kinds == 1 ? "thing needs" : "things need");
    if (of_privacy == kinds)
        buf_text(&out, ", about privacy");
    else if (of_privacy)
        buf_format(&out, ", %zu of them about privacy", of_privacy);
    buf_char(&out, '.');
    if (report->is_rerun && new_count)
        buf_format(&out, " %zu %s new in this run.", new_count, new_count == 1 ? "warning is" : "warnings are");
    else if (report->is_rerun)
        buf_text(&out, " No new or changed post adds to that.");
    return buf_str(&out);
}

static Str cut_off_fact(const Report *report)
{
    if (!report->is_salvaged)
        return S("");
    if (site_is_from_snapshot(report->site))
        return S("The snapshot is not complete, so posts may be missing. Run wxr2md fetch again.");
    return S("The export is cut off or damaged, so posts may be missing. Export again, in parts if the server times "
             "out.");
}

static Str media_fact(Arena *arena, const Library *library, MediaState state, const char *problem, const char *remedy)
{
    const size_t count = library_count(library, state);
    if (count == 0)
        return S("");
    return str_format(arena, "%zu of %zu media %s %s %s. %s", count, library->files.len,
                      library->files.len == 1 ? "file" : "files", count == 1 ? "is" : "are", problem, remedy);
}

static Str withheld_fact(Arena *arena, const Report *report)
{
    const ItemCounts *items = &report->items;
    if (items->withheld == 0)
        return S("");
    Buf out = buf_new(arena);
    buf_format(&out, "%zu %s withheld: %.*s.", items->withheld, items->withheld == 1 ? "post is" : "posts are",
               STR_ARG(groups_counted(arena, &items->withheld_by_reason)));
    const Str flag = flag_for_withheld(arena, report);
    if (flag.len)
        buf_format(&out, " To include them, add %.*s; what is not published goes into a folder of its own.",
                   STR_ARG(flag));
    for (size_t i = 0; i < items->withheld_by_reason.len; i++)
        if (str_is(items->withheld_by_reason.items[i].name, NOT_SELECTED))
            buf_text(&out, " To include what is not selected, change select in the mapping.");
    return buf_str(&out);
}

static Str other_types_fact(Arena *arena, const Report *report)
{
    const Str flag = flag_for_other_types(arena, report);
    if (flag.len == 0)
        return S("");
    return str_format(arena, "The export has posts of other types. To include them, add %.*s.", STR_ARG(flag));
}

Verdict verdict_of(Arena *arena, const Report *report)
{
    Verdict verdict = {.posts = report->items.converted + report->items.failed,
                       .clean = report->items.converted - report->tally.posts_with_work,
                       .cut_off = cut_off_fact(report)};
    add_decisions(arena, &verdict, report, true);
    add_decisions(arena, &verdict, report, false);
    verdict.headline = headline_of(arena, &verdict, report);
    const Str facts[] = {
        verdict.cut_off,
        media_fact(arena, report->library, MEDIA_FAILED, "missing because the download failed",
                   warning_kind(WARN_DOWNLOAD_FAILED)->remedy),
        media_fact(arena, report->library, MEDIA_MISSING, "missing",
                   "--download fetches media from the old site, and --uploads PATH copies it from an uploads folder."),
        withheld_fact(arena, report),
        other_types_fact(arena, report),
    };
    for (size_t i = 0; i < COUNT(facts); i++)
        if (facts[i].len)
            PUSH(arena, &verdict.facts, facts[i]);
    return verdict;
}

Str decision_text(Arena *arena, const Report *report, Decision decision)
{
    // One warning stands for all the missing files.
    const bool counts_files = decision.code == WARN_MISSING_MEDIA;
    Buf out = buf_new(arena);
    buf_format(&out, "%zu %s", counts_files ? library_count(report->library, MEDIA_MISSING) : decision.count,
               warning_name(decision.code));
    if (decision.posts && decision.posts < decision.count)
        buf_format(&out, " in %zu %s", decision.posts, decision.posts == 1 ? "post" : "posts");
    if (decision.posts && report->tally.kinds[decision.code].outside_posts)
        buf_text(&out, " and elsewhere");
    if (report->is_rerun && decision.new_count)
        buf_format(&out, ", %zu new", decision.new_count);
    return buf_str(&out);
}

WarningGroups groups_of_kind(Arena *arena, const Report *report, WarningCode code)
{
    static const struct {
        bool is_allowed, is_new;
    } ORDER[] = {{false, true}, {false, false}, {true, true}, {true, false}};
    const WarningGroups *all = &report->tally.groups;
    WarningGroups groups = {0};
    for (size_t turn = 0; turn < COUNT(ORDER) && report->warning_counts[code]; turn++) {
        for (size_t i = 0; i < all->len; i++) {
            const ReportWarning *item = &all->items[i]->first;
            if (item->warning.code == code && item->is_allowed == ORDER[turn].is_allowed &&
                item->is_new == ORDER[turn].is_new)
                PUSH(arena, &groups, all->items[i]);
        }
    }
    return groups;
}

WarningRanking kinds_in_order(const Verdict *verdict)
{
    WarningRanking order = {0};
    bool is_placed[WARNING_CODE_COUNT] = {0};
    size_t count = 0;
    for (; count < verdict->decisions.len; count++) {
        order.codes[count] = verdict->decisions.items[count].code;
        is_placed[order.codes[count]] = true;
    }
    const WarningRanking ranking = warning_ranking();
    for (size_t rank = 0; rank < WARNING_CODE_COUNT; rank++)
        if (!is_placed[ranking.codes[rank]])
            order.codes[count++] = ranking.codes[rank];
    return order;
}
