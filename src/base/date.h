// Calendar dates with a fixed offset. Nothing here reads the clock, the time zone or the locale.
#pragma once

#include "base/buf.h"

// A zeroed Date is "no date".
typedef struct {
    int64_t local;  // what the wall clock showed, as seconds since 1970
    int32_t offset; // seconds east of Greenwich
    bool known;
} Date;

// Reads WordPress's `2017-04-23 22:26:42`, ISO 8601, `20170423` and RSS's `Sun, 23 Apr 2017 14:26:42 +0000`.
Date date_parse(Str text);
Date date_from_pair(Str local_text, Str gmt_text, bool *knows_offset); // WordPress stores the offset only so
static inline int64_t date_instant(Date date)
{
    return date.local - date.offset;
}
static inline Date date_in_gmt(Date date)
{
    return (Date){date_instant(date), 0, date.known};
}

// Knows strftime's %Y %y %m %d %e %H %M %S %b %B %a %A %F %T %s %z and %%, in English, and %:z.
void buf_date(Buf *out, Date date, Str format);
Str date_format(Arena *arena, Date date, Str format);
bool date_format_is_valid(Str format);

#define DATE_DAY S("%Y-%m-%d")
#define DATE_ISO S("%Y-%m-%dT%H:%M:%S%:z")
