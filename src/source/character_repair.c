#include "source/character_repair.h"

#include "base/unicode.h"

// Moves to the next control or character that is not ASCII; false if the piece holds no more that are surely whole.
static bool find_next(Str piece, bool is_last, size_t *at)
{
    *at = str_skip_plain(piece, *at);
    return *at < piece.len && (is_last || piece.len - *at >= UTF8_LONGEST);
}

static void replace_stray_byte(CharacterRepair *repair, char byte, Buf *out)
{
    if (repair->is_converted) {
        buf_rune(out, RUNE_REPLACEMENT);
        repairs_note(repair->log, REPAIR_NOT_AS_DECLARED, repair->line);
    } else {
        buf_rune(out, windows_1252((unsigned char)byte));
        repairs_note(repair->log, REPAIR_NOT_UTF8, repair->line);
    }
}

size_t characters_repair(CharacterRepair *repair, Str piece, bool is_last, Buf *out)
{
    size_t copied = 0;
    size_t at = 0;
    while (find_next(piece, is_last, &at)) {
        const size_t start = at;
        const Rune rune = utf8_next(piece, &at);
        if (rune == '\n')
            repair->line++;
        if (rune_is_xml(rune))
            continue;
        buf_add(out, str_slice(piece, copied, start));
        copied = at;
        if (rune == RUNE_INVALID)
            replace_stray_byte(repair, piece.ptr[start], out);
        else
            repairs_note(repair->log, REPAIR_CONTROL, repair->line);
    }
    buf_add(out, str_slice(piece, copied, at));
    return at;
}

size_t utf8_count_add(Utf8Count *count, Str piece, bool is_last)
{
    size_t at = 0;
    while (find_next(piece, is_last, &at)) {
        const Rune rune = utf8_next(piece, &at);
        if (rune == RUNE_INVALID)
            count->stray_bytes++;
        else if (rune >= 0x80)
            count->characters++;
    }
    return at;
}
