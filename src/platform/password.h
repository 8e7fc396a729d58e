// Asks for a password on the process's terminal, which does not show what is typed. The password lives in the arena.
#pragma once

#include "base/str.h"

// Empty if there is no terminal, or if nothing is typed.
Str password_from_terminal(Arena *arena, Str prompt);
