// What kind of file a URL names, by its extension. It keeps no memory.
#pragma once

#include "base/str.h"

typedef enum { KIND_IMAGE, KIND_AUDIO, KIND_VIDEO, KIND_OTHER } MediaKind;

static inline bool kind_plays(MediaKind kind)
{
    return kind == KIND_AUDIO || kind == KIND_VIDEO;
}

MediaKind media_kind(Arena *arena, Str url);
