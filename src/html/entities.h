// HTML character references, decoded as a browser decodes them. Results live in the arena or are
// slices of the argument.
#pragma once

#include "base/buf.h"

typedef enum {
    ENTITIES_IN_TEXT,
    ENTITIES_IN_ATTRIBUTE, // `&copy=2` stays as it is
    ENTITIES_TERMINATED,   // only those that end in a semicolon, as an encoder writes them
} EntityContext;

// Decodes the reference that `text` starts with; returns its length, or 0 if there is none.
size_t entity_decode(Buf *out, Str text, EntityContext context);
Str entities_decode(Arena *arena, Str text, EntityContext context);
bool entity_shaped(Str text); // whether it starts like `&name;` or `&#1;`

void buf_html(Buf *out, Str text); // escaped for element content and for double-quoted attributes
void buf_attribute(Buf *out, const char *name, Str value); // ` name="value"`, unless the value is empty
