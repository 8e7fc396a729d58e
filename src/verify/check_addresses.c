// Each old address lands on a page, and each host's file has the rules that this takes.
#include "verify/checks.h"

// Where a file is as the conversion wrote it, the conversion has said that it lacks rules.
static void check_rules(Built *built, Arena *scratch, const Redirect *address, Location from)
{
    for (size_t i = 0; i < built->rules->len; i++) {
        const RuleFile *file = &built->rules->items[i];
        if (file->format == REDIRECTS_JSON)
            continue;
        Finding finding = {.kind = FINDING_MISSING_RULE, .subject = address->from};
        const Str to = rule_file_find(file, scratch, from.path, from.query);
        if (file->is_absent) {
            finding.subject = file->file;
            finding.problem = S("is in the mapping, but not in the site");
        } else if (to.len == 0) {
            finding.problem = str_format(scratch, "has no rule in %.*s", STR_ARG(file->file));
            finding.was_reported = file->is_as_wanted;
            finding.is_allowed =
                finding.was_reported && mapping_allows(built->site->mapping, WARN_REDIRECT_SKIPPED, S(""));
        } else {
            const Location target = built_locate_route(built, scratch, to);
            if (target.path.len == 0 || built_follow(built, scratch, target).kind == LANDS)
                continue;
            finding.problem = str_format(scratch, "has a rule in %.*s that leads to no page", STR_ARG(file->file));
        }
        findings_add(built->findings, finding);
    }
}

// A static server answers `/?p=12` with its first page, and some send whatever they lack there.
static bool is_wrong_page(const Built *built, Arena *scratch, const Redirect *address, Location from, Landing landing)
{
    const Location to = built_locate_route(built, scratch, address->to);
    if (address->is_nearest || (to.path.len && built_follow(built, scratch, to).resource == landing.resource))
        return false;
    const Landing home = built_follow(built, scratch, built_locate_route(built, scratch, S("/")));
    const bool only_loses_query = from.query.len && str_eq(url_split(landing.end).path, from.path);
    return landing.resource == home.resource || only_loses_query;
}

static void check_address(Built *built, const Expected *expected, Arena *scratch, const Redirect *address)
{
    CheckedCounts *checked = &built->findings->checked;
    const Location from = built_locate_route(built, scratch, address->from);
    const Location to = built_locate_route(built, scratch, address->to);
    const Landing landing = built_follow(built, scratch, from);
    checked->addresses++;
    if (set_has(&built->missing_pages, to.path) || set_has(&built->missing_pages, landing.end))
        return;
    const bool lands = landing.kind == LANDS ? !is_wrong_page(built, scratch, address, from, landing)
                                             : landing.kind == LANDS_ELSEWHERE && to.host == HOST_OTHER;
    if (lands) {
        const Resource *direct = built_find(built, scratch, from);
        checked->direct += landing.hops == 0;
        checked->redirected += landing.hops > 0;
        checked->nearest += address->is_nearest;
        if (landing.hops && (!direct || (from.query.len && direct != landing.resource)))
            check_rules(built, scratch, address, from);
        return;
    }
    Finding finding = {
        .kind = FINDING_DEAD_ADDRESS, .subject = address->from, .problem = landing_problem(scratch, landing)};
    if (landing.kind == LANDS && landing.hops == 0)
        finding.problem = str_format(scratch, "is not redirected to %.*s", STR_ARG(address->to));
    else if (landing.kind == LANDS)
        finding.problem = str_format(scratch, "%.*s, not on %.*s", STR_ARG(finding.problem), STR_ARG(address->to));
    // A file that was never brought along has several old addresses, and is told once.
    if (set_has(&expected->missing_media, reported_key(scratch, address->to)))
        finding = (Finding){.kind = FINDING_MISSING_FILE,
                            .subject = missing_file_subject(built, to, address->to),
                            .problem = S("is not there"),
                            .was_reported = true,
                            .is_allowed = mapping_allows(built->site->mapping, WARN_MISSING_MEDIA, S(""))};
    findings_add(built->findings, finding);
}

void check_addresses(Built *built, const Expected *expected)
{
    Arena scratch = {0};
    for (size_t i = 0; i < expected->addresses.len; i++, arena_reset(&scratch))
        check_address(built, expected, &scratch, &expected->addresses.items[i]);
    arena_free(&scratch);
}
