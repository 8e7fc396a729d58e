// Finds where an export starts, and names what a file is if it is none.
#pragma once

#include "source/window.h"

bool prologue_skip(Window *window, Str file, Error *error); // leaves the window at `<rss`
bool epilogue_skip(Window *window);                         // true if another export follows, as `cat` makes one
