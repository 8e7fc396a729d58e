#include "platform/prompt.h"

#include "base/buf.h"

#include <stdio.h>
#include <unistd.h>

bool prompt_has_person(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool prompt_line(Arena *arena, Str text, Str *answer)
{
    (void)fwrite(text.ptr, 1, text.len, stdout);
    (void)fflush(stdout);
    Buf line = buf_new(arena);
    int typed = getchar();
    for (; typed != EOF && typed != '\n'; typed = getchar())
        buf_char(&line, (char)typed);
    *answer = buf_str(&line);
    return typed != EOF;
}
