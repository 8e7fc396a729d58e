// The parts of the init command. A part that fails sets the context's error, and results live in its arena.
#pragma once

#include "commands/init.h"
#include "commands/init_file.h"

Survey survey_folder(Init *init); // init_survey.c
bool check_layout(Init *init);    // init_layout.c

// These are in init_mapping.c.
Sections served_sections(Init *init);               // what the starter or the theme serves
Str mapping_text(Init *init);                       // the wxr2md.yaml for the answers
bool compile_mapping(Init *init, Mapping *mapping); // which then needs mapping_free, whatever it returns

void list_changes(Init *init, const Mapping *mapping); // init_changes.c; after the files are written
