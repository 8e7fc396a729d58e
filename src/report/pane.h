// One side of a preview: HTML as a flat list of words and tags, with the warnings' spots as ranges of that list. It is
// written out anew from the list, with few attributes, so a post's own HTML cannot forge a mark. It lives in its arena.
#pragma once

#include "document/conventions.h"
#include "html/dom.h"

typedef enum {
    PANE_WORD, // or one punctuation mark, or one ideograph
    PANE_SPACE,
    PANE_OPEN,
    PANE_CLOSE,
    PANE_OBJECT, // an element that is written without content, such as a picture or a script
    PANE_LABEL,  // text that readers did not get: a stored tag
} PaneTokenKind;

typedef struct {
    PaneTokenKind kind;
    Tag tag;
    Str text;         // not escaped; of an element, the attributes that are written out
    const Node *node; // of the element or part that starts here; else NULL
    size_t end;       // past the last token of that node; of a closing tag, the index of the opening one
} PaneToken;

typedef struct {
    size_t warning;  // its index among the post's
    size_t from, to; // equal where something is gone
} PaneMark;

typedef struct {
    Arena *arena;
    VEC(PaneToken) tokens;
    VEC(PaneMark) marks;
    VEC(size_t) mark_counts; // by warning
} Pane;

// pane.c
Pane pane_of(Arena *arena, Html html, const Conventions *conventions, Error *error); // with the spots among its parts
void pane_mark(Pane *pane, size_t warning, size_t from, size_t to);
bool pane_has_mark(const Pane *pane, size_t warning);
bool pane_mark_text(Pane *pane, size_t warning, Str text); // where it first stands; false if it does not
void pane_name_file(Pane *pane, size_t token, Str file);   // the media file that an element needs, as `data-file`

// pane_align.c
// Marks in `to` what stands for the marks of `from`, for each warning that has none there. A warning that `is_gone`
// gets an empty mark, unless its words are still there. `is_gone` may be NULL.
void pane_copy_marks(const Pane *from, Pane *to, const bool *is_gone);

// pane_html.c
Str pane_html(const Pane *pane);
Str pane_passages_html(const Pane *pane); // what surrounds each warning's first mark, or else the opening words
