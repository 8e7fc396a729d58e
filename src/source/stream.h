// The bytes of one file of an export, wherever they come from. Whoever made the stream owns it.
#pragma once

#include "base/str.h"

typedef struct {
    Str name;
    size_t (*read)(void *context, char *into, size_t most); // 0 at the end, and after a failure
    void *context;
} Stream;
