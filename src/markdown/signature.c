// The parts of a signature, and the signature of a tree.
#include "markdown/signature.h"

#include "base/url.h"
#include "document/runs.h"
#include "markdown/spans.h"

// Text has no control characters, so they can mark the structure.
#define OPEN "\1"
#define CLOSE "\2"
#define STYLE "\3"
#define FIELD "\4"

void sign_block(Signature *signature, const char *name, Str detail)
{
    buf_text(&signature->text, OPEN);
    buf_text(&signature->text, name);
    buf_add(&signature->text, detail);
    buf_text(&signature->text, FIELD);
    signature->marks = (MarkSet){0};
    signature->link = S("");
}

void sign_end(Signature *signature, bool is_row)
{
    // An empty cell at the end of a row is the same as none.
    static const char EMPTY_CELL[] = OPEN "cell" FIELD CLOSE;
    while (is_row && str_ends(buf_str(&signature->text), EMPTY_CELL))
        signature->text.len -= strlen(EMPTY_CELL);
    buf_text(&signature->text, CLOSE);
}

// Twice, since the writer may have had to escape a `%`.
static Str decoded(Signature *signature, Str url)
{
    return percent_decode(signature->text.arena, percent_decode(signature->text.arena, url));
}

void sign_text(Signature *signature, Str text, MarkSet marks, Str url, Str title)
{
    const size_t words = skip_blank(text, 0);
    buf_add(&signature->text, str_slice(text, 0, words));
    if (words == text.len)
        return;
    const Str link = url.len ? str_concat(signature->text.arena, decoded(signature, url), title) : S("");
    if (marks.bits != signature->marks.bits || !str_eq(link, signature->link)) {
        buf_text(&signature->text, STYLE);
        buf_int(&signature->text, marks.bits, 1);
        buf_add(&signature->text, link);
        buf_text(&signature->text, FIELD);
        signature->marks = marks;
        signature->link = link;
    }
    buf_add(&signature->text, str_from(text, words));
}

void sign_image(Signature *signature, Str source, Str alt, Str link)
{
    const Str parts[] = {S("image"), decoded(signature, source), alt, decoded(signature, link)};
    for (size_t i = 0; i < COUNT(parts); i++) {
        buf_text(&signature->text, FIELD);
        buf_add(&signature->text, parts[i]);
    }
}

void sign_html(Signature *signature, Tally text)
{
    buf_format(&signature->text, OPEN "html %zu %u" CLOSE, text.bytes, (unsigned)text.sum);
}

static Str signed_text(const Inline *run)
{
    if (run_is_text_or_space(run))
        return run->text;
    if (run->kind == INLINE_BREAK)
        return S("\n");
    return STAND_IN;
}

static void sign_runs(const Writer *writer, Signature *signature, const Inlines *runs)
{
    for (size_t i = 0; i < runs->len; i++) {
        const Inline *run = &runs->items[i];
        const Link *link = run->style.link ? run->style.link : &(Link){0};
        if (run->kind == INLINE_IMAGE && writer->rules->images.kind != FORM_TEMPLATE)
            sign_image(signature, run->image->source.url, run->image->alt, link->url);
        else if (run->kind != INLINE_ANCHOR)
            sign_text(signature, signed_text(run), run->style.marks, link->url, link->title);
    }
}

static void tally_html(const Writer *writer, const Block *block, Tally *tally)
{
    if (is_templated(writer->rules, block) || block->kind == BLOCK_MATH) {
        tally_text(tally, STAND_IN);
        return;
    }
    tally_text(tally, block->text);
    for (size_t i = 0; i < block->inlines.len; i++) {
        const Inline *run = &block->inlines.items[i];
        if (run->kind == INLINE_TEXT)
            tally_text(tally, run->text);
        else if (run_is_opaque(run))
            tally_text(tally, STAND_IN);
    }
    for (size_t i = 0; i < block->children.len; i++)
        tally_html(writer, block->children.items[i], tally);
}

static void sign_tree(const Writer *writer, Signature *signature, const Block *block);

static void sign_children(const Writer *writer, Signature *signature, const Block *block)
{
    if (block->kind == BLOCK_TABLE && !block->children.items[0]->children.items[0]->cell.is_header) {
        sign_block(signature, "row", S(""));
        sign_end(signature, true);
    }
    for (size_t i = 0; i < block->children.len; i++) {
        if (block->kind != BLOCK_CELL) {
            sign_tree(writer, signature, block->children.items[i]);
            continue;
        }
        sign_text(signature, i ? S("\n") : S(""), (MarkSet){0}, S(""), S(""));
        sign_runs(writer, signature, &block->children.items[i]->inlines);
    }
}

static void sign_tree(const Writer *writer, Signature *signature, const Block *block)
{
    static const char *const NAMES[] = {
        [BLOCK_PARAGRAPH] = "paragraph", [BLOCK_HEADING] = "heading", [BLOCK_CODE] = "code",
        [BLOCK_MATH] = "paragraph",      [BLOCK_RULE] = "rule",       [BLOCK_PLAYER] = "paragraph",
        [BLOCK_QUOTE] = "quote",         [BLOCK_LIST] = "list",       [BLOCK_ITEM] = "item",
        [BLOCK_TABLE] = "table",         [BLOCK_ROW] = "row",         [BLOCK_CELL] = "cell",
        [BLOCK_FIGURE] = "paragraph"};
    const bool is_opaque = is_templated(writer->rules, block) || block->kind == BLOCK_MATH;
    if (!is_opaque && needs_html(writer->dialect, block)) {
        Tally text = {0};
        tally_html(writer, block, &text);
        sign_html(signature, text);
        return;
    }
    Str detail = S("");
    if (block->kind == BLOCK_HEADING || (block->kind == BLOCK_LIST && block->list.ordered))
        detail = str_format(writer->arena, "%lld",
                            block->kind == BLOCK_HEADING ? block->level : (long long)block->list.start);
    else if (block->kind == BLOCK_CODE &&
             (!writer->dialect->drawn_language || !str_is(block->language, writer->dialect->drawn_language)))
        detail = block->language;
    sign_block(signature, NAMES[block->kind], detail);
    if (is_opaque) {
        buf_add(&signature->text, STAND_IN);
    } else {
        buf_add(&signature->text, block->text);
        sign_runs(writer, signature, &block->inlines);
        sign_children(writer, signature, block);
    }
    sign_end(signature, block->kind == BLOCK_ROW);
}

Str signature_of_blocks(const Writer *writer, Block *const *blocks, size_t count)
{
    Signature signature = {.text = buf_new(writer->arena)};
    buf_reserve(&signature.text, writer->out.len + writer->out.len / 2);
    for (size_t i = 0; i < count; i++)
        sign_tree(writer, &signature, blocks[i]);
    return buf_str(&signature.text);
}
