#include "source/decoder.h"

#include "html/markup.h"

#include <errno.h>

enum { READ_SIZE = 64 * 1024, LONGEST_SEQUENCE = 4, DECLARATION_WITHIN = 4096 };

static void read_more(Decoder *decoder)
{
    Buf *raw = &decoder->raw;
    const size_t got = decoder->stream.read(decoder->stream.context, buf_reserve(raw, READ_SIZE), READ_SIZE);
    raw->len += got;
    decoder->ended = got == 0;
}

static void drop_front(Buf *buf, size_t count)
{
    buf->len -= count;
    if (buf->len)
        memmove(buf->data, buf->data + count, buf->len);
}

typedef struct {
    Str start;
    size_t mark_len;
    const char *encoding;
    size_t unit;
} Signature;

static const Signature *signature_of(Str head)
{
    static const Signature SIGNATURES[] = {
        {S_INIT("\xEF\xBB\xBF"), 3, "UTF-8", 1},    {S_INIT("\xFF\xFE\0\0"), 4, "UTF-32LE", 4},
        {S_INIT("\0\0\xFE\xFF"), 4, "UTF-32BE", 4}, {S_INIT("\xFF\xFE"), 2, "UTF-16LE", 2},
        {S_INIT("\xFE\xFF"), 2, "UTF-16BE", 2},     {S_INIT("<\0"), 0, "UTF-16LE", 2},
        {S_INIT("\0<"), 0, "UTF-16BE", 2},
    };
    for (size_t i = 0; i < COUNT(SIGNATURES); i++)
        if (str_has_prefix(head, SIGNATURES[i].start))
            return &SIGNATURES[i];
    return NULL;
}

static Str declared_encoding(Decoder *decoder, Str head)
{
    // Files that name these are, as in browsers, in the larger encoding that extends them.
    static const char *const SUPERSETS[][2] = {
        {"iso-8859-1 latin1 latin-1", "WINDOWS-1252"}, {"gb2312 gbk", "GB18030"}, {"shift_jis sjis", "CP932"}};
    Arena *arena = decoder->raw.arena;
    const Str declaration = str_from(head, str_find(str_slice(head, 0, DECLARATION_WITHIN), 0, S("<?xml ")));
    const Str name = str_lower(arena, markup_attribute(arena, declaration, "encoding"));
    if (name.len == 0 || str_starts(name, "utf") || str_in(name, "ascii us-ascii unicode"))
        return S("UTF-8");
    const Str lines = str_slice(head, 0, str_find_last(head, '>'));
    if (!str_all(lines, is_ascii) && utf8_valid(lines)) {
        repairs_note(decoder->repairs, REPAIR_WRONG_DECLARATION, 1);
        return S("UTF-8");
    }
    for (size_t i = 0; i < COUNT(SUPERSETS); i++)
        if (str_in(name, SUPERSETS[i][0]))
            return str_of(SUPERSETS[i][1]);
    return name;
}

bool decoder_open(Decoder *decoder, Arena *arena, Stream stream, RepairLog *repairs, Error *error)
{
    *decoder =
        (Decoder){.stream = stream, .repairs = repairs, .raw = buf_new(arena), .converted = buf_new(arena), .line = 1};
    while (decoder->raw.len < READ_SIZE && !decoder->ended)
        read_more(decoder);
    const Str head = str_slice(buf_str(&decoder->raw), 0, READ_SIZE);
    const Signature *signature = signature_of(head);
    const Str encoding = signature ? str_of(signature->encoding) : declared_encoding(decoder, head);
    decoder->unit = signature ? signature->unit : 1;
    if (!str_is(encoding, "UTF-8")) {
        decoder->converter = iconv_open("UTF-8", str_terminated(arena, encoding));
        if ((intptr_t)decoder->converter == -1)
            return FAIL(
                error, "%.*s:1: the encoding \"%.*s\" is not known. Save the file as UTF-8 and correct its first line.",
                STR_ARG(stream.name), STR_ARG(encoding));
        decoder->converts = true;
    }
    drop_front(&decoder->raw, signature ? signature->mark_len : 0);
    return true;
}

void decoder_close(Decoder *decoder)
{
    if (decoder->converts)
        iconv_close(decoder->converter);
    decoder->converts = false;
}

// Where the converter fails it leaves a byte that is not UTF-8, which the check then finds on its line.
static void convert(Decoder *decoder)
{
    char *from = decoder->raw.data;
    size_t left = decoder->raw.len;
    while (left) {
        size_t room = left * LONGEST_SEQUENCE + LONGEST_SEQUENCE;
        char *to = buf_reserve(&decoder->converted, room);
        const bool stuck = iconv(decoder->converter, &from, &left, &to, &room) == (size_t)-1 && errno != E2BIG;
        decoder->converted.len = (size_t)(to - decoder->converted.data);
        if (stuck && errno == EINVAL && !decoder->ended)
            break;
        if (stuck) {
            const size_t skipped = left < decoder->unit ? left : decoder->unit;
            buf_char(&decoder->converted, '\xFF');
            from += skipped;
            left -= skipped;
        }
    }
    drop_front(&decoder->raw, decoder->raw.len - left);
}

// Returns how much it took: a sequence that the next read may complete waits.
static size_t copy_checked(Decoder *decoder, Str text, Buf *out)
{
    size_t copied = 0;
    size_t at = 0;
    while ((at = str_skip_plain(text, at)) < text.len) {
        if (!decoder->ended && text.len - at < LONGEST_SEQUENCE)
            break;
        const size_t start = at;
        const Rune rune = utf8_next(text, &at);
        decoder->line += rune == '\n';
        if (rune_is_xml(rune))
            continue;
        buf_add(out, str_slice(text, copied, start));
        copied = at;
        if (rune == RUNE_INVALID)
            buf_rune(out, decoder->converts ? RUNE_REPLACEMENT : windows_1252((unsigned char)text.ptr[start]));
        const RepairKind stray = decoder->converts ? REPAIR_NOT_AS_DECLARED : REPAIR_NOT_UTF8;
        repairs_note(decoder->repairs, rune == RUNE_INVALID ? stray : REPAIR_CONTROL, decoder->line);
    }
    buf_add(out, str_slice(text, copied, at));
    return at;
}

bool decoder_read(Decoder *decoder, Buf *out)
{
    if (!decoder->ended)
        read_more(decoder);
    else if (decoder->raw.len == 0 && decoder->converted.len == 0)
        return false;
    if (decoder->converts)
        convert(decoder);
    Buf *text = decoder->converts ? &decoder->converted : &decoder->raw;
    drop_front(text, copy_checked(decoder, buf_str(text), out));
    return true;
}
