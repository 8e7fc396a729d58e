// The part of indexing that needs no other item, and so runs on any thread: what each item of a batch
// is, whether it is converted, and its bytes for the spool. A digest lives in the arena and borrows the batch.
#pragma once

#include "site/site.h"
#include "source/reader.h"

typedef struct {
    const Batch *batch;
    Post *posts;         // one for each item, with spans that count from the start of `packed`
    Str *suspect_fields; // one for each item: see PostExtra
    Buf packed;
    VEC(FragmentLink) fragment_links;
    Strs withheld_mentions;
    bool *signs_seen; // see signs.h
} Digest;

Digest digest_batch(Arena *arena, const Site *site, const Batch *batch); // reads only the mapping and the rules

// Whether its `access` closes a post whose status still says that it is public; and the change to "restricted".
bool post_is_newly_restricted(const Post *post);
void post_restrict(Arena *arena, const Mapping *mapping, const Item *item, Post *post);

// A segment of a URL as a name that files, routes and generators' templates all take as text.
Str safe_segment(Arena *arena, Str encoded);
