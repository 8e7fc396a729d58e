// Values as YAML. Every string from a blog is quoted, so none becomes a number, a date or a key.
// libyaml's emitter is not used, since it escapes emoji. Output goes to the caller's buffer.
#pragma once

#include "base/value.h"

void buf_yaml(Buf *out, const Value *value); // a document in block style, with its last line end
void buf_key(Buf *out, Str key);             // quoted unless both YAML and TOML read it, bare, as this text

// True if parsing what buf_yaml writes is sure to give a value with the same JSON, so that it need not be parsed.
bool yaml_reads_back(const Value *value);
