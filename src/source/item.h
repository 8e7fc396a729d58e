// What an export holds, as text just as it was stored. The strings and lists live in the arena of
// whoever read them. Passwords and IP addresses have no field, so nothing can write them.
#pragma once

#include "base/str.h"

typedef struct {
    Str title, description, language, link, date, site_url, blog_url;
    Str snapshot; // JSON, which only a snapshot of the live site has
} Channel;

typedef struct {
    Str id, login, email, name, first_name, last_name;
} AuthorRecord;

typedef struct {
    Str key, value;
} Meta;

typedef struct {
    Str id, taxonomy, slug, parent, name, description;
    VEC(Meta) meta;
} TermRecord;

typedef struct {
    Str taxonomy, slug, name;
} ItemTerm;

typedef struct {
    Str id, author, email, url, date, date_gmt, content, approved, type, parent, user_id;
    VEC(Meta) meta;  // not kept in the spool
    bool is_private; // see site/private_comments.h
} Comment;

// Approved comments of one item that a custom field of theirs sets apart.
typedef struct {
    Str field; // the first such; may be empty for replies
    Str ids;   // as a list for a message; empty if there are none
} CommentGroup;

typedef struct {
    Str title, link, guid, pub_date, creator, content, excerpt;
    Str id, date, date_gmt, modified, modified_gmt, slug, parent, type, status, order, sticky, attachment_url;
    Str oversized; // the name of a field that passed its limit and is missing
    bool has_password;
    bool title_is_html;
    size_t line;
    VEC(ItemTerm) terms;
    VEC(Meta) meta;
    VEC(Comment) comments;
    CommentGroup private_comments, suspect_comments;
} Item;

static inline Str item_meta(const Item *item, const char *key)
{
    const Str wanted = str_of(key);
    for (size_t i = 0; i < item->meta.len; i++)
        if (str_eq(item->meta.items[i].key, wanted))
            return item->meta.items[i].value;
    return S("");
}

// Whether visitors could read it: approved, not marked as private, and no editor's note or other private kind.
static inline bool comment_is_public(const Comment *comment)
{
    return str_is(comment->approved, "1") && !comment->is_private &&
           (comment->type.len == 0 || str_in(comment->type, "comment pingback trackback review webmention"));
}
