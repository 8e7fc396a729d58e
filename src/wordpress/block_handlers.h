// What the blocks become whose stored HTML is not all that readers saw. Output goes to the use's buffer.
#pragma once

#include "wordpress/use.h"

Handler *block_handler(Str name); // NULL if the stored HTML is all
bool block_is_members_only(Str name);
bool block_is_widget(Str name); // it lists the rest of the site, and is no part of a post's text
