// Values as YAML, TOML or JSON. Every string from a blog is quoted, so none becomes a number, a date or a key.
// Output goes to the caller's buffer.
#pragma once

#include "mapping/mapping.h"

void emit(Buf *out, const Value *value, DataFormat format); // a map, or but for TOML a list
