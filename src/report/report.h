// What a run did, or would do. A dry run's report is the real run's, but for is_dry_run. It lives in its arena,
// borrows the site and the library, and never holds anything of a withheld post but its id, type and status.
#pragma once

#include "formats/redirects.h"
#include "media/library.h"
#include "report/conflicts.h"
#include "report/tally.h"
#include "report/warning_kinds.h"
#include "site/witness.h"
#include "sync/sync.h"

#define NOT_SELECTED "not selected" // a reason for withholding a post, beside the statuses

// The actions that reports count, in the order in which they list them.
enum { COUNTED_ACTION_COUNT = 9 };
extern const Action COUNTED_ACTIONS[COUNTED_ACTION_COUNT];

typedef struct Previews Previews;

typedef struct {
    const Post *post;
    Str file, route, title;
    Action action;
    bool failed;
    size_t comments, unlabelled_code;
    LiveResult live; // of the comparison alone: see live_results.h
} ReportPost;

// A file that is no post's own: comments, data, redirects or media.
typedef struct {
    Str file;
    Action action;
} ReportFile;

typedef struct {
    const Post *post; // NULL for a file of no post's
    Str file;
    Str name;                                  // for --force= and --keep-edits=
    bool can_be_kept, is_exposed, would_merge; // as in its plan
    bool may_keep_hidden_text;                 // which --keep-edits would leave on the site
    Clashes passages;                          // none for a file that is not public
    size_t passages_left_out;
} ReportConflict;

typedef struct {
    Str name;
    size_t count;
} Group;

typedef VEC(Group) Groups;

typedef struct {
    size_t total, converted, withheld, attachments, other, failed;
    Groups withheld_by_reason;
    Groups other_by_type;
} ItemCounts;

typedef struct {
    Arena *arena;
    const Site *site;
    const Library *library;
    Str mapping_name;
    bool is_detailed; // or else it keeps no posts or warnings, but only their tally
    bool is_dry_run;
    bool is_rerun; // an earlier run wrote into the site

    ItemCounts items;
    AddressCounts addresses;
    size_t comments, unlabelled_code;
    size_t actions[ACTION_COUNT];
    size_t other_actions[ACTION_COUNT];
    size_t media_actions[ACTION_COUNT]; // of those, the ones on media files
    size_t live[LIVE_RESULT_COUNT];
    bool is_salvaged; // the export is not whole
    bool manifest_changes;
    VEC(ReportConflict) conflicts;
    size_t would_merge;   // of those
    size_t passage_bytes; // in all of them
    VEC(ReportPost) posts;
    VEC(ReportFile) other_files; // but for those that are unchanged
    VEC(ReportWarning) warnings;
    Tally tally;
    size_t warning_counts[WARNING_CODE_COUNT];
    size_t disallowed[WARNING_CODE_COUNT]; // of those, the ones that --strict fails on
    Strs notices;
    const Previews *previews;                     // NULL unless there is an HTML report
    Str suggested_mapping, suggested_mapping_use; // empty if there is nothing to suggest
} Report;

void report_warn(Report *report, const Warnings *warnings, const Post *post);     // copies them
void report_post(Report *report, ReportPost post, const Warnings *of_conversion); // copies them too
void report_file(Report *report, Str file, EntryKind kind, Action action);
void report_conflict(Report *report, ReportConflict conflict); // copies it, with as many passages as fit
void report_notice(Report *report, Str text);                  // copies it; empty text is no notice
void report_finish(Report *report);                            // counts the items, and ranks the warnings

ReportFile report_file_at(const Report *report, size_t index); // the posts' files, then the others
size_t report_data_files(const Report *report, Action action); // those that are neither posts nor media
bool report_has_changes(const Report *report);
bool fails_strict(const ReportWarning *item);
Str withheld_reason(const Post *post);

// Each in a file of its own.
typedef enum { JSON_FOR_SCRIPTS, JSON_FOR_PAGE } JsonAudience;
void report_json(Buf *out, const Report *report, JsonAudience audience);
void report_markdown(Buf *out, const Report *report);
void report_html(Buf *out, const Report *report);
