#include "cli/actions_log.h"

#include "base/map.h"
#include "base/unicode.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *const LEVEL_NAMES[ANNOTATION_LEVEL_COUNT] = {"error", "warning"};

bool in_github_actions(void)
{
    return str_is(str_of(getenv("GITHUB_ACTIONS")), "true");
}

// The runner reads `##[` anywhere, and `::` after any white space at the start of a line. A lone CR ends a line too.
Str without_commands(Arena *arena, Str text)
{
    if (!in_github_actions())
        return text;
    Buf out = buf_new(arena);
    bool is_line_blank = true;
    for (size_t at = 0; at < text.len;) {
        const size_t start = at;
        const Rune rune = utf8_next(text, &at);
        buf_add(&out, str_slice(text, start, at));
        if (is_line_blank && str_starts(str_slice(text, start, text.len), "::"))
            buf_char(&out, ' ');
        if (rune == '\n' || rune == '\r')
            is_line_blank = true;
        else if (!rune_is_space(rune) && !rune_is_control(rune))
            is_line_blank = false;
    }
    return str_replace(arena, buf_str(&out), S("##["), S("## ["));
}

Str with_commands_stopped(Arena *arena, Str text)
{
    if (without_commands(arena, text).len == text.len)
        return text;
    // The text must not hold the word that switches commands on again.
    uint64_t number = hash_bytes(text);
    Str token;
    do
        token = str_format(arena, "%020" PRIu64, number++);
    while (str_find(text, 0, token) != NOT_FOUND);
    Buf out = buf_new(arena);
    buf_format(&out, "# ##[stop-commands]%.*s\n", STR_ARG(token));
    buf_add(&out, text);
    buf_format(&out, "# ##[%.*s]\n", STR_ARG(token));
    return buf_str(&out);
}

static void put_escaped(Buf *out, Str text, const char *reserved)
{
    text = without_commands(out->arena, text);
    for (size_t i = 0; i < text.len; i++) {
        if (str_find_char(str_of(reserved), 0, text.ptr[i]) != NOT_FOUND)
            buf_format(out, "%%%02X", (unsigned)text.ptr[i]);
        else
            buf_char(out, text.ptr[i]);
    }
}

void put_annotation(Buf *out, const Annotation *annotation)
{
    buf_format(out, "::%s title=%s", LEVEL_NAMES[annotation->level], annotation->title);
    if (annotation->file.len) {
        buf_text(out, ",file=");
        put_escaped(out, annotation->file, "%\r\n:,");
    }
    buf_text(out, "::");
    put_escaped(out, annotation->message, "%\r\n");
    buf_char(out, '\n');
}

void put_annotations(Buf *out, const Annotations *all, AnnotationLevel level, size_t room, size_t total)
{
    Arena *arena = out->arena;
    size_t annotated = 0;
    for (size_t i = 0; i < all->len; i++) {
        const Annotation *item = &all->items[i];
        if (item->level != level)
            continue;
        if (room > 1 || (room == 1 && annotated + item->count == total)) {
            put_annotation(out, item);
            annotated += item->count;
            room--;
        } else {
            const Str line =
                str_format(arena, "%s: %.*s [%s]\n", LEVEL_NAMES[level], STR_ARG(item->message), item->title);
            buf_add(out, without_commands(arena, line));
        }
    }
    if (annotated < total) {
        const size_t more = total - annotated;
        const Str message = str_format(arena, "%zu more %s%s; -v prints them all, and so does a .json or .html report.",
                                       more, LEVEL_NAMES[level], more == 1 ? "" : "s");
        put_annotation(out, &(Annotation){.level = level, .title = "wxr2md", .message = message});
    }
}
