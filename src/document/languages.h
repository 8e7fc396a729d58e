// The language of a block of code, from any highlighter's attributes, under the name that highlighters share.
// The result is one word that is safe after a fence; it lives in the arena or the mapping, and may be empty.
#pragma once

#include "document/build.h"
#include "html/dom.h"

static inline bool in_language_name(char c)
{
    return is_name_char(c) || is_one_of(c, "+#.");
}

Str code_language(const BuildOptions *options, const Node *pre);
Str language_in_classes(const Conventions *conventions, Str classes); // of code itself, in lower case; as they name it
