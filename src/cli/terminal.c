#include "cli/terminal.h"

#include "cli/actions_log.h"
#include "platform/clock.h"
#include "platform/process.h"

enum { QUIET_START_MS = 300, REDRAW_MS = 80, BAR_WIDTH = 30 };

void put_styled(Buf *out, FILE *stream, Style style, Str text)
{
    static const char *const CODES[] = {[STYLE_PLAIN] = "0",   [STYLE_BOLD] = "1",   [STYLE_RED] = "1;31",
                                        [STYLE_YELLOW] = "33", [STYLE_ADDED] = "32", [STYLE_REMOVED] = "31"};
    if (process_has_terminal(stream) && str_of(getenv("NO_COLOR")).len == 0)
        buf_format(out, "\033[%sm%.*s\033[0m", CODES[style], STR_ARG(text));
    else
        buf_add(out, text);
}

Terminal terminal_new(Volume volume)
{
    return (Terminal){.shows_progress = volume != VOLUME_QUIET && process_has_terminal(stderr),
                      .next_draw_ms = clock_now_ms() + QUIET_START_MS};
}

void terminal_progress(void *context, const char *task, double done)
{
    Terminal *terminal = context;
    if (!terminal->shows_progress || clock_now_ms() < terminal->next_draw_ms)
        return;
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = (char)(i < done * (double)BAR_WIDTH ? '#' : '.');
    (void)fprintf(stderr, "\r%-12s[%s] %3.0f%%", task, bar, done * 100);
    terminal->next_draw_ms = clock_now_ms() + REDRAW_MS;
    terminal->bar_is_drawn = true;
}

void terminal_clear(Terminal *terminal)
{
    if (terminal->bar_is_drawn)
        print_text(stderr, S("\r\033[K"));
    terminal->bar_is_drawn = false;
}

// Whether standard output took everything is asked when it is flushed.
void print_bytes(FILE *stream, Str text)
{
    if (text.len)
        (void)fwrite(text.ptr, 1, text.len, stream);
}

void print_text(FILE *stream, Str text)
{
    Arena arena = {0};
    print_bytes(stream, without_commands(&arena, text));
    arena_free(&arena);
}

void print_data(Str text)
{
    Arena arena = {0};
    print_bytes(stdout, with_commands_stopped(&arena, text));
    arena_free(&arena);
}

void print_failure(Str message)
{
    Arena arena = {0};
    Buf out = buf_new(&arena);
    if (in_github_actions()) {
        put_annotation(&out, &(Annotation){.level = ANNOTATION_ERROR, .title = "wxr2md", .message = message});
    } else {
        put_styled(&out, stderr, STYLE_RED, S("wxr2md: "));
        buf_format(&out, "%.*s\n", STR_ARG(message));
    }
    print_bytes(stderr, buf_str(&out));
    arena_free(&arena);
}

void print_patch(Str patch)
{
    if (!process_has_terminal(stdout)) {
        print_data(patch);
        return;
    }
    Arena arena = {0};
    Buf out = buf_new(&arena);
    while (patch.len) {
        const Str line = str_cut(&patch, '\n');
        put_styled(&out, stdout,
                   str_starts(line, "+")   ? STYLE_ADDED
                   : str_starts(line, "-") ? STYLE_REMOVED
                                           : STYLE_PLAIN,
                   printable(&arena, str_replace(&arena, line, S("\t"), S("    ")), line.len * 4 + 1));
        buf_char(&out, '\n');
    }
    print_text(stdout, buf_str(&out));
    arena_free(&arena);
}
