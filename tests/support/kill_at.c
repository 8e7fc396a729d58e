// A library for LD_PRELOAD that kills the program at a point that repeats. The points are just before and just after
// each rename and removal, and KILL_AT says which one, counting from 1.
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>

// The C library's headers name these parameters in their own way, so they are not included.
long syscall(long number, ...);
int renameat(int from_folder, const char *from, int to_folder, const char *to);
int unlinkat(int folder, const char *name, int flags);
int rename(const char *from, const char *to);
int unlink(const char *path);

// What a shell reports for SIGKILL. Like that signal, _Exit runs no handler and flushes nothing.
enum { KILLED_STATUS = 137 };
enum { CURRENT_FOLDER = -100 }; // AT_FDCWD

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

// Node calls these two instead.
int rename(const char *from, const char *to)
{
    return renameat(CURRENT_FOLDER, from, CURRENT_FOLDER, to);
}

int unlink(const char *path)
{
    // A private file in TMPDIR is no part of the site.
    if (strstr(path, "/wxr2md-"))
        return (int)syscall(SYS_unlinkat, CURRENT_FOLDER, path, 0);
    return unlinkat(CURRENT_FOLDER, path, 0);
}
