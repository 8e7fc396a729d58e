// The command line. Arguments live in the error's arena and borrow from argv.
#pragma once

#include "commands/fetch.h"

typedef enum {
    COMMAND_CONVERT,
    COMMAND_INIT,
    COMMAND_FETCH,
    COMMAND_VERIFY,
    COMMAND_PRINT_MAPPING,
    COMMAND_HELP,
    COMMAND_VERSION
} Command;
typedef enum { VOLUME_USUAL, VOLUME_QUIET, VOLUME_VERBOSE } Volume;

typedef struct {
    Command command;
    Options options;    // but for the mapping and the callbacks
    FetchOptions fetch; // but for the progress
    Str mapping;        // empty if none is named
    Str built;          // for verify: a folder, or a server's address
    Strs assignments;
    Strs reports;
    bool check, diff, strict;
    Volume volume;
    Strs given;   // the long names of the options on the command line
    Strs lasting; // the arguments that the next run would have too, for the summary to repeat
    Strs once;    // and those that only a dry run hands on
} Arguments;

// Call it once, since getopt_long keeps its place in global variables.
bool arguments_parse(Arguments *arguments, int count, char *const *words, Error *error);
// A sentence to follow an error, if the first export is no file and looks like something else. Otherwise it is empty.
Str arguments_hint(const Arguments *arguments, Arena *arena);
