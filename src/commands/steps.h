// The steps of a run, in their order. Each keeps what it makes in the run, and on failure sets the run's error.
#pragma once

#include "commands/migrate.h"
#include "formats/redirects.h"

bool read_exports(Run *run);     // first_pass.c
bool check_intent(Run *run);     // guards.c
bool check_pruning(Run *run);    // guards.c
void give_advice(Run *run);      // advice.c
void check_names(Run *run);      // unmatched.c
bool hide_unpublished(Run *run); // unpublished.c
bool convert_posts(Run *run);    // second_pass.c
bool write_site_data(Run *run);  // site_files.c
bool gather_media(Run *run);     // site_media.c
bool release_media(Run *run);    // unused_media.c
bool write_redirects(Run *run);  // site_files.c
bool write_manifest(Run *run);   // site_files.c

void add_notice(Run *run, Str text);                                            // advice.c; empty text is none
void add_media_redirects(const Run *run, Redirects *redirects, Arena *scratch); // media_redirects.c

// outcomes.c, which all of them share. One thread at a time may call these.
void note_outcome(Run *run, Arena *scratch, const Outcome *outcome, const Post *post);
bool note_media(Run *run, const Resolver *resolver);
void apply_outcomes(Run *run); // to the manifest
static inline bool run_prunes(const Run *run)
{
    return run->options->prune != PRUNE_NOTHING && !run->is_salvaged;
}
