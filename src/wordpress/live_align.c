#include "wordpress/live_align.h"

#include "base/budget.h"

#include <assert.h>

enum { CELLS_PER_HASH = 128, MOST_CELLS = 1 << 22 };

static const size_t PHRASE_LENGTHS[] = {4, 2, 1, 1};

typedef struct {
    const Arena *arena; // whose budget the working memory shares
    const uint64_t *left, *right;
    size_t *partners;
} Aligner;

typedef struct {
    size_t in_left, paired;
    VEC(size_t) in_right;
} Phrase;

typedef struct {
    size_t left, right;
    size_t previous; // in the longest rising chain that ends here
} Anchor;

typedef VEC(Anchor) Anchors;

static void align_by_table(const Aligner *aligner, Arena *scratch, Range left, Range right)
{
    const uint64_t *a = aligner->left + left.from;
    const uint64_t *b = aligner->right + right.from;
    const size_t rows = range_len(left);
    const size_t width = range_len(right) + 1;
    uint16_t *common = NEW_ARRAY(scratch, uint16_t, (rows + 1) * width);
    for (size_t i = rows; i-- > 0;) {
        for (size_t j = width - 1; j-- > 0;) {
            uint16_t *cell = &common[i * width + j];
            if (a[i] == b[j])
                *cell = (uint16_t)(cell[width + 1] + 1);
            else if (cell[width] > cell[1])
                *cell = cell[width];
            else
                *cell = cell[1];
        }
    }
    for (size_t i = 0, j = 0; i < rows && j + 1 < width;) {
        const uint16_t *cell = &common[i * width + j];
        if (a[i] == b[j])
            aligner->partners[left.from + i++] = right.from + j++;
        else if (cell[width] > cell[1])
            i++;
        else
            j++;
    }
}

static Phrase *phrase_at(Arena *scratch, HashIndex *phrases, const uint64_t *first, size_t length)
{
    void **slot = hash_index_slot(scratch, phrases, (Str){(const char *)first, length * sizeof *first});
    if (!*slot)
        *slot = NEW(scratch, Phrase);
    return *slot;
}

static Anchors find_anchors(const Aligner *aligner, Arena *scratch, Range left, Range right, size_t length)
{
    HashIndex phrases = {0};
    for (size_t i = left.from; i + length <= left.to; i++)
        phrase_at(scratch, &phrases, aligner->left + i, length)->in_left++;
    for (size_t i = right.from; i + length <= right.to; i++) {
        Phrase *phrase = phrase_at(scratch, &phrases, aligner->right + i, length);
        PUSH(scratch, &phrase->in_right, i);
    }
    Anchors anchors = {0};
    for (size_t i = left.from; i + length <= left.to; i++) {
        Phrase *phrase = phrase_at(scratch, &phrases, aligner->left + i, length);
        if (phrase->in_left == phrase->in_right.len)
            PUSH(scratch, &anchors, (Anchor){i, phrase->in_right.items[phrase->paired++], NOT_FOUND});
    }
    return anchors;
}

// Returns the last anchor of the longest chain that rises on both sides, or NOT_FOUND.
static size_t chain_anchors(Arena *scratch, const Anchors *anchors)
{
    size_t *ends = NEW_ARRAY(scratch, size_t, anchors->len + 1);
    size_t longest = 0;
    for (size_t i = 0; i < anchors->len; i++) {
        size_t low = 0;
        for (size_t high = longest; low < high;) {
            const size_t middle = low + (high - low) / 2;
            if (anchors->items[ends[middle]].right < anchors->items[i].right)
                low = middle + 1;
            else
                high = middle;
        }
        if (low > 0)
            anchors->items[i].previous = ends[low - 1];
        ends[low] = i;
        if (low == longest)
            longest++;
    }
    if (longest == 0)
        return NOT_FOUND;
    return ends[longest - 1];
}

// No deeper than there are phrase lengths.
static void align(const Aligner *aligner, Range left, Range right, size_t depth)
{
    while (range_len(left) && range_len(right) && aligner->left[left.from] == aligner->right[right.from])
        aligner->partners[left.from++] = right.from++;
    while (range_len(left) && range_len(right) && aligner->left[left.to - 1] == aligner->right[right.to - 1])
        aligner->partners[--left.to] = --right.to;
    if (range_len(left) == 0 || range_len(right) == 0)
        return;
    Scratch scratch;
    scratch_open(&scratch, aligner->arena);
    const uint64_t cells = (uint64_t)range_len(left) * range_len(right);
    if (cells <= MOST_CELLS && cells <= (uint64_t)CELLS_PER_HASH * (range_len(left) + range_len(right))) {
        align_by_table(aligner, &scratch.arena, left, right);
    } else if (depth < COUNT(PHRASE_LENGTHS)) {
        const Anchors anchors = find_anchors(aligner, &scratch.arena, left, right, PHRASE_LENGTHS[depth]);
        for (size_t i = chain_anchors(&scratch.arena, &anchors); i != NOT_FOUND; i = anchors.items[i].previous) {
            assert(anchors.items);
            const Anchor *anchor = &anchors.items[i];
            aligner->partners[anchor->left] = anchor->right;
            align(aligner, (Range){anchor->left + 1, left.to}, (Range){anchor->right + 1, right.to}, depth + 1);
            left.to = anchor->left;
            right.to = anchor->right;
        }
        align(aligner, left, right, depth + 1);
    }
    scratch_close(&scratch);
}

size_t *align_hashes(Arena *arena, const Hashes *left, const Hashes *right)
{
    const Aligner aligner = {arena, left->items, right->items, NEW_ARRAY(arena, size_t, left->len + 1)};
    for (size_t i = 0; i < left->len; i++)
        aligner.partners[i] = NOT_FOUND;
    align(&aligner, (Range){0, left->len}, (Range){0, right->len}, 0);
    return aligner.partners;
}
