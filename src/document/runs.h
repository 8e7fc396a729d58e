// Collects a paragraph's runs, and brings them into the one form that the writer expects: white space collapsed
// and outside the marks, and neighbours of equal style joined. Runs live in the arena.
#pragma once

#include "document/tree.h"

size_t skip_blank(Str text, size_t at); // past white space of any script, and controls

void runs_add_text(Arena *arena, Inlines *runs, Str text, const Style *style);
void runs_normalise(Arena *arena, Inlines *runs); // may be repeated after a change of styles

bool runs_end_in_break(const Inlines *runs);          // with nothing but space after it
bool runs_all_have(const Inlines *runs, Mark mark);   // all their text, of which there is some
void runs_set_mark(Arena *arena, Inlines *runs, Mark mark, bool wanted);
Str runs_text(Arena *arena, const Inlines *runs);
