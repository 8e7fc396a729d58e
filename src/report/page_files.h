// The files of report/page/, which the build puts into the program. Static memory.
#pragma once

#include "base/str.h"

extern const Str PAGE_HTML, PAGE_CSS, PAGE_JS;
