// Turns a stream into UTF-8 with iconv, and passes that through the repair of characters.
// Its buffers live in the arena. Even after a failure it needs decoder_close, which frees the converter and the copy.
#pragma once

#include "platform/spill.h"
#include "source/character_repair.h"
#include "source/encoding.h"
#include "source/stream.h"

#include <iconv.h>

typedef struct {
    Stream stream;
    Error *error;
    Encoding encoding;
    bool converts;
    iconv_t converter;
    bool has_copy; // the stream has been read to its end, and the bytes now come from the copy
    Spill copy;
    size_t copy_offset;
    Buf raw;       // read, and not yet converted
    Buf converted; // meant to be UTF-8, and not yet repaired
    bool ended;
    CharacterRepair repair;
} Decoder;

bool decoder_open(Decoder *decoder, Arena *arena, Stream stream, RepairLog *repairs, Error *error);
bool decoder_read(Decoder *decoder, Buf *out); // appends some text, perhaps none; false once there is no more
void decoder_close(Decoder *decoder);
