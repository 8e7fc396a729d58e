// The parts of the apply step, in their order. A part that fails sets the context's error.
#pragma once

#include "commands/apply.h"
#include "formats/redirects.h"

bool hide_unpublished(Apply *apply);    // unpublished.c
bool convert_posts(Apply *apply);       // second_pass.c
bool write_site_data(Apply *apply);     // site_files.c
bool gather_media(Apply *apply);        // site_media.c
bool remove_unused_media(Apply *apply); // site_media.c
bool write_redirects(Apply *apply);     // site_files.c
bool save_corrections(Apply *apply);    // site_files.c
bool write_manifest(Apply *apply);      // site_files.c

bool mapping_writes_data_file(Arena *scratch, const Mapping *mapping, Str file);    // site_files.c
void add_media_redirects(const Apply *apply, Redirects *redirects, Arena *scratch); // media_redirects.c

// The parts share these, in outcomes.c. One thread at a time may call them.
void note_outcome(Apply *apply, Arena *scratch, const Outcome *outcome, const Post *post); // `post` may be NULL
bool note_media(Apply *apply, const Resolver *resolver);
