// Any HTML becomes a tree with the same text, and Markdown that reads back as that tree, in every dialect.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Fixture fixture = {.error = {.arena = &fixture.arena}, .warnings = {.arena = &fixture.arena}};
    fixture.mapping.body = (BodyRules){.dialect = (DialectName)(size % (DIALECT_ELEVENTY + 1)),
                                       .captions.kind = size % 5 ? FORM_MARKDOWN : FORM_HTML};
    markdown_parser_open(&fixture.parser);
    Document document;
    if (fixture_build(&fixture, as_field(&fixture.arena, data, size), &document))
        require(utf8_valid(fixture_write(&fixture, &document, NULL)));
    require(fixture.warnings.counts[WARN_TEXT_DIFFERS] == 0 && fixture.warnings.counts[WARN_HTML_FALLBACK] == 0);
    fixture_close(&fixture);
    return 0;
}
