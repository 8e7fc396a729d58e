// The warnings of a run, counted as they come: which are work to do, which posts have any, and which say the same.
// It lives in its arena, and borrows the posts.
#pragma once

#include "site/site.h"

enum {
    GROUPS_FOR_A_TERMINAL = 12, // of each kind and standing
    POSTS_FOR_A_TERMINAL = 3    // of each group
};

typedef struct {
    Warning warning;
    const Post *post; // NULL if it concerns the whole site
    size_t index;     // among the warnings of its post's conversion, or else NOT_FOUND
    bool is_allowed;  // by the mapping
    bool is_new;
} ReportWarning;

// Warnings with one code, message and standing.
typedef struct {
    ReportWarning first;
    size_t count, post_count;
    VEC(const Post *) posts; // all of them, or those that a terminal may name
} WarningGroup;

typedef VEC(WarningGroup *) WarningGroups;

typedef struct {
    size_t count, posts, new_count; // of the warnings that are work to do
    size_t outside_posts;           // of that count
    size_t allowed;
    const Post *last_post;
    Map groups[2][2]; // by is_allowed and is_new: message -> WarningGroup
} KindTally;

typedef struct PostMarks PostMarks;

typedef struct {
    Arena *arena;
    bool keeps_all; // or else only the groups and posts that a terminal shows
    KindTally kinds[WARNING_CODE_COUNT];
    WarningGroups groups; // in the order in which they came
    size_t posts_with_work;
    PostMarks *marks; // one for each of the site's posts
    size_t last_place;
} Tally;

static inline bool is_work(const ReportWarning *item)
{
    return !item->is_allowed && warning_severity(item->warning.code) != SEVERITY_NOTE;
}

// These take any order of posts, and are quick in the site's.
void tally_note_change(Tally *tally, const Site *site, const Post *post);
void tally_note_failure(Tally *tally, const Site *site, const Post *post); // it is not counted in posts_with_work
bool tally_has_change(Tally *tally, const Site *site, const Post *post);

// Returns the warning's group, which has a copy of its text; NULL if that is not kept.
const WarningGroup *tally_add(Tally *tally, const Site *site, const ReportWarning *item);
