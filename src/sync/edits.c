#include "sync/edits.h"

// The search takes memory in the square of this.
enum { MOST_STEPS = 1000 };

// Myers's algorithm. A step deletes or inserts one item. `reach[s][i]` is how many items of `before` the furthest path
// covers with s steps, i of them insertions.
typedef struct {
    const Hashes *before, *after;
    size_t *reach[MOST_STEPS];
} Search;

static size_t place_in_after(size_t place_in_before, size_t steps, size_t insertions)
{
    return place_in_before + 2 * insertions - steps;
}

static bool ends_in_insertion(const Search *search, size_t steps, size_t insertions)
{
    const size_t *previous = search->reach[steps - 1];
    return insertions == steps || (insertions > 0 && previous[insertions] < previous[insertions - 1]);
}

// Whether the path reaches the end of both sequences.
static bool extend_path(Search *search, size_t steps, size_t insertions)
{
    size_t x = 0;
    if (steps > 0 && ends_in_insertion(search, steps, insertions))
        x = search->reach[steps - 1][insertions - 1];
    else if (steps > 0)
        x = search->reach[steps - 1][insertions] + 1;
    size_t y = place_in_after(x, steps, insertions);
    while (x < search->before->len && y < search->after->len && search->before->items[x] == search->after->items[y]) {
        x++;
        y++;
    }
    search->reach[steps][insertions] = x;
    return x == search->before->len && y == search->after->len;
}

static Edits edits_of_path(Arena *arena, const Search *search, size_t steps, size_t insertions)
{
    Edit *path = NEW_ARRAY(arena, Edit, steps + 1);
    for (size_t step = steps; step > 0; step--) {
        const size_t inserted = ends_in_insertion(search, step, insertions) ? 1 : 0;
        insertions -= inserted;
        const size_t x = search->reach[step - 1][insertions];
        const size_t y = place_in_after(x, step - 1, insertions);
        path[step - 1] = (Edit){{x, x + 1 - inserted}, {y, y + inserted}};
    }
    Edits edits = {0};
    for (size_t i = 0; i < steps; i++) {
        if (edits.len && LAST(&edits).before.to == path[i].before.from) {
            LAST(&edits).before.to = path[i].before.to;
            LAST(&edits).after.to = path[i].after.to;
        } else {
            PUSH(arena, &edits, path[i]);
        }
    }
    return edits;
}

Edits edits_between(Arena *arena, const Hashes *before, const Hashes *after)
{
    Search search = {.before = before, .after = after};
    const bool is_one_empty = (before->len == 0) != (after->len == 0);
    for (size_t steps = 0; steps < MOST_STEPS && !is_one_empty; steps++) {
        search.reach[steps] = NEW_ARRAY(arena, size_t, steps + 1);
        for (size_t insertions = 0; insertions <= steps; insertions++)
            if (extend_path(&search, steps, insertions))
                return edits_of_path(arena, &search, steps, insertions);
    }
    Edits whole = {0};
    PUSH(arena, &whole, (Edit){{0, before->len}, {0, after->len}});
    return whole;
}
