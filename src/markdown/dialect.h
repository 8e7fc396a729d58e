// How each generator's Markdown differs from CommonMark with GitHub's tables. Static memory.
#pragma once

#include "mapping/mapping.h"

typedef enum {
    URLS_STAY_TEXT,
    URLS_STOPPED_BY_BACKSLASH, // `https\://`
    URLS_STOPPED_BY_COMMENT,   // `https:<!---->//`
} BareUrls;

typedef struct {
    const char *tilde;          // how a literal one is written
    const char *always_escaped; // beyond what CommonMark needs
    BareUrls bare_urls;
    const char *file_link_suffix; // keeps a link to a file away from the client's router
    const char *drawn_language;   // a fence that becomes a picture
    bool has_components;          // `:name`, and `:name:` for an emoji
    bool has_definition_lists;    // a line that starts with a colon
    bool has_heading_ids;         // `{#id}`
    bool runs_shortcodes;         // `{{<`, `{{%` and the more tag, in code too
    bool is_kramdown;             // `{:`, `$$`, lists that always start at 1, no Markdown in `u`, `mark` and `kbd`
    bool loses_escapes_in_alt;
    bool decodes_links;  // and fails on escapes that are not UTF-8
    bool decodes_images; // the same, but only for Markdown's own
} Dialect;

const Dialect *dialect_named(DialectName name);
