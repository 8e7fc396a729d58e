#include "platform/process.h"

#include "base/str.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

void process_prepare(void)
{
    // A full disk or a closed pipe is an error to report, not a reason to die.
    (void)signal(SIGXFSZ, SIG_IGN);
    (void)signal(SIGPIPE, SIG_IGN);
    // libarchive gives the names in a zip file in the locale's encoding.
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        (void)setlocale(LC_CTYPE, "UTF-8");
    arena_tune_malloc();
}

size_t process_processor_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    if (count < 1)
        return 1;
    return (size_t)count;
}

bool process_has_terminal(FILE *stream)
{
    const int earlier = errno; // It may hold the reason why a write failed.
    const bool is_terminal = isatty(fileno(stream));
    errno = earlier;
    return is_terminal && !str_is(str_of(getenv("TERM")), "dumb");
}
