#include "source/spool.h"

#include "platform/io.h"
#include "source/fields.h"

#include <errno.h>
#include <unistd.h>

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

static void pack_record(Buf *out, const void *record, const FieldSpec *fields)
{
    for (; fields->element.len; fields++) {
        pack_count(out, field_of(record, fields).len);
        buf_add(out, field_of(record, fields));
    }
}

void spool_pack(Buf *out, const Item *item)
{
    pack_record(out, item, ITEM_FIELDS);
    pack_count(out, item->title_is_html);
    pack_count(out, item->terms.len);
    for (size_t i = 0; i < item->terms.len; i++)
        pack_record(out, &item->terms.items[i], ITEM_TERM_FIELDS);
    pack_count(out, item->meta.len);
    for (size_t i = 0; i < item->meta.len; i++)
        pack_record(out, &item->meta.items[i], META_FIELDS);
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

static void unpack_record(Str *packed, void *record, const FieldSpec *fields)
{
    for (; fields->element.len; fields++) {
        const size_t length = unpack_count(packed);
        *field_in(record, fields) = str_slice(*packed, 0, length);
        *packed = str_from(*packed, length);
    }
}

bool spool_read(const Spool *spool, Arena *arena, SpoolSpan span, Item *item, Error *error)
{
    char *bytes = arena_bytes(arena, span.length);
    if (pread(spool->fd, bytes, span.length, (off_t)span.offset) != (ssize_t)span.length)
        return spool_failed(error);
    Str packed = {bytes, span.length};
    *item = (Item){0};
    unpack_record(&packed, item, ITEM_FIELDS);
    item->title_is_html = unpack_count(&packed) != 0;
    for (size_t count = unpack_count(&packed); count > 0; count--) {
        PUSH(arena, &item->terms, (ItemTerm){0});
        unpack_record(&packed, &LAST(&item->terms), ITEM_TERM_FIELDS);
    }
    for (size_t count = unpack_count(&packed); count > 0; count--) {
        PUSH(arena, &item->meta, (Meta){0});
        unpack_record(&packed, &LAST(&item->meta), META_FIELDS);
    }
    while (packed.len) {
        PUSH(arena, &item->comments, (Comment){0});
        unpack_record(&packed, &LAST(&item->comments), COMMENT_FIELDS);
    }
    return true;
}
