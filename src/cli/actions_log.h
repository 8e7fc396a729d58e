// The log of GitHub Actions, whose runner takes some lines for commands. Outside Actions, text is left as it is.
// Results live in the arena or are the argument.
#pragma once

#include "base/buf.h"
#include "base/vec.h"

typedef enum { ANNOTATION_ERROR, ANNOTATION_WARNING, ANNOTATION_LEVEL_COUNT } AnnotationLevel;

// The runner drops a step's annotations past this many of one level.
enum { ANNOTATIONS_OF_A_LEVEL = 10 };

typedef struct {
    AnnotationLevel level;
    const char *title;
    Str file; // may be empty
    Str message;
    size_t count; // of the equal warnings that it stands for
} Annotation;

typedef VEC(Annotation) Annotations;

bool in_github_actions(void);

// Breaks every command with a space. For text that people read.
Str without_commands(Arena *arena, Str text);

// Where the text holds a command, puts it between two comments that switch commands off and on. For a patch or YAML,
// which may be on its way to a program, and whose lines must stay as they are.
Str with_commands_stopped(Arena *arena, Str text);

void put_annotation(Buf *out, const Annotation *annotation);

// Writes those of one level, in their order, with at most `room` of them as annotations and the others as plain lines.
// If the annotations stand for fewer than `total` warnings, the last says how many more there are.
void put_annotations(Buf *out, const Annotations *all, AnnotationLevel level, size_t room, size_t total);
