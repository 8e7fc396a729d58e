#include "wordpress/block_visibility.h"

static bool is_on(const Value *map, const char *path)
{
    return value_is_true(value_find(map, str_of(path)));
}

static bool is_switched_off(const Value *map)
{
    return str_is(value_find_text(map, "enable"), "false");
}

// As deep as the value, which has its limit.
static bool holds_a_setting(const Value *value)
{
    if (is_switched_off(value))
        return false;
    for (size_t i = 0; i < value_len(value); i++)
        if (!str_is(value->members.items[i].key, "enable") && holds_a_setting(value_at(value, i)))
            return true;
    return value_len(value) == 0 && value_is_true(value);
}

static Sight sight_by_role(const Value *control)
{
    const Str who = value_find_text(control, "visibilityByRole");
    if (who.len == 0 || str_in(who, "public all logged-out"))
        return SIGHT_SEEN;
    if (str_is(who, "users") && is_on(control, "hideOnRestrictedUsers"))
        return SIGHT_SEEN;
    if (!str_is(who, "user-role"))
        return SIGHT_MEMBERS_ONLY;
    const Value *roles = value_member(control, S("restrictedRoles"));
    bool lists_visitors = false;
    for (size_t i = 0; i < value_len(roles); i++)
        lists_visitors = lists_visitors || str_in(value_text(value_at(roles, i)), "logged-out public");
    return lists_visitors != is_on(control, "hideOnRestrictedRoles") ? SIGHT_SEEN : SIGHT_MEMBERS_ONLY;
}

// One that comes round each day, week or year cannot be judged for a static page.
static TimeWindow window_of(const Page *page, const Value *schedule)
{
    if (is_on(schedule, "isSeasonal") || is_on(schedule, "dayOfWeek.enable") || is_on(schedule, "timeOfDay.enable"))
        return WINDOW_UNKNOWN;
    return time_window(page, value_find_text(schedule, "start"), value_find_text(schedule, "end"));
}

static Sight sight_by_schedules(const Page *page, const Value *control)
{
    const Value *schedules = value_member(control, S("schedules"));
    bool has_window = false;
    bool is_open = false;
    for (size_t i = 0; i < value_len(schedules); i++) {
        const Value *schedule = value_at(schedules, i);
        const TimeWindow window = is_switched_off(schedule) ? WINDOW_UNLIMITED : window_of(page, schedule);
        if (window == WINDOW_UNKNOWN)
            return SIGHT_NOT_THEN;
        has_window = has_window || window != WINDOW_UNLIMITED;
        is_open = is_open || window == WINDOW_OPEN;
    }
    if (!has_window)
        return SIGHT_SEEN;
    return is_open != is_on(control, "hideOnSchedules") ? SIGHT_SEEN_FOR_NOW : SIGHT_NOT_THEN;
}

static Sight sight_by_control(const Page *page, Str name, const Value *control)
{
    if (str_is(name, "userRole"))
        return sight_by_role(control);
    if (str_is(name, "dateTime"))
        return sight_by_schedules(page, control);
    if (str_is(name, "scheduling"))
        return is_on(control, "enable") ? sight_in_window(window_of(page, control)) : SIGHT_SEEN;
    if (str_is(name, "screenSize"))
        return is_on(control, "hideOnScreenSize.large") ? SIGHT_NOT_ON_DESKTOP : SIGHT_SEEN;
    if (str_is(name, "hideOnScreenSize"))
        return is_on(control, "large") ? SIGHT_NOT_ON_DESKTOP : SIGHT_SEEN;
    if (str_is(name, "queryString"))
        return is_on(control, "queryStringAny") || is_on(control, "queryStringAll") ? SIGHT_HIDDEN : SIGHT_SEEN;
    return holds_a_setting(control) ? SIGHT_DOUBTFUL : SIGHT_SEEN;
}

// Early releases kept the controls beside `hideBlock`, and later ones keep them in sets.
Sight block_visibility_sight(const Page *page, const Value *settings)
{
    if (is_on(settings, "hideBlock"))
        return SIGHT_HIDDEN;
    Sight sight = sight_by_role(settings);
    const TimeWindow window =
        time_window(page, value_find_text(settings, "startDateTime"), value_find_text(settings, "endDateTime"));
    sight = sight_of_both(sight, sight_in_window(window));
    for (size_t i = 0; i < value_len(settings); i++) {
        const Member *member = &settings->members.items[i];
        if (!str_in(member->key,
                    "controlSets visibilityByRole restrictedRoles hideOnRestrictedRoles startDateTime endDateTime"))
            sight = sight_of_both(sight, sight_by_control(page, member->key, member->value));
    }
    const Value *sets = value_member(settings, S("controlSets"));
    for (size_t i = 0; i < value_len(sets); i++) {
        const Value *controls =
            is_switched_off(value_at(sets, i)) ? NULL : value_member(value_at(sets, i), S("controls"));
        for (size_t j = 0; j < value_len(controls); j++)
            sight = sight_of_both(sight, sight_by_control(page, controls->members.items[j].key, value_at(controls, j)));
    }
    return sight;
}
