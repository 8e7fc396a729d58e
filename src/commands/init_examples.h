// What a set of answers would do to a real post and a real picture of the export. Results live in the context's arena,
// and hold the export's text as it is.
#pragma once

#include "commands/init.h"

// Each is empty if the export has nothing to show.
typedef struct {
    Str old_url, new_url, file;
} Example;

typedef struct {
    Str title;     // of the post
    Str moved_url; // an old address of it that needs a redirect
    Example post, image;
} Examples;

void choose_samples(Init *init); // call it once, before examples_for
Examples examples_for(Init *init, Answers answers);
