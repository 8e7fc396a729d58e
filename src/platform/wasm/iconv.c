// The module's C library knows few encodings, and reads some of them differently from the native program's. So the
// linker sends iconv's calls here, and the tables of packaging/npm/lib/encodings.js come first.
#include "platform/wasm/nodejs.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>

typedef struct {
    int table;     // negative if there is none
    iconv_t other; // the C library's, if there is no table
} Converter;

FROM_NODEJS("findEncoding") int nodejs_find_encoding(const char *name);
FROM_NODEJS("decode")
int nodejs_decode(int table, char **from, size_t *left, char **to, size_t *room); // a negated errno

// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the names are the linker's.

iconv_t __real_iconv_open(const char *to, const char *from);
size_t __real_iconv(iconv_t converter, char **from, size_t *left, char **to, size_t *room);
int __real_iconv_close(iconv_t converter);
iconv_t __wrap_iconv_open(const char *to, const char *from);
size_t __wrap_iconv(iconv_t opened, char **from, size_t *left, char **to, size_t *room);
int __wrap_iconv_close(iconv_t opened);

iconv_t __wrap_iconv_open(const char *to, const char *from)
{
    const bool may_have_table = str_is(str_of(to), "UTF-8") && !str_starts(str_of(from), "UTF-");
    Converter found = {.table = may_have_table ? nodejs_find_encoding(from) : -1};
    if (found.table < 0)
        found.other = __real_iconv_open(to, from);
    if ((intptr_t)found.other == -1)
        return found.other;
    Converter *converter = malloc(sizeof *converter);
    if (!converter)
        out_of_memory();
    *converter = found;
    return converter;
}

size_t __wrap_iconv(iconv_t opened, char **from, size_t *left, char **to, size_t *room)
{
    const Converter *converter = opened;
    if (converter->table < 0)
        return __real_iconv(converter->other, from, left, to, room);
    const int result = from ? nodejs_decode(converter->table, from, left, to, room) : 0;
    if (result == 0)
        return 0;
    errno = -result;
    return (size_t)-1;
}

int __wrap_iconv_close(iconv_t opened)
{
    Converter *converter = opened;
    const int result = converter->table < 0 ? __real_iconv_close(converter->other) : 0;
    free(converter);
    return result;
}

// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
