// The HTML report: a fixed page, and the JSON report as data that its script shows as text.
#include "report/page_files.h"
#include "report/report.h"

static void put_around(Buf *out, Str *page, const char *mark, Str insertion)
{
    const size_t at = str_find(*page, 0, str_of(mark));
    buf_add(out, str_slice(*page, 0, at));
    buf_add(out, insertion);
    *page = str_from(*page, at + strlen(mark));
}

void report_html(Buf *out, const Report *report)
{
    Buf json = buf_new(out->arena);
    report_json(&json, report, JSON_FOR_PAGE);
    Str page = PAGE_HTML;
    put_around(out, &page, "/* page.css */", PAGE_CSS);
    // With no `<` left in it, nothing in the data can end its element.
    put_around(out, &page, "/* data */", str_replace(out->arena, buf_str(&json), S("<"), S("\\u003c")));
    put_around(out, &page, "/* page.js */", PAGE_JS);
    buf_add(out, page);
}
