#include "markdown/dialect.h"

static const ClientRouter NUXT_ROUTER = {"Nuxt", "external", "nitro.prerender.ignore"};

static const Dialect DIALECTS[] = {
    [DIALECT_PLAIN] = {.tilde = "\\~", .always_escaped = "", .bare_urls = URLS_STOPPED_BY_BACKSLASH},
    [DIALECT_NUXT] = {.tilde = "\\~",
                      .always_escaped = "[]{",
                      .bare_urls = URLS_STOPPED_BY_COMMENT,
                      .router = &NUXT_ROUTER,
                      .file_link_suffix = "{external}",
                      .has_components = true,
                      .generates_heading_ids = true,
                      .decodes_links = true},
    [DIALECT_HUGO] = {.tilde = "\\~",
                      .always_escaped = "",
                      .bare_urls = URLS_STOPPED_BY_BACKSLASH,
                      .drawn_language = "goat",
                      .has_definition_lists = true,
                      .has_heading_ids = true,
                      .runs_shortcodes = true,
                      .generates_heading_ids = true,
                      .loses_escapes_in_alt = true},
    [DIALECT_JEKYLL] = {.tilde = "&#126;",
                        .always_escaped = "|[]",
                        .has_definition_lists = true,
                        .has_heading_ids = true,
                        .has_attribute_lists = true,
                        .has_double_dollar_math = true,
                        .has_end_of_block_marker = true,
                        .has_table_separators_anywhere = true,
                        .generates_heading_ids = true,
                        .ignores_list_start = true,
                        .joins_lists_of_either_kind = true,
                        .keeps_pipe_escape_in_code = true,
                        .needs_br_in_inline_tags = true,
                        .ignores_markdown_in_u_mark_kbd = true},
    [DIALECT_ASTRO] = {.tilde = "\\~",
                       .always_escaped = "",
                       .bare_urls = URLS_STOPPED_BY_COMMENT,
                       .generates_heading_ids = true,
                       .decodes_images = true},
    [DIALECT_ELEVENTY] = {.tilde = "\\~", .always_escaped = "", .loses_escapes_in_alt = true},
};

const Dialect *dialect_named(DialectName name)
{
    return &DIALECTS[name];
}
