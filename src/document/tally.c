#include "document/tally.h"

#include "document/runs.h"

static void take_back_blank(Tally *tally, Str text, size_t at)
{
    size_t end = at;
    if (!rune_is_blank(utf8_next(text, &end)))
        return;
    tally->bytes -= end - at;
    for (; at < end; at++)
        tally->sum -= (unsigned char)text.ptr[at];
}

// Those outside ASCII, and DEL, were counted as if they showed.
static void take_back_blanks(Tally *tally, Str text, size_t from, size_t to)
{
    for (size_t at = from; at < to; at += LANE_COUNT) {
        LaneMask doubts = may_start_blank(text, at, lanes_at(text, at, ' '));
        while (lanes_any(doubts)) {
            const size_t lane = lanes_first(doubts);
            take_back_blank(tally, text, at + lane);
            doubts[lane] = 0;
        }
    }
}

void tally_text(Tally *tally, Str text)
{
    for (size_t at = 0; at < text.len;) {
        Lanes counts = {0};
        LaneSum sum = {0};
        LaneMask has_doubt = {0};
        const size_t start = at;
        const size_t end = str_slice(text, 0, at + (size_t)MOST_LANE_ADDITIONS * LANE_COUNT).len;
        for (; at < end; at += LANE_COUNT) {
            const Lanes bytes = lanes_at(text, at, ' ');
            const Lanes shows = (Lanes)(bytes > ' ');
            counts -= shows;
            sum = lanes_add(sum, shows & bytes);
            has_doubt |= bytes >= 0x7F;
        }
        tally->bytes += lanes_total(lanes_add((LaneSum){0}, counts));
        tally->sum += lanes_total(sum);
        if (lanes_any(has_doubt))
            take_back_blanks(tally, text, start, end);
    }
}

void tally_dom(Tally *tally, const Node *root)
{
    for (const Node *node = root->first; node; node = node->next) {
        if (node->left_out)
            continue;
        if (node->kind == NODE_TEXT)
            tally_text(tally, node->text);
        tally_dom(tally, node);
    }
}

static void tally_block(Block *block, void *tally)
{
    if (block->kind == BLOCK_CODE)
        tally_text(tally, block->text);
    for (size_t i = 0; i < block->inlines.len; i++)
        if (block->inlines.items[i].kind == INLINE_TEXT)
            tally_text(tally, block->inlines.items[i].text);
}

Tally tally_document(const Document *document)
{
    Tally tally = {0};
    document_visit(document, tally_block, &tally);
    return tally;
}
