#include "base/diagnostics.h"

enum { LONGEST_MESSAGE = 1200, LONGEST_SUBJECT = 100, MOST_OF_A_KIND = 200 };

static const struct {
    const char *name;
    Severity severity;
} CODES[WARNING_CODE_COUNT] = {
    [WARN_POST_FAILED] = {"post-failed", SEVERITY_LOSS},
    [WARN_CONFLICT] = {"conflict", SEVERITY_ACTION},
    [WARN_DOWNLOAD_FAILED] = {"download-failed", SEVERITY_LOSS},
    [WARN_EXPORT_CUT_OFF] = {"export-cut-off", SEVERITY_LOSS},
    [WARN_XML_REPAIRED] = {"xml-repaired", SEVERITY_NOTE},
    [WARN_DUPLICATE_ID] = {"duplicate-id", SEVERITY_NOTE},
    [WARN_FILE_NOT_FOUND] = {"file-not-found", SEVERITY_PRIVACY},
    [WARN_PRIVATE_COPY] = {"private-copy", SEVERITY_PRIVACY},
    [WARN_AMBIGUOUS_FILE] = {"ambiguous-file", SEVERITY_ACTION},
    [WARN_SECOND_FILE] = {"second-file", SEVERITY_ACTION},
    [WARN_NO_DATE] = {"no-date", SEVERITY_ACTION},
    [WARN_UNKNOWN_STATUS] = {"unknown-status", SEVERITY_ACTION},
    [WARN_UNMATCHED_NAME] = {"unmatched-name", SEVERITY_PRIVACY},
    [WARN_NAME_COLLISION] = {"name-collision", SEVERITY_NOTE},
    [WARN_UNKNOWN_SHORTCODE] = {"unknown-shortcode", SEVERITY_ACTION},
    [WARN_MEMBERS_ONLY] = {"members-only", SEVERITY_PRIVACY},
    [WARN_DROPPED_BLOCK] = {"dropped-block", SEVERITY_LOSS},
    [WARN_DROPPED_SHORTCODE] = {"dropped-shortcode", SEVERITY_LOSS},
    [WARN_DROPPED_SCRIPT] = {"dropped-script", SEVERITY_LOSS},
    [WARN_DROPPED_FORM] = {"dropped-form", SEVERITY_LOSS},
    [WARN_DROPPED_ELEMENT] = {"dropped-element", SEVERITY_LOSS},
    [WARN_MISSING_REFERENCE] = {"missing-reference", SEVERITY_LOSS},
    [WARN_EMBED_AS_LINK] = {"embed-as-link", SEVERITY_NOTE},
    [WARN_HIDDEN_CONTENT] = {"hidden-content", SEVERITY_PRIVACY},
    [WARN_MARKUP_IN_CODE] = {"markup-in-code", SEVERITY_LOSS},
    [WARN_MATH] = {"math", SEVERITY_ACTION},
    [WARN_TYPED_MATH] = {"typed-math", SEVERITY_ACTION},
    [WARN_TYPED_FOOTNOTE] = {"typed-footnote", SEVERITY_NOTE},
    [WARN_HTML_FALLBACK] = {"html-fallback", SEVERITY_NOTE},
    [WARN_TEXT_DIFFERS] = {"text-differs", SEVERITY_LOSS},
    [WARN_DEAD_LINK] = {"dead-link", SEVERITY_ACTION},
    [WARN_UNSAFE_URL] = {"unsafe-url", SEVERITY_ACTION},
    [WARN_MISSING_MEDIA] = {"missing-media", SEVERITY_ACTION},
    [WARN_MEDIA_COLLISION] = {"media-collision", SEVERITY_ACTION},
    [WARN_OTHER_HOST] = {"other-host", SEVERITY_ACTION},
    [WARN_REDIRECT_SKIPPED] = {"redirect-skipped", SEVERITY_ACTION},
    [WARN_HIDDEN_FROM_VISITORS] = {"hidden-from-visitors", SEVERITY_PRIVACY},
    [WARN_POSSIBLY_RESTRICTED] = {"possibly-restricted", SEVERITY_PRIVACY},
    [WARN_TIME_WINDOW] = {"time-window", SEVERITY_ACTION},
    [WARN_CONTENT_LEFT_OUT] = {"content-left-out", SEVERITY_LOSS},
    [WARN_OTHER_LANGUAGES] = {"other-languages", SEVERITY_LOSS},
    [WARN_STORED_MARKUP] = {"stored-markup", SEVERITY_ACTION},
    [WARN_FILE_STAYED] = {"file-stayed", SEVERITY_NOTE},
    [WARN_FILE_LEFT_BEHIND] = {"file-left-behind", SEVERITY_ACTION},
    [WARN_FILLED_FROM_LIVE_SITE] = {"filled-from-live-site", SEVERITY_NOTE},
    [WARN_LIVE_SITE_DIFFERS] = {"live-site-differs", SEVERITY_LOSS},
    [WARN_FURNITURE_LEFT_OUT] = {"furniture-left-out", SEVERITY_NOTE},
    [WARN_DEAD_ANCHOR] = {"dead-anchor", SEVERITY_NOTE},
    [WARN_POST_LIST] = {"post-list", SEVERITY_NOTE},
    [WARN_UNKNOWN_BLOCK] = {"unknown-block", SEVERITY_NOTE},
};

const char *warning_name(WarningCode code)
{
    return CODES[code].name;
}

Severity warning_severity(WarningCode code)
{
    return CODES[code].severity;
}

const char *severity_name(Severity severity)
{
    static const char *const NAMES[SEVERITY_COUNT] = {[SEVERITY_PRIVACY] = "privacy",
                                                      [SEVERITY_LOSS] = "loss",
                                                      [SEVERITY_ACTION] = "action",
                                                      [SEVERITY_NOTE] = "note"};
    return NAMES[severity];
}

// These notes are older than severities, and scripts rely on their failing a run.
bool warning_fails_strict(WarningCode code)
{
    return warning_severity(code) != SEVERITY_NOTE || code == WARN_XML_REPAIRED || code == WARN_DUPLICATE_ID ||
           code == WARN_NAME_COLLISION || code == WARN_EMBED_AS_LINK || code == WARN_TYPED_FOOTNOTE ||
           code == WARN_HTML_FALLBACK;
}

Warning warning_copy(Arena *arena, const Warning *warning)
{
    Warning copy = *warning;
    copy.subject = str_copy(arena, warning->subject);
    copy.message = str_copy(arena, warning->message);
    if (warning->link) {
        DeadLink *link = NEW(arena, DeadLink);
        *link = (DeadLink){str_share(arena, warning->link->url, copy.message), warning->link->is_cut,
                           str_share(arena, warning->link->nearest, copy.message)};
        copy.link = link;
    }
    return copy;
}

void error_set(Error *error, const char *format, ...)
{
    if (failed(error))
        return;
    va_list arguments;
    va_start(arguments, format);
    error->message = printable(error->arena, str_vformat(error->arena, format, arguments), LONGEST_MESSAGE);
    va_end(arguments);
}

// Repeats are not told apart here, so the number may be too high.
static Str unlisted_text(const Warnings *warnings, WarningCode code)
{
    return str_format(warnings->arena,
                      "up to %zu more of this kind are not listed; settle these and run again to see them",
                      warnings->counts[code] - MOST_OF_A_KIND);
}

static void count_unlisted(Warnings *warnings, WarningCode code)
{
    size_t last = warnings->list.len - 1;
    while (warnings->list.items[last].code != code)
        last--;
    warnings->counts[code]++;
    warnings->list.items[last].message = unlisted_text(warnings, code);
}

static void add_warning(Warnings *warnings, Warning warning)
{
    for (size_t i = 0; i < warnings->list.len; i++)
        if (warnings->list.items[i].code == warning.code && str_eq(warnings->list.items[i].message, warning.message))
            return;
    if (warnings->counts[warning.code]++ == MOST_OF_A_KIND) {
        warning.message = unlisted_text(warnings, warning.code);
        warning.link = NULL;
    }
    warning.subject = printable(warnings->arena, warning.subject, LONGEST_SUBJECT);
    PUSH(warnings->arena, &warnings->list, warning);
}

__attribute__((format(printf, 3, 0))) static void vwarn(Warnings *warnings, Warning warning, const char *format,
                                                        va_list arguments)
{
    if (warnings->counts[warning.code] > MOST_OF_A_KIND) {
        count_unlisted(warnings, warning.code);
        return;
    }
    warning.message = printable(warnings->arena, str_vformat(warnings->arena, format, arguments), LONGEST_MESSAGE);
    add_warning(warnings, warning);
}

void warn(Warnings *warnings, WarningCode code, Str subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vwarn(warnings, warning_new(code, subject), format, arguments);
    va_end(arguments);
}

void warn_with(Warnings *warnings, Warning warning, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vwarn(warnings, warning, format, arguments);
    va_end(arguments);
}
