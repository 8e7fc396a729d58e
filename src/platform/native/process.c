#include "platform/process.h"

#include "base/str.h"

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

void out_of_memory(void)
{
    (void)fputs("wxr2md: out of memory. Every file is whole; run again with more memory or with --jobs 1.\n", stderr);
    _Exit(3);
}

size_t process_processor_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    if (count < 1)
        return 1;
    return (size_t)count;
}
