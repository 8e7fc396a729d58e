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

typedef struct {
    WarningCode code;
    Str subject; // the shortcode, block or host concerned, if the remedy names one
    Str message;
    WarningCode former; // under which an earlier release reported the same thing, so that `allow` still covers it
} Warning;

typedef struct {
    Arena *arena;
    VEC(Warning) list;
    size_t counts[WARNING_CODE_COUNT];
} Warnings;

// A repeat of a warning is left out, and after many of one kind a last one says that there are more.
void warn(Warnings *warnings, WarningCode code, Str subject, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
void warn_formerly(Warnings *warnings, WarningCode code, WarningCode former, Str subject, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

#define NO_SUBJECT ((Str){0})
#define SNIPPET(s) STR_ARG(utf8_truncate((s), 160)), (s).len > 160 ? "…" : "" // for "%.*s%s"
