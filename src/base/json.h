// JSON to and from values. Parsed values, strings included, live in the arena.
#pragma once

#include "base/value.h"

typedef enum { PARSE_OK, PARSE_INVALID, PARSE_TOO_DEEP } ParseStatus;

typedef struct {
    ParseStatus status;
    const Value *value;
    size_t length; // of the text that was read
} Parsed;

Parsed json_parse(Arena *arena, Str text);
Parsed json_parse_prefix(Arena *arena, Str text); // the first value, whatever follows it

// A double-quoted string that JSON, YAML and TOML all read back as the same text.
void buf_quoted(Buf *out, Str text);
void buf_json(Buf *out, const Value *value); // on one line
