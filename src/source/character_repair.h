// Mends the damage that exports have in their characters: controls, stray bytes, and a declaration that names an
// encoding which the file has left. Output goes to the caller's buffer.
// Both functions take a file piece by piece and return how much they took. Unless the piece is the last, they leave
// the bytes at its end that the next one may complete.
#pragma once

#include "base/buf.h"
#include "source/repair_log.h"

typedef struct {
    RepairLog *log;
    size_t line;
    bool is_converted; // from another encoding, so that a stray byte only marks where that failed
} CharacterRepair;

// Copies text that should be UTF-8, as UTF-8 that holds only characters XML allows.
size_t characters_repair(CharacterRepair *repair, Str piece, bool is_last, Buf *out);

// Of the bytes that are not ASCII.
typedef struct {
    size_t characters; // well-formed in UTF-8
    size_t stray_bytes;
} Utf8Count;

size_t utf8_count_add(Utf8Count *count, Str piece, bool is_last);

// Text in another encoding is well-formed UTF-8 only here and there, by chance.
static inline bool is_mostly_utf8(Utf8Count count)
{
    return count.characters > count.stray_bytes;
}
