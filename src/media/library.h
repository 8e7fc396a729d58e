// The media files that the new site needs, and how each one stands. They live in the library's arena.
#pragma once

#include "site/resolver.h"
#include "sync/target.h"

typedef enum {
    MEDIA_MISSING,
    MEDIA_PRESENT,
    MEDIA_COPIED,
    MEDIA_DOWNLOADED,
    MEDIA_FAILED,
    MEDIA_STATE_COUNT
} MediaState;

enum { USERS_LISTED = 5 };

typedef struct {
    MediaRef ref; // without its data
    MediaState state;
    bool has_changed_user; // in a re-run
    uint64_t hash;         // if this run wrote it; for a file that moved, the hash that it was first brought with
    Str moved_from;        // the site's own copy, if this run took it from there
    Str failure;
    const Post *users[USERS_LISTED]; // the first; library_user gives the others
    size_t user_count;               // listed or not
} MediaFile;

typedef struct {
    Arena *arena;
    Target *target;
    Folder *folder;
    Warnings *warnings;
    VEC(MediaFile *) files;
    Map by_file;
    Map by_folded_file;
    Map moved; // the files that this run has copied to their new places
    bool keeps_all_users;
    Map later_users; // file -> those after the listed ones
} Library;

// Notes a use, and writes the file at once if the post held its bytes. `user` may be NULL.
bool library_add(Library *library, const MediaRef *ref, const Post *user, Error *error);

const Post *library_user(const Library *library, const MediaFile *file,
                         size_t index); // NULL past the last that is kept

// Puts the content in place as that file. Existing media is never overwritten.
bool library_install(Library *library, MediaFile *file, Content content, MediaState state, Error *error);
Entry library_entry(Arena *arena, const MediaFile *file); // for the manifest

typedef VEC(const Entry *) Copies;

// From where a file came from to the Copies of it that the manifest records. The map lives in the arena.
Map library_copies_by_source(const Library *library, Arena *arena);
size_t library_count(const Library *library, MediaState state);
