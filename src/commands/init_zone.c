#include "commands/init_zone.h"

#include "site/witness.h"

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, MOST_HOURS_WEST = 12, MOST_HOURS_EAST = 14 };

typedef enum { SUMMER_NEVER, SUMMER_IN_JULY, SUMMER_IN_JANUARY } SummerTime;

// The zones that Etc/GMT cannot name: those off the whole hour, and the usual one for each offset with summer time.
static const struct {
    const char *name;
    int32_t minutes; // east of Greenwich, in winter
    SummerTime summer;
} ZONES[] = {
    {"Pacific/Marquesas", -570, SUMMER_NEVER},
    {"Asia/Tehran", 210, SUMMER_NEVER},
    {"Asia/Kabul", 270, SUMMER_NEVER},
    {"Asia/Kolkata", 330, SUMMER_NEVER},
    {"Asia/Kathmandu", 345, SUMMER_NEVER},
    {"Asia/Yangon", 390, SUMMER_NEVER},
    {"Australia/Eucla", 525, SUMMER_NEVER},
    {"Australia/Darwin", 570, SUMMER_NEVER},
    {"America/Anchorage", -540, SUMMER_IN_JULY},
    {"America/Los_Angeles", -480, SUMMER_IN_JULY},
    {"America/Denver", -420, SUMMER_IN_JULY},
    {"America/Chicago", -360, SUMMER_IN_JULY},
    {"America/New_York", -300, SUMMER_IN_JULY},
    {"America/Halifax", -240, SUMMER_IN_JULY},
    {"America/St_Johns", -210, SUMMER_IN_JULY},
    {"Europe/London", 0, SUMMER_IN_JULY},
    {"Europe/Berlin", 60, SUMMER_IN_JULY},
    {"Europe/Helsinki", 120, SUMMER_IN_JULY},
    {"Asia/Tehran", 210, SUMMER_IN_JULY},
    {"Australia/Adelaide", 570, SUMMER_IN_JANUARY},
    {"Australia/Sydney", 600, SUMMER_IN_JANUARY},
    {"Pacific/Auckland", 720, SUMMER_IN_JANUARY},
};

typedef VEC(Date) Dates;

// Empty if no zone has that offset. The sign in Etc/GMT is the opposite of the usual one.
static Str fixed_zone(Arena *arena, int32_t offset)
{
    const int hours = offset / HOUR;
    if (offset == 0)
        return S("Etc/UTC");
    if (offset % HOUR == 0 && hours >= -MOST_HOURS_WEST && hours <= MOST_HOURS_EAST)
        return str_format(arena, "Etc/GMT%+d", -hours);
    for (size_t i = 0; i < COUNT(ZONES); i++)
        if (ZONES[i].minutes * MINUTE == offset)
            return str_of(ZONES[i].name);
    return S("");
}

// Whether the dates have both offsets, no other, and the right one in the months when clocks never change.
static bool follows_summer_time(Arena *arena, const Dates *dates, int32_t winter, SummerTime summer)
{
    size_t in_summer_time = 0;
    for (size_t i = 0; i < dates->len; i++) {
        const Date date = dates->items[i];
        const bool is_ahead = date.offset == winter + HOUR;
        if (!is_ahead && date.offset != winter)
            return false;
        const bool is_ahead_in_july = is_ahead == (summer == SUMMER_IN_JULY);
        if (str_in(date_format(arena, date, S("%m")), is_ahead_in_july ? "12 01 02" : "05 06 07 08"))
            return false;
        in_summer_time += is_ahead;
    }
    return in_summer_time > 0 && in_summer_time < dates->len;
}

typedef struct {
    int32_t offset;
    size_t users;
    size_t moved; // posts that it would show on another day
} Candidate;

static Candidate try_offset(const Dates *dates, int32_t offset)
{
    Candidate candidate = {.offset = offset};
    for (size_t i = 0; i < dates->len; i++) {
        const Date date = dates->items[i];
        const int64_t time_of_day = (date.local % DAY + DAY) % DAY + offset - date.offset;
        candidate.users += date.offset == offset;
        candidate.moved += time_of_day < 0 || time_of_day >= DAY;
    }
    return candidate;
}

// No zone is off the quarter hour.
static Candidate best_offset(Arena *arena, const Dates *dates)
{
    Candidate best = try_offset(dates, 0);
    for (int32_t offset = -MOST_HOURS_WEST * HOUR; offset <= MOST_HOURS_EAST * HOUR; offset += HOUR / 4) {
        if (fixed_zone(arena, offset).len == 0)
            continue;
        const Candidate other = try_offset(dates, offset);
        const bool is_better = other.moved < best.moved || (other.moved == best.moved && other.users > best.users);
        if (other.users && (is_better || best.users == 0))
            best = other;
    }
    return best;
}

static Str offset_text(Arena *arena, int32_t offset)
{
    return date_format(arena, (Date){.offset = offset, .known = true}, S("%:z"));
}

static TimeZone guess_zone(Arena *arena, const Dates *dates)
{
    if (dates->len == 0)
        return (TimeZone){S("Etc/UTC"), S("No post tells the time zone, so Etc/UTC is a guess.")};
    for (size_t i = 0; i < COUNT(ZONES); i++) {
        const int32_t winter = ZONES[i].minutes * MINUTE;
        if (ZONES[i].summer != SUMMER_NEVER && follows_summer_time(arena, dates, winter, ZONES[i].summer))
            return (TimeZone){str_of(ZONES[i].name),
                              str_format(arena,
                                         "The time zone %s is a guess, from the posts' offsets of %.*s in winter and "
                                         "%.*s in summer.",
                                         ZONES[i].name, STR_ARG(offset_text(arena, winter)),
                                         STR_ARG(offset_text(arena, winter + HOUR)))};
    }
    const Candidate best = best_offset(arena, dates);
    const Str name = fixed_zone(arena, best.offset);
    Buf guess = buf_new(arena);
    buf_format(&guess, "The time zone %.*s (%.*s) is a guess, from the posts' dates. ", STR_ARG(name),
               STR_ARG(offset_text(arena, best.offset)));
    if (best.moved)
        buf_format(&guess, "In it, %zu of %zu fall on another day.", best.moved, dates->len);
    else
        buf_text(&guess, "In it, every post keeps its day.");
    return (TimeZone){name, buf_str(&guess)};
}

static bool is_zone_char(char c)
{
    return is_name_char(c) || is_one_of(c, "/+");
}

TimeZone site_time_zone(Arena *arena, const Site *site)
{
    const SnapshotHeader *header = site->snapshot ? &site->snapshot->header : NULL;
    if (header && str_all(header->time_zone, is_zone_char))
        return (TimeZone){.name = header->time_zone};
    if (header && header->knows_offset && fixed_zone(arena, header->offset).len)
        return (TimeZone){.name = fixed_zone(arena, header->offset)};
    Dates dates = {0};
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        if (post->fate == FATE_CONVERT && post->published && post->date.known && post->knows_offset)
            PUSH(arena, &dates, post->date);
    }
    return guess_zone(arena, &dates);
}
