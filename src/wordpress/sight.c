#include "wordpress/sight.h"

Sight sight_of_both(Sight a, Sight b)
{
    if (sight_hides(a) || b == SIGHT_SEEN)
        return a;
    return sight_hides(b) || a != SIGHT_DOUBTFUL ? b : a;
}

static bool names_its_zone(Str text)
{
    const Str time = str_from(text, strlen("2000-01-01"));
    return str_find_any(time, 0, "Z+-") != NOT_FOUND;
}

static bool read_instant(const Page *page, Str text, int64_t *instant)
{
    enum { DIGITS_OF_A_TIMESTAMP = 10 };
    if (text.len == DIGITS_OF_A_TIMESTAMP && str_to_int(text, instant))
        return true;
    Date date = date_parse(text);
    if (!names_its_zone(text) && page->post)
        date.offset = page->post->date.offset;
    *instant = date_instant(date);
    return date.known;
}

TimeWindow time_window(const Page *page, Str from, Str until)
{
    if (from.len == 0 && until.len == 0)
        return WINDOW_UNLIMITED;
    int64_t start = INT64_MIN;
    int64_t end = INT64_MAX;
    const Date exported = page->site->blog.exported;
    if (!exported.known || (from.len && !read_instant(page, from, &start)) ||
        (until.len && !read_instant(page, until, &end)))
        return WINDOW_UNKNOWN;
    const int64_t now = date_instant(exported);
    return start <= now && now < end ? WINDOW_OPEN : WINDOW_CLOSED;
}

Sight sight_in_window(TimeWindow window)
{
    if (window == WINDOW_UNLIMITED)
        return SIGHT_SEEN;
    return window == WINDOW_OPEN ? SIGHT_SEEN_FOR_NOW : SIGHT_NOT_THEN;
}
