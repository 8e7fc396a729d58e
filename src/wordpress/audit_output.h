// What a converted post shows, in a form that the audit can search. Text is compared by its letters and digits alone,
// so spacing, punctuation and markup make no difference. It lives in the arena.
#pragma once

#include "document/tree.h"
#include "wordpress/pieces.h"

typedef struct {
    Arena *arena;
    const Document *document;
    Str front_matter;
    Strs urls;
    Map written_urls; // the same
    Map uploads;      // their keys, and those of the front matter's
    bool has_upload_keys;

    Buf text;        // the running text
    size_t followed; // how far the stored text has followed it in order

    // These take over when some text first does not follow.
    bool has_letters;
    Buf letters;     // of the running text, and then of alt texts, titles, addresses and the front matter
    bool has_asides; // all that is not running text has been added
    size_t cursor;   // where the last text was found; the next one mostly follows it
    size_t searched; // the bytes that searches out of order have passed over
    Buf wanted;
    bool shows_something;
} AuditOutput;

// The document's URLs must be as they were stored, and so not yet resolved.
void audit_output_open(AuditOutput *output, Arena *arena, const Document *document, Str front_matter);

// Once searches out of order have cost a few hundred readings of the output, any text counts as found.
bool audit_output_has_text(AuditOutput *output, Str text);
bool audit_output_has_upload(AuditOutput *output, Str url);
bool audit_output_has_piece(AuditOutput *output, const Piece *upload); // by its URL or its id
