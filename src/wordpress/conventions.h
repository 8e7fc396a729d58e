// How WordPress, its editors and the code highlighters mark their HTML. Static memory.
#pragma once

#include "document/conventions.h"

extern const Conventions WORDPRESS_CONVENTIONS;
