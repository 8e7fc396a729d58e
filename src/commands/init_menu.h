// The blog's menu as Hugo's configuration holds it, for a theme that reads it there. It lives in the arena.
#pragma once

#include "site/site.h"

Str hugo_menu(const Site *site, Arena *arena, Str file); // in that file's format; empty if the blog has no menu
