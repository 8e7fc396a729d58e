// The text that visitors could not see, indexed so that a passage of it can be found in any file. Add every text, then
// index them, then tell what is public too; after that any number of threads may search. It lives in its arena.
#pragma once

#include "base/map.h"

typedef struct {
    uint32_t start, end; // in the letters
    Str owner;
} SecretPassage;

typedef struct {
    uint32_t at, passage;
    uint32_t next; // with the same hash, counted from 1
} SecretSeed;

typedef struct {
    Arena *arena;
    VEC(char) letters;
    bool *is_public; // for each letter
    VEC(SecretPassage) passages;
    HashSet known; // the passages' letters
    VEC(SecretSeed) seeds;
    uint32_t *buckets; // the first seed of each, counted from 1
    uint64_t *filter;  // a Bloom filter of the seeds, which is small enough to stay in the processor's cache
    unsigned bucket_bits;
    size_t text_count;
    bool is_full; // Some text did not fit.
} Secrets;

// `stored` is HTML with shortcodes. `owner` names it in messages, such as "post 12 (draft)", and is copied.
void secrets_add(Secrets *secrets, Arena *scratch, Str stored, Str owner);
void secrets_index(Secrets *secrets);
void secrets_mark_public(Secrets *secrets, Str letters);
void secrets_find(const Secrets *secrets, Arena *arena, Str letters, Strs *owners); // adds those that it lacks
