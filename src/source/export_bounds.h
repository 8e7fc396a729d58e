// Whether what a server sent has an export's start and its end, between whatever PHP and caches put around it. These
// are pure functions.
#pragma once

#include "base/str.h"

bool starts_as_export(Str bytes);
bool ends_as_export(Str bytes);
