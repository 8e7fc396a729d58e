// An export does not say where the theme showed each menu, so this guesses. The result lives in the arena.
#pragma once

#include "site/site.h"

const Value *header_menu(const Site *site, Arena *arena); // as in the data file of menus; NULL if there is none
