// URLs as browsers take them: splitting, resolving and percent-encoding. Nothing here connects
// anywhere. Results live in the arena or are slices of the argument.
#pragma once

#include "base/buf.h"

typedef struct {
    Str scheme;
    Str authority; // as written, with any user and port
    Str host;
    Str path;
    Str query;    // without `?`
    Str fragment; // without `#`
} Url;

// What surrounds a URL that is written with no markup of its own. White space, `<`, `>` and `"` end one everywhere.
typedef enum {
    URL_AS_WORD,      // nothing else ends it, as when it has a line to itself
    URL_IN_PROSE,     // a sentence: its closing punctuation, and text that is not ASCII, are not part of the URL
    URL_IN_DATA,      // a list, JSON or CSS: apostrophes, brackets, backslashes and commas end it
    URL_PATH_IN_CODE, // markup or a style: the path alone, up to `?`, `#`, `]`, or a `'` or `)` that encloses it
} UrlContext;

// The index just past the URL that starts at `start`. It does not check that the text there is a URL.
size_t url_end(Str text, size_t start, UrlContext context);

Url url_split(Str text);
Str url_tidy(Arena *arena, Str text); // without the spaces and controls that browsers ignore
bool url_is_web(Str text);            // absolute, http or https
bool url_is_active(Str text);         // following it would run code: javascript:, data: and the like
Str url_resolve(Arena *arena, Str base, Str reference);
Str url_origin(Str text);                      // scheme and authority
Str url_site_relative(Arena *arena, Str text); // path and query
Str url_bare_host(Str host);                   // without `www.`
bool url_host_within(Str host, const char *domain);
Str url_parameter(Str query, const char *name);

Str percent_decode(Arena *arena, Str text);
void buf_percent_encoded(Buf *out, Str text, bool (*keep)(char));
Str url_from_path(Arena *arena, Str path);  // escapes what would end or change a path; other scripts stay readable
Str url_ascii_path(Arena *arena, Str path); // the same, as it is sent to a server
Str base64_decode(Arena *arena, Str text);
