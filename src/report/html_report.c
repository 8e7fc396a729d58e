// The HTML report: a fixed page, with the JSON report and the previews as data that its script shows.
#include "report/page_files.h"
#include "report/previews.h"
#include "report/report.h"

static void put_around(Buf *out, Str *page, const char *mark, Str insertion)
{
    const size_t at = str_find(*page, 0, str_of(mark));
    buf_add(out, str_slice(*page, 0, at));
    buf_add(out, insertion);
    *page = str_from(*page, at + strlen(mark));
}

// With no `<` left in it, nothing in the data can end its element.
static Str as_data(const Buf *json)
{
    return str_replace(json->arena, buf_str(json), S("<"), S("\\u003c"));
}

void report_html(Buf *out, const Report *report)
{
    Buf json = buf_new(out->arena);
    report_json(&json, report, JSON_FOR_PAGE);
    Buf previews = buf_new(out->arena);
    previews_write(&previews, report->previews);
    Str page = PAGE_HTML;
    put_around(out, &page, "/* page.css */", PAGE_CSS);
    put_around(out, &page, "/* data */", as_data(&json));
    put_around(out, &page, "/* previews */", as_data(&previews));
    put_around(out, &page, "/* page.js */", PAGE_JS);
    buf_add(out, page);
}
