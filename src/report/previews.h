// The previews of an HTML report, in compressed chunks that the page opens one at a time. They live in the arena that
// is passed, but for the chunk that is being filled, which previews_finish frees.
#pragma once

#include "base/buf.h"

typedef struct {
    Str key; // of the post
    size_t chunk;
} PreviewPlace;

// A zeroed one is empty.
typedef struct Previews {
    Strs chunks; // deflated JSON
    VEC(PreviewPlace) places;
    size_t packed_bytes;
    size_t in_passages, without_preview; // how many published posts are not whole
    Arena scratch;
    Buf open; // the chunk that is being filled
} Previews;

// Once this is false it stays so. Posts with warnings have more room.
bool previews_have_room(const Previews *previews, bool is_flagged);
void previews_add(Previews *previews, Arena *arena, Str key, Str json); // It borrows the key.
void previews_finish(Previews *previews, Arena *arena);
void previews_write(Buf *out, const Previews *previews); // as JSON; `previews` may be NULL

Str preview_command(Arena *arena, Str ids); // the flags that give whole previews of these posts
