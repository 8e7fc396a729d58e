// Walks the site for the files of certain posts, and changes none. What it finds lives in the search's arena.
#pragma once

#include "sync/identity.h"
#include "sync/target.h"

typedef struct {
    Str file;
    Str id; // may be empty
    Str front_matter;
    uint64_t hash;
    size_t claims;  // by missing posts that it may be the file of
    bool has_owner; // a post has been given it
} Found;

typedef VEC(Found *) FoundFiles;

typedef struct {
    Arena *arena;
    IdKeys keys;
    Map passed_over;  // the files that are known to be their posts'
    Map post_folders; // at the top of the site, that posts were written to
    Map extensions;   // that posts were written with
    Map by_id;        // id -> FoundFiles
    Map by_hash;      // hash_text -> FoundFiles, of those without an id
} Search;

Str hash_text(Arena *arena, uint64_t hash);
void search_note_layout(Search *search, Str recorded_file); // so that files like it are looked at

// Asks for the files with the id, which may be empty. The hash serves where a file may have no id.
void search_ask(Search *search, Str id, uint64_t hash);
void search_ask_id(Search *search, Str id);
void search_run(Search *search, const Target *target);         // it reads nothing if nothing was asked
Strs search_other_pages(Search *search, const Target *target); // all that are not passed over
FoundFiles search_answer(const Search *search, Str id, uint64_t hash);
