// What the files behind archives.h share.
#pragma once

#include "site/archives.h"

typedef struct {
    Str path; // such as `2015/08`
    size_t posts;
} Period;

struct Archives {
    size_t posts;
    VEC(Period *) periods; // in order
    HashIndex period_by_path;
    HashIndex tallies;      // the address of a Term or an Author -> how many posts it has
    HashSet served;         // folded routes
    Str folder;             // the blog's, with `/index.php` if its permalinks have that
    const Post *posts_page; // may be NULL
    Str list_route;         // of a page that the new site is known to have
};

typedef enum { ARCHIVE_NEWEST, ARCHIVE_PERIOD, ARCHIVE_GROUP } ArchiveKind;

// One list of posts. A zeroed one stands for a list that the old site did not have.
typedef struct {
    bool existed;
    ArchiveKind kind;
    size_t posts;
    Str route;              // of its equal; empty if it has none
    Str possible_route;     // where a theme may have it all the same
    const Term *empty_term; // may be NULL
} Archive;

Archive archive_of_newest(const Site *site);
Archive archive_of_period(const Site *site, Str path);
Archive archive_of_term(const Site *site, Arena *arena, const Term *term);
Archive archive_of_author(const Site *site, Arena *arena, const Author *author);

size_t archive_old_pages(const Site *site, const Archive *archive);
Destination archive_page(const Site *site, Arena *arena, const Archive *archive, size_t number);
Destination archive_feed(const Site *site, Arena *arena, const Archive *archive);
Destination comments_feed(const Site *site, Arena *arena);
