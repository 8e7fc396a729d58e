// Pairs the words of two panes, so that a spot in one can be found in the other.
#include "base/map.h"
#include "report/pane.h"

enum { PHRASE = 3, FARTHEST = 4000, WIDEST_GAP = 200 };

typedef struct {
    uint64_t hash;
    size_t token;
    size_t partner; // a word of the other pane, or NOT_FOUND
} Word;

typedef VEC(Word) Words;

// Where a phrase stands in the second pane. Those before `next` have been passed.
typedef struct {
    VEC(size_t) places;
    size_t next;
} Places;

typedef struct {
    Arena *arena;
    Words a, b;
    HashIndex phrases; // -> Places
} Aligner;

static Words words_of(const Pane *pane)
{
    Words words = {0};
    for (size_t i = 0; i < pane->tokens.len; i++) {
        const PaneToken *token = &pane->tokens.items[i];
        if (token->kind == PANE_WORD)
            PUSH(pane->arena, &words, (Word){hash_bytes(token->text), i, NOT_FOUND});
        else if (token->kind == PANE_OBJECT && (token->tag == TAG_IMG || token->tag == TAG_IFRAME))
            PUSH(pane->arena, &words, (Word){token->tag, i, NOT_FOUND});
    }
    return words;
}

static Str phrase_at(const Words *words, size_t at, uint64_t hashes[PHRASE])
{
    for (size_t i = 0; i < PHRASE; i++)
        hashes[i] = at + i < words->len ? words->items[at + i].hash : 0;
    return (Str){(const char *)hashes, PHRASE * sizeof *hashes};
}

static size_t find_phrase(Aligner *aligner, size_t in_a, size_t from_b)
{
    uint64_t hashes[PHRASE];
    Places *found = hash_index_get(&aligner->phrases, phrase_at(&aligner->a, in_a, hashes));
    while (found && found->next < found->places.len && found->places.items[found->next] < from_b)
        found->next++;
    return found && found->next < found->places.len ? found->places.items[found->next] : NOT_FOUND;
}

static void index_phrases(Aligner *aligner)
{
    for (size_t j = 0; j < aligner->b.len; j++) {
        uint64_t hashes[PHRASE];
        void **slot = hash_index_slot(aligner->arena, &aligner->phrases, phrase_at(&aligner->b, j, hashes));
        if (!*slot)
            *slot = NEW(aligner->arena, Places);
        PUSH(aligner->arena, &((Places *)*slot)->places, j);
    }
}

static bool pair_if_equal(Aligner *aligner, size_t i, size_t j)
{
    if (aligner->a.items[i].hash != aligner->b.items[j].hash)
        return false;
    aligner->a.items[i].partner = j;
    return true;
}

// Where the two part, they meet again at the nearest phrase that both have.
static void align(Aligner *aligner)
{
    index_phrases(aligner);
    for (size_t i = 0, j = 0; i < aligner->a.len && j < aligner->b.len;) {
        if (pair_if_equal(aligner, i, j)) {
            i++;
            j++;
            continue;
        }
        size_t next_i = aligner->a.len;
        size_t next_j = aligner->b.len;
        size_t distance = NOT_FOUND;
        for (size_t k = i; k < aligner->a.len && k - i < distance && (distance == NOT_FOUND || k - i < FARTHEST); k++) {
            const size_t place = find_phrase(aligner, k, j);
            if (place != NOT_FOUND && k - i + place - j < distance) {
                distance = k - i + place - j;
                next_i = k;
                next_j = place;
            }
        }
        for (size_t back = 1; back <= next_i - i && back <= next_j - j; back++)
            if (!pair_if_equal(aligner, next_i - back, next_j - back))
                break;
        i = next_i;
        j = next_j;
    }
}

static size_t first_word_from(const Words *words, size_t token)
{
    size_t low = 0;
    for (size_t high = words->len; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (words->items[middle].token < token)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool parts_lines(const PaneToken *token)
{
    return ELEMENTS[token->tag].is_block || token->tag == TAG_BR;
}

// What stood in a paragraph of its own is marked between paragraphs, and not at the end of the one before.
static size_t place_after(const Pane *from, size_t last_word_end, size_t spot, const Pane *to, size_t place)
{
    bool is_apart = false;
    for (size_t i = last_word_end; i < spot && !is_apart; i++)
        is_apart = parts_lines(&from->tokens.items[i]);
    for (; place < to->tokens.len; place++) {
        const PaneToken *token = &to->tokens.items[place];
        const bool ends_cell = token->tag == TAG_TD || token->tag == TAG_TH || token->tag == TAG_LI;
        if ((token->kind != PANE_CLOSE && token->kind != PANE_SPACE) || ends_cell || (parts_lines(token) && !is_apart))
            break;
    }
    return place;
}

static void copy_mark(const Aligner *aligner, const Pane *from, PaneMark mark, Pane *to, bool is_gone)
{
    const Word *a = aligner->a.items;
    const Word *b = aligner->b.items;
    const size_t start = first_word_from(&aligner->a, mark.from);
    const size_t end = first_word_from(&aligner->a, mark.to);
    size_t paired = 0;
    size_t first = NOT_FOUND;
    size_t last = 0;
    for (size_t i = start; i < end; i++) {
        if (a[i].partner == NOT_FOUND)
            continue;
        paired++;
        last = a[i].partner;
        first = paired == 1 ? last : first;
    }
    if (paired && (!is_gone || paired * 2 > end - start)) {
        pane_mark(to, mark.warning, b[first].token, b[last].token + 1);
        return;
    }
    size_t before = start;
    while (before > 0 && a[before - 1].partner == NOT_FOUND)
        before--;
    size_t after = end;
    while (after < aligner->a.len && a[after].partner == NOT_FOUND)
        after++;
    const size_t gap_start = before ? a[before - 1].partner + 1 : 0;
    const size_t gap_end = after < aligner->a.len ? a[after].partner : aligner->b.len;
    if (!is_gone && mark.from < mark.to && gap_start < gap_end && gap_end - gap_start <= WIDEST_GAP) {
        pane_mark(to, mark.warning, b[gap_start].token, b[gap_end - 1].token + 1);
        return;
    }
    const size_t place = before ? place_after(from, a[before - 1].token, mark.from, to, b[gap_start - 1].token + 1) : 0;
    pane_mark(to, mark.warning, place, place);
}

void pane_copy_marks(const Pane *from, Pane *to, const bool *is_gone)
{
    VEC(PaneMark) wanted = {0};
    for (size_t i = 0; i < from->marks.len; i++)
        if (!pane_has_mark(to, from->marks.items[i].warning))
            PUSH(to->arena, &wanted, from->marks.items[i]);
    if (wanted.len == 0)
        return;
    Aligner aligner = {.arena = to->arena, .a = words_of(from), .b = words_of(to)};
    align(&aligner);
    for (size_t i = 0; i < wanted.len; i++)
        copy_mark(&aligner, from, wanted.items[i], to, is_gone && is_gone[wanted.items[i].warning]);
}
