// What the steps of taking a snapshot share. Bodies and comments wait in private files; the rest lives in the fetch's
// arena.
#pragma once

#include "commands/fetch.h"
#include "source/item.h"
#include "source/rest_links.h"

typedef struct {
    Str name;
    RestRoute route;
} ApiType;

typedef struct {
    Str name;
    Str field; // of a post, that lists its terms
    Map terms; // id -> TermRecord
} ApiTaxonomy;

// A post whose body is to be asked for.
typedef struct {
    const ApiType *type;
    Item listed; // what its list said, or its id alone
} Wanted;

typedef struct {
    uint64_t offset;
    size_t length;
} FilePart;

typedef VEC(FilePart) FileParts;

typedef struct {
    Fetch *fetch;
    Arena *arena;
    RestClient client;
    RestApi api;
    SiteLinks links;

    VEC(const ApiType *) types; // that are open to visitors
    Strs whole_types;
    Strs unread; // as in SnapshotHeader
    VEC(Wanted) wanted;
    Map wanted_ids;
    VEC(const AuthorRecord *) authors;
    Map authors_by_id;
    VEC(ApiTaxonomy *) taxonomies;
    VEC(TermRecord *) terms;
    Map comments; // post id -> FileParts of comments_fd
    int comments_fd, items_fd;
    uint64_t comments_size;
    Str page_at_home; // the id of the page whose address is the site's
} Taking;

// Each step notes what the snapshot lacks and goes on, unless the fetch's error is set.
void taking_list_posts(Taking *taking);
void taking_add_exported_ids(Taking *taking);
void taking_list_the_rest(Taking *taking); // authors, terms, media and comments
void taking_get_bodies(Taking *taking);

typedef enum {
    LACK_NOT_OFFERED, // The site does not tell visitors, and would not on another try.
    LACK_FAILED,
} LackCause;

void taking_lacks(Taking *taking, LackCause cause, const char *format, ...) __attribute__((format(printf, 3, 4)));
void taking_note_unread(Taking *taking, const char *list);
void taking_store(Taking *taking, int fd, Str xml);
Str taking_recall(Taking *taking, Arena *scratch, int fd, FilePart part); // short at the end of the file
Str taking_author_login(const Taking *taking, const Value *record);
