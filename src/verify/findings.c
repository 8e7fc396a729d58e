#include "verify/findings.h"

enum { LONGEST_TEXT = 600 };

static const FindingDescription DESCRIPTIONS[FINDING_KIND_COUNT] = {
    [FINDING_WITHHELD_TEXT] = {"withheld-text", "Do not publish this build. Remove the text from the site's sources, "
                                                "empty the built folder, and build again without drafts."},
    [FINDING_WITHHELD_FILE] = {"withheld-file", "Do not publish this build. Remove the file from the site's sources, "
                                                "empty the built folder, and build again."},
    [FINDING_CATCH_ALL] = {"catch-all", "Make the server answer 404 where it has no page."},
    [FINDING_MISSING_PAGE] = {"missing-page", "Convert and build again, and check that the generator serves each post "
                                              "at the mapping's route."},
    [FINDING_MISSING_TEXT] = {"missing-text", "Check that the build is newer than the file, that the generator lets "
                                              "HTML through, and that it runs no templates in posts."},
    [FINDING_DEAD_ADDRESS] = {"dead-address", "Check that the host reads the redirects, and that the mapping's "
                                              "archives and index say what the theme serves."},
    [FINDING_MISSING_RULE] =
        {"missing-rule",
         "Convert again. Where the host cannot take a rule, allow: [redirect-skipped] in the mapping accepts that."},
    [FINDING_OLD_HOST] = {"old-host", "Bring the file along with --uploads or --download, or remove its use."},
    [FINDING_MISSING_FILE] = {"missing-file", "Bring the file along with --uploads or --download, and check that the "
                                              "generator copies it."},
    [FINDING_BROKEN_LINK] = {"broken-link", "Mend the link in the post or the theme, or add a rewrite to the mapping."},
    [FINDING_BROKEN_ANCHOR] = {"broken-anchor", "Mend the link, or give its target that id."},
    [FINDING_UNCHECKED] = {"unchecked", "Check it by hand, or mend the cause and verify again."},
};

const FindingDescription *finding_description(FindingKind kind)
{
    return &DESCRIPTIONS[kind];
}

static Str kept(Arena *arena, Str text)
{
    return str_copy(arena, printable(arena, text, LONGEST_TEXT));
}

void findings_add(Findings *findings, Finding finding)
{
    Arena *arena = findings->arena;
    const Str key = str_format(arena, "%d %.*s %.*s", finding.kind, STR_ARG(finding.subject), STR_ARG(finding.problem));
    void **slot = map_slot(arena, &findings->by_subject, key);
    Finding *known = *slot;
    finding.page = kept(arena, finding.page);
    if (known) {
        known->page_count += finding.page_count;
        known->was_reported = known->was_reported && finding.was_reported;
        known->is_allowed = known->is_allowed && finding.is_allowed;
        if (finding.page.len && (known->page.len == 0 || (finding.post && !known->post))) {
            known->page = finding.page;
            known->post = finding.post;
        }
        return;
    }
    finding.subject = kept(arena, finding.subject);
    finding.problem = kept(arena, finding.problem);
    Finding *added = NEW(arena, Finding);
    *added = finding;
    *slot = added;
    PUSH(arena, &findings->all, added);
}

// Within a kind, what is news comes first.
static int compare_findings(const void *a, const void *b)
{
    const Finding *left = *(Finding *const *)a;
    const Finding *right = *(Finding *const *)b;
    if (left->kind != right->kind)
        return left->kind < right->kind ? -1 : 1;
    if (left->is_allowed != right->is_allowed)
        return left->is_allowed ? 1 : -1;
    if (left->was_reported != right->was_reported)
        return left->was_reported ? 1 : -1;
    const int order = str_compare(left->subject, right->subject);
    return order ? order : str_compare(left->problem, right->problem);
}

static int compare_hot_links(const void *a, const void *b)
{
    return str_compare(((const HotLink *)a)->url, ((const HotLink *)b)->url);
}

void findings_sort(Findings *findings)
{
    SORT(&findings->all, compare_findings);
    SORT(&findings->hot_links, compare_hot_links);
}

FindingCounts findings_count(const Findings *findings, FindingKind kind)
{
    FindingCounts counts = {0};
    for (size_t i = 0; i < findings->all.len; i++) {
        const Finding *finding = findings->all.items[i];
        if (kind != FINDING_KIND_COUNT && finding->kind != kind)
            continue;
        counts.all++;
        counts.reported += finding->was_reported;
        counts.allowed += finding->is_allowed;
    }
    return counts;
}

bool findings_pass(const Findings *findings)
{
    const FindingCounts counts = findings_count(findings, FINDING_KIND_COUNT);
    return counts.all == counts.allowed;
}
