// Reports what visitors saw and the export does not hold.
#include "base/path.h"
#include "base/url.h"
#include "html/markup.h"
#include "wordpress/live_review.h"

bool is_added(const Review *review, size_t shown_unit)
{
    const Unit *unit = &review->shown.units.items[shown_unit];
    if (unit->is_aside || ranges_hold(&review->furniture, unit->source.from))
        return false;
    if (unit->kind == UNIT_WORD)
        return !hashes_have(&review->in_output.words, unit->hash) && !hashes_have(&review->in_stored.words, unit->hash);
    return !mentions_file(&review->in_output, unit->url) && !mentions_file(&review->in_stored, unit->url);
}

typedef struct {
    bool anything; // a rule or a warning accounts for this place
    bool embeds;
} Allowance;

static Allowance allowance_of(const Review *review, const Gap *gap)
{
    const Unit *units = review->stored.units.items;
    const Range stored = gap->stored;
    Allowance allowance = {0};
    if (stored.from > 0 && stored.to < review->stored.units.len)
        allowance.anything = units[stored.from - 1].is_optional && units[stored.to].is_optional;
    for (size_t i = stored.from; i < stored.to; i++) {
        const Spot *spot = units[i].spot;
        if (review->sightings[i] == SIGHTING_HIDDEN || (spot && spot->kind != SPOT_KNOWN && spot->kind != SPOT_UNKNOWN))
            allowance.anything = true;
        // WordPress's own void blocks list the rest of the site, with dates and labels.
        if (spot && spot->is_block && spot->is_leaf && !str_has(spot->name, "/"))
            allowance.anything = true;
        if (units[i].kind == UNIT_PLAYER || (spot && spot->is_leaf))
            allowance.embeds = true;
    }
    const Str letters = reading_letters(&review->stored, stored);
    if (letters.len && str_eq(letters, reading_letters(&review->shown, gap->shown)))
        allowance.anything = true;
    return allowance;
}

static void report(const Review *review, const Gap *gap, size_t first)
{
    enum { QUOTED_UNITS = 30 };
    const Unit *units = review->shown.units.items;
    if (units[first].kind != UNIT_WORD) {
        const Url url = url_split(units[first].url);
        warn(review->warnings, WARN_LIVE_SITE_DIFFERS, NO_SUBJECT,
             "visitors also saw a picture or player, which is not added: %.*s%s",
             SNIPPET(str_or(path_name(url.path), url.host)));
        return;
    }
    while (first > gap->shown.from && units[first - 1].line == units[first].line)
        first--;
    size_t last = first;
    while (last + 1 < gap->shown.to && last - first < QUOTED_UNITS && units[last + 1].line == units[first].line)
        last++;
    const Str html = str_slice(review->shown.source, units[first].source.from, units[last].source.to);
    const Str text = markup_plain_text(review->shown.arena, html);
    warn(review->warnings, WARN_LIVE_SITE_DIFFERS, NO_SUBJECT, "visitors also saw \"%.*s%s\", which is not added",
         SNIPPET(text));
}

bool report_additions(const Review *review)
{
    bool has_any = false;
    for (size_t g = 0; g < review->gaps.len; g++) {
        const Gap *gap = &review->gaps.items[g];
        const Allowance allowance = allowance_of(review, gap);
        for (size_t i = gap->shown.from; i < gap->shown.to && !allowance.anything && !review->is_explained[g]; i++) {
            const Unit *unit = &review->shown.units.items[i];
            const bool is_embed = unit->is_in_embed || unit->kind != UNIT_WORD;
            if ((is_embed && allowance.embeds) || !is_added(review, i))
                continue;
            report(review, gap, i);
            has_any = true;
            break;
        }
    }
    return has_any;
}
