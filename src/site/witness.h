// What a snapshot of the live site says of each post. Its items wait in the spool, and the little that is kept of each
// lives in the site's arena. After the load, any number of threads may ask.
#pragma once

#include "site/site.h"
#include "source/snapshot.h"

typedef enum { LIVE_UNCHECKED, LIVE_CONFIRMED, LIVE_DIFFERS, LIVE_FILLED, LIVE_HIDDEN } LiveResult;

enum { LIVE_RESULT_COUNT = LIVE_HIDDEN + 1 };

// One item of the snapshot.
struct Witness {
    Str id, type, slug;
    Date modified;
    SpoolSpan span;
    VisitorAnswer answer;
};

struct Snapshot {
    Str file;
    Channel channel;
    Date taken; // when the fetch began
    SnapshotHeader header;
    bool stands_alone; // there is no export, so the posts are the snapshot's
    VEC(Witness *) witnesses;
    Map by_id; // id -> Witness
    VEC(AuthorRecord) authors;
    VEC(TermRecord) terms;
    Map redirects; // url_key -> LiveRedirect
    Str hidden;    // one on each line: the ids of the posts that visitors were last known not to get
};

bool site_has_snapshot(const Site *site);
bool site_is_from_snapshot(const Site *site);                   // there is no export
bool post_is_from_snapshot(const Site *site, const Post *post); // its content is the rendered body

// The rendered body that visitors got. False if the post cannot be checked: it is not public, was modified between
// export and snapshot, could not be fetched, or is of a type that the API lacks. To go through every shown body, ask
// this of each of `site->posts.all`.
bool site_shown_body(const Site *site, Arena *arena, const Post *post, Str *html);

// For a post that cannot be checked: what visitors got of another version of it. False if the snapshot has none.
bool site_other_version(const Site *site, Arena *arena, const Post *post, VisitorAnswer *answer, Str *html);
// The same, but only for a body of a version after the exported one.
bool site_later_body(const Site *site, Arena *arena, const Post *post, Str *html);
// An item with the comments that visitors got, of any version of the post. False if a failure leaves that unknown.
bool site_shown_comments(const Site *site, Arena *arena, const Post *post, Item *shown);

// Whether visitors got a notice in place of the post. `stored` is NULL if no export has it.
typedef bool NoticeTest(Arena *arena, const Item *stored, Str shown_html, bool is_same_version);

// Gives each post its witness, and marks as restricted those that visitors did not get. Of the ids in `hidden_before`,
// one on each line, those stay hidden that cannot be checked. It comes between index_identify and index_finish.
bool witnesses_hear(Site *site, NoticeTest *is_notice, Str hidden_before, Error *error);

size_t witnesses_without_post(const Site *site); // that visitors saw, are of a selected type, and the export lacks
