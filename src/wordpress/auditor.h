// What the parts of the audit share. Everything lives in the page's arena.
#pragma once

#include "wordpress/audit_output.h"
#include "wordpress/pieces.h"
#include "wordpress/stored.h"

// A place where content is stored. Each gets one warning at most.
typedef struct Holder Holder;
struct Holder {
    const StoredNode *node; // a block, shortcode or element; NULL for a whole field or item
    Str label;              // what a warning calls it, if it has no node
    const Holder *outer;
    bool is_unquotable; // nothing says that visitors could read all of it
    bool is_reported;
};

typedef struct {
    const Page *rendered;
    Page page; // a copy for parsing, so that the audit's limits and errors are not the post's
    AuditOutput output;
    Map omissions;            // by the stored form of their first node
    const Omission *open;     // the one that the walk is in
    size_t namesakes;         // shortcodes of its name that have opened since, and not closed
    VEC(Holder *) shortcodes; // that have opened and not closed
    const Value *overrides;   // of the pattern that the walk is in, by the name of a block
    Map audited_items;
    size_t depth; // of values and items in one another
    size_t misses;
    bool quotes_nothing; // anything from here on may be hidden
} Auditor;

// audit_walk.c
void audit_nodes(Auditor *auditor, const StoredNode *root, Holder *holder);
void audit_pieces(Auditor *auditor, const Pieces *pieces, Holder *holder);

// audit_omissions.c
void index_omissions(Auditor *auditor);
bool is_omitted(Auditor *auditor, const StoredNode *node); // must see the nodes in stored order
const Omission *omission_starting_at(const Auditor *auditor, const StoredNode *node);
bool may_be_gate(const Auditor *auditor, const StoredNode *node); // by its name alone
bool may_be_hidden(Auditor *auditor, const Holder *holder);
const Value *node_attributes(Arena *arena, const StoredNode *node);
const Rule *node_rule(const Auditor *auditor, const StoredNode *node); // NULL if it has none
bool rule_shows_nothing(const Rule *rule);                             // the rule may be NULL

// audit_report.c. `path` is that of the attribute which held it, and may be empty.
void report_text(Auditor *auditor, Holder *holder, Str path, Str text);
void report_upload(Auditor *auditor, Holder *holder, Str path, Str url);
void report_closed_upload(Auditor *auditor, Holder *holder, Str path); // without its name
bool is_named_in_warning(const Auditor *auditor, const StoredNode *node);
bool has_missed_enough(const Auditor *auditor);

// audit_html.c
typedef struct {
    Str source;         // a whole field or value
    size_t read;        // how far it has been searched for elements that do not show
    size_t unshown_end; // of the last one found
} HtmlField;

// `html` is a slice of the field, and lies after those that were audited before it.
void audit_html(Auditor *auditor, HtmlField *field, Str html, Holder *holder, Str path);
void audit_code(Auditor *auditor, HtmlField *field, Str code, Holder *holder, Str path);

// audit_fields.c
bool audit_builder_data(Auditor *auditor); // false if the post has none
void audit_fields_of_empty_post(Auditor *auditor);
void audit_pulled_items(Auditor *auditor);
