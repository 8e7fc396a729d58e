// Makes a post's preview for the HTML report, and chooses how much of it the report has room for.
#pragma once

#include "commands/conversion.h"
#include "report/previews.h"

#include <stdatomic.h>

// As JSON, in the conversion's arena. Either may be empty.
typedef struct {
    Str whole, passages;
} PostPreview;

typedef struct {
    Previews *kept; // in the report's arena
    // These only spare the threads some work. What is kept is decided in the order of the posts.
    atomic_bool is_full, is_full_for_flagged;
} PreviewKeeper;

PostPreview preview_make(const PreviewKeeper *keeper, const Conversion *conversion,
                         MarkdownParser *parser); // any thread
void preview_keep(PreviewKeeper *keeper, Arena *arena, const Conversion *conversion, PostPreview preview);
