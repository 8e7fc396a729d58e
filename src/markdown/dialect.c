#include "markdown/dialect.h"

static const Dialect DIALECTS[] = {
    [DIALECT_PLAIN] = {.tilde = "\\~", .always_escaped = "", .bare_urls = URLS_STOPPED_BY_BACKSLASH},
    [DIALECT_NUXT] = {.tilde = "\\~",
                      .always_escaped = "[]{",
                      .bare_urls = URLS_STOPPED_BY_COMMENT,
                      .file_link_suffix = "{external}",
                      .has_components = true,
                      .decodes_links = true},
    [DIALECT_HUGO] = {.tilde = "\\~",
                      .always_escaped = "",
                      .bare_urls = URLS_STOPPED_BY_BACKSLASH,
                      .drawn_language = "goat",
                      .has_definition_lists = true,
                      .has_heading_ids = true,
                      .runs_shortcodes = true,
                      .loses_escapes_in_alt = true},
    [DIALECT_JEKYLL] = {.tilde = "&#126;",
                        .always_escaped = "|[]",
                        .has_definition_lists = true,
                        .has_heading_ids = true,
                        .is_kramdown = true},
    [DIALECT_ASTRO] = {.tilde = "\\~",
                       .always_escaped = "",
                       .bare_urls = URLS_STOPPED_BY_COMMENT,
                       .decodes_images = true},
    [DIALECT_ELEVENTY] = {.tilde = "\\~", .always_escaped = "", .loses_escapes_in_alt = true},
};

const Dialect *dialect_named(DialectName name)
{
    return &DIALECTS[name];
}
