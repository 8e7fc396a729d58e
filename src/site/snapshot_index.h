// Takes a snapshot in, batch by batch, apart from the exports. Whatever it keeps is copied into the site's arena.
#pragma once

#include "site/site.h"
#include "source/reader.h"

bool snapshot_begin(Site *site, Str file, const Channel *channel, Error *error); // a second one is an error
bool snapshot_add(Site *site, Arena *scratch, const Batch *batch, Error *error);
void snapshot_note_lack(Site *site, Str sentence); // after which it is not complete

// Where there is no export, puts the snapshot's own items into the index.
bool snapshot_stand_alone(Site *site, Error *error);
