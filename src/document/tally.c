#include "document/tally.h"

#include "document/runs.h"

void tally_text(Tally *tally, Str text)
{
    // This loop has no branch, so that the compiler takes many bytes at once.
    size_t characters = 0;
    uint64_t sum = 0;
    unsigned char all = 0;
    for (size_t at = 0; at < text.len; at++) {
        const unsigned char byte = (unsigned char)text.ptr[at];
        const unsigned char shows = (unsigned char)(byte - '!') <= '~' - '!';
        characters += shows;
        sum += (unsigned char)(byte & -shows);
        all |= byte;
    }
    for (size_t at = 0; all >= 0x80 && (at = str_skip(text, at, is_ascii)) < text.len;) {
        const Rune rune = utf8_decode(text, &at);
        const bool shows = !rune_is_blank(rune);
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
