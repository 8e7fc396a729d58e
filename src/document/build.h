// From the HTML that readers got to the tree. The document lives in the arena.
#pragma once

#include "document/conventions.h"
#include "document/part.h"
#include "document/tree.h"
#include "html/dom.h"

// Told of each node once it is built, with the length that the list of warnings had before.
typedef struct {
    void (*built)(void *context, const Node *node, size_t earlier_warnings);
    void *context;
} BuildObserver;

typedef struct {
    Arena *arena;
    const BodyRules *rules;
    Warnings *warnings;
    Error *error;
    const Conventions *conventions;
    const Strs *fragments; // that other posts link to; may be NULL
    Str post_id;
    bool headings_get_ids;         // from the generator, made of their text
    bool is_comment;               // a stranger wrote it: no players, scripts or anchors
    const BuildObserver *observer; // may be NULL
} BuildOptions;

bool document_build(const BuildOptions *options, Html html, Document *document);
