// Turns a stream in any encoding into UTF-8 that holds only characters XML allows.
// Its buffers live in the arena; decoder_close frees the converter.
#pragma once

#include "source/repair_log.h"
#include "source/stream.h"

#include <iconv.h>

typedef struct {
    Stream stream;
    RepairLog *repairs;
    Buf raw;       // read, and not yet converted
    Buf converted; // meant to be UTF-8, and not yet checked
    bool converts;
    iconv_t converter;
    size_t unit; // bytes to skip where the converter fails
    size_t line;
    bool ended;
} Decoder;

bool decoder_open(Decoder *decoder, Arena *arena, Stream stream, RepairLog *repairs, Error *error);
bool decoder_read(Decoder *decoder, Buf *out); // appends some text, perhaps none; false once there is no more
void decoder_close(Decoder *decoder);
