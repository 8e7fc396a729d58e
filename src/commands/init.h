// The init command: it writes wxr2md.yaml and a site to start from, or says what an existing site needs. It never
// changes a file. All that it makes lasts until init_free.
#pragma once

#include "commands/init_generators.h"
#include "commands/init_starter.h"
#include "commands/init_zone.h"
#include "commands/load.h"
#include "site/resolver.h"

// The default of each answer comes first.
typedef enum { URLS_AS_PRESET, URLS_AS_BEFORE, URLS_BY_SLUG, URLS_BELOW_POSTS, URLS_COUNT } UrlScheme;
typedef enum { IMAGES_AS_BEFORE, IMAGES_IN_MEDIA, IMAGES_BY_POST, IMAGES_COUNT } ImagePlace;
typedef enum {
    HOST_UNDECIDED,
    HOST_NETLIFY,
    HOST_CLOUDFLARE,
    HOST_VERCEL,
    HOST_GITHUB_PAGES,
    HOST_NGINX,
    HOST_APACHE,
    HOST_APACHE_MAP,
    HOST_COUNT
} Host;

typedef struct {
    const KnownGenerator *generator; // NULL for a mapping that is for none of them
    UrlScheme urls;
    ImagePlace images;
    Host host;
} Answers;

// What the output folder held.
typedef struct {
    const KnownGenerator *generator; // may be NULL
    const KnownTheme *theme;         // may be NULL
    bool has_mapping;
    bool is_converted;
    Str stranger; // a file or folder that keeps it from counting as empty
} Survey;

// A published post, and a picture that one shows.
typedef struct {
    const Post *post;       // may be NULL
    const Post *image_post; // may be NULL
    MediaRef image;
} Samples;

typedef struct {
    Str named_mapping; // by --mapping; may be empty
    Strs assignments;
    Options options;

    Context context;
    Load load; // whose site is empty if no export is named
    Mapping mapping;
    Survey survey;
    Str base; // the preset or file that the mapping extends; empty if the answers choose it
    Answers answers;
    Samples samples;
    TimeZone zone;
    bool shows_zone; // in a file or a change
    SiteFacts facts;

    Strs written, kept; // the files that were absent, and those that were not
    Strs changes;       // that the owner must make, each as lines of text
    Strs notes;
} Init;

// Set the first three fields. It writes nothing, needs init_free whatever it returns, and must not move before then.
StepStatus init_open(Init *init);
StepStatus init_write(Init *init); // by the answers, which may have been changed since
void init_free(Init *init);

Str host_file(Arena *arena, const Answers *answers); // that holds its redirects; empty if it reads none

// Whether the files' places are still to be chosen.
static inline bool init_has_choices(const Init *init)
{
    return !init->survey.has_mapping && !init->survey.is_converted;
}

static inline bool init_writes_starter(const Init *init)
{
    return init->answers.generator && !init->survey.generator && init->survey.stranger.len == 0;
}
