#include "wordpress/live_furniture.h"

#include "html/markup.h"
#include "wordpress/live.h"
#include "wordpress/live_mentions.h"

enum { FEWEST_POSTS = 3, FEWEST_POSTS_ALONE = 4, EDGE_ELEMENTS = 6, MOST_KEYS = 3 };

typedef struct {
    size_t posts;
    const Post *last;
    uint64_t shared_names; // a bit for each shortcode or block that all those posts have, and that may draw it
} Sharing;

struct Furniture {
    HashIndex sharings;
    size_t most_posts; // of one type
};

// The ways in which an element may be the same as one in another post.
typedef struct {
    const Container *element;
    uint64_t keys[MOST_KEYS];
    size_t count;
    bool is_whole_body;
} Candidate;

typedef VEC(Candidate) Candidates;

// Its classes, or else its id, less the numbers that tell one post from another.
static Str name_of(Arena *arena, const Container *element)
{
    Str written = S("");
    if (!markup_find_attribute(element->attributes, "class", &written))
        markup_find_attribute(element->attributes, "id", &written);
    Buf name = buf_new(arena);
    for (size_t i = 0; i < written.len; i++)
        if (!is_digit(written.ptr[i]))
            buf_char(&name, written.ptr[i]);
    return buf_str(&name);
}

static bool is_editors_name(Str name)
{
    return name.len == 0 || str_has(name, "wp-") || str_starts(name, "has-") || str_starts(name, "Mso") ||
           classes_mention(name, "gallery footnotes separator");
}

bool is_plugins_box(Arena *arena, const Container *element)
{
    return !is_editors_name(name_of(arena, element));
}

static bool is_mostly_links(const Reading *shown, Range units)
{
    size_t linked = 0;
    for (size_t i = units.from; i < units.to; i++)
        if (shown->units.items[i].is_in_link && shown->units.items[i].kind == UNIT_WORD)
            linked++;
    return linked * 2 >= range_len(units);
}

// Without an export nothing tells an author's words from a plugin's, so only a box with a name of its own counts.
static Candidate candidate_of(const Reading *shown, const Container *element, uint64_t previous, bool stands_alone)
{
    Candidate candidate = {.element = element};
    const Range units = reading_units_in(shown, element->source);
    const Str name = name_of(shown->arena, element);
    const bool is_named = !is_editors_name(name);
    if (range_len(units) == 0 || (stands_alone && !is_named))
        return candidate;
    const uint64_t kind = hashes_join(element->tag, hash_bytes(name));
    candidate.keys[candidate.count++] = hashes_join(kind, reading_hash(shown, units));
    if (is_mostly_links(shown, units) && !is_named)
        candidate.keys[candidate.count++] = hashes_join(previous, kind);
    else if (is_mostly_links(shown, units) && element->tag != TAG_P)
        candidate.keys[candidate.count++] = kind;
    if (stands_alone)
        return candidate;
    Range title = {units.from, units.from};
    while (title.to < units.to && shown->units.items[title.to].line == shown->units.items[title.from].line)
        title.to++;
    candidate.keys[candidate.count++] = hashes_join(kind, reading_hash(shown, title));
    return candidate;
}

static Candidates candidates_in(const Reading *shown, bool stands_alone)
{
    Furnishings top = {0};
    for (size_t i = 0; i < shown->elements.len; i++)
        if (shown->elements.items[i].is_top_level)
            PUSH(shown->arena, &top, &shown->elements.items[i]);
    Candidates candidates = {0};
    uint64_t previous = 0;
    for (size_t i = 0; i < top.len; i++) {
        const bool is_at_edge = i < EDGE_ELEMENTS || i + EDGE_ELEMENTS >= top.len;
        if (is_at_edge || !stands_alone)
            PUSH(shown->arena, &candidates, candidate_of(shown, top.items[i], previous, stands_alone));
        previous = reading_hash(shown, reading_units_in(shown, top.items[i]->source));
    }
    // A body's only element may wrap the post, so it is furniture only if other posts add the same words.
    if (stands_alone && top.len == 1 && candidates.items[0].count) {
        candidates.items[0].count = 1;
        candidates.items[0].is_whole_body = true;
    }
    return candidates;
}

static bool in_block_name(char c)
{
    return is_name_char(c) || c == '/';
}

static uint64_t bit_of(Str name)
{
    return (uint64_t)1 << (hash_bytes(name) % 64);
}

static uint64_t names_in(Str content)
{
    uint64_t names = 0;
    for (size_t at = 0; (at = str_find_char(content, at, '[')) != NOT_FOUND; at++)
        if (is_alpha(str_at(content, at + 1)))
            names |= bit_of(str_slice(content, at, str_skip(content, at + 1, is_name_char)));
    for (size_t at = 0; (at = str_find(content, at, S("<!-- wp:"))) != NOT_FOUND; at++) {
        const Str name = str_slice(content, at, str_skip(content, at + strlen("<!-- wp:"), in_block_name));
        if (str_has(name, "/"))
            names |= bit_of(name);
    }
    return names;
}

static bool is_stored(const Reading *shown, const Container *element, const Mentions *stored)
{
    const Range units = reading_units_in(shown, element->source);
    for (size_t i = units.from; i < units.to; i++)
        if (!hashes_have(&stored->words, shown->units.items[i].hash))
            return false;
    return true;
}

static Sharing *count_post(Site *site, Furniture *furniture, uint64_t key, const Post *post)
{
    void **slot = hashes_slot(&site->arena, &furniture->sharings, key);
    if (!*slot) {
        *slot = NEW(&site->arena, Sharing);
        ((Sharing *)*slot)->shared_names = UINT64_MAX;
    }
    Sharing *sharing = *slot;
    if (sharing->last != post)
        sharing->posts++;
    sharing->last = post;
    return sharing;
}

static uint64_t key_of_body(const Reading *shown)
{
    return reading_hash(shown, (Range){0, shown->units.len});
}

bool body_is_shared(const Site *site, const Reading *shown)
{
    enum { FEWEST_WORDS = 3, MOST_WORDS = 40 };
    const Sharing *sharing = hashes_get(&site->furniture->sharings, key_of_body(shown));
    size_t words = 0;
    for (size_t i = 0; i < shown->units.len; i++)
        if (shown->units.items[i].kind == UNIT_WORD && !shown->units.items[i].is_aside)
            words++;
    return words >= FEWEST_WORDS && words <= MOST_WORDS && sharing && sharing->posts >= FEWEST_POSTS;
}

static void tally_post(Site *site, Furniture *furniture, const Post *post, const Reading *shown, Str content)
{
    const size_t of_type = count_post(site, furniture, hash_bytes(post->type), post)->posts;
    if (of_type > furniture->most_posts)
        furniture->most_posts = of_type;
    if (post_is_from_snapshot(site, post))
        count_post(site, furniture, key_of_body(shown), post);
    const Reading reading = reading_of(shown->arena, content);
    const Mentions stored = mentions_of(&reading);
    const uint64_t names = names_in(content);
    const Candidates candidates = candidates_in(shown, post_is_from_snapshot(site, post));
    for (size_t i = 0; i < candidates.len; i++) {
        const Candidate *candidate = &candidates.items[i];
        if (candidate->is_whole_body || is_stored(shown, candidate->element, &stored))
            continue;
        for (size_t k = 0; k < candidate->count; k++)
            count_post(site, furniture, candidate->keys[k], post)->shared_names &= names;
    }
}

bool live_gather_furniture(Site *site, Error *error)
{
    if (!site_has_snapshot(site))
        return true;
    Furniture *furniture = NEW(&site->arena, Furniture);
    Arena scratch = {0};
    for (size_t i = 0; i < site->posts.all.len && !failed(error); i++) {
        const Post *post = site->posts.all.items[i];
        arena_reset(&scratch);
        Str html;
        if (!site_shown_body(site, &scratch, post, &html))
            continue;
        Item item = {0};
        if (!post_is_from_snapshot(site, post) && post->span.length)
            site_read(site, &scratch, post, &item, error);
        const Reading shown = reading_of(&scratch, html);
        tally_post(site, furniture, post, &shown, item.content);
    }
    arena_free(&scratch);
    site->furniture = furniture;
    return !failed(error);
}

static bool is_shared(const Furniture *furniture, const Candidate *candidate, bool stands_alone)
{
    for (size_t k = 0; k < candidate->count; k++) {
        const Sharing *sharing = hashes_get(&furniture->sharings, candidate->keys[k]);
        if (!sharing || sharing->shared_names)
            continue;
        if (stands_alone && sharing->posts >= FEWEST_POSTS_ALONE && sharing->posts * 2 > furniture->most_posts)
            return true;
        if (!stands_alone && sharing->posts >= FEWEST_POSTS && sharing->posts * 10 >= furniture->most_posts)
            return true;
    }
    return false;
}

Furnishings furniture_in(const Site *site, const Post *post, const Reading *shown)
{
    const bool stands_alone = post_is_from_snapshot(site, post);
    const Candidates candidates = candidates_in(shown, stands_alone);
    Furnishings found = {0};
    size_t next = 0;
    for (size_t i = 0; i < shown->elements.len; i++) {
        const Container *element = &shown->elements.items[i];
        bool is_furniture = is_known_furniture(element->attributes);
        if (next < candidates.len && candidates.items[next].element == element)
            is_furniture = is_shared(site->furniture, &candidates.items[next++], stands_alone) || is_furniture;
        if (is_furniture && (found.len == 0 || element->source.from >= LAST(&found)->source.to))
            PUSH(shown->arena, &found, element);
    }
    return found;
}
