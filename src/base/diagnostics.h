// Errors and warnings. A message lives in the arena of its Error or Warnings, and is one line that
// is safe to print, whatever an export put into it.
#pragma once

#include "base/unicode.h"

// Something that stops a run or a post. The first cause is kept.
typedef struct {
    Arena *arena;
    Str message; // empty while nothing has failed
} Error;

static inline bool failed(const Error *error)
{
    return error->message.len > 0;
}
void error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
#define FAIL(error, ...) (error_set((error), __VA_ARGS__), false) // for `return FAIL(...)`

typedef enum {
    WARN_POST_FAILED,
    WARN_CONFLICT,
    WARN_DOWNLOAD_FAILED,
    WARN_EXPORT_CUT_OFF,
    WARN_XML_REPAIRED,
    WARN_DUPLICATE_ID,
    WARN_FILE_NOT_FOUND,
    WARN_PRIVATE_COPY,
    WARN_AMBIGUOUS_FILE,
    WARN_SECOND_FILE,
    WARN_NO_DATE,
    WARN_UNKNOWN_STATUS,
    WARN_UNMATCHED_NAME,
    WARN_NAME_COLLISION,
    WARN_UNKNOWN_SHORTCODE,
    WARN_MEMBERS_ONLY,
    WARN_DROPPED_BLOCK,
    WARN_DROPPED_SHORTCODE,
    WARN_DROPPED_SCRIPT,
    WARN_DROPPED_FORM,
    WARN_DROPPED_ELEMENT,
    WARN_MISSING_REFERENCE,
    WARN_EMBED_AS_LINK,
    WARN_HIDDEN_CONTENT,
    WARN_MARKUP_IN_CODE,
    WARN_MATH,
    WARN_TYPED_MATH,
    WARN_TYPED_FOOTNOTE,
    WARN_HTML_FALLBACK,
    WARN_TEXT_DIFFERS,
    WARN_DEAD_LINK,
    WARN_UNSAFE_URL,
    WARN_MISSING_MEDIA,
    WARN_MEDIA_COLLISION,
    WARN_OTHER_HOST,
    WARN_REDIRECT_SKIPPED,
    WARN_HIDDEN_FROM_VISITORS,
    WARN_POSSIBLY_RESTRICTED,
    WARN_TIME_WINDOW,
    WARN_CONTENT_LEFT_OUT,
    WARN_STORED_MARKUP,
    WARN_UNKNOWN_BLOCK,
    WARN_OTHER_LANGUAGES,
    WARN_POST_LIST,
    WARN_FILLED_FROM_LIVE_SITE,
    WARN_LIVE_SITE_DIFFERS,
    WARN_FURNITURE_LEFT_OUT,
    WARN_FILE_STAYED,
    WARN_FILE_LEFT_BEHIND,
    WARN_DEAD_ANCHOR,
    WARNING_CODE_COUNT
} WarningCode;

typedef enum { SEVERITY_PRIVACY, SEVERITY_LOSS, SEVERITY_ACTION, SEVERITY_NOTE, SEVERITY_COUNT } Severity;

const char *warning_name(WarningCode code); // It is stable: scripts and the mapping's `allow` list use it.
Severity warning_severity(WarningCode code);
const char *severity_name(Severity severity);
bool warning_fails_strict(WarningCode code); // unless the mapping allows it

// These make a run exit 1.
static inline bool warning_is_urgent(WarningCode code)
{
    return code == WARN_POST_FAILED || code == WARN_CONFLICT || code == WARN_DOWNLOAD_FAILED ||
           code == WARN_EXPORT_CUT_OFF || code == WARN_PRIVATE_COPY;
}

// Tells apart the warnings of one code that a setting can answer.
typedef enum {
    CAUSE_OTHER,
    CAUSE_WIDGET,         // A block or shortcode is left out for what it is, and not for what this use of it lacks.
    CAUSE_MARKDOWN,       // That is the stored markup.
    CAUSE_SCRIPT_ELEMENT, // The script is no handler or address.
} WarningCause;

// A link that leads nowhere, as far as its warning quotes it. Its texts are not made printable.
typedef struct {
    Str url;
    bool is_cut; // This is only the start of the URL.
    Str nearest; // a route of the new site; may be empty
} DeadLink;

typedef struct {
    WarningCode code;
    WarningCode former; // under which an earlier release reported the same thing, so that `allow` still covers it
    WarningCause cause;
    bool is_of_shortcode; // It says what became of a use of the shortcode that the subject names.
    Str subject;          // the shortcode, block or host concerned, if the remedy names one
    Str message;
    const DeadLink *link; // NULL for other codes, and for a link to a withheld item, which is private and not dead
} Warning;

static inline Warning warning_new(WarningCode code, Str subject)
{
    return (Warning){.code = code, .former = code, .subject = subject};
}
static inline Warning warning_of_shortcode(WarningCode code, Str name)
{
    return (Warning){.code = code, .former = code, .is_of_shortcode = true, .subject = name};
}
Warning warning_copy(Arena *arena, const Warning *warning);

typedef struct {
    Arena *arena;
    VEC(Warning) list;
    size_t counts[WARNING_CODE_COUNT];
} Warnings;

// A repeat of a warning is left out, and after many of one kind a last one says that there are more.
void warn(Warnings *warnings, WarningCode code, Str subject, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// The same, from a warning that lacks only its message. Its link must last as long as the warnings.
void warn_with(Warnings *warnings, Warning warning, const char *format, ...) __attribute__((format(printf, 3, 4)));

#define NO_SUBJECT ((Str){0})
enum { SNIPPET_BYTES = 160 };
#define SNIPPET(s) STR_ARG(utf8_truncate((s), SNIPPET_BYTES)), (s).len > SNIPPET_BYTES ? "…" : "" // for "%.*s%s"
