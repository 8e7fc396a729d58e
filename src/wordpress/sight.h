// What a visitor who was not logged in, at a desktop, saw of something on the day of the export. It owns no memory.
#pragma once

#include "wordpress/page.h"

typedef enum {
    SIGHT_SEEN,
    SIGHT_SEEN_FOR_NOW, // its time had begun, and will end
    SIGHT_DOUBTFUL,     // it has a condition that nothing explains
    SIGHT_HIDDEN,
    SIGHT_NOT_ON_DESKTOP,
    SIGHT_NOT_THEN,
    SIGHT_MEMBERS_ONLY,
    SIGHT_UNREADABLE, // its attributes cannot be parsed, and may hold a condition
} Sight;

static inline bool sight_hides(Sight sight)
{
    return sight != SIGHT_SEEN && sight != SIGHT_SEEN_FOR_NOW && sight != SIGHT_DOUBTFUL;
}
Sight sight_of_both(Sight a, Sight b); // where two conditions must both hold

typedef enum { WINDOW_UNLIMITED, WINDOW_OPEN, WINDOW_CLOSED, WINDOW_UNKNOWN } TimeWindow;

// Either time may be empty. Both are in the site's own time, unless they say otherwise.
TimeWindow time_window(const Page *page, Str from, Str until);
Sight sight_in_window(TimeWindow window);
