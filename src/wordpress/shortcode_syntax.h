// The grammar of shortcodes. A shortcode's parts are slices of the text; the rest lives in the arena.
#pragma once

#include "base/map.h"
#include "base/value.h"

typedef struct {
    Str name;
    Str arguments; // as written
    Str content;
    bool encloses;
    bool self_closed;
    bool escaped; // in a second pair of brackets, which `start` and `end` leave out
    size_t start, tag_end, end;
} Shortcode;

// Zero all but the first two. It remembers where things end, so that reading from left to right is linear.
typedef struct {
    Arena *arena;
    Str text;
    size_t next_bracket;
    bool indexed;
    Map closers;
} ShortcodeReader;

static inline bool in_shortcode_name(char c)
{
    return is_name_char(c) || !is_ascii(c);
}

// Reads what starts at the `[` at `at`, whatever its name; false if it has not the shape.
bool shortcode_read(ShortcodeReader *reader, size_t at, Shortcode *shortcode);

// The marks by which a shortcode of an unknown plugin differs from bracketed prose.
bool shortcode_starts_with_pair(Str arguments);
bool shortcode_is_identifier(Str name, Str arguments);         // such as `[my_form]`
bool shortcode_is_more_than_prose(const Shortcode *shortcode); // it has any of them

// A map by lower-case key, in which positional values have the keys 0, 1 and so on. NULL past the limit on their
// number.
const Value *shortcode_attributes(Arena *arena, Str arguments);
