// What a media file's name tells of it. It keeps no memory.
#pragma once

#include "base/str.h"

typedef enum { KIND_IMAGE, KIND_AUDIO, KIND_VIDEO, KIND_OTHER } MediaKind;

static inline bool kind_plays(MediaKind kind)
{
    return kind == KIND_AUDIO || kind == KIND_VIDEO;
}

MediaKind media_kind(Arena *arena, Str url); // by its extension
bool is_picture_size(Str text);              // such as `300x200`, which WordPress adds to the name of a smaller copy
