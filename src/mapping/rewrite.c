#include "mapping/rewrite.h"

#include "base/limits.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { HEAP_LIMIT_KIB = 64 * 1024, MESSAGE_SIZE = 160 };

struct Rewrite {
    pcre2_code *pattern;
    pcre2_match_context *limits;
    Str replacement;
    Str place;
};

static PCRE2_SPTR bytes_of(Str s)
{
    return (PCRE2_SPTR)(s.len ? s.ptr : "");
}

static bool report(Str place, const char *what, int code, Error *error)
{
    PCRE2_UCHAR message[MESSAGE_SIZE];
    pcre2_get_error_message(code, message, sizeof message);
    return FAIL(error, "%.*s: %s: %s", STR_ARG(place), what, (const char *)message);
}

// Trying the replacement on a pattern with the same groups finds its mistakes before any post does.
static int check_replacement(Arena *arena, Str pattern, Str replacement)
{
    int code;
    PCRE2_SIZE size;
    const Str optional = str_concat(arena, pattern, S("|"));
    pcre2_code *always = pcre2_compile(bytes_of(optional), optional.len, PCRE2_UTF, &code, &size, NULL);
    if (!always)
        return 0;
    size = replacement.len + 1;
    code = pcre2_substitute(always, bytes_of(S("")), 0, 0, PCRE2_SUBSTITUTE_UNSET_EMPTY, NULL, NULL,
                            bytes_of(replacement), replacement.len, (PCRE2_UCHAR *)arena_bytes(arena, size), &size);
    pcre2_code_free(always);
    return code;
}

bool rewrites_add(Arena *arena, Rewrites *rewrites, Str pattern, Str replacement, Str place, Error *error)
{
    int code;
    PCRE2_SIZE offset;
    pcre2_code *compiled = pcre2_compile(bytes_of(pattern), pattern.len, PCRE2_UTF, &code, &offset, NULL);
    if (!compiled)
        return report(place, "the pattern is not valid", code, error);
    // For a caseless pattern, the interpreter looks through all the rest for the other case after each match.
    (void)pcre2_jit_compile(compiled, PCRE2_JIT_COMPLETE);
    Rewrite *rewrite = NEW(arena, Rewrite);
    *rewrite = (Rewrite){compiled, pcre2_match_context_create(NULL), replacement, place};
    if (!rewrite->limits)
        out_of_memory();
    pcre2_set_match_limit(rewrite->limits, LIMIT_REWRITE_STEPS);
    pcre2_set_heap_limit(rewrite->limits, HEAP_LIMIT_KIB);
    PUSH(arena, rewrites, rewrite);
    code = check_replacement(arena, pattern, replacement);
    return code >= 0 || report(place, "the replacement is not valid (write $$ for a dollar sign)", code, error);
}

// Gives the number of matches, or PCRE2's error.
static int substitute(const Rewrite *rewrite, Str text, uint32_t engine, Buf *out)
{
    const uint32_t options =
        PCRE2_SUBSTITUTE_GLOBAL | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_SUBSTITUTE_OVERFLOW_LENGTH | engine;
    PCRE2_SIZE size = text.len + 1;
    int code = PCRE2_ERROR_NOMEMORY;
    out->len = 0;
    for (int attempt = 0; attempt < 2 && code == PCRE2_ERROR_NOMEMORY && size <= text.len + LIMIT_EXPANSION_BYTES;
         attempt++) {
        PCRE2_UCHAR *room = (PCRE2_UCHAR *)buf_reserve(out, size);
        code = pcre2_substitute(rewrite->pattern, bytes_of(text), text.len, 0, options, NULL, rewrite->limits,
                                bytes_of(rewrite->replacement), rewrite->replacement.len, room, &size);
    }
    if (code >= 0)
        out->len = size;
    return code;
}

// False if it changes nothing.
static bool apply(const Rewrite *rewrite, Str text, Buf *out, Error *error)
{
    int code = substitute(rewrite, text, 0, out);
    // Compiled code has a small stack, and the interpreter has the heap.
    if (code == PCRE2_ERROR_JIT_STACKLIMIT)
        code = substitute(rewrite, text, PCRE2_NO_JIT, out);
    if (code < 0)
        return report(rewrite->place, "the rewrite rule passed its limit", code, error);
    return code > 0;
}

Str rewrites_apply(Arena *arena, const Rewrites *rewrites, Str text, Error *error)
{
    if (rewrites->len == 0)
        return text;
    // PCRE2 can match in text that is not UTF-8, but then it checks all the rest again after each match.
    Str subject = utf8_repair(arena, text);
    Buf result = buf_new(arena);
    Buf spare = buf_new(arena);
    for (size_t i = 0; i < rewrites->len && !failed(error); i++) {
        if (!apply(rewrites->items[i], subject, &spare, error))
            continue;
        const Buf former = result;
        result = spare;
        spare = former;
        text = subject = buf_str(&result);
    }
    return text;
}

void rewrites_free(Rewrites *rewrites)
{
    for (size_t i = 0; i < rewrites->len; i++) {
        pcre2_code_free(rewrites->items[i]->pattern);
        pcre2_match_context_free(rewrites->items[i]->limits);
    }
    rewrites->len = 0;
}
