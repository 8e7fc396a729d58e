// What the `restricted` rules say of one item or term, from what it holds itself. It needs no index, and so runs on
// any thread. The arena is for scratch.
#pragma once

#include "mapping/restrictions.h"
#include "source/item.h"

typedef struct {
    bool is_restricted;
    bool restricts_children;
    bool hides_comments;
    bool is_exempt; // the mapping publishes it, whatever its parents and terms say
} Access;

void access_add(Access *access, Access other); // takes on its restrictions

Access item_access(Arena *arena, const Restrictions *restrictions, const Item *item);
Access term_access(Arena *arena, const Restrictions *restrictions, const TermRecord *term); // by its custom fields

// What a custom field may close: the item that has it, the posts of the term that has it, or the pages below.
typedef enum { REACH_ITEM, REACH_TERM, REACH_CHILDREN } Reach;

// Whether some rule decides what this field means that far.
bool restrictions_read_field(const Restrictions *restrictions, Str key, Reach reach);
