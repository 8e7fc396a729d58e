#include "report/warning_kinds.h"

#include <assert.h>

static const WarningKind KINDS[WARNING_CODE_COUNT] = {
    [WARN_POST_FAILED] = {"posts that could not be converted",
                          "Mend the post in WordPress and export again, or leave it out with select.exclude.ids.",
                          NULL},
    [WARN_CONFLICT] = {"files changed both here and in WordPress",
                       "Bring what you want of the new version into the file, then run with --keep-edits=ID; or take "
                       "it whole with --force=ID.",
                       NULL},
    [WARN_DOWNLOAD_FAILED] = {"files that could not be fetched",
                              "Run with --download again, or take the files from a copy with --uploads.", NULL},
    [WARN_EXPORT_CUT_OFF] = {"exports that end too early", "Export again, in parts if the server times out.", NULL},
    [WARN_XML_REPAIRED] = {"places where the XML was repaired", "Look at the lines named; nothing else is needed.",
                           NULL},
    [WARN_DUPLICATE_ID] = {"ids that several posts share",
                           "Each counts as a post of its own. Links by id lead to the first.", NULL},
    [WARN_FILE_NOT_FOUND] =
        {"posts that are no longer public, and whose file was not there to remove",
         "It was looked for in the whole site. If it is there under another id or none, remove it yourself.", NULL},
    [WARN_PRIVATE_COPY] =
        {"copies of posts that are no longer public",
         "Remove the file. If it is a post of your own, take the WordPress id out of its front matter.", NULL},
    [WARN_AMBIGUOUS_FILE] =
        {"files that may be a post whose own file is missing",
         "Leave the id in one file alone. If that is not enough, give that file the missing one's name for one run.",
         NULL},
    [WARN_FILE_STAYED] = {"edited files that stayed where they were, although their path has changed",
                          "Run with --merge, which moves them unless they clash; or move them yourself.",
                          "merge: true"},
    [WARN_FILE_LEFT_BEHIND] = {"your own files that stayed when the post that uses them moved",
                               "Move each into the post's new folder. Later runs do not repeat this.", NULL},
    [WARN_SECOND_FILE] = {"second files of a post, which no run updates",
                          "Bring any edits into the post's own file, and remove the other. If it is a post of your "
                          "own, take the WordPress id out of its front matter.",
                          NULL},
    [WARN_NO_DATE] = {"posts without a date",
                      "Give the post a date, or the mapping a default: {date|default:2000-01-01}.", NULL},
    [WARN_UNKNOWN_STATUS] = {"posts withheld for a status that WordPress does not have",
                             "Name the status in --status to convert them.", NULL},
    [WARN_UNMATCHED_NAME] = {"authors, terms or ids in the mapping that the export lacks",
                             "Correct the name under select or restricted, or it holds nothing back.", NULL},
    [WARN_NAME_COLLISION] = {"posts renamed because their name was taken",
                             "Change the slug in WordPress if the id in the name bothers you.", NULL},
    [WARN_UNKNOWN_SHORTCODE] =
        {"shortcodes left as text",
         "Give each a rule: keep, drop, code, hidden or a template. Take care with one that encloses text, which a "
         "plugin may have hidden: unwrap it only if you see that text on the old site while logged out.",
         "shortcodes:\n  @: keep"},
    [WARN_MEMBERS_ONLY] =
        {"members-only passages left out",
         "They stay out, since a static site has no login. Check that each post makes sense without them.", NULL},
    [WARN_DROPPED_BLOCK] = {"widget blocks left out", "Rebuild them in the theme, or give each a rule.",
                            "blocks:\n  @: drop"},
    [WARN_DROPPED_SHORTCODE] = {"widgets of shortcodes or page builders left out",
                                "Rebuild them in the theme, or give each a rule.", "shortcodes:\n  @: drop"},
    [WARN_DROPPED_SCRIPT] = {"scripts, handlers and javascript: links left out",
                             "Script elements can be kept, if you trust every post.", "body:\n  scripts: html"},
    [WARN_DROPPED_FORM] = {"forms left out", "A static site needs a form service for these.", NULL},
    [WARN_DROPPED_ELEMENT] = {"styles, drawings and broken markup left out",
                              "Add what matters back by hand; a re-run keeps your edit.", NULL},
    [WARN_MISSING_REFERENCE] = {"attachments, patterns or tables that the export lacks",
                                "Export \"All content\", and give every file of a split export.", NULL},
    [WARN_EMBED_AS_LINK] = {"embeds that became links", "A template can put a component in their place.", NULL},
    [WARN_HIDDEN_CONTENT] = {"hidden passages that now show", "Delete them if readers should not see them.", NULL},
    [WARN_MARKUP_IN_CODE] = {"links or tags inside code that a fence cannot hold",
                             "Compare the code with the original.", NULL},
    [WARN_MATH] = {"posts with formulas, which need a typesetter",
                   "Add KaTeX or MathJax to the site; if a Markdown plugin reads them, write them unescaped.",
                   "body:\n  math: raw"},
    [WARN_TYPED_MATH] = {"posts with text that looks like TeX", "Turn it into formulas if a plugin typeset it.",
                         "body:\n  typed_math: true"},
    [WARN_TYPED_FOOTNOTE] = {"posts with text in double parentheses", "Turn it into footnotes if a plugin did.",
                             "body:\n  typed_footnotes: true"},
    [WARN_HTML_FALLBACK] = {"blocks written as HTML after the self-check",
                            "They read as they did. Please report the post as a bug.", NULL},
    [WARN_TEXT_DIFFERS] = {"posts whose text differs from the original",
                           "Compare the post with the original, and please report it as a bug.", NULL},
    [WARN_DEAD_LINK] = {"links to the old site that lead nowhere in the new one",
                        "Mend the link, give archives a route, or rewrite the URL.", NULL},
    [WARN_DEAD_ANCHOR] = {"links to a place that their post does not have",
                          "They open the post at its top. Mend the link, or give its target that id.", NULL},
    [WARN_UNSAFE_URL] = {"URLs that the generator cannot take as they are", "Check that the link or image still works.",
                         NULL},
    [WARN_MISSING_MEDIA] = {"media files that are not in the site yet", "Run again with --uploads PATH or --download.",
                            NULL},
    [WARN_MEDIA_COLLISION] = {"media files whose names differ only by case",
                              "Rename one of them before using the site on macOS or Windows.", NULL},
    [WARN_OTHER_HOST] = {"other hosts that may be this site's former address",
                         "List the host if its uploads are yours.", "media:\n  hosts: [@]"},
    [WARN_REDIRECT_SKIPPED] = {"redirects that a server's format cannot express",
                               "They are in redirects.json; the server needs a function or a rule for them.", NULL},
    [WARN_HIDDEN_FROM_VISITORS] = {"passages that visitors could not see, left out",
                                   "Check that each was meant to be hidden, and that its post makes sense without it.",
                                   NULL},
    [WARN_POSSIBLY_RESTRICTED] = {"published posts or passages that a plugin may have hidden",
                                  "Look at each on the old site while logged out, and add a rule for what it hides.",
                                  NULL},
    [WARN_TIME_WINDOW] = {"passages shown only for a time, which now show for good", "Delete each when its time is up.",
                          NULL},
    [WARN_CONTENT_LEFT_OUT] = {"text or pictures that are stored and were not converted",
                               "Give the block or shortcode a rule, or add the content back by hand.", NULL},
    [WARN_OTHER_LANGUAGES] = {"texts whose other languages are left out",
                              "Convert once more for each, into a folder of its own, with --set language=CODE.", NULL},
    [WARN_STORED_MARKUP] = {"posts stored as Markdown or Textile",
                            "Markdown can be converted as such. Textile needs mending by hand.",
                            "body:\n  stored: auto"},
    [WARN_POST_LIST] = {"lists of posts that no longer update themselves",
                        "Keep each up by hand, or let the theme make it.", NULL},
    [WARN_FILLED_FROM_LIVE_SITE] = {"unknown shortcodes and blocks, replaced by what visitors saw",
                                    "Check how each reads, and give it a rule if it could read better.", NULL},
    [WARN_LIVE_SITE_DIFFERS] = {"things that visitors saw and that the export does not hold",
                                "Copy each from the old site if you want it.", NULL},
    [WARN_FURNITURE_LEFT_OUT] = {"share buttons, related posts and the like, left out",
                                 "If any is your own text, convert an export together with the snapshot.", NULL},
    [WARN_UNKNOWN_BLOCK] = {"blocks of unknown plugins, shown from what they stored",
                            "Check how each reads, and give it a rule if it could read better.", NULL},
};

const WarningKind *warning_kind(WarningCode code)
{
    return &KINDS[code];
}

WarningRanking warning_ranking(void)
{
    static const Severity GRAVEST_FIRST[] = {SEVERITY_PRIVACY, SEVERITY_LOSS, SEVERITY_ACTION, SEVERITY_NOTE};
    // What may have been published by mistake comes before what was safely left out.
    static const WarningCode LEADING[] = {WARN_POSSIBLY_RESTRICTED, WARN_HIDDEN_CONTENT};
    WarningRanking ranking = {0};
    bool is_ranked[WARNING_CODE_COUNT] = {0};
    size_t count = 0;
    for (size_t i = 0; i < COUNT(LEADING); i++) {
        ranking.codes[count++] = LEADING[i];
        is_ranked[LEADING[i]] = true;
    }
    for (size_t i = 0; i < COUNT(GRAVEST_FIRST); i++)
        for (WarningCode code = 0; code < WARNING_CODE_COUNT; code++)
            if (warning_severity(code) == GRAVEST_FIRST[i] && !is_ranked[code])
                ranking.codes[count++] = code;
    assert(count == WARNING_CODE_COUNT);
    return ranking;
}
