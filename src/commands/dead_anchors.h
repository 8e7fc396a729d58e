// Links to a place that their post does not have. Each conversion finds the places that its own post lacks, and the
// links are reported once every post is converted. What is kept lives in the report's arena.
#pragma once

#include "commands/apply.h"
#include "commands/conversion.h"
#include "document/tree.h"

Strs find_absent_places(const Conversion *conversion, const Document *document); // in the conversion's arena
void note_places(DeadAnchors *anchors, Arena *arena, const Conversion *conversion);
void report_dead_anchors(const DeadAnchors *anchors, Report *report);
