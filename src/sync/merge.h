// Merges the owner's changes to a post ("ours") with WordPress's ("theirs"). The base is the fingerprints of what was
// last written from WordPress. Nothing here touches a file, any thread may call it, and results live in the arena.
#pragma once

#include "platform/folder.h"
#include "sync/outline.h"

// A passage that both sides changed. A side that removed it is empty.
typedef struct {
    Str ours, theirs;
} Clash;

typedef struct {
    bool is_whole; // if not, there is no text
    Str text;
    bool drops_our_bytes; // a block that was changed here, if only in its form, is not in the text as it was
    VEC(Clash) clashes;   // none if the base is missing or damaged
} Merge;

// The fingerprints are ASCII that JSON need not escape.
Str post_fingerprints(Arena *arena, MarkdownParser *parser, Str text, OutlineHints hints);
bool post_is_only_formatted(Arena *arena, MarkdownParser *parser, Str base_text, Str our_text);
Merge merge_post(Arena *arena, MarkdownParser *parser, Str base_text, Str our_text, Str their_text);

// The same for two YAML or JSON files with the same values and no comments. Empty for any other file.
Str data_fingerprint(Arena *arena, Str file_name, Content content);
