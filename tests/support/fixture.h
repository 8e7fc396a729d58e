// A site of one empty post, on which unit tests and fuzz targets convert text. Everything lives in the fixture's
// arena until fixture_close.
#pragma once

#include "markdown/markdown.h"
#include "source/reader.h"
#include "wordpress/page.h"

typedef struct {
    Arena arena;
    Error error;
    Warnings warnings;
    Mapping mapping;
    Site site;
    Post post;
    Item item;
    Page page;
    MarkdownParser parser;
} Fixture;

void fixture_open(Fixture *fixture, const char *preset, const char *assignments); // one on each line
void fixture_close(Fixture *fixture);

bool fixture_build(Fixture *fixture, Str html, Document *document);
Str fixture_write(Fixture *fixture, const Document *document, const Dialect *dialect); // NULL for the mapping's
Str fixture_convert(Fixture *fixture, Str stored);                                     // empty if it fails

// RepairLog and parses an export that arrives `chunk` bytes at a time. The result lists its items and repairs.
Str describe_export(Arena *arena, Str bytes, size_t chunk, Error *repair_error, Error *parse_error);
