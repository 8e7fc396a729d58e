// Looks for files that say they are a post's, and that the manifest does not know. Git leaves such files behind when
// it undoes a run or a move. It changes nothing.
#pragma once

#include "site/site.h"
#include "sync/target.h"

void warn_of_strays(const Site *site, const Target *target, Warnings *warnings); // once the posts are placed
