#include "source/character_repair.h"

#include "base/lanes.h"
#include "base/unicode.h"

// Moves to the next control or character that is not ASCII; false if the piece holds no more that are surely whole.
static bool find_next(Str piece, bool is_last, size_t *at)
{
    *at = str_skip_plain(piece, *at);
    return *at < piece.len && (is_last || piece.len - *at >= UTF8_LONGEST);
}

// Whether the sixteen bytes go on from the two before them as UTF-8 that XML allows. Characters of four bytes, and the
// last few of three, are rare, and are left to the decoder.
static bool are_sound(const char *at)
{
    const Lanes bytes = lanes_load(at);
    const Lanes previous = lanes_load(at - 1);
    const LaneMask controls = (bytes < ' ') & ~((bytes == '\n') | (bytes == '\t') | (bytes == '\r'));
    if (!lanes_any(controls | ((bytes | previous) >= 0x80)))
        return true;
    const LaneMask must_continue = (previous >= 0xC0) | (lanes_load(at - 2) >= 0xE0);
    const LaneMask misplaced = ((bytes & 0xC0) == 0x80) ^ must_continue;
    const LaneMask overlong = ((bytes & 0xFE) == 0xC0) | ((previous == 0xE0) & (bytes < 0xA0));
    const LaneMask surrogates = (previous == 0xED) & (bytes >= 0xA0);
    const LaneMask rare = (bytes >= 0xF0) | ((previous == 0xEF) & (bytes == 0xBF));
    return !lanes_any(controls | misplaced | overlong | surrogates | rare);
}

// Passes over whole characters that need no repair, though not always over all of them.
static size_t skip_sound(Str piece, size_t from)
{
    if (from < 2 || utf8_is_continuation(str_at(piece, from)))
        return from;
    size_t at = from;
    while (at + LANE_COUNT <= piece.len && are_sound(piece.ptr + at))
        at += LANE_COUNT;
    if (at == from)
        return from;
    // The last character may go on in bytes that were not checked.
    do
        at--;
    while (utf8_is_continuation(piece.ptr[at]));
    return at;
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

static void copy_lines(CharacterRepair *repair, Str text, Buf *out)
{
    buf_add(out, text);
    repair->line += str_count(text, '\n');
}

size_t characters_repair(CharacterRepair *repair, Str piece, bool is_last, Buf *out)
{
    size_t copied = 0;
    size_t at = 0;
    for (; find_next(piece, is_last, &at); at = skip_sound(piece, at)) {
        const size_t start = at;
        const Rune rune = utf8_next(piece, &at);
        if (rune_is_xml(rune))
            continue;
        copy_lines(repair, str_slice(piece, copied, start), out);
        copied = at;
        if (rune == RUNE_INVALID)
            replace_stray_byte(repair, piece.ptr[start], out);
        else
            repairs_note(repair->log, REPAIR_CONTROL, repair->line);
    }
    copy_lines(repair, str_slice(piece, copied, at), out);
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
