// Every eighth run of sixteen letters is a seed. Where a text holds a seed, the match is extended both ways.
#include "verify/secrets.h"

#include "base/url.h"
#include "html/elements.h"
#include "html/entities.h"
#include "html/markup.h"
#include "verify/letters.h"
#include "verify/limits.h"

enum {
    SEED_LETTERS = 16,
    SEED_STEP = 8,
    REACH = 48,           // of a match, on each side of its seed
    PUBLIC_LETTERS = 24,  // A shorter match with public text is chance.
    LEAK_LETTERS = 40,    // unless the passage is shorter
    UNKNOWN_LETTERS = 12, // of those, how many no public text has
    SEEDS_IN_BUCKET = 16,
    BUCKETS_TO_A_WORD = 8, // of the filter
    MOST_OWNERS = 1000,    // in one file
};

static void add_passage(Secrets *secrets, Buf *passage, Str owner)
{
    const Str letters = buf_str(passage);
    passage->len = 0;
    if (letters.len < SEED_LETTERS)
        return;
    if (secrets->letters.len + letters.len > LIMIT_WITHHELD_LETTERS) {
        secrets->is_full = true;
        return;
    }
    if (!hash_set_add(secrets->arena, &secrets->known, letters))
        return;
    const uint32_t start = (uint32_t)secrets->letters.len;
    for (size_t i = 0; i < letters.len; i++)
        PUSH(secrets->arena, &secrets->letters, letters.ptr[i]);
    PUSH(secrets->arena, &secrets->passages, (SecretPassage){start, (uint32_t)secrets->letters.len, owner});
}

// A shortcode's tag and an address are no prose, and a passage ends at each, as it does with its line.
static void add_text(Secrets *secrets, Buf *passage, Str text, Str owner)
{
    size_t start = 0;
    for (size_t at = 0; at < text.len; at++) {
        const char c = text.ptr[at];
        size_t end = at;
        if (c == '\n')
            end = at + 1;
        else if (c == '[')
            end = str_find_any(text, at + 1, "[]\n");
        else if (c == 'h' && (str_starts(str_from(text, at), "http://") || str_starts(str_from(text, at), "https://")))
            end = url_end(text, at, URL_IN_PROSE);
        if (end == at || (c == '[' && str_at(text, end) != ']'))
            continue;
        buf_letters(passage, str_slice(text, start, at));
        add_passage(secrets, passage, owner);
        start = end;
        at = end - 1;
    }
    buf_letters(passage, str_from(text, start));
}

// Code is left out, since a theme's scripts have the same stock phrases.
void secrets_add(Secrets *secrets, Arena *scratch, Str stored, Str owner)
{
    const size_t before = secrets->passages.len;
    Buf passage = buf_new(scratch);
    owner = str_copy(secrets->arena, owner);
    for (size_t at = 0; at < stored.len;) {
        const Token token = markup_token(stored, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT) {
            add_text(secrets, &passage, entities_decode(scratch, token.content, ENTITIES_IN_TEXT), owner);
            continue;
        }
        const Tag tag = tag_named(token.name);
        const bool is_code = tag == TAG_SCRIPT || tag == TAG_STYLE || tag == TAG_PRE;
        if (is_code || ELEMENTS[tag].is_block || tag == TAG_BR || token.kind == TOKEN_COMMENT)
            add_passage(secrets, &passage, owner);
        if (is_code && token.kind == TOKEN_OPEN)
            at = markup_find_close(stored, at, token.name).end;
    }
    add_passage(secrets, &passage, owner);
    secrets->text_count += secrets->passages.len > before;
}

static uint64_t seed_hash(const char *seed)
{
    uint64_t words[2];
    memcpy(words, seed, sizeof words);
    const uint64_t mixed = words[0] * 0x9E3779B97F4A7C15U + words[1] * 0xC2B2AE3D27D4EB4FU;
    return (mixed ^ (mixed >> 32)) * 0x9E3779B97F4A7C15U;
}

static size_t bucket_of(const Secrets *secrets, uint64_t hash)
{
    return (size_t)(hash >> (64 - secrets->bucket_bits));
}

static uint64_t filter_bits(uint64_t hash)
{
    return UINT64_C(1) << (hash >> 16 & 63) | UINT64_C(1) << (hash >> 22 & 63) | UINT64_C(1) << (hash >> 28 & 63);
}

static void add_seed(Secrets *secrets, uint32_t at, uint32_t passage)
{
    const uint64_t hash = seed_hash(secrets->letters.items + at);
    secrets->filter[bucket_of(secrets, hash) / BUCKETS_TO_A_WORD] |= filter_bits(hash);
    uint32_t *bucket = &secrets->buckets[bucket_of(secrets, hash)];
    size_t count = 0;
    for (uint32_t next = *bucket; next; next = secrets->seeds.items[next - 1].next)
        count++;
    if (count == SEEDS_IN_BUCKET)
        return;
    PUSH(secrets->arena, &secrets->seeds, (SecretSeed){at, passage, *bucket});
    *bucket = (uint32_t)secrets->seeds.len;
}

void secrets_index(Secrets *secrets)
{
    secrets->bucket_bits = 12;
    while (((size_t)1 << secrets->bucket_bits) < secrets->letters.len / SEED_STEP)
        secrets->bucket_bits++;
    const size_t bucket_count = (size_t)1 << secrets->bucket_bits;
    secrets->buckets = NEW_ARRAY(secrets->arena, uint32_t, bucket_count);
    secrets->filter = NEW_ARRAY(secrets->arena, uint64_t, bucket_count / BUCKETS_TO_A_WORD);
    secrets->is_public = NEW_ARRAY(secrets->arena, bool, secrets->letters.len + 1);
    for (uint32_t i = 0; i < secrets->passages.len; i++) {
        const SecretPassage *passage = &secrets->passages.items[i];
        for (uint32_t at = passage->start; at + SEED_LETTERS <= passage->end; at += SEED_STEP)
            add_seed(secrets, at, i);
    }
}

typedef struct {
    const Secrets *secrets;
    Str text;
    size_t at;     // of the next run to look up
    uint32_t seed; // the next to try for the run before that
} Search;

typedef struct {
    const SecretPassage *passage;
    size_t start, end; // in the secrets' letters
} Match;

static Match extended(const Secrets *secrets, const SecretSeed *seed, Str text, size_t at)
{
    const char *letters = secrets->letters.items;
    const SecretPassage *passage = &secrets->passages.items[seed->passage];
    size_t before = 0;
    while (before < REACH && before < at && seed->at - before > passage->start &&
           letters[seed->at - before - 1] == text.ptr[at - before - 1])
        before++;
    size_t after = SEED_LETTERS;
    while (after < SEED_LETTERS + REACH && at + after < text.len && seed->at + after < passage->end &&
           letters[seed->at + after] == text.ptr[at + after])
        after++;
    return (Match){passage, seed->at - before, seed->at + after};
}

// False at the end of the text.
static bool next_bucket(Search *search)
{
    const Secrets *secrets = search->secrets;
    for (size_t at = search->at; at + SEED_LETTERS <= search->text.len; at++) {
        const uint64_t hash = seed_hash(search->text.ptr + at);
        const size_t bucket = bucket_of(secrets, hash);
        const uint64_t bits = filter_bits(hash);
        if ((secrets->filter[bucket / BUCKETS_TO_A_WORD] & bits) == bits && secrets->buckets[bucket]) {
            search->seed = secrets->buckets[bucket];
            search->at = at + 1;
            return true;
        }
    }
    return false;
}

static bool next_match(Search *search, Match *match)
{
    const Secrets *secrets = search->secrets;
    while (search->seed || next_bucket(search)) {
        const SecretSeed *seed = &secrets->seeds.items[search->seed - 1];
        search->seed = seed->next;
        if (memcmp(secrets->letters.items + seed->at, search->text.ptr + search->at - 1, SEED_LETTERS) == 0) {
            *match = extended(secrets, seed, search->text, search->at - 1);
            return true;
        }
    }
    return false;
}

static bool is_long_or_whole(Match match, size_t least)
{
    return match.end - match.start >= least || (match.start == match.passage->start && match.end == match.passage->end);
}

void secrets_mark_public(Secrets *secrets, Str letters)
{
    Search search = {.secrets = secrets, .text = letters};
    for (Match match; next_match(&search, &match);)
        if (is_long_or_whole(match, PUBLIC_LETTERS))
            memset(secrets->is_public + match.start, true, match.end - match.start);
}

void secrets_find(const Secrets *secrets, Arena *arena, Str letters, Strs *owners)
{
    Search search = {.secrets = secrets, .text = letters};
    for (Match match; owners->len < MOST_OWNERS && next_match(&search, &match);) {
        size_t unknown = 0;
        for (size_t at = match.start; at < match.end; at++)
            unknown += !secrets->is_public[at];
        const Str owner = match.passage->owner;
        if (unknown >= UNKNOWN_LETTERS && is_long_or_whole(match, LEAK_LETTERS) && !strs_contain(owners, owner))
            PUSH(arena, owners, owner);
    }
}
