// A library for LD_PRELOAD that kills the program at a point that repeats. The points are just before and just after
// each rename and removal, and KILL_AT says which one, counting from 1.
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/syscall.h>

// The C library's headers name these parameters in their own way, so they are not included.
long syscall(long number, ...);
int renameat(int from_folder, const char *from, int to_folder, const char *to);
int unlinkat(int folder, const char *name, int flags);

// What a shell reports for SIGKILL. Like that signal, _Exit runs no handler and flushes nothing.
enum { KILLED_STATUS = 137 };

static void pass_point(void)
{
    static atomic_long passed;
    const char *chosen = getenv("KILL_AT");
    if (chosen && ++passed == strtol(chosen, NULL, 10))
        _Exit(KILLED_STATUS);
}

int renameat(int from_folder, const char *from, int to_folder, const char *to)
{
    pass_point();
    const long result = syscall(SYS_renameat2, from_folder, from, to_folder, to, 0);
    pass_point();
    return (int)result;
}

int unlinkat(int folder, const char *name, int flags)
{
    pass_point();
    const long result = syscall(SYS_unlinkat, folder, name, flags);
    pass_point();
    return (int)result;
}
