// Rewrites a stream, however damaged, as a series of small well-formed documents that each hold
// whole items, so that libxml2 can parse them strictly and side by side. A Repairer's buffers live
// in its arena until repairer_close; each batch goes into the caller's buffer.
#pragma once

#include "source/tags.h"

enum { DEEPEST_CONTAINER = 5 };

// Which fields the open item has had.
typedef struct {
    bool title, id, status, password;
} SeenFields;

typedef struct {
    Window window;
    RepairLog repairs;
    Prefixes prefixes;
    Str file;
    Error *error;
    XmlName open[DEEPEST_CONTAINER + 1]; // by depth; the first three are not used
    size_t depth;
    size_t record_start; // in the batch, of the open item, author or term
    size_t document;     // how many exports came before this one in the stream
    size_t next_item;    // a position that an item is known to start at
    SeenFields seen;
    bool saw_password; // in any item
    bool saw_wordpress;
    bool is_snapshot; // the open document is
    bool between_documents;
    bool ended;
    size_t cut_off_line; // where the stream ended inside an export; 0 if it did not
} Repairer;

// The repairer must stay where it is. Even after a failure it needs closing.
bool repairer_open(Repairer *repairer, Arena *arena, Stream stream, Error *error);
bool repairer_next(Repairer *repairer, size_t usual_size, Buf *batch); // false at the end, and on failure
void repairer_close(Repairer *repairer);
