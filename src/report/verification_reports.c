#include "formats/emit.h"
#include "html/entities.h"
#include "report/page_files.h"
#include "report/verification.h"

enum { JSON_VERSION = 1 };

// GitHub cuts a job summary or a pull request at 65,536 characters.
enum { LINES_IN_MARKDOWN = 8, LONGEST_LINE = 500, LINES_IN_HTML = 2000 };

static void add_count(Arena *arena, Value *map, const char *key, size_t count)
{
    value_add(arena, map, str_of(key), value_int(arena, (int64_t)count));
}

static void add_place(Arena *arena, Value *map, const PublicPost *post, Str page, size_t page_count)
{
    value_add(arena, map, S("page"), value_nonempty(arena, page));
    if (page_count)
        add_count(arena, map, "pages", page_count);
    if (!post)
        return;
    value_add(arena, map, S("id"), value_id(arena, post->post->id));
    value_add(arena, map, S("title"), value_string(arena, post->title));
    value_add(arena, map, S("file"), value_string(arena, post->file));
}

static const Value *finding_value(Arena *arena, const Finding *finding)
{
    Value *map = value_map(arena);
    value_add(arena, map, S("code"), value_string(arena, str_of(finding_description(finding->kind)->name)));
    value_add(arena, map, S("subject"), value_string(arena, finding->subject));
    value_add(arena, map, S("message"), value_string(arena, finding_sentence(arena, finding)));
    add_place(arena, map, finding->post, finding->page, finding->page_count);
    value_add(arena, map, S("reported"), value_bool(finding->was_reported));
    value_add(arena, map, S("allowed"), value_bool(finding->is_allowed));
    return map;
}

static const Value *checked_value(Arena *arena, const CheckedCounts *checked)
{
    Value *map = value_map(arena);
    add_count(arena, map, "pages", checked->pages);
    add_count(arena, map, "files", checked->files);
    add_count(arena, map, "links", checked->links);
    add_count(arena, map, "posts", checked->posts);
    add_count(arena, map, "withheld_texts", checked->withheld_texts);
    add_count(arena, map, "addresses", checked->addresses);
    add_count(arena, map, "direct", checked->direct);
    add_count(arena, map, "redirected", checked->redirected);
    add_count(arena, map, "nearest", checked->nearest);
    return map;
}

void verification_json(Buf *out, const Findings *findings)
{
    Arena *arena = out->arena;
    Value *found = value_list(arena);
    for (size_t i = 0; i < findings->all.len; i++)
        value_append(arena, found, finding_value(arena, findings->all.items[i]));
    Value *hot_links = value_list(arena);
    for (size_t i = 0; i < findings->hot_links.len; i++) {
        const HotLink *link = &findings->hot_links.items[i];
        Value *map = value_map(arena);
        value_add(arena, map, S("url"), value_string(arena, link->url));
        add_place(arena, map, link->post, link->page, link->page_count);
        value_append(arena, hot_links, map);
    }
    Value *notes = value_list(arena);
    for (size_t i = 0; i < findings->notes.len; i++)
        value_append(arena, notes, value_string(arena, findings->notes.items[i]));
    Value *root = value_map(arena);
    add_count(arena, root, "version", JSON_VERSION);
    value_add(arena, root, S("built"), value_string(arena, findings->built));
    value_add(arena, root, S("passed"), value_bool(findings_pass(findings)));
    value_add(arena, root, S("checked"), checked_value(arena, &findings->checked));
    value_add(arena, root, S("findings"), found);
    value_add(arena, root, S("hot_links"), hot_links);
    value_add(arena, root, S("notes"), notes);
    emit(out, root, FORMAT_JSON);
}

// The findings of one kind, or the hot links.
typedef struct {
    Str heading;
    const char *advice;
    Strs lines;
    size_t left_out;
} Section;

typedef VEC(Section) Sections;

static Sections sections_of(Arena *arena, const Findings *findings, size_t most_lines)
{
    Sections sections = {0};
    for (size_t i = 0; i < findings->all.len; i++) {
        const Finding *finding = findings->all.items[i];
        const FindingDescription *kind = finding_description(finding->kind);
        if (i == 0 || findings->all.items[i - 1]->kind != finding->kind) {
            const Str counts = finding_counts_text(arena, findings_count(findings, finding->kind));
            PUSH(arena, &sections,
                 (Section){str_format(arena, "%s (%.*s)", kind->name, STR_ARG(counts)), .advice = kind->remedy});
        }
        Section *section = &LAST(&sections);
        if (section->lines.len < most_lines)
            PUSH(arena, &section->lines, finding_sentence(arena, finding));
        else
            section->left_out++;
    }
    if (findings->hot_links.len == 0)
        return sections;
    Section images = {str_format(arena, "Images from other sites (%zu)", findings->hot_links.len),
                      .advice = "These are no fault, and were not requested. They last as long as those sites keep "
                                "them; media.other_sites and --download make copies."};
    for (size_t i = 0; i < findings->hot_links.len && i < most_lines; i++)
        PUSH(arena, &images.lines, hot_link_sentence(arena, &findings->hot_links.items[i]));
    images.left_out = findings->hot_links.len - images.lines.len;
    PUSH(arena, &sections, images);
    return sections;
}

// In a code span nothing is a link, a mention or a tag.
static void put_code_line(Buf *out, const char *start, Str text)
{
    buf_format(out, "%s` %.*s `\n", start,
               STR_ARG(str_replace(out->arena, printable(out->arena, text, LONGEST_LINE), S("`"), S("'"))));
}

void verification_markdown(Buf *out, const Findings *findings)
{
    Arena *arena = out->arena;
    put_code_line(out, "## Verification of ", findings->title);
    buf_format(out, "\n**%.*s.**\n\n", STR_ARG(verification_verdict(arena, findings)));
    put_code_line(out, "- **Built** ", findings->built);
    const SummaryLines lines = verification_summary(arena, findings);
    for (size_t i = 0; i < lines.len; i++)
        buf_format(out, "- **%s** %.*s\n", lines.items[i].label, STR_ARG(lines.items[i].text));
    for (size_t i = 0; i < findings->notes.len; i++)
        put_code_line(out, "- **Note** ", findings->notes.items[i]);
    const Sections sections = sections_of(arena, findings, LINES_IN_MARKDOWN);
    for (size_t i = 0; i < sections.len; i++) {
        const Section *section = &sections.items[i];
        buf_format(out, "\n### %.*s\n\n%s\n\n", STR_ARG(section->heading), section->advice);
        for (size_t j = 0; j < section->lines.len; j++)
            put_code_line(out, "- ", section->lines.items[j]);
        if (section->left_out)
            buf_format(out, "- and %zu more\n", section->left_out);
    }
}

static void put_element(Buf *out, const char *name, Str text)
{
    buf_format(out, "<%s>", name);
    buf_html(out, text);
    buf_format(out, "</%s>\n", name);
}

static void put_html_section(Buf *out, const Section *section)
{
    enum { LINES_SHOWN_AT_ONCE = 20 };
    buf_format(out, "<details%s>", section->lines.len <= LINES_SHOWN_AT_ONCE ? " open" : "");
    put_element(out, "summary", section->heading);
    put_element(out, "p", str_of(section->advice));
    buf_text(out, "<ul>\n");
    for (size_t i = 0; i < section->lines.len; i++)
        put_element(out, "li", section->lines.items[i]);
    if (section->left_out)
        buf_format(out, "<li>and %zu more, which the JSON report lists</li>\n", section->left_out);
    buf_text(out, "</ul></details>\n");
}

void verification_html(Buf *out, const Findings *findings)
{
    Arena *arena = out->arena;
    buf_text(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
                  "style-src 'nonce-report'; base-uri 'none'; form-action 'none'\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta name=\"color-scheme\" content=\"light dark\">\n<link rel=\"icon\" href=\"data:,\">\n"
                  "<title>wxr2md verification</title>\n<style nonce=\"report\">\n");
    buf_add(out, PAGE_CSS);
    buf_text(out, "</style>\n</head>\n<body>\n");
    put_element(out, "h1", findings->title);
    put_element(out, "p", str_concat(arena, S("Verification of "), findings->built));
    buf_text(out, "<section>\n");
    put_element(out, "h2", verification_verdict(arena, findings));
    buf_text(out, "<dl id=\"totals\">\n");
    const SummaryLines lines = verification_summary(arena, findings);
    for (size_t i = 0; i < lines.len; i++) {
        buf_format(out, "<div><dt class=\"quiet\">%s</dt>", lines.items[i].label);
        put_element(out, "dd", lines.items[i].text);
        buf_text(out, "</div>\n");
    }
    buf_text(out, "</dl>\n");
    for (size_t i = 0; i < findings->notes.len; i++)
        put_element(out, "p", str_concat(arena, S("Note: "), findings->notes.items[i]));
    const Sections sections = sections_of(arena, findings, LINES_IN_HTML);
    for (size_t i = 0; i < sections.len; i++)
        put_html_section(out, &sections.items[i]);
    buf_text(out, "</section>\n</body>\n</html>\n");
}
