#include "source/spool.h"

#include "platform/io.h"
#include "source/fields.h"

#include <errno.h>
#include <unistd.h>

// An item's bytes decide between versions that are otherwise alike, so what few items have takes none in the others.
enum { TITLE_IS_HTML = 1, HAS_COMMENT_GROUPS = 2 };

static bool spool_failed(Error *error)
{
    return FAIL(error,
                "cannot use a temporary file in %s: %s. Set TMPDIR to a folder with as much room as the export takes.",
                temporary_folder(), strerror(errno));
}

bool spool_open(Spool *spool, Error *error)
{
    *spool = (Spool){.fd = open_private_file(error->arena)};
    return spool->fd >= 0 || spool_failed(error);
}

void spool_close(Spool *spool)
{
    if (spool->fd >= 0)
        close(spool->fd);
    spool->fd = -1;
}

static void pack_count(Buf *out, size_t count)
{
    const uint32_t word = (uint32_t)count;
    buf_add(out, (Str){(const char *)&word, sizeof word});
}

static void pack_text(Buf *out, Str text)
{
    pack_count(out, text.len);
    buf_add(out, text);
}

static void pack_record(Buf *out, const void *record, const FieldSpec *fields)
{
    for (; fields->element.len; fields++)
        pack_text(out, field_of(record, fields));
}

static void pack_group(Buf *out, CommentGroup group)
{
    pack_text(out, group.field);
    pack_text(out, group.ids);
}

void spool_pack(Buf *out, const Item *item)
{
    pack_record(out, item, ITEM_FIELDS);
    const bool has_groups = item->private_comments.ids.len || item->suspect_comments.ids.len;
    pack_count(out, (item->title_is_html ? TITLE_IS_HTML : 0) | (has_groups ? HAS_COMMENT_GROUPS : 0));
    pack_count(out, item->terms.len);
    for (size_t i = 0; i < item->terms.len; i++)
        pack_record(out, &item->terms.items[i], ITEM_TERM_FIELDS);
    pack_count(out, item->meta.len);
    for (size_t i = 0; i < item->meta.len; i++)
        pack_record(out, &item->meta.items[i], META_FIELDS);
    if (has_groups) {
        pack_group(out, item->private_comments);
        pack_group(out, item->suspect_comments);
    }
    for (size_t i = 0; i < item->comments.len; i++)
        if (comment_is_public(&item->comments.items[i]))
            pack_record(out, &item->comments.items[i], COMMENT_FIELDS);
}

bool spool_append(Spool *spool, Str packed, Error *error)
{
    spool->size += packed.len;
    return write_all(spool->fd, packed) || spool_failed(error);
}

static size_t unpack_count(Str *packed)
{
    uint32_t word = 0;
    memcpy(&word, packed->ptr, str_slice(*packed, 0, sizeof word).len);
    *packed = str_from(*packed, sizeof word);
    return word;
}

static Str unpack_text(Str *packed)
{
    const size_t length = unpack_count(packed);
    const Str text = str_slice(*packed, 0, length);
    *packed = str_from(*packed, length);
    return text;
}

static void unpack_record(Str *packed, void *record, const FieldSpec *fields)
{
    for (; fields->element.len; fields++)
        *field_in(record, fields) = unpack_text(packed);
}

static void unpack_group(Str *packed, CommentGroup *group)
{
    group->field = unpack_text(packed);
    group->ids = unpack_text(packed);
}

bool spool_read(const Spool *spool, Arena *arena, SpoolSpan span, Item *item, Error *error)
{
    char *bytes = arena_bytes(arena, span.length);
    if (pread(spool->fd, bytes, span.length, (off_t)span.offset) != (ssize_t)span.length)
        return spool_failed(error);
    Str packed = {bytes, span.length};
    *item = (Item){0};
    unpack_record(&packed, item, ITEM_FIELDS);
    const size_t flags = unpack_count(&packed);
    item->title_is_html = (flags & TITLE_IS_HTML) != 0;
    for (size_t count = unpack_count(&packed); count > 0; count--) {
        PUSH(arena, &item->terms, (ItemTerm){0});
        unpack_record(&packed, &LAST(&item->terms), ITEM_TERM_FIELDS);
    }
    for (size_t count = unpack_count(&packed); count > 0; count--) {
        PUSH(arena, &item->meta, (Meta){0});
        unpack_record(&packed, &LAST(&item->meta), META_FIELDS);
    }
    if (flags & HAS_COMMENT_GROUPS) {
        unpack_group(&packed, &item->private_comments);
        unpack_group(&packed, &item->suspect_comments);
    }
    while (packed.len) {
        PUSH(arena, &item->comments, (Comment){0});
        unpack_record(&packed, &LAST(&item->comments), COMMENT_FIELDS);
    }
    return true;
}
