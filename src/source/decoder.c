#include "source/decoder.h"

#include "base/unicode.h"
#include "platform/io.h"

#include <errno.h>

enum { READ_SIZE = 64 * 1024 };

static void drop_front(Buf *buf, size_t count)
{
    buf->len -= count;
    if (buf->len)
        memmove(buf->data, buf->data + count, buf->len);
}

static Str read_copy(Decoder *decoder)
{
    Str piece = S("");
    if (decoder->copy.failure == 0)
        piece = spill_read(&decoder->copy, decoder->copy_offset, READ_SIZE);
    if (decoder->copy.failure)
        error_set(decoder->error, "%.*s: cannot be copied to %s: %s. Set TMPDIR to a folder with room.",
                  STR_ARG(decoder->stream.name), temporary_folder(), strerror(decoder->copy.failure));
    decoder->copy_offset += piece.len;
    return piece;
}

static void read_more(Decoder *decoder)
{
    Buf *raw = &decoder->raw;
    const size_t before = raw->len;
    if (decoder->has_copy)
        buf_add(raw, read_copy(decoder));
    else
        raw->len += decoder->stream.read(decoder->stream.context, buf_reserve(raw, READ_SIZE), READ_SIZE);
    decoder->ended = raw->len == before;
}

// The head doubles between looks, so that a long one is searched only a few times.
static void read_head(Decoder *decoder)
{
    while (!decoder->ended && !encoding_is_stated_in(buf_str(&decoder->raw))) {
        const size_t searched = decoder->raw.len;
        while (!decoder->ended && decoder->raw.len <= 2 * searched)
            read_more(decoder);
    }
}

// Every byte has the same say in whether a declaration is wrong, so the whole stream is counted before any of it is
// decoded. A stream cannot be read twice, and so it is copied on the way.
static Utf8Count count_whole_stream(Decoder *decoder)
{
    Utf8Count count = {0};
    for (;;) {
        const Str piece = buf_str(&decoder->raw);
        const size_t taken = utf8_count_add(&count, piece, decoder->ended);
        buf_add(&decoder->copy.text, str_slice(piece, 0, taken));
        spill_if_large(&decoder->copy);
        drop_front(&decoder->raw, taken);
        if (decoder->ended)
            break;
        read_more(decoder);
    }
    spill_finish(&decoder->copy);
    decoder->has_copy = true;
    read_more(decoder);
    return count;
}

static bool open_converter(Decoder *decoder)
{
    const Str name = decoder->encoding.name;
    decoder->converter = iconv_open("UTF-8", str_terminated(decoder->raw.arena, name));
    if ((intptr_t)decoder->converter == -1)
        return FAIL(decoder->error,
                    "%.*s:1: the encoding \"%.*s\" is not known. Save the file as UTF-8 and correct its first line.",
                    STR_ARG(decoder->stream.name), STR_ARG(name));
    decoder->converts = true;
    decoder->repair.is_converted = true;
    return true;
}

bool decoder_open(Decoder *decoder, Arena *arena, Stream stream, RepairLog *repairs, Error *error)
{
    *decoder = (Decoder){.stream = stream,
                         .error = error,
                         .copy = spill_new(arena),
                         .raw = buf_new(arena),
                         .converted = buf_new(arena),
                         .repair = {.log = repairs, .line = 1}};
    read_head(decoder);
    decoder->encoding = encoding_of(arena, buf_str(&decoder->raw));
    drop_front(&decoder->raw, decoder->encoding.mark_length);
    if (decoder->encoding.is_declared && is_mostly_utf8(count_whole_stream(decoder))) {
        repairs_note(repairs, REPAIR_WRONG_DECLARATION, 1);
        decoder->encoding = ENCODING_UTF8;
    }
    if (failed(error))
        return false;
    return encoding_is_utf8(&decoder->encoding) || open_converter(decoder);
}

void decoder_close(Decoder *decoder)
{
    if (decoder->converts)
        iconv_close(decoder->converter);
    if (decoder->has_copy)
        spill_close(&decoder->copy);
    decoder->converts = false;
}

static void convert(Decoder *decoder)
{
    char *from = decoder->raw.data;
    size_t left = decoder->raw.len;
    while (left) {
        size_t room = (left + 1) * UTF8_LONGEST;
        char *to = buf_reserve(&decoder->converted, room);
        const size_t result = iconv(decoder->converter, &from, &left, &to, &room);
        decoder->converted.len = (size_t)(to - decoder->converted.data);
        if (result != (size_t)-1 || errno == E2BIG)
            continue;
        if (errno == EINVAL && !decoder->ended)
            break; // The next read completes the character.
        // A byte that UTF-8 never has marks the place, so that the repair reports its line.
        buf_char(&decoder->converted, '\xFF');
        const size_t skipped = left < decoder->encoding.unit ? left : decoder->encoding.unit;
        from += skipped;
        left -= skipped;
    }
    drop_front(&decoder->raw, decoder->raw.len - left);
}

bool decoder_read(Decoder *decoder, Buf *out)
{
    if (!decoder->ended)
        read_more(decoder);
    else if (decoder->raw.len == 0 && decoder->converted.len == 0)
        return false;
    Buf *text = &decoder->raw;
    if (decoder->converts) {
        convert(decoder);
        text = &decoder->converted;
    }
    drop_front(text, characters_repair(&decoder->repair, buf_str(text), decoder->ended, out));
    return true;
}
