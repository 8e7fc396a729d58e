// The generators and themes that init knows, and how it recognises them in a folder. Static memory.
#pragma once

#include "base/str.h"

typedef struct {
    const char *preset;
    const char *name;     // as in the preset's generator.name
    const char *summary;  // for the wizard
    const char *starter;  // its folder in starters/
    const char *served;   // the folder whose files it publishes as they are, with a final slash unless it is the root
    const char *build;    // the command that builds the site ...
    const char *built;    // ... into this folder
    bool has_bare_routes; // without a final slash
} KnownGenerator;

extern const KnownGenerator GENERATORS[]; // the default comes first
extern const size_t GENERATOR_COUNT;

typedef struct {
    const char *name;
    const char *preset;
    const char *starter; // its folder in starters/, with mapping keys and the files that it lacks
    const char *files;   // with spaces between them; one of them ...
    const char *mark;    // ... holds this text
} KnownTheme;

const KnownGenerator *generator_for_preset(Str preset); // NULL if there is none
const KnownGenerator *generator_named(Str name);        // likewise

// These read the folder at `root`, and give NULL if they recognise nothing.
const KnownGenerator *recognise_generator(Arena *arena, Str root);
const KnownTheme *recognise_theme(Arena *arena, Str root, const KnownGenerator *generator);

#define HUGO_CONFIGURATION                                                                                    \
    "hugo.toml hugo.yaml hugo.yml hugo.json config.toml config.yaml config.yml config.json "                  \
    "config/_default/hugo.toml config/_default/hugo.yaml config/_default/hugo.yml config/_default/hugo.json " \
    "config/_default/config.toml config/_default/config.yaml config/_default/config.yml"
#define JEKYLL_CONFIGURATION "_config.yml _config.yaml"

// `files` has spaces between the names.
Str first_existing_file(Arena *arena, Str root, const char *files); // empty if there is none
// It takes no notice of case, spacing, quotes, the sign between key and value, or lines that are comments.
bool some_file_holds(Arena *arena, Str root, const char *files, Str text);
