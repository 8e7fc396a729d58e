// The site's time zone, by a name that generators know. Results live in the arena.
#pragma once

#include "site/site.h"

typedef struct {
    Str name;  // such as Asia/Shanghai or Etc/GMT-8
    Str guess; // a sentence on how it was guessed; empty if the site told it
} TimeZone;

TimeZone site_time_zone(Arena *arena, const Site *site); // the site may be empty
