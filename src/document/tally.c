#include "document/tally.h"

#include "document/runs.h"

void tally_text(Tally *tally, Str text)
{
    // This loop has no branch, so that the compiler takes many bytes at once.
    uint32_t bytes = 0;
    uint32_t sum = 0;
    unsigned char has_doubt = 0;
    for (size_t at = 0; at < text.len; at++) {
        const unsigned char byte = (unsigned char)text.ptr[at];
        const unsigned char shows = byte > ' ';
        bytes += shows;
        sum += (unsigned char)(byte & -shows);
        has_doubt |= may_start_blank(byte);
    }
    for (size_t at = 0; has_doubt && at < text.len; at = skip_words(text, at + 1)) {
        size_t end = at;
        if (!may_start_blank((unsigned char)text.ptr[at]) || !rune_is_blank(utf8_next(text, &end)))
            continue;
        bytes -= (uint32_t)(end - at);
        for (size_t i = at; i < end; i++)
            sum -= (unsigned char)text.ptr[i];
    }
    tally->bytes += bytes;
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
