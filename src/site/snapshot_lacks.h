// What a snapshot alone cannot tell, so that no file goes for being absent from it. It keeps no memory.
#pragma once

#include "site/site.h"

// Whether there is no export, and the snapshot did not get this list. SnapshotHeader names the lists.
bool site_lacks_list(const Site *site, const char *list);

// Whether only the manifest knows the post, but WordPress may still have it, since the snapshot would not list it.
bool post_is_beyond_snapshot(const Site *site, const Post *post);
