#include "check.h"
#include "html/dom.h"

static void outline(Buf *out, const Node *parent)
{
    for (const Node *node = parent->first; node; node = node->next) {
        if (node->kind == NODE_TEXT)
            buf_add(out, node->text);
        if (node->kind != NODE_ELEMENT)
            continue;
        buf_format(out, "%.*s(", STR_ARG(node->name));
        outline(out, node);
        buf_char(out, ')');
    }
}

static Str parsed(Arena *arena, Str html)
{
    Buf out = buf_new(arena);
    outline(&out, dom_parse(arena, html_of(html), &(Warnings){.arena = arena}, &(Error){.arena = arena}));
    return buf_str(&out);
}

static void broken_html_is_mended_as_a_browser_mends_it(void **state)
{
    CHECK_PAIRS(parsed, {"<p><b>1</p><p>2</b>3", "p(b(1))p(b(2)3)"}, {"<b>1<p>2</b>3</p>", "b(1)p(b(2)3)"},
                {"<b>1<i>2</b>3</i>", "b(1i(2))i(3)"}, {"<a>1<a>2", "a(1)a(2)"}, {"1</p>2</br>3", "1p()2br()3"},
                {"<p>1<figure>2</figure>", "p(1)figure(2)"}, {"<ul><li>1<li>2</ul>", "ul(li(1)li(2))"},
                {"<table>1<td>2<td>3<tr><td>4</table>", "1table(tbody(tr(td(2)td(3))tr(td(4))))"},
                {"<b><table><td></b>1</table>2", "b(table(tbody(tr(td(1))))2)"}, {"<h1>1<h2>2</h1>3", "h1(1)h2(2)3"},
                {"<script></div></script>1", "script()1"}, {"<source>1</body><o:p>2</o:p>", "source()1o:p(2)"},
                {"<span><div>1</span>2</div>", "span(div(12))"}, {"<td>1</td>", "1"}, {"1 < 2 <3", "1 < 2 <3"},
                {"<ruby>1<rp>2<rt>3<rp>4</ruby>", "ruby(1rp(2)rt(3)rp(4))"}, {"<nobr>1<nobr>2", "nobr(1)nobr(2)"},
                {"<p><b>1</p><meta>2", "p(b(1))meta()b(2)"}, {"<b><i><u><p>1</b>2", "b(i(u()))i(u(p(b(1)2)))"});
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(broken_html_is_mended_as_a_browser_mends_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
