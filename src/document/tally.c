#include "document/tally.h"

#include "document/runs.h"

// Takes back what was counted of the blanks that start in the sixteen bytes from `at` on.
static void take_back_blanks(Tally *tally, Str text, size_t at, Lanes bytes)
{
    for (LaneMask doubts = may_start_blank(text, at, bytes); lanes_any(doubts);) {
        const size_t lane = lanes_first(doubts);
        doubts[lane] = 0;
        size_t end = at + lane;
        if (!rune_is_blank(utf8_next(text, &end)))
            continue;
        tally->bytes -= end - (at + lane);
        for (size_t i = at + lane; i < end; i++)
            tally->sum -= (unsigned char)text.ptr[i];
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
        for (size_t i = start; i < end && lanes_any(has_doubt); i += LANE_COUNT)
            take_back_blanks(tally, text, i, lanes_at(text, i, ' '));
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
