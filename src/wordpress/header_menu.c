#include "wordpress/header_menu.h"

#include "wordpress/menus.h"

static bool is_named(Arena *arena, const Value *menu, const char *words)
{
    const Str slug = str_replace(arena, value_find_text(menu, "slug"), S("_"), S("-"));
    for (Str rest = str_lower(arena, slug); rest.len;)
        if (str_in(str_cut(&rest, '-'), words))
            return true;
    return false;
}

static bool leads_into_site(const Value *items)
{
    for (size_t i = 0; i < value_len(items); i++) {
        const Value *item = value_at(items, i);
        if (str_starts(value_find_text(item, "url"), "/") || value_find_text(item, "term").len)
            return true;
    }
    return false;
}

typedef enum { SUITS_NOT, SUITS_IF_ALONE, SUITS_BY_LINKS, SUITS_BY_PLACE, SUITS_BY_NAME } Suits;

static Suits suits_header(Arena *arena, const Value *menu)
{
    const Value *items = value_member(menu, S("items"));
    if (value_len(items) == 0)
        return SUITS_NOT;
    if (is_named(arena, menu, "footer bottom social sidebar"))
        return SUITS_IF_ALONE;
    if (is_named(arena, menu, "main mainmenu primary principal hauptmenu"))
        return SUITS_BY_NAME;
    if (is_named(arena, menu, "header top"))
        return SUITS_BY_PLACE;
    return leads_into_site(items) ? SUITS_BY_LINKS : SUITS_IF_ALONE;
}

// Of those that suit the header best, the longest is taken.
const Value *header_menu(const Site *site, Arena *arena)
{
    // What is wrong with a menu is reported where the menus are written.
    Warnings warnings = {.arena = arena};
    Error error = {.arena = arena};
    const Value *menus = data_menus(&(Resolver){.arena = arena, .site = site, .warnings = &warnings, .error = &error});
    const Value *best = NULL;
    Suits best_suits = SUITS_NOT;
    size_t best_length = 0;
    for (size_t i = 0; i < value_len(menus); i++) {
        const Value *menu = value_at(menus, i);
        const Suits suits = suits_header(arena, menu);
        const size_t length = value_len(value_member(menu, S("items")));
        if (suits > best_suits || (suits == best_suits && length > best_length)) {
            best = menu;
            best_suits = suits;
            best_length = length;
        }
    }
    return best;
}
