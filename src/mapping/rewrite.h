// The mapping's PCRE2 rules. Compiled patterns belong to the list until rewrites_free; any number
// of threads may apply one list.
#pragma once

#include "base/diagnostics.h"

typedef struct Rewrite Rewrite;
typedef VEC(Rewrite *) Rewrites;

bool rewrites_add(Arena *arena, Rewrites *rewrites, Str pattern, Str replacement, Str place, Error *error);

// The result lives in the arena. A rule that passes its limits sets the error and changes nothing.
Str rewrites_apply(Arena *arena, const Rewrites *rewrites, Str text, Error *error);

void rewrites_free(Rewrites *rewrites);
