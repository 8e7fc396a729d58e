// Compresses through zlib. The result lives in the arena.
#pragma once

#include "base/str.h"

Str deflate_bytes(Arena *arena, Str bytes); // with zlib's header and checksum
