// From the HTML that readers got to the tree. The document lives in the arena.
#pragma once

#include "document/tree.h"
#include "wordpress/page.h"

typedef struct {
    Arena *arena;
    const BodyRules *rules;
    Warnings *warnings;
    Error *error;
    const Parts *parts;    // may be NULL
    const Strs *fragments; // that other posts link to; may be NULL
    Str post_id;
    bool is_comment; // a stranger wrote it: no players, scripts or anchors
} BuildOptions;

bool document_build(const BuildOptions *options, Str html, Document *document);
