// The media library, as galleries, players and page builders draw on it. Results live in the page's arena.
#pragma once

#include "base/media_kind.h"
#include "wordpress/page.h"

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

bool attachment_is_public(const Post *attachment);
Attachments find_attachments(Page *page, const MediaQuery *query);
const Post *attachment_named(Page *page, Str id); // NULL if it is private, and with a warning if it is missing
void put_gallery(Page *page, HtmlBuf *out, const MediaQuery *query);

typedef enum { WITHOUT_CAPTIONS, WITH_CAPTIONS } Captions;

// From an id, ids with commas between them, a URL, a map with `id`, `url` and `alt`, or a list of any of these.
void put_pictures(Page *page, HtmlBuf *out, const Value *pictures, Captions captions);
