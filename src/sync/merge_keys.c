#include "sync/merger.h"

static const Passage *find_key(const Passages *keys, Str key)
{
    for (size_t i = 0; i < keys->len; i++)
        if (str_eq(keys->items[i].key, key))
            return &keys->items[i];
    return NULL;
}

static bool has_key_with_value(const Passages *keys, const Passage *key)
{
    for (size_t i = 0; i < keys->len; i++)
        if (keys->items[i].reading == key->reading && keys->items[i].spelling == key->spelling)
            return true;
    return false;
}

bool keys_are_unchanged(const Passages *base, const Passages *keys)
{
    for (size_t i = 0; i < base->len; i++)
        if (!has_key_with_value(keys, &base->items[i]))
            return false;
    return base->len == keys->len;
}

// The hash of a key's name is short, so it is compared only with keys of the base that neither side still has.
static bool was_in_base(Sides sides, const Passage *key)
{
    for (size_t i = 0; i < sides.base->len; i++) {
        const Passage *old = &sides.base->items[i];
        if (old->spelling == key->spelling && !has_key_with_value(sides.ours, old) &&
            !has_key_with_value(sides.theirs, old))
            return true;
    }
    return false;
}

// The owner's comments stay where they are, even above a key that goes.
static Passage merge_our_key(const Merger *merger, Sides sides, const Passage *ours)
{
    const Passage *theirs = find_key(sides.theirs, ours->key);
    if (theirs && (theirs->reading == ours->reading || has_key_with_value(sides.base, theirs)))
        return *ours;
    if (has_key_with_value(sides.base, ours)) {
        Passage taken = theirs ? *theirs : (Passage){0};
        taken.gap = ours->gap;
        return taken;
    }
    if (theirs || was_in_base(sides, ours))
        add_clash(merger, ours->text, theirs ? theirs->text : S(""));
    return *ours;
}

// Adds the keys that are new in theirs, from this one on, up to the first that ours has too.
static void add_new_keys(const Merger *merger, Sides sides, size_t first, Passages *merged)
{
    for (size_t i = first; i < sides.theirs->len && !find_key(sides.ours, sides.theirs->items[i].key); i++) {
        const Passage *theirs = &sides.theirs->items[i];
        if (has_key_with_value(sides.base, theirs))
            continue;
        if (was_in_base(sides, theirs))
            add_clash(merger, S(""), theirs->text);
        PUSH(merger->arena, merged, *theirs);
    }
}

Passages merge_keys(const Merger *merger, Sides sides)
{
    Passages merged = {0};
    add_new_keys(merger, sides, 0, &merged);
    for (size_t i = 0; i < sides.ours->len; i++) {
        const Passage *ours = &sides.ours->items[i];
        PUSH(merger->arena, &merged, merge_our_key(merger, sides, ours));
        const Passage *theirs = find_key(sides.theirs, ours->key);
        if (theirs)
            add_new_keys(merger, sides, (size_t)(theirs - sides.theirs->items) + 1, &merged);
    }
    return merged;
}
