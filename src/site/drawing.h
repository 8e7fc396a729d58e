// Judges an SVG drawing that a post holds as a data URL. In an image its scripts never ran, but as a file of the site
// they would. Any thread may ask, between reader_begin and reader_end.
#pragma once

#include "base/str.h"

// Whether it is well-formed, and made only of what is known to run nothing and to load nothing.
bool drawing_is_inert(Arena *scratch, Str svg);
