// The media library, as galleries, players and page builders draw on it. Results live in the page's arena.
#pragma once

#include "wordpress/page.h"

typedef enum { KIND_IMAGE, KIND_AUDIO, KIND_VIDEO, KIND_OTHER } MediaKind;

static inline bool kind_plays(MediaKind kind)
{
    return kind == KIND_AUDIO || kind == KIND_VIDEO;
}

MediaKind media_kind(Arena *arena, Str url); // by its extension

typedef struct {
    MediaKind kind;
    Str ids; // separated by commas; empty for all that are attached to `parent`
    Str parent;
    Str exclude;
    Str order_by; // empty: as `ids` has them, or else by menu order
    bool descending;
} MediaQuery;

typedef struct {
    const Post *post;
    Str url, alt, title;
    Str caption; // HTML
} Attachment;

typedef VEC(Attachment) Attachments;

Attachments find_attachments(Page *page, const MediaQuery *query);
void put_gallery(Page *page, Buf *out, const MediaQuery *query, Str link); // around each image; may be empty
