// The audit against a renderer that is broken on purpose.
#include "wordpress/audit.h"

#include "check.h"
#include "wordpress/render.h"

static const char STORED[] =
    "<!-- wp:paragraph --><p>We hire out <em>rowing boats</em> by the hour.</p><!-- /wp:paragraph -->"
    "<!-- wp:image --><figure><img src=\"/wp-content/uploads/deck.jpg\"></figure><!-- /wp:image -->"
    "<!-- wp:code --><pre><code>row(boat, gently);</code></pre><!-- /wp:code -->";

// Takes `dropped` out of the rendered HTML, and expects that one warning, or none.
static void check_audit(const char *dropped, const char *expected)
{
    Fixture fixture;
    fixture_open(&fixture, "plain", "");
    fixture.item.content = str_of(STORED);
    const Str html = str_replace(&fixture.arena, render_post(&fixture.page).text, str_of(dropped), S(""));
    Document document;
    assert_true(fixture_build(&fixture, html, &document));
    audit_post(&fixture.page, &document, S(""));
    if (expected) {
        assert_int_equal(fixture.warnings.list.len, 1);
        assert_int_equal(fixture.warnings.list.items[0].code, WARN_CONTENT_LEFT_OUT);
        assert_text(&fixture.arena, fixture.warnings.list.items[0].message, expected);
    } else {
        assert_int_equal(fixture.warnings.list.len, 0);
    }
    fixture_close(&fixture);
}

static void lost_markup_is_no_loss(void **state)
{
    (void)state;
    check_audit("<em>", NULL);
}

static void a_dropped_node_is_caught(void **state)
{
    (void)state;
    check_audit("<em>rowing boats</em>", "text in the block paragraph is left out: \"rowing boats\"");
    check_audit("<img src=\"/wp-content/uploads/deck.jpg\">", "a file in the block image is left out: \"deck.jpg\"");
    check_audit("row(boat, gently);", "text in the block code is left out: \"row(boat, gently);\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(lost_markup_is_no_loss),
                                       cmocka_unit_test(a_dropped_node_is_caught)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
