#include "site/snapshot_index.h"

#include "site/index.h"
#include "site/witness.h"
#include "source/fields.h"

static void keep_fields(Arena *arena, void *record, const FieldSpec *fields)
{
    for (; fields->element.len; fields++)
        *field_in(record, fields) = str_copy(arena, field_of(record, fields));
}

bool snapshot_begin(Site *site, Str file, const Channel *channel, Error *error)
{
    if (site->snapshot)
        return FAIL(error, "%.*s and %.*s are both snapshots of a live site. Give only the newer one.",
                    STR_ARG(site->snapshot->file), STR_ARG(file));
    Snapshot *snapshot = NEW(&site->arena, Snapshot);
    *snapshot = (Snapshot){.file = str_copy(&site->arena, file)};
    site->snapshot = snapshot;
    return snapshot_parse_header(&site->arena, file, str_copy(&site->arena, channel->snapshot), &snapshot->header,
                                 error);
}

void snapshot_note_lack(Site *site, Str sentence)
{
    SnapshotHeader *header = &site->snapshot->header;
    header->is_complete = false;
    PUSH(&site->arena, &header->lacks, str_copy(&site->arena, sentence));
}

static bool is_refusal(VisitorAnswer answer)
{
    return answer == ANSWER_REFUSED || answer == ANSWER_PROTECTED;
}

// Of two answers for one id, a refusal wins, then any answer over a failure, and then the later version.
static bool replaces(const Witness *witness, const Witness *other)
{
    if (is_refusal(witness->answer) != is_refusal(other->answer))
        return is_refusal(witness->answer);
    if (witness->answer != other->answer)
        return other->answer == ANSWER_FAILED || witness->answer == ANSWER_REFUSED;
    return date_instant(witness->modified) > date_instant(other->modified);
}

static void add_witness(Site *site, const Item *item, SpoolSpan span)
{
    Arena *arena = &site->arena;
    bool knows_offset;
    const Witness witness = {
        .id = str_copy(arena, item->id),
        .type = str_copy(arena, str_or(item->type, S("post"))),
        .slug = str_copy(arena, item->slug),
        .modified = date_from_pair(str_or(item->modified, item->modified_gmt), item->modified_gmt, &knows_offset),
        .span = span,
        .answer = snapshot_answer(item)};
    Witness *kept = map_get(&site->snapshot->by_id, witness.id);
    if (kept && !replaces(&witness, kept))
        return;
    if (!kept) {
        kept = NEW(arena, Witness);
        map_put(arena, &site->snapshot->by_id, witness.id, kept);
        PUSH(arena, &site->snapshot->witnesses, kept);
    }
    *kept = witness;
}

bool snapshot_add(Site *site, Arena *scratch, const Batch *batch, Error *error)
{
    Arena *arena = &site->arena;
    Snapshot *snapshot = site->snapshot;
    for (const FieldSpec *spec = CHANNEL_FIELDS; spec->element.len; spec++)
        if (field_of(&snapshot->channel, spec).len == 0)
            *field_in(&snapshot->channel, spec) = str_copy(arena, field_of(&batch->channel, spec));
    snapshot->taken = date_parse(snapshot->channel.date);
    for (size_t i = 0; i < batch->authors.len; i++) {
        PUSH(arena, &snapshot->authors, batch->authors.items[i]);
        keep_fields(arena, &LAST(&snapshot->authors), AUTHOR_FIELDS);
    }
    for (size_t i = 0; i < batch->terms.len; i++) {
        TermRecord term = batch->terms.items[i];
        memset(&term.meta, 0, sizeof term.meta);
        keep_fields(arena, &term, TERM_FIELDS);
        PUSH(arena, &snapshot->terms, term);
    }
    Buf packed = buf_new(scratch);
    for (size_t i = 0; i < batch->items.len; i++) {
        const Item *item = &batch->items.items[i];
        if (str_int_or(item->id, 0) <= 0) {
            snapshot_note_lack(site, str_format(scratch, "The item at line %zu has no id.", item->line));
            continue;
        }
        const size_t start = packed.len;
        spool_pack(&packed, item);
        add_witness(site, item, (SpoolSpan){site->spool.size + start, packed.len - start});
    }
    return spool_append(&site->spool, buf_str(&packed), error);
}

static bool index_batch(Site *site, Arena *scratch, const Batch *batch, Error *error)
{
    const Digest digest = digest_batch(scratch, site, batch);
    return index_add(site, &digest, error);
}

static bool index_witness(Site *site, Arena *scratch, const Witness *witness, Error *error)
{
    Item item;
    if (!spool_read(&site->spool, scratch, witness->span, &item, error))
        return false;
    item.title_is_html = true;
    item.has_password = witness->answer == ANSWER_PROTECTED;
    if (!str_is(item.type, "attachment") && snapshot_excerpt_is_automatic(scratch, &item))
        item.excerpt = S("");
    Batch batch = {0};
    PUSH(scratch, &batch.items, item);
    if (!index_batch(site, scratch, &batch, error))
        return false;
    LAST(&site->posts.all)->is_multilingual = false; // The site has chosen a language, and any marker left is text.
    return true;
}

bool snapshot_stand_alone(Site *site, Error *error)
{
    Snapshot *snapshot = site->snapshot;
    snapshot->stands_alone = true;
    index_begin_export(site, snapshot->file);
    Arena scratch = {0};
    const Batch head = {.channel = snapshot->channel,
                        .authors = {.items = snapshot->authors.items, .len = snapshot->authors.len},
                        .terms = {.items = snapshot->terms.items, .len = snapshot->terms.len}};
    bool is_done = index_batch(site, &scratch, &head, error);
    for (size_t i = 0; i < snapshot->witnesses.len && is_done; i++) {
        arena_reset(&scratch);
        is_done = index_witness(site, &scratch, snapshot->witnesses.items[i], error);
    }
    arena_free(&scratch);
    return is_done;
}
