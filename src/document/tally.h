// A checksum of the text that a reader sees, whatever its order and spacing, by which the self-check knows that
// building the tree lost and invented nothing. It owns no memory.
#pragma once

#include "document/tree.h"
#include "html/dom.h"

typedef struct {
    size_t bytes;
    uint32_t sum; // of the bytes; it may wrap
} Tally;

void tally_text(Tally *tally, Str text);
void tally_dom(Tally *tally, const Node *root); // but for what is left out on purpose
Tally tally_document(const Document *document);
