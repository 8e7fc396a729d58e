// Tells content from settings in the values of attributes and custom fields, by the words of their keys and by their
// own shape. It knows no plugin: the names that only one plugin has are under `settings:` in the plugin rules.
#pragma once

#include "base/str.h"

// What a key says of its value.
typedef enum {
    ROLE_UNKNOWN, // nothing, so only a sentence or an upload's URL counts
    ROLE_TITLE,
    ROLE_TEXT,
    ROLE_ALT,
    ROLE_PICTURE, // or another file, so a number is an attachment's id
    ROLE_LINK,
    ROLE_STYLING, // it may hold a background picture, and no prose
    ROLE_SETTING, // nothing in it is content, however deep
} KeyRole;

typedef enum {
    CONTENT_NONE,
    CONTENT_PROSE, // text or HTML
    CONTENT_UPLOAD,
    CONTENT_ATTACHMENT_IDS, // separated by commas
    CONTENT_LINK,           // any other URL
} ContentKind;

// `outer` is the role of the map that holds the key: `url` names a picture in `image`, and a link elsewhere.
KeyRole key_role(KeyRole outer, Str key);
KeyRole field_role(Str name); // of a custom field, whose leading underscore only hides it from the editor

ContentKind content_kind(Arena *scratch, KeyRole role, Str value);
bool url_names_file(Arena *scratch, Str url); // an upload, or a picture, sound or film anywhere

// The next word of a name in camelCase, snake_case or kebab-case; empty at the end.
Str name_next_word(Str *rest);
bool name_has_word(Str name, const char *words); // in lower case, with spaces between them

// Whether the name of a block or widget says that it shows only a line, a gap or a shape.
bool name_is_decoration(Str name);
