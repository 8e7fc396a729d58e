// HTML as a row of words, pictures and players, each with its place in the source. Case, punctuation, spacing, smilies
// and the form of an address make no difference to it. A reading lives in the arena and borrows the source.
#pragma once

#include "html/elements.h"
#include "wordpress/live_sets.h"

typedef enum {
    UNIT_WORD,   // or one character of a script that has no spaces
    UNIT_FILE,   // a picture, a sound or a film
    UNIT_PLAYER, // a frame, or an address that may have become one
    UNIT_SPOT,   // only in stored content: where a shortcode or block ran
} UnitKind;

typedef struct Spot Spot;

typedef struct {
    UnitKind kind;
    bool starts_piece;   // only punctuation lies between it and the markup before it
    bool opens_bracket;  // it follows `[` or `[/`
    bool closed_bracket; // a `]` lies between it and the unit before it
    bool is_in_link;
    bool is_aside;    // in a link within the page, a line number, or known furniture
    bool is_in_embed; // in what a service puts in the place of an address
    bool is_optional; // stored, but not as something that is written out
    bool is_in_formula;
    uint64_t hash;
    Range source;
    Range piece;    // the text around it, from markup to markup
    size_t letters; // where its own start in the reading's
    size_t line;    // rises at each block, and at each picture or player
    Str url;
    const Spot *spot;
} Unit;

// An element, a block or a shortcode that encloses something.
typedef struct {
    Tag tag;
    Str attributes;
    Range source, inside;
    bool is_top_level;
    Str block_attributes; // a slice of the source
} Container;

typedef struct {
    Arena *arena;
    Str source;
    VEC(Unit) units;
    Buf letters;             // of all the words, folded
    VEC(Container) elements; // in the order in which they open
} Reading;

Reading reading_of(Arena *arena, Str html);

Str reading_letters(const Reading *reading, Range units);
Range reading_units_in(const Reading *reading, Range source);
Range reading_line_at(const Reading *reading, size_t first); // from that unit to the end of its line
uint64_t reading_hash(const Reading *reading, Range units);  // of their hashes, in order

bool is_known_furniture(Str attributes); // by the names that popular plugins give it
