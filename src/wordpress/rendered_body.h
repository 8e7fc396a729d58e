// A body that the live site has already rendered. The result lives in the page's arena.
#pragma once

#include "wordpress/page.h"

// The API sends what a style sheet hides, too. This leaves out, with a warning, what a known class hides on a desktop.
Str without_hidden_elements(Page *page, Str html);
