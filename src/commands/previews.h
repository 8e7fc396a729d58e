// Chooses the posts that the HTML report shows side by side, within a size that a browser opens at once.
// Previews live in the report's arena.
#pragma once

#include "commands/conversion.h"
#include "report/report.h"

// Posts with warnings have a budget of their own, and may use the others' too.
typedef struct {
    size_t flagged_bytes, other_bytes;
} PreviewBudget;

const Preview *preview_keep(PreviewBudget *spent, Arena *arena, const Conversion *conversion,
                            MarkdownParser *parser); // may be NULL
