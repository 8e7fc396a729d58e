// Splits HTML into tags, comments and text by a browser's rules. Tokens are slices of the input.
#pragma once

#include "base/str.h"

typedef enum {
    TOKEN_TEXT,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMENT,    // also <!DOCTYPE>, <?...> and <![CDATA[...>, which browsers take for comments
    TOKEN_UNFINISHED, // a tag or comment that runs to the end of the input
    TOKEN_PART,       // only html_next_token gives one
} TokenKind;

typedef struct {
    TokenKind kind;
    Str name;    // of a tag, as written
    Str content; // a tag's attributes, a comment's inside, or the text
    size_t start, end;
} Token;

Token markup_token(Str html, size_t at); // the token that starts at `at`, which is before the end
ALWAYS_INLINE bool token_opens(const Token *token, const char *name)
{
    return token->kind == TOKEN_OPEN && str_is_nocase(token->name, name);
}
ALWAYS_INLINE bool token_closes(const Token *token, const char *name)
{
    return token->kind == TOKEN_CLOSE && str_is_nocase(token->name, name);
}

// The next `</name>` from `from` on, whatever lies between; a token of no length at the end if there is none.
Token markup_find_close(Str html, size_t from, Str name);
// Just past the tag that closes the opener, counting the elements of its name between them; or NOT_FOUND.
size_t markup_element_end(Str html, const Token *opener);

typedef struct {
    Str name;
    Str value; // with its character references still in it
} Attribute;

bool markup_next_attribute(Str *rest, Attribute *attribute);
bool markup_find_attribute(Str attributes, const char *name, Str *value);
Str markup_attribute(Arena *arena, Str attributes, const char *name); // decoded; empty if absent

// Whether a class attribute has any of the names, which spaces part, as a whole word.
bool classes_have(Str classes, const char *names);

// The same, but a word also ends at a hyphen or an underscore: `post-gallery` mentions `gallery`.
bool classes_mention(Str classes, const char *names);

// The text that the HTML shows, on one line. Lives in the arena.
Str markup_plain_text(Arena *arena, Str html);
