// The options that the command line takes, and the help that lists them. It allocates only in the buffer.
#pragma once

#include "base/buf.h"

typedef enum {
    FLAG_OUTPUT,
    FLAG_MAPPING,
    FLAG_SET,
    FLAG_PRINT_MAPPING,
    FLAG_TYPE,
    FLAG_STATUS,
    FLAG_UPLOADS,
    FLAG_DOWNLOAD,
    FLAG_ORIGIN,
    FLAG_DELAY,
    FLAG_TIMEOUT,
    FLAG_LIMIT,
    FLAG_DRY_RUN,
    FLAG_CHECK,
    FLAG_DIFF,
    FLAG_REPORT,
    FLAG_STRICT,
    FLAG_PRUNE,
    FLAG_MERGE,
    FLAG_FORCE,
    FLAG_KEEP_EDITS,
    FLAG_ACCEPT,
    FLAG_SALVAGE,
    FLAG_USER,
    FLAG_BUILT,
    FLAG_JOBS,
    FLAG_QUIET,
    FLAG_VERBOSE,
    FLAG_HELP,
    FLAG_VERSION,
    FLAG_COUNT
} Flag;

typedef struct {
    const char *name;
    const char *value; // what it takes; NULL if nothing
    const char *help;
    char letter;
    bool is_repeated; // in the command that the summary suggests
} FlagSpec;

extern const FlagSpec FLAGS[FLAG_COUNT];

void flags_help(Buf *out);
