// WordPress's automatic paragraphs: blank lines part paragraphs, and other line ends are breaks.
// The result lives in the arena. It is as unbalanced as WordPress's own, and a browser reads the two alike.
#pragma once

#include "html/html.h"

Html add_paragraphs(Arena *arena, Html html);
