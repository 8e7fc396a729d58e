#include "base/diagnostics.h"

enum { LONGEST_MESSAGE = 1200, LONGEST_SUBJECT = 100, MOST_OF_A_KIND = 200 };

static const WarningKind KINDS[WARNING_CODE_COUNT] = {
    [WARN_POST_FAILED] = {"post-failed", "posts that could not be converted",
                          "Mend the post in WordPress and export again, or leave it out with select.exclude.ids.",
                          NULL},
    [WARN_CONFLICT] =
        {"conflict", "files changed both here and in WordPress",
         "Merge the new version from .wxr2md/incoming/, then run with --keep-edits; or take it with --force.", NULL},
    [WARN_DOWNLOAD_FAILED] = {"download-failed", "files that could not be fetched",
                              "Run with --download again, or take the files from a copy with --uploads.", NULL},
    [WARN_EXPORT_CUT_OFF] = {"export-cut-off", "exports that end too early",
                             "Export again, in parts if the server times out.", NULL},
    [WARN_XML_REPAIRED] = {"xml-repaired", "places where the XML was repaired",
                           "Look at the lines named; nothing else is needed.", NULL},
    [WARN_DUPLICATE_ID] = {"duplicate-id", "ids that several posts share",
                           "Each counts as a post of its own. Links by id lead to the first.", NULL},
    [WARN_FILE_NOT_FOUND] = {"file-not-found",
                             "posts that are no longer public, and whose file was not there to remove",
                             "If you moved or renamed the file, remove it yourself.", NULL},
    [WARN_NO_DATE] = {"no-date", "posts without a date",
                      "Give the post a date, or the mapping a default: {date|default:2000-01-01}.", NULL},
    [WARN_UNKNOWN_STATUS] = {"unknown-status", "posts withheld for a status that WordPress does not have",
                             "Name the status in --status to convert them.", NULL},
    [WARN_UNMATCHED_NAME] = {"unmatched-name", "authors or terms in a selection that the export lacks",
                             "Correct the name under select, or it holds nothing back.", NULL},
    [WARN_NAME_COLLISION] = {"name-collision", "posts renamed because their name was taken",
                             "Change the slug in WordPress if the id in the name bothers you.", NULL},
    [WARN_UNKNOWN_SHORTCODE] = {"unknown-shortcode", "shortcodes left as text",
                                "Give each a rule: unwrap, drop, keep, code or a template.",
                                "shortcodes:\n  @: unwrap"},
    [WARN_MEMBERS_ONLY] = {"members-only", "members-only passages left out",
                           "Unwrap the shortcode to publish what it hides.", "shortcodes:\n  @: unwrap"},
    [WARN_DROPPED_BLOCK] = {"dropped-block", "widget blocks left out",
                            "Rebuild them in the theme, or give each a rule.", "blocks:\n  @: drop"},
    [WARN_DROPPED_SHORTCODE] = {"dropped-shortcode", "page builder widgets left out",
                                "Rebuild them in the theme, or give each a rule.", "shortcodes:\n  @: drop"},
    [WARN_DROPPED_SCRIPT] = {"dropped-script", "scripts, handlers and javascript: links left out",
                             "Script elements can be kept, if you trust every post.", "body:\n  scripts: html"},
    [WARN_DROPPED_FORM] = {"dropped-form", "forms left out", "A static site needs a form service for these.", NULL},
    [WARN_DROPPED_ELEMENT] = {"dropped-element", "styles, drawings and broken markup left out",
                              "Add what matters back by hand; a re-run keeps your edit.", NULL},
    [WARN_MISSING_REFERENCE] = {"missing-reference", "attachments, patterns or tables that the export lacks",
                                "Export \"All content\", and give every file of a split export.", NULL},
    [WARN_EMBED_AS_LINK] = {"embed-as-link", "embeds that became links",
                            "A template can put a component in their place.",
                            "body:\n  embeds:\n    other: '<my-embed url=\"{url}\"></my-embed>'"},
    [WARN_HIDDEN_CONTENT] = {"hidden-content", "hidden passages that now show",
                             "Delete them if readers should not see them.", NULL},
    [WARN_MARKUP_IN_CODE] = {"markup-in-code", "links or tags inside code that a fence cannot hold",
                             "Compare the code with the original.", NULL},
    [WARN_MATH] = {"math", "posts with formulas, which need a typesetter",
                   "Add KaTeX or MathJax to the site; if a Markdown plugin reads them, write them unescaped.",
                   "body:\n  math: raw"},
    [WARN_TYPED_MATH] = {"typed-math", "posts with text that looks like TeX",
                         "Turn it into formulas if a plugin typeset it.", "body:\n  typed_math: true"},
    [WARN_TYPED_FOOTNOTE] = {"typed-footnote", "posts with text in double parentheses",
                             "Turn it into footnotes if a plugin did.", "body:\n  typed_footnotes: true"},
    [WARN_HTML_FALLBACK] = {"html-fallback", "blocks written as HTML after the self-check",
                            "They read as they did. Please report the post as a bug.", NULL},
    [WARN_TEXT_DIFFERS] = {"text-differs", "posts whose text differs from the original",
                           "Compare the post with the original, and please report it as a bug.", NULL},
    [WARN_DEAD_LINK] = {"dead-link", "links to the old site that lead nowhere in the new one",
                        "Mend the link, give archives a route, or rewrite the URL.",
                        "rewrites:\n  urls:\n    - {match: '^https?://[^/]+/old-page/$', replace: /new-page/}"},
    [WARN_UNSAFE_URL] = {"unsafe-url", "URLs that the generator cannot take as they are",
                         "Check that the link or image still works.", NULL},
    [WARN_MISSING_MEDIA] = {"missing-media", "media files that are not in the site yet",
                            "Run again with --uploads PATH or --download.", NULL},
    [WARN_MEDIA_COLLISION] = {"media-collision", "media files whose names differ only by case",
                              "Rename one of them before using the site on macOS or Windows.", NULL},
    [WARN_OTHER_HOST] = {"other-host", "other hosts that may be this site's former address",
                         "List the host if its uploads are yours.", "media:\n  hosts: [@]"},
    [WARN_REDIRECT_SKIPPED] = {"redirect-skipped", "redirects that a server's format cannot express",
                               "They are in redirects.json; the server needs a function or a rule for them.", NULL},
};

const WarningKind *warning_kind(WarningCode code)
{
    return &KINDS[code];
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

void warn(Warnings *warnings, WarningCode code, Str subject, const char *format, ...)
{
    if (warnings->counts[code] > MOST_OF_A_KIND)
        return;
    Arena *arena = warnings->arena;
    va_list arguments;
    va_start(arguments, format);
    Str message = printable(arena, str_vformat(arena, format, arguments), LONGEST_MESSAGE);
    va_end(arguments);
    for (size_t i = 0; i < warnings->list.len; i++)
        if (warnings->list.items[i].code == code && str_eq(warnings->list.items[i].message, message))
            return;
    if (warnings->counts[code]++ == MOST_OF_A_KIND)
        message = S("there are more of this kind, which are not listed");
    PUSH(arena, &warnings->list, (Warning){code, printable(arena, subject, LONGEST_SUBJECT), message});
}
