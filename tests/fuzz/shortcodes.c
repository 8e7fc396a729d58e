// Shortcodes, with the code and formulas that are lifted before them, all the way to Markdown.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Fixture fixture;
    fixture_open(&fixture, "plain",
                 size % 2 ? ""
                          : "shortcodes={a: unwrap, b: code, t: '<t v=\"{attr.0}\">{content}</t>'}\nbody={typed_math: "
                            "true, typed_footnotes: true}");
    require(utf8_valid(fixture_convert(&fixture, as_field(&fixture.arena, data, size))));
    require(fixture.warnings.counts[WARN_TEXT_DIFFERS] == 0);
    fixture_close(&fixture);
    return 0;
}
