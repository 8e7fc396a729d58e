#include "fixture.h"

#include "document/build.h"
#include "mapping/load.h"
#include "source/repair.h"
#include "wordpress/conventions.h"
#include "wordpress/render.h"

void fixture_open(Fixture *fixture, const char *preset, const char *assignments)
{
    Arena *arena = &fixture->arena;
    *fixture =
        (Fixture){.error = {.arena = arena}, .warnings = {.arena = arena}, .post = {.id = S("10"), .published = true}};
    Strs list = {0};
    for (Str rest = str_of(assignments); rest.len;)
        PUSH(arena, &list, str_cut(&rest, '\n'));
    const Setting *settings = mapping_load(arena, str_of(preset), &list, &fixture->error);
    if (!settings || !mapping_compile(arena, settings, &fixture->mapping, &fixture->error))
        abort();
    fixture->site.mapping = &fixture->mapping;
    fixture->page = (Page){.arena = arena,
                           .site = &fixture->site,
                           .post = &fixture->post,
                           .item = &fixture->item,
                           .warnings = &fixture->warnings,
                           .error = &fixture->error};
    markdown_parser_open(&fixture->parser);
}

void fixture_close(Fixture *fixture)
{
    markdown_parser_close(&fixture->parser);
    mapping_free(&fixture->mapping);
    arena_free(&fixture->arena);
}

static bool build(Fixture *fixture, Html html, Document *document)
{
    const BuildOptions options = {.arena = &fixture->arena,
                                  .rules = &fixture->mapping.body,
                                  .warnings = &fixture->warnings,
                                  .error = &fixture->error,
                                  .conventions = &WORDPRESS_CONVENTIONS,
                                  .headings_get_ids =
                                      dialect_named(fixture->mapping.body.dialect)->generates_heading_ids};
    return !failed(&fixture->error) && document_build(&options, html, document);
}

bool fixture_build(Fixture *fixture, Str html, Document *document)
{
    return build(fixture, html_of(html), document);
}

Str fixture_write(Fixture *fixture, const Document *document, const Dialect *dialect)
{
    const BodyRules *rules = &fixture->mapping.body;
    return markdown_write(&(MarkdownOptions){&fixture->arena, rules, dialect ? dialect : dialect_named(rules->dialect),
                                             &fixture->parser, &fixture->warnings,
                                             &(MarkdownTree){.arena = &fixture->arena}},
                          document);
}

Str fixture_convert(Fixture *fixture, Str stored)
{
    Document document;
    fixture->item.content = stored;
    return build(fixture, render_post(&fixture->page), &document) ? fixture_write(fixture, &document, NULL) : S("");
}

typedef struct {
    Str rest;
    size_t chunk;
} Trickle;

static size_t trickle(void *context, char *into, size_t most)
{
    Trickle *source = context;
    const Str bytes = str_slice(source->rest, 0, most < source->chunk ? most : source->chunk);
    memcpy(into, bytes.ptr, bytes.len);
    source->rest = str_from(source->rest, bytes.len);
    return bytes.len;
}

Str describe_export(Arena *arena, Str bytes, size_t chunk, Error *repair_error, Error *parse_error)
{
    Buf out = buf_new(arena);
    Repairer repairer;
    Trickle source = {bytes, chunk};
    const bool is_open = repairer_open(&repairer, arena, (Stream){S("export.xml"), trickle, &source}, repair_error);
    for (Buf xml = buf_new(arena); is_open && repairer_next(&repairer, 1, &xml); xml = buf_new(arena)) {
        Batch batch;
        reader_parse(arena, S("export.xml"), buf_str(&xml), &batch, parse_error);
        for (size_t i = 0; i < batch.items.len; i++)
            buf_format(&out, "%.*s|%.*s|%.*s\n", STR_ARG(batch.items.items[i].id), STR_ARG(batch.items.items[i].title),
                       STR_ARG(batch.items.items[i].content));
    }
    Warnings warnings = {.arena = arena};
    repairs_report(&repairer.repairs, S("export.xml"), &warnings);
    for (size_t i = 0; i < warnings.list.len; i++)
        buf_format(&out, "%.*s\n", STR_ARG(warnings.list.items[i].message));
    if (repairer.cut_off_line)
        buf_format(&out, "cut off on line %zu\n", repairer.cut_off_line);
    repairer_close(&repairer);
    return buf_str(&out);
}
