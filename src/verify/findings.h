// What a verification found. It lives in its arena, borrows the site's posts, and never holds withheld text.
#pragma once

#include "site/site.h"

// In the order in which reports list them.
typedef enum {
    FINDING_WITHHELD_TEXT,
    FINDING_WITHHELD_FILE,
    FINDING_CATCH_ALL,
    FINDING_MISSING_PAGE,
    FINDING_MISSING_TEXT,
    FINDING_DEAD_ADDRESS,
    FINDING_MISSING_RULE,
    FINDING_OLD_HOST,
    FINDING_MISSING_FILE,
    FINDING_BROKEN_LINK,
    FINDING_BROKEN_ANCHOR,
    FINDING_UNCHECKED,
    FINDING_KIND_COUNT
} FindingKind;

typedef struct {
    const char *name; // It is stable, since scripts use it.
    const char *remedy;
} FindingDescription;

const FindingDescription *finding_description(FindingKind kind);

// A post that the new site should have.
typedef struct {
    const Post *post;
    Str title;
    Str file, route; // as the last conversion recorded them
    bool is_converted;
    bool hides_passage;
} PublicPost;

typedef struct {
    FindingKind kind;
    Str subject; // the address, link or file concerned
    Str problem;
    Str page;               // the first that has it; may be empty
    size_t page_count;      // that have it
    const PublicPost *post; // may be NULL
    bool was_reported;      // by the conversion
    bool is_allowed;        // by the mapping
} Finding;

typedef struct {
    Str url, page;
    const PublicPost *post; // may be NULL
    size_t page_count;
} HotLink;

typedef struct {
    size_t pages, files, links, posts, withheld_texts;
    size_t addresses, direct, redirected, nearest;
} CheckedCounts;

typedef struct {
    Arena *arena;
    Str title, built; // of the site, and where it was read
    CheckedCounts checked;
    VEC(Finding *) all;
    Map by_subject;
    VEC(HotLink) hot_links;
    Strs notes;
} Findings;

typedef struct {
    size_t all, reported, allowed;
} FindingCounts;

// It copies the texts. One that repeats the kind, subject and problem of another only adds to that one's pages.
void findings_add(Findings *findings, Finding finding);
void findings_sort(Findings *findings);
FindingCounts findings_count(const Findings *findings, FindingKind kind); // FINDING_KIND_COUNT counts every kind
bool findings_pass(const Findings *findings);
