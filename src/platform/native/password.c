#include "platform/password.h"

#include "platform/io.h"

#include <fcntl.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

enum { LONGEST_LINE = 4096 };

static Str read_unseen(Arena *arena, int terminal, const struct termios *usual, Str prompt)
{
    // The interrupt key only ends the line, so that the echo is back before the signal ends the program.
    struct termios unseen = *usual;
    unseen.c_lflag &= ~(tcflag_t)(ECHO | ISIG);
    unseen.c_lflag |= ICANON;
    unseen.c_cc[VEOL] = usual->c_cc[VINTR];
    if (tcsetattr(terminal, TCSAFLUSH, &unseen) != 0)
        return S("");
    write_all(terminal, prompt);
    char *typed = arena_bytes(arena, LONGEST_LINE);
    const ssize_t got = read(terminal, typed, LONGEST_LINE);
    tcsetattr(terminal, TCSAFLUSH, usual);
    write_all(terminal, S("\n"));
    if (got <= 0)
        return S("");
    Str line = {typed, (size_t)got};
    if ((cc_t)str_last(line) == usual->c_cc[VINTR]) {
        (void)raise(SIGINT);
        return S("");
    }
    str_take_suffix(&line, "\n");
    return line;
}

Str password_from_terminal(Arena *arena, Str prompt)
{
    const int terminal = open("/dev/tty", O_RDWR | O_NOCTTY | O_CLOEXEC);
    struct termios usual;
    Str password = S("");
    if (terminal >= 0 && tcgetattr(terminal, &usual) == 0)
        password = read_unseen(arena, terminal, &usual, prompt);
    file_close(terminal);
    return password;
}
