// What a snapshot of the live site holds beyond an export's fields. snapshot_writer.c writes it as WXR.
// Results live in the arena that is passed.
#pragma once

#include "base/diagnostics.h"
#include "source/item.h"

typedef struct {
    Str from, to;
} LiveRedirect;

typedef enum { FRONT_UNKNOWN, FRONT_POSTS, FRONT_PAGE } FrontKind;

typedef struct {
    bool is_complete;
    Strs lacks;  // a sentence for each thing that could not be fetched
    Strs types;  // that were listed to their end
    Strs unread; // of "settings", "authors", "terms", "media" and "comments", those that were closed or broke off
    FrontKind front;
    Str front_page, posts_page; // ids; empty unless the front is a page
    Str time_zone;              // empty if the site has only an offset
    bool knows_offset;
    int32_t offset; // seconds east of Greenwich, when the snapshot was taken
    VEC(LiveRedirect) redirects;
} SnapshotHeader;

// What a visitor got who asked for a post.
typedef enum { ANSWER_SHOWN, ANSWER_PROTECTED, ANSWER_REFUSED, ANSWER_FAILED } VisitorAnswer;

bool snapshot_parse_header(Arena *arena, Str file, Str json, SnapshotHeader *header, Error *error);
VisitorAnswer snapshot_answer(const Item *item);

// Whether WordPress cut the excerpt from the body, which it does for every post whose author wrote none.
bool snapshot_excerpt_is_automatic(Arena *arena, const Item *item);
