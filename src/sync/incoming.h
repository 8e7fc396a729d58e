// The folder where each conflict leaves WordPress's version of its file. It owns no memory.
#pragma once

#include "sync/target.h"

// Removes the versions that this run did not write. One may hold the text of a post that has since gone private.
bool incoming_remove_others(const Target *target, Folder *folder, const Map *written, Error *error);
