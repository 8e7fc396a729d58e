// The ids of an export's published items, read without keeping the items. They live in the error's arena.
#pragma once

#include "base/diagnostics.h"

typedef struct {
    int64_t id;
    Str type;
} PublishedId;

typedef VEC(PublishedId) PublishedIds;

PublishedIds published_ids(Str path, Error *error); // after a failure, those that came before it
