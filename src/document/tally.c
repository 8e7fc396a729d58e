#include "document/tally.h"

void tally_text(Tally *tally, Str text)
{
    size_t characters = 0;
    uint64_t sum = 0;
    for (size_t at = 0; at < text.len;) {
        Rune rune = (unsigned char)text.ptr[at];
        if (rune < 0x80) {
            at++;
        } else {
            rune = utf8_next(text, &at);
            rune = rune == 0x200B || rune == 0xFEFF || (rune <= RUNE_IDEOGRAPHIC_SPACE && rune_is_space(rune)) ? ' ' : rune;
        }
        const bool shows = rune > ' ' && rune != 0x7F;
        characters += shows;
        sum += shows ? (uint64_t)rune : 0;
    }
    tally->characters += characters;
    tally->sum += sum;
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
