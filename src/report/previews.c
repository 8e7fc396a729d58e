#include "report/previews.h"

#include "base/json.h"
#include "platform/deflate.h"

enum { CHUNK_BYTES = 256 << 10, ROOM_FOR_ANY = 6 << 20, ROOM_FOR_FLAGGED = 8 << 20 };

bool previews_have_room(const Previews *previews, bool is_flagged)
{
    return previews->packed_bytes < (is_flagged ? ROOM_FOR_FLAGGED : ROOM_FOR_ANY);
}

static void close_chunk(Previews *previews, Arena *arena)
{
    if (previews->open.len == 0)
        return;
    buf_char(&previews->open, '}');
    const Str packed = str_copy(arena, deflate_bytes(&previews->scratch, buf_str(&previews->open)));
    PUSH(arena, &previews->chunks, packed);
    previews->packed_bytes += packed.len;
    arena_reset(&previews->scratch);
    previews->open = (Buf){0};
}

void previews_add(Previews *previews, Arena *arena, Str key, Str json)
{
    Buf *open = &previews->open;
    open->arena = &previews->scratch;
    buf_char(open, open->len ? ',' : '{');
    buf_quoted(open, key);
    buf_char(open, ':');
    buf_add(open, json);
    PUSH(arena, &previews->places, (PreviewPlace){key, previews->chunks.len});
    if (open->len >= CHUNK_BYTES)
        close_chunk(previews, arena);
}

void previews_finish(Previews *previews, Arena *arena)
{
    close_chunk(previews, arena);
    arena_free(&previews->scratch);
}

Str preview_command(Arena *arena, Str ids)
{
    return str_format(arena, "--dry-run --set 'select.ids=[%.*s]' --report post.html", STR_ARG(ids));
}

static void put_base64(Buf *out, Str bytes)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.len; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (unsigned char)str_at(bytes, at + i);
        for (size_t i = 0; i < 4; i++)
            buf_char(out, (char)(at + i <= bytes.len ? DIGITS[group >> (18 - 6 * i) & 63] : '='));
    }
}

static Str left_out_sentence(Arena *arena, const Previews *previews)
{
    Buf text = buf_new(arena);
    if (previews->without_preview)
        buf_format(&text, "%zu %s no preview", previews->without_preview,
                   previews->without_preview == 1 ? "post without warnings has" : "posts without warnings have");
    if (previews->in_passages)
        buf_format(&text, "%s%zu %s only in passages", text.len ? ", and " : "", previews->in_passages,
                   previews->in_passages == 1 ? "post is shown" : "posts are shown");
    return str_format(arena,
                      "To keep this report small, %.*s. To see posts whole, leave out --report and run the same "
                      "command with their ids in %.*s",
                      STR_ARG(buf_str(&text)), STR_ARG(preview_command(arena, S("ID, ID"))));
}

void previews_write(Buf *out, const Previews *previews)
{
    const Previews none = {0};
    if (!previews)
        previews = &none;
    buf_text(out, "{\"chunks\":[");
    for (size_t i = 0; i < previews->chunks.len; i++) {
        buf_text(out, i ? ",\n\"" : "\"");
        put_base64(out, previews->chunks.items[i]);
        buf_char(out, '"');
    }
    buf_text(out, "],\n\"chunk_of\":{");
    for (size_t i = 0; i < previews->places.len; i++) {
        buf_text(out, i ? "," : "");
        buf_quoted(out, previews->places.items[i].key);
        buf_format(out, ":%zu", previews->places.items[i].chunk);
    }
    buf_text(out, "},\n\"left_out\":");
    if (previews->without_preview || previews->in_passages)
        buf_quoted(out, left_out_sentence(out->arena, previews));
    else
        buf_text(out, "null");
    buf_char(out, '}');
}
