#include "source/encoding.h"

#include "base/limits.h"
#include "html/markup.h"

enum { LONGEST_MARK = 4 };

// Appendix F of XML 1.0. libxml2's xmlDetectCharEncoding lacks the marks of UTF-32, and takes one for UTF-16's.
static const struct {
    Str start;
    Encoding encoding;
} MARKS[] = {
    {S_INIT("\xEF\xBB\xBF"), {S_INIT("UTF-8"), .mark_length = 3, .unit = 1}},
    {S_INIT("\xFF\xFE\0\0"), {S_INIT("UTF-32LE"), .mark_length = 4, .unit = 4}},
    {S_INIT("\0\0\xFE\xFF"), {S_INIT("UTF-32BE"), .mark_length = 4, .unit = 4}},
    {S_INIT("\xFF\xFE"), {S_INIT("UTF-16LE"), .mark_length = 2, .unit = 2}},
    {S_INIT("\xFE\xFF"), {S_INIT("UTF-16BE"), .mark_length = 2, .unit = 2}},
    {S_INIT("<\0"), {S_INIT("UTF-16LE"), .unit = 2}},
    {S_INIT("\0<"), {S_INIT("UTF-16BE"), .unit = 2}},
};

// Files that declare these are, as in browsers, in the larger encoding that extends them.
static const struct {
    const char *labels, *name;
} SUPERSETS[] = {
    {"iso-8859-1 latin1 latin-1", "WINDOWS-1252"},
    {"gb2312 gbk", "GB18030"},
    {"shift_jis sjis", "CP932"},
};

static const Encoding *marked_encoding(Str head)
{
    for (size_t i = 0; i < COUNT(MARKS); i++)
        if (str_has_prefix(head, MARKS[i].start))
            return &MARKS[i].encoding;
    return NULL;
}

// A server's notices may precede the declaration, but one that follows `<rss` is part of a post.
static Str declared_label(Arena *arena, Str head)
{
    const Str prologue = str_slice(head, 0, str_find(head, 0, S("<rss")));
    Str rest = str_from(prologue, str_find(prologue, 0, S("<?xml ")));
    return str_lower(arena, markup_attribute(arena, str_cut(&rest, '>'), "encoding"));
}

bool encoding_is_stated_in(Str head)
{
    if (head.len < LONGEST_MARK)
        return false;
    return marked_encoding(head) || str_has(head, "<rss") || head.len >= LIMIT_PROLOGUE_BYTES;
}

Encoding encoding_of(Arena *arena, Str head)
{
    const Encoding *marked = marked_encoding(head);
    if (marked)
        return *marked;
    // A declaration that can be read a byte at a time is not in UTF-16 or UTF-32, whatever it says.
    const Str label = declared_label(arena, head);
    if (label.len == 0 || str_starts(label, "utf") || str_in(label, "ascii us-ascii unicode"))
        return ENCODING_UTF8;
    // The label may be a slice of the head, which the next read overwrites.
    Encoding declared = {.name = str_copy(arena, label), .unit = 1, .is_declared = true};
    for (size_t i = 0; i < COUNT(SUPERSETS); i++)
        if (str_in(label, SUPERSETS[i].labels))
            declared.name = str_of(SUPERSETS[i].name);
    return declared;
}
