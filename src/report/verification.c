#include "report/verification.h"

static Str counted(Arena *arena, size_t count, const char *one, const char *many)
{
    return str_format(arena, "%zu %s", count, count == 1 ? one : many);
}

Str verification_verdict(Arena *arena, const Findings *findings)
{
    const FindingCounts counts = findings_count(findings, FINDING_KIND_COUNT);
    if (counts.all == 0)
        return S("Passed: nothing is wrong");
    if (findings_pass(findings))
        return str_format(arena, "Passed: the mapping allows all that was found (%zu)", counts.all);
    return str_concat(arena, S("Failed: "), counted(arena, counts.all - counts.allowed, "finding", "findings"));
}

SummaryLines verification_summary(Arena *arena, const Findings *findings)
{
    const CheckedCounts *checked = &findings->checked;
    const size_t lacking =
        findings_count(findings, FINDING_MISSING_PAGE).all + findings_count(findings, FINDING_MISSING_TEXT).all;
    const SummaryLine all[] = {
        {"Read", str_format(arena, "%.*s and %.*s, with %.*s", STR_ARG(counted(arena, checked->pages, "page", "pages")),
                            STR_ARG(counted(arena, checked->files, "other file", "other files")),
                            STR_ARG(counted(arena, checked->links, "distinct link", "distinct links")))},
        {"Posts",
         str_format(arena, "%zu of %zu have a page with their text", checked->posts - lacking, checked->posts)},
        {"Addresses", str_format(arena, "%zu of %zu land: %zu directly, %zu by a redirect (%zu on the nearest page)",
                                 checked->direct + checked->redirected, checked->addresses, checked->direct,
                                 checked->redirected, checked->nearest)},
        {"Withheld", str_format(arena, "%.*s looked for, %zu found",
                                STR_ARG(counted(arena, checked->withheld_texts, "text", "texts")),
                                findings_count(findings, FINDING_WITHHELD_TEXT).all)},
    };
    SummaryLines lines = {0};
    for (size_t i = 0; i < COUNT(all); i++)
        PUSH(arena, &lines, all[i]);
    if (findings->hot_links.len)
        PUSH(arena, &lines,
             (SummaryLine){"Hot links", counted(arena, findings->hot_links.len, "image comes from another site",
                                                "images come from other sites")});
    return lines;
}

static void put_place(Buf *out, const PublicPost *post, Str page, size_t page_count)
{
    enum { LONGEST_TITLE = 80 };
    if (post)
        buf_format(out, ", in \"%.*s\" (%.*s)", STR_ARG(printable(out->arena, post->title, LONGEST_TITLE)),
                   STR_ARG(printable(out->arena, post->file, LONGEST_PATH)));
    else if (page.len)
        buf_format(out, ", at %.*s", STR_ARG(page));
    if (page_count > 1)
        buf_format(out, " and %.*s", STR_ARG(counted(out->arena, page_count - 1, "other page", "other pages")));
}

Str finding_sentence(Arena *arena, const Finding *finding)
{
    Buf out = buf_new(arena);
    buf_format(&out, "%.*s %.*s", STR_ARG(finding->subject), STR_ARG(finding->problem));
    put_place(&out, finding->post, finding->page, finding->page_count);
    if (finding->was_reported)
        buf_text(&out, "; the conversion reported it");
    if (finding->is_allowed)
        buf_text(&out, "; the mapping allows it");
    return buf_str(&out);
}

Str finding_counts_text(Arena *arena, FindingCounts counts)
{
    Buf out = buf_new(arena);
    buf_format(&out, "%zu", counts.all);
    if (counts.reported)
        buf_format(&out, ", %zu reported by the conversion", counts.reported);
    if (counts.allowed)
        buf_format(&out, ", %zu allowed", counts.allowed);
    return buf_str(&out);
}

Str hot_link_sentence(Arena *arena, const HotLink *link)
{
    Buf out = buf_new(arena);
    buf_add(&out, link->url);
    put_place(&out, link->post, link->page, link->page_count);
    return buf_str(&out);
}
