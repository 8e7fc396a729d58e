// From the HTML that readers got to the tree. The document lives in the arena.
#pragma once

#include "document/conventions.h"
#include "document/part.h"
#include "document/tree.h"

typedef struct {
    Arena *arena;
    const BodyRules *rules;
    Warnings *warnings;
    Error *error;
    const Conventions *conventions;
    const Strs *fragments; // that other posts link to; may be NULL
    Str post_id;
    bool headings_get_ids; // from the generator, made of their text
    bool is_comment;       // a stranger wrote it: no players, scripts or anchors
} BuildOptions;

bool document_build(const BuildOptions *options, Html html, Document *document);
