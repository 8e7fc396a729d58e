// What each generator and theme needs in a site that init did not write. Static memory.
#pragma once

#include "base/str.h"

typedef enum {
    WHEN_ALWAYS,
    WHEN_NO_THEME, // that init knows
    WHEN_EXPORT_IS_NAMED,
    WHEN_REDIRECTS_ARE_PUBLISHED, // as _redirects
    WHEN_ON_GITHUB_PAGES,
} NeedCondition;

// With `old`, it replaces that text. Otherwise it adds text to the first of the files that exists, or makes the first
// if none does. The texts may hold a starter's placeholders, such as @URL@.
typedef struct {
    const char *starter; // of the generator or the theme
    const char *files;   // with spaces between them
    const char *purpose; // follows "so that"
    const char
        *done; // alternatives with | between them: it is needed until a file holds one; if NULL, while one holds `old`
    const char *old;
    const char *text;
    const char *yaml; // the same for a file in YAML or JSON, where `text` is TOML
    NeedCondition when;
} Need;

extern const Need NEEDS[];
extern const size_t NEED_COUNT;

// A page of a theme's own that would hide a post at the same route.
typedef struct {
    const char *starter;
    const char *file;
    const char *route;
} ThemePage;

extern const ThemePage THEME_PAGES[];
extern const size_t THEME_PAGE_COUNT;
