// What every step of a command shares: the options, and where to say what happened. The error, the warnings and the
// report live in its arena until context_close.
#pragma once

#include "base/progress.h"
#include "mapping/load.h"
#include "platform/http.h"
#include "report/report.h"

typedef enum { PRUNE_NOTHING, PRUNE_SOME, PRUNE_ALL } Prune;

typedef struct {
    Strs exports;
    Str output;
    const Mapping *mapping;
    const MappingSource *mapping_source; // may be NULL
    Str mapping_name;
    bool mapping_is_default;
    const char *uploads; // may be NULL
    bool download;
    DownloadOptions downloads;
    bool dry_run;
    EditPolicy edits;
    Strs forced, kept; // each a list of ids and paths, with commas
    bool merges;       // the mapping can ask for that too
    Prune prune;
    bool salvage;
    bool accepts_export;                // of another site, or an older one
    bool wants_details, wants_previews; // in the report
    size_t threads;
    Progress progress;
    void (*show_diff)(Str patch); // may be NULL
} Options;

typedef struct Observer Observer;

typedef struct {
    const Options *options;
    const Observer *observer; // may be NULL
    Arena arena;
    Error error;
    Warnings warnings; // that concern no one post, and are not yet in the report
    Report report;
} Context;

// Unless a step is done, the context's error says why.
typedef enum {
    STATUS_DONE,
    STATUS_REFUSED, // Nothing is touched, and the user must choose how to go on.
    STATUS_FAILED,
} StepStatus;

void context_open(Context *context, const Options *options); // the context must not move afterwards
void context_close(Context *context);
void context_report_warnings(Context *context); // moves the warnings into the report
