// What is the same in both builds. The rest is in native/process.c and wasm/process.c.
#include "platform/process.h"

#include "base/str.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

bool process_has_terminal(FILE *stream)
{
    const int earlier = errno; // It may hold the reason why a write failed.
    const bool is_terminal = isatty(fileno(stream));
    errno = earlier;
    return is_terminal && !str_is(str_of(getenv("TERM")), "dumb");
}
