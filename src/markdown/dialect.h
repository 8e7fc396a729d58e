// How each generator's Markdown differs from CommonMark with GitHub's tables. Static memory.
#pragma once

#include "mapping/mapping.h"

typedef enum {
    URLS_STAY_TEXT,
    URLS_STOPPED_BY_BACKSLASH, // `https\://`
    URLS_STOPPED_BY_COMMENT,   // `https:<!---->//`
} BareUrls;

// A script that takes over the site's own links, and which must be told that one leads to a file.
typedef struct {
    const char *name;           // for messages
    const char *file_attribute; // keeps a link away from it
    const char *ignore_setting; // lists the folders whose links the build does not follow
} ClientRouter;

typedef struct {
    const char *tilde;            // how a literal one is written
    const char *always_escaped;   // beyond what CommonMark needs
    const ClientRouter *router;   // NULL if links are left to the browser
    const char *file_link_suffix; // the router's file attribute, as it follows a link in Markdown
    const char *drawn_language;   // a fence that becomes a picture
    BareUrls bare_urls;

    // Syntax that the generator adds, and which text must therefore not spell by accident.
    bool has_components;                // `:name`, and `:name:` for an emoji
    bool has_definition_lists;          // a line that starts with a colon
    bool has_heading_ids;               // `{#id}`
    bool has_attribute_lists;           // `{: name="value"}`
    bool has_double_dollar_math;        // `$$`, for formulas within a line too
    bool has_end_of_block_marker;       // a line that holds only `^`
    bool has_table_separators_anywhere; // any row of only `-`, `+`, `=` and `:`
    bool runs_shortcodes;               // `{{<`, `{{%` and the more tag, in code too

    // What the generator does otherwise than CommonMark.
    bool generates_heading_ids;      // from a heading's text, where the heading names none
    bool ignores_list_start;         // a list starts at 1 unless an attribute list says otherwise
    bool joins_lists_of_either_kind; // numbers that follow bullets may continue the same list
    bool keeps_pipe_escape_in_code;  // in a table's cell, code shows the backslash of `\|`
    bool needs_br_in_inline_tags;    // a backslash breaks no line between inline tags
    bool ignores_markdown_in_u_mark_kbd;
    bool loses_escapes_in_alt;
    bool decodes_links;  // and fails on escapes that are not UTF-8
    bool decodes_images; // the same, but only for Markdown's own
} Dialect;

const Dialect *dialect_named(DialectName name);
