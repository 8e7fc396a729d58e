// The names by which editors, highlighters and services mark their HTML. The caller knows them, so that this folder
// need not. Each list has spaces between its words, may be NULL, and belongs to the caller.
#pragma once

typedef struct {
    // Classes, which count only as whole words.
    const char *verse;       // of a `pre` that holds prose
    const char *inline_code; // of any element
    const char *line_numbers;
    const char *code_lines; // of an element in which each line is a `pre` of its own
    const char *emoji;      // of an image that stands for its alt text
    const char *floated, *centred;
    const char *figure, *caption;
    const char *gallery;    // of a list that only arranges pictures, or of its items
    const char *background; // of an element whose background picture is content
    const char *ornament;   // of what repeats or decorates its neighbour
    const char *after_link; // of a button that repeats the link before it
    const char *offscreen;

    // Ids.
    const char *code_line_ids; // their beginnings
    const char *editor_ids;    // of what an editor left behind, where no reader saw it

    // How code is labelled.
    const char *language_attributes;
    const char *language_prefixes; // of a class
} Conventions;
