// Shortcodes and blocks that name a video, a map or the like, by its URL or by a service's own id for it.
// Output goes to the use's buffer.
#pragma once

#include "wordpress/use.h"

void put_service(const Use *use, const Rule *rule);
