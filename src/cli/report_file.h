// The file that --report names. Working memory comes from the text's arena.
#pragma once

#include "base/diagnostics.h"

bool save_report(Str path, const Buf *text, Error *error);
