// The comments that delimit blocks. A delimiter's parts are slices of the content.
#pragma once

#include "base/str.h"

typedef enum { DELIMITER_OPEN, DELIMITER_CLOSE, DELIMITER_VOID } DelimiterKind;

typedef struct {
    DelimiterKind kind;
    Str name; // without `core/`
    Str json;
    size_t start, end;
} Delimiter;

bool delimiter_next(Str content, size_t from, Delimiter *delimiter); // false if there are no more
