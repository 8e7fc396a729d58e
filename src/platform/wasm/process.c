#include "platform/process.h"

#include "platform/password.h"
#include "platform/wasm/nodejs.h"

#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

FROM_NODEJS("sleep") void nodejs_sleep(int ms);

void process_prepare(void)
{
    // libarchive gives the names in a zip file in the locale's encoding.
    (void)setlocale(LC_CTYPE, "C.UTF-8");
    if (!isatty(STDOUT_FILENO))
        (void)setvbuf(stdout, NULL, _IOFBF, 0);
}

void out_of_memory(void)
{
    (void)fputs("wxr2md: out of memory. The npm package can use 2 GiB at most; the native program has no such limit. "
                "Every file is whole.\n",
                stderr);
    _Exit(3);
}

// The module has one thread. pthread_create fails, and the pipeline then does every job itself.
size_t process_processor_count(void)
{
    return 1;
}

Str password_from_terminal(Arena *arena, Str prompt)
{
    return NODEJS_CALL(arena, "askPassword", prompt);
}

// The program calls it with no descriptors, to sleep.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): each C library names them in its own way.
int poll(struct pollfd *descriptors, nfds_t count, int ms)
{
    (void)descriptors, (void)count;
    nodejs_sleep(ms);
    return 0;
}
