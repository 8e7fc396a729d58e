#include "report/tally.h"

#include <assert.h>

struct PostMarks {
    bool has_changed;
    bool is_counted;
};

// Posts mostly come in the site's order, so the search starts where the last one ended.
static PostMarks *marks_of(Tally *tally, const Site *site, const Post *post)
{
    const Posts *posts = &site->posts.all;
    if (!tally->marks)
        tally->marks = NEW_ARRAY(tally->arena, PostMarks, posts->len);
    for (size_t tried = 1; posts->items[tally->last_place] != post; tried++) {
        assert(tried < posts->len);
        tally->last_place = (tally->last_place + 1) % posts->len;
    }
    return &tally->marks[tally->last_place];
}

void tally_note_change(Tally *tally, const Site *site, const Post *post)
{
    marks_of(tally, site, post)->has_changed = true;
}

void tally_note_failure(Tally *tally, const Site *site, const Post *post)
{
    marks_of(tally, site, post)->is_counted = true;
}

bool tally_has_change(Tally *tally, const Site *site, const Post *post)
{
    return marks_of(tally, site, post)->has_changed;
}

static void count_work(Tally *tally, const Site *site, const ReportWarning *item)
{
    KindTally *kind = &tally->kinds[item->warning.code];
    kind->count++;
    kind->new_count += item->is_new;
    kind->outside_posts += item->post == NULL;
    if (!item->post || item->post == kind->last_post)
        return;
    kind->posts++;
    kind->last_post = item->post;
    PostMarks *marks = marks_of(tally, site, item->post);
    if (item->post->fate == FATE_CONVERT && !marks->is_counted)
        tally->posts_with_work++;
    marks->is_counted = true;
}

static WarningGroup *group_for(Tally *tally, const ReportWarning *item)
{
    Map *groups = &tally->kinds[item->warning.code].groups[item->is_allowed][item->is_new];
    WarningGroup *group = map_get(groups, item->warning.message);
    if (group || (!tally->keeps_all && groups->len >= GROUPS_FOR_A_TERMINAL))
        return group;
    group = NEW(tally->arena, WarningGroup);
    group->first = *item;
    group->first.warning = warning_copy(tally->arena, &item->warning);
    map_put(tally->arena, groups, group->first.warning.message, group);
    PUSH(tally->arena, &tally->groups, group);
    return group;
}

const WarningGroup *tally_add(Tally *tally, const Site *site, const ReportWarning *item)
{
    tally->kinds[item->warning.code].allowed += item->is_allowed;
    if (is_work(item))
        count_work(tally, site, item);
    WarningGroup *group = group_for(tally, item);
    if (!group)
        return NULL;
    group->count++;
    group->post_count += item->post != NULL;
    if (item->post && (tally->keeps_all || group->posts.len < POSTS_FOR_A_TERMINAL))
        PUSH(tally->arena, &group->posts, item->post);
    return group;
}
