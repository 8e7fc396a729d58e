#include "source/snapshot.h"

#include "base/json.h"
#include "html/markup.h"

#include <stdlib.h>

enum { NEWEST_VERSION = 1, SECONDS_IN_AN_HOUR = 3600, FARTHEST_ZONE = 15 };

static Strs texts_of(Arena *arena, const Value *list)
{
    Strs texts = {0};
    for (size_t i = 0; i < value_len(list); i++)
        if (value_text(value_at(list, i)).len)
            PUSH(arena, &texts, value_text(value_at(list, i)));
    return texts;
}

static Str page_id(const Value *fields, const char *key)
{
    const Str id = value_find_text(fields, key);
    return str_int_or(id, 0) > 0 ? id : S("");
}

static void read_front(const Value *fields, SnapshotHeader *header)
{
    const Str shows = value_find_text(fields, "show_on_front");
    if (str_is(shows, "posts"))
        header->front = FRONT_POSTS;
    if (!str_is(shows, "page"))
        return;
    header->front = FRONT_PAGE;
    header->front_page = page_id(fields, "page_on_front");
    header->posts_page = page_id(fields, "page_for_posts");
}

// The offset is in hours, and may have a fraction.
static void read_zone(Arena *arena, const Value *fields, SnapshotHeader *header)
{
    header->time_zone = value_find_text(fields, "timezone");
    const char *text = str_terminated(arena, value_find_text(fields, "gmt_offset"));
    char *end = NULL;
    const double hours = strtod(text, &end);
    header->knows_offset =
        end != text && *end == '\0' && hours > (double)-FARTHEST_ZONE && hours < (double)FARTHEST_ZONE;
    if (header->knows_offset)
        header->offset = (int32_t)(hours * (double)SECONDS_IN_AN_HOUR);
}

bool snapshot_parse_header(Arena *arena, Str file, Str json, SnapshotHeader *header, Error *error)
{
    const Value *fields = json_parse(arena, json).value;
    const int64_t version = str_int_or(value_find_text(fields, "version"), 0);
    if (version > NEWEST_VERSION)
        return FAIL(error,
                    "%.*s: a newer wxr2md took this snapshot (format %lld; this one reads up to %d). Upgrade wxr2md, "
                    "or run wxr2md fetch again.",
                    STR_ARG(file), (long long)version, NEWEST_VERSION);
    if (version < 1)
        return FAIL(error, "%.*s: the snapshot's <wxr2md:snapshot> is damaged. Run wxr2md fetch again.", STR_ARG(file));
    *header = (SnapshotHeader){.lacks = texts_of(arena, value_member(fields, S("lacks"))),
                               .types = texts_of(arena, value_member(fields, S("types"))),
                               .unread = texts_of(arena, value_member(fields, S("unread"))),
                               .is_complete = str_is(value_find_text(fields, "complete"), "true")};
    read_front(fields, header);
    read_zone(arena, fields, header);
    const Value *redirects = value_member(fields, S("redirects"));
    for (size_t i = 0; i < value_len(redirects); i++) {
        const Value *redirect = value_at(redirects, i);
        PUSH(arena, &header->redirects,
             (LiveRedirect){value_find_text(redirect, "from"), value_find_text(redirect, "to")});
    }
    return true;
}

VisitorAnswer snapshot_answer(const Item *item)
{
    const Str answer = str_trim(item_meta(item, "_wxr2md_answer"));
    if (str_is(answer, "refused"))
        return ANSWER_REFUSED;
    if (str_is(answer, "protected") || item->has_password)
        return ANSWER_PROTECTED;
    if (item->oversized.len == 0 && (answer.len == 0 || str_is(answer, "shown")))
        return ANSWER_SHOWN;
    return ANSWER_FAILED;
}

static Str without_spaces(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    for (Str word; (word = str_next_word(&text)).len;)
        buf_add(&out, word);
    return buf_str(&out);
}

// An automatic excerpt skips captions, tables and the like, so it is a few long runs of the body's words.
static bool is_cut_from(Str excerpt, Str body)
{
    enum { SHORTEST_USUAL_RUN = 8 };
    size_t words = 0;
    size_t skips = 0;
    size_t at = 0;
    for (Str word; (word = str_next_word(&excerpt)).len; words++) {
        const size_t found = str_find(body, at, word);
        if (found == NOT_FOUND)
            return false;
        if (found != at)
            skips++;
        at = found + word.len;
    }
    return skips * SHORTEST_USUAL_RUN <= words || (skips == 1 && at == body.len);
}

bool snapshot_excerpt_is_automatic(Arena *arena, const Item *item)
{
    // It has lost its own tags, so a link is the theme's "read more".
    const Str html = str_slice(item->excerpt, 0, str_find(item->excerpt, 0, S("<a ")));
    Str text = str_trim(markup_plain_text(arena, html));
    if (text.len == 0)
        return false;
    if (str_ends(text, "[…]") || str_ends(text, "[...]"))
        return true;
    if (!str_take_suffix(&text, "…"))
        str_take_suffix(&text, "...");
    return is_cut_from(text, without_spaces(arena, markup_plain_text(arena, item->content)));
}
