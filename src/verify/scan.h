// Reads one file of a built site, whatever theme made it: what it links to and loads, its anchors, its text, and any
// withheld text in it. A pure function, but for the private files that unpacking takes. The result lives in the arena.
#pragma once

#include "verify/secrets.h"

typedef enum { CONTENT_HTML, CONTENT_CSS, CONTENT_XML, CONTENT_OTHER } ContentKind;
typedef enum { REFERENCE_LINK, REFERENCE_IMAGE, REFERENCE_FILE } ReferenceKind;

typedef struct {
    ReferenceKind kind;
    Str url; // as written
} Reference;

typedef struct {
    VEC(Reference) references;
    Strs anchors;
    Str base;          // of its <base> element
    Str canonical;     // the address that it gives as its own
    Str refresh;       // where it leads, if it is a stub that only redirects
    Str letters;       // of the text that it shows
    Strs leaks;        // the owners of withheld text
    bool is_too_large; // once unpacked
} Scan;

Scan scan_content(Arena *arena, const Secrets *secrets, ContentKind kind, Str bytes);
bool content_is_scanned(Str first_bytes); // It is text, or gzip.
