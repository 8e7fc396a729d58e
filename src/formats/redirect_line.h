// What the redirect formats share. URLs come from an export, so each is encoded until nothing in it can be syntax.
// Everything here lives in the line's arena.
#pragma once

#include "formats/redirects.h"

// One redirect, in the forms that the formats draw on.
typedef struct {
    Arena *arena;
    const Redirect *redirect;
    bool is_first;
    Str path;       // decoded; before a query, without `index.php`
    Str bare_path;  // the same, without a final slash
    Str linked;     // the same as `path`, but as the export spelt it
    Str spelling;   // for a format that takes a rule for each spelling, the one to write
    Str key, value; // of its query, if that is one plain parameter
    Str to;         // ASCII
} Line;

typedef enum {
    LINE_WRITTEN,
    LINE_NEEDLESS, // the address leads there without a rule
    LINE_UNFIT,
} LineResult;

// Where a rule stands in its file.
typedef enum { SECTION_FIRST, SECTION_SECOND, SECTION_THIRD, SECTION_COUNT } Section;

typedef struct {
    const char *name;
    const char *starts[SECTION_COUNT]; // NULL for a section that it does not have
    const char *end;
    LineResult (*write)(Buf *out, const Line *line);
    Section (*section)(const Line *line); // may be NULL
    Strs (*spellings)(const Line *line);  // may be NULL; each is a rule, and the first matters most
    bool takes_first_match;               // so a rule for a path must follow those for its queries
    bool is_table;                        // which takes a key only once, in any case
    bool forwards_script;                 // with one rule from `index.php`, since it hands the query on
    size_t most;                          // rules that the host reads; 0 if it has no limit
} RedirectSyntax;

extern const RedirectSyntax NGINX_SYNTAX, NGINX_MAP_SYNTAX, APACHE_SYNTAX, APACHE_MAP_SYNTAX; // redirect_servers.c
extern const RedirectSyntax NETLIFY_SYNTAX, CLOUDFLARE_SYNTAX, VERCEL_SYNTAX;                 // redirect_hosts.c

bool line_prepare(Line *line); // from its arena and redirect; false if no server's format can express it
bool in_plain_path(char c);
Str line_encoded(const Line *line, Str text, bool (*keep)(char));
Str line_backslashed(const Line *line, Str text, const char *special);
