// The questions that init asks on a terminal. Their text lives in the context's arena.
#pragma once

#include "commands/init.h"

bool wizard_ask(Init *init); // sets the answers; false if the person left before the end
