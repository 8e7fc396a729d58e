// A tally of what had to be repaired in one file, and on which lines. It owns no memory.
#pragma once

#include "base/diagnostics.h"

typedef enum {
    REPAIR_CONTROL,
    REPAIR_NOT_UTF8,
    REPAIR_NOT_AS_DECLARED,
    REPAIR_WRONG_DECLARATION,
    REPAIR_BEFORE_EXPORT,
    REPAIR_AFTER_EXPORT,
    REPAIR_AMPERSAND,
    REPAIR_CDATA_END_INSIDE,
    REPAIR_CDATA_NOT_CLOSED,
    REPAIR_BROKEN_OFF,
    REPAIR_MARKUP_IN_FIELD,
    REPAIR_MISMATCHED_TAG,
    REPAIR_STRAY_TEXT,
    REPAIR_PREFIX,
    REPAIR_KIND_COUNT
} RepairKind;

enum { REPAIR_LINES_LISTED = 40 };

typedef struct {
    struct {
        size_t lines[REPAIR_LINES_LISTED];
        size_t count; // of lines, listed or not
        size_t last;
    } kinds[REPAIR_KIND_COUNT];
} RepairLog;

void repairs_note(RepairLog *repairs, RepairKind kind, size_t line);
void repairs_report(const RepairLog *repairs, Str file, Warnings *warnings); // one warning for each kind
