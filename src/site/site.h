// The index that the first pass builds: what is known of every item without its body, and where each
// post goes. It lives in its own arena until site_free, and is read-only during the second pass.
#pragma once

#include "manifest/manifest.h"
#include "mapping/mapping.h"
#include "site/access.h"
#include "source/spool.h"

// The index has a Post for each item, so the enums in it take one byte.
typedef enum __attribute__((packed)) {
    FATE_CONVERT,
    FATE_WITHHELD,   // its status is not asked for
    FATE_UNSELECTED, // left out by author, term, date or id
    FATE_ATTACHMENT,
    FATE_OTHER_TYPE,
    FATE_GONE, // only the manifest knows it
} Fate;

// Which of its recorded names a post cannot give up in this run, because its file will not go.
typedef enum __attribute__((packed)) { HOLD_NOTHING, HOLD_FILE, HOLD_FILE_AND_ROUTE } Hold;

// Whether a snapshot is why a post is restricted: this run's, or an earlier one where this cannot check the post.
typedef enum __attribute__((packed)) { CLOSED_BY_NO_SNAPSHOT, CLOSED_TO_VISITORS, CLOSED_EARLIER } Closure;

// What few posts have.
typedef struct {
    Strs old_links;      // its permalink with each former slug and date
    Strs fragments;      // that other posts link to
    Str served_at;       // the route, where an edited file keeps the post from moving
    Str suspect_field;   // that looks like an access rule, and may close the pages below it
    AuthorRecord *guest; // whom the item describes, if it is a guest author's profile
} PostExtra;

// An attachment's file.
typedef struct {
    Str url;
    Str path; // below the uploads folder; empty if it is elsewhere
} Upload;

typedef struct Archives Archives;
typedef struct Author Author;
typedef struct Furniture Furniture;
typedef struct Listings Listings;
typedef struct Snapshot Snapshot;
typedef struct Term Term;
typedef struct Witness Witness;

// Any item, by WordPress's own name for one.
typedef struct Post Post;
struct Post {
    Str id;  // empty if it has no usable one
    Str key; // unique, and the same from run to run
    Str type;
    Str status; // "protected" if it is published with a password, "restricted" if a plugin closed it
    Str slug;   // as stored
    Str name;   // the slug, safe for a file or a route; an attachment has none
    Str link;
    Str guid;
    Str parent_id;
    Date date;
    Date modified;
    SpoolSpan span; // of no length if nothing will read the item
    uint32_t checksum;
    uint32_t export; // index into Site.exports
    int32_t order;
    uint32_t term_count;
    Fate fate;
    bool published;
    bool knows_offset;
    bool is_multilingual;              // its texts have language markers
    bool keeps_place_without_language; // an earlier run placed it with no regard to its link's `?lang=`
    bool lacks_body;                   // it comes from a snapshot, which could not fetch it
    Access access;
    Closure closure;
    bool must_leave; // only the manifest knows it, and it was last seen withheld or under another slug

    bool is_placed_by_owner;            // and not by the mapping
    bool file_is_taken, route_is_taken; // its recorded ones, by another post in this run
    Hold hold;
    Str file;
    Str route;
    Term **terms;
    Author *author;         // may be NULL
    const Entry *entry;     // from the last run
    PostExtra *extra;       // may be NULL
    Upload *upload;         // NULL unless it is an attachment
    const Witness *witness; // NULL unless a snapshot shows this version of it
    Post *same_id;          // the next item with this id
};

typedef VEC(Post *) Posts;

struct Author {
    AuthorRecord record;
    const Value *fields; // after the mapping's changes: login, name, email, url and so on
    bool has_published;
};

struct Term {
    TermRecord record; // with the slug decoded and the name as text
    bool used;
    bool used_in_public;
    bool has_suspect_name; // see suspect_names.h
    Access access;
    Str suspect_field; // that looks like an access rule; mostly empty
};

typedef struct {
    Str file;
    Channel channel;
    Date date;
} Export;

typedef struct {
    Str host; // without `www.`
    Str prefix;
} UploadBase;

typedef struct {
    Str url, fragment;
} FragmentLink;

// What the exports say of the site as a whole.
typedef struct {
    Str title, description, language;
    Str home;     // without a final slash; empty if the export does not tell
    Str identity; // the home without its scheme and `www.`
    Date exported;
    Strs other_languages; // that are left out of texts which are no post's own
    Strs hosts;           // the site's own, without `www.`
} Blog;

typedef struct {
    Posts all;                           // every item, in order of key
    size_t repeated_items, broken_items; // which are not among them
    Map words;                           // one copy of each type and status
    Map superseded;                      // "id:slug" of each version that one with another slug replaces
    HashIndex by_id;
    HashIndex children; // id -> Posts, its attachments
    Map by_type_key;    // "type:key" -> Post, for the supporting types that have keys
    bool *signs_seen;   // see signs.h
} PostIndex;

typedef struct {
    VEC(UploadBase) bases;
    Str network_folder;    // `sites/3`, on a multisite
    HashIndex by_path;     // path below uploads -> attachment
    HashIndex claims;      // folded path or name -> the attachment that keeps it
    Date first_date;       // of the oldest attachment
    Map withheld_mentions; // see mentions.h
} UploadIndex;

typedef struct {
    VEC(Term *) all;
    Map by_slug; // "taxonomy:slug" -> Term
} TermIndex;

typedef struct {
    VEC(Author *) all;
    Map by_name; // login or display name -> Author
    Map by_term; // the slug of a co-author's term -> Author
    Map urls;    // "id:" or "email:" -> AuthorUrl
} AuthorIndex;

typedef struct {
    HashIndex by_url;   // url_key -> the Post that had that URL
    HashIndex by_route; // url_key -> the published Post that is served there
    HashIndex by_slug;  // folded slug -> the one Post that has it: see addresses.c
    VEC(FragmentLink) fragment_links;
    Archives *archives; // see archives.h
} AddressIndex;

typedef struct {
    Arena arena;
    const Mapping *mapping;
    Spool spool;
    VEC(Export) exports;
    Snapshot *snapshot;         // may be NULL: see witness.h
    const Furniture *furniture; // what the live site adds to many posts; NULL without a snapshot

    Blog blog;
    PostIndex posts;
    UploadIndex uploads;
    TermIndex terms;
    AuthorIndex authors;
    AddressIndex addresses;
    Listings *listings; // the one part that grows during the second pass: see listing.h
} Site;

bool site_open(Site *site, const Mapping *mapping,
               Error *error); // needs site_free even after a failure
void site_free(Site *site);

const Post *site_item(const Site *site, Str id, const char *type);              // NULL if absent; a NULL type is any
const Post *site_keyed_item(const Site *site, Arena *arena, Str type, Str key); // NULL unless it is published
bool site_read(const Site *site, Arena *arena, const Post *post, Item *item, Error *error); // in the site's language
bool site_read_all_languages(const Site *site, Arena *arena, const Post *post, Item *item, Error *error);
bool site_owns_host(const Site *site, Str host);

PostExtra *post_extra(Site *site, Post *post);  // made if it is missing
Str post_label(Arena *arena, const Post *post); // its id, or what stands for one in a file name
Str post_placed(const Post *post);              // where the owner put it; empty if the mapping decides
Str post_served_at(const Post *post);           // empty if the new site does not have it
Str item_title(Arena *arena, const Item *item); // as plain text
