// Which element fills which member of a record. The tables are static, and end with a zeroed row.
#pragma once

#include "source/item.h"

// What the repair tells the reader. It lets no element of an export through that has a dot in its name.
#define OVERSIZED_FIELD "wxr.oversized"
#define BROKEN_ITEM "wxr.broken"

#define SNAPSHOT_FIELD "wxr2md:snapshot"

typedef struct {
    Str element;
    size_t offset;
    bool verbatim; // white space at its ends matters
} FieldSpec;

extern const FieldSpec CHANNEL_FIELDS[], AUTHOR_FIELDS[], TERM_FIELDS[], ITEM_FIELDS[], ITEM_TERM_FIELDS[],
    META_FIELDS[], COMMENT_FIELDS[];

const FieldSpec *field_spec(const FieldSpec *table, Str element); // NULL if the table has none

static inline Str *field_in(void *record, const FieldSpec *spec)
{
    return (Str *)((char *)record + spec->offset);
}
static inline Str field_of(const void *record, const FieldSpec *spec)
{
    return *(const Str *)((const char *)record + spec->offset);
}
