// HTML's named character references, in the order of their names' bytes. Static memory.
#pragma once

#include "base/str.h"

typedef struct {
    Str name;     // without `&` and `;`
    char text[7]; // one or two characters of UTF-8, and a NUL
    bool semicolon_is_optional;
} NamedEntity;

extern const NamedEntity NAMED_ENTITIES[];
extern const size_t NAMED_ENTITY_COUNT;
