// Converts one published post as a run does, with the audit, and with the comparison if visitors' body is given.
#pragma once

#include "commands/conversion.h"
#include "fuzz.h"

static inline SpoolSpan spooled(Arena *arena, Site *site, const Item *item)
{
    Buf packed = buf_new(arena);
    spool_pack(&packed, item);
    const SpoolSpan span = {site->spool.size, packed.len};
    require(spool_append(&site->spool, buf_str(&packed), &(Error){.arena = arena}));
    return span;
}

// `shown` may be NULL.
static inline void require_sound_conversion(Arena *arena, const Mapping *mapping, const Item *item, const Item *shown)
{
    Error error = {.arena = arena};
    Site site;
    require(site_open(&site, mapping, &error));
    Post post = {.id = S("10"), .type = S("post"), .status = S("publish"), .file = S("post.md"), .published = true};
    post.span = spooled(arena, &site, item);
    Snapshot snapshot = {0};
    Witness witness = {.id = post.id};
    if (shown) {
        witness.span = spooled(arena, &site, shown);
        post.witness = &witness;
        site.snapshot = &snapshot;
        require(live_gather_furniture(&site, &error));
    }
    Conversion conversion;
    if (convert_post(&conversion, arena, &site, &post, &lasting_fixture()->parser))
        require(utf8_valid(conversion.text));
    for (size_t i = 0; i < conversion.warnings.list.len; i++)
        require(utf8_valid(conversion.warnings.list.items[i].message));
    site_free(&site);
}

// The content, then Elementor's data, then a custom field that the body takes in and one that it does not.
static inline Item next_item(Arena *arena, Str *input)
{
    Item item = {.content = next_field(arena, input)};
    const Str elementor = next_field(arena, input);
    if (elementor.len) {
        PUSH(arena, &item.meta, (Meta){S("_elementor_edit_mode"), S("builder")});
        PUSH(arena, &item.meta, (Meta){S("_elementor_data"), elementor});
    }
    const char *const keys[] = {"extra", "panels_data"};
    for (size_t i = 0; i < COUNT(keys) && input->len; i++)
        PUSH(arena, &item.meta, (Meta){str_of(keys[i]), next_field(arena, input)});
    return item;
}
