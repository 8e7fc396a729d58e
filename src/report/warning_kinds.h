// What each kind of warning means, in words for the blog's owner. Static memory.
#pragma once

#include "base/diagnostics.h"

typedef struct {
    const char *meaning;
    const char *remedy;
    const char *setting; // mapping lines that settle it, with `@` for the subject; NULL if there are none
} WarningKind;

const WarningKind *warning_kind(WarningCode code);

typedef struct {
    WarningCode codes[WARNING_CODE_COUNT];
} WarningRanking;

WarningRanking warning_ranking(void); // every code, the gravest first
