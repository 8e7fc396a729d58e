#include "site/terms.h"

#include "base/path.h"
#include "base/url.h"
#include "html/entities.h"
#include "site/suspect_fields.h"
#include "site/suspect_names.h"

static const char *const DEFAULT_CATEGORY_NAMES[] = {
    "Uncategorized",  "Uncategorised", "未分类",        "未分類",          "미분류",
    "Non classé",     "Sin categoría", "Sem categoria", "Senza categoria", "Unkategorisiert",
    "Geen categorie", "Bez kategorii", "Без рубрики",   "Okategoriserade", "دسته‌بندی نشده",
};

Str taxonomy_named(Str name)
{
    return str_is(name, "tag") ? S("post_tag") : str_or(name, S("category"));
}

ItemTerm term_as_meant(Arena *arena, const ItemTerm *stored)
{
    const Str name = str_trim(entities_decode(arena, stored->name, ENTITIES_TERMINATED));
    const Str slug = utf8_repair(arena, percent_decode(arena, stored->slug));
    return (ItemTerm){taxonomy_named(stored->taxonomy), slug.len ? slug : slugify(arena, name), str_or(name, slug)};
}

static Str term_key(Arena *arena, Str taxonomy, char separator, Str name)
{
    Buf key = buf_new(arena);
    buf_add(&key, taxonomy);
    buf_char(&key, separator);
    buf_add(&key, str_lower(arena, name));
    return buf_str(&key);
}

const Term *site_term(const Site *site, Arena *arena, Str taxonomy, Str slug)
{
    return map_get(&site->terms.by_slug, term_key(arena, taxonomy, ':', slug));
}

const Term *site_term_with_id(const Site *site, Arena *arena, Str taxonomy, Str id)
{
    return map_get(&site->terms.by_slug, term_key(arena, taxonomy, '#', id));
}

static Term *keep_term(Site *site, Arena *scratch, ItemTerm meant)
{
    Arena *arena = &site->arena;
    const Str key = term_key(scratch, meant.taxonomy, ':', meant.slug);
    Term *term = map_get(&site->terms.by_slug, key);
    if (!term) {
        term = NEW(arena, Term);
        term->record = (TermRecord){.taxonomy = str_copy(arena, meant.taxonomy),
                                    .slug = str_copy(arena, meant.slug),
                                    .name = str_copy(arena, meant.name)};
        map_put(arena, &site->terms.by_slug, str_copy(arena, key), term);
        PUSH(arena, &site->terms.all, term);
    }
    return term;
}

void terms_add(Site *site, Arena *scratch, const TermRecord *record)
{
    Arena *arena = &site->arena;
    const ItemTerm meant = term_as_meant(scratch, &(ItemTerm){record->taxonomy, record->slug, record->name});
    if (meant.slug.len == 0)
        return;
    Term *term = keep_term(site, scratch, meant);
    term->record.id = str_or(str_copy(arena, record->id), term->record.id);
    term->record.parent =
        str_or(str_copy(arena, utf8_repair(scratch, percent_decode(scratch, record->parent))), term->record.parent);
    term->record.description = str_or(str_copy(arena, record->description), term->record.description);
    if (record->meta.len)
        access_add(&term->access, term_access(scratch, &site->mapping->plugins.restrictions, record));
    const Str suspect =
        first_unexplained_suspect(scratch, &site->mapping->plugins, record->meta.items, record->meta.len, REACH_TERM);
    term->suspect_field = str_or(str_copy(arena, suspect), term->suspect_field);
    if (record->id.len)
        map_put(arena, &site->terms.by_slug, term_key(arena, meant.taxonomy, '#', record->id), term);
}

// WXR 1.0 gives each term twice, once without its slug.
static bool has_slugs(const Item *item)
{
    for (size_t i = 0; i < item->terms.len; i++)
        if (item->terms.items[i].slug.len)
            return true;
    return false;
}

static ItemTerms stated_terms(Arena *arena, const Item *item)
{
    ItemTerms terms = {0};
    Map names = {0};
    const bool may_double = has_slugs(item);
    for (size_t i = 0; may_double && i < item->terms.len; i++)
        if (item->terms.items[i].slug.len)
            set_add(arena, &names, item->terms.items[i].name);
    for (size_t i = 0; i < item->terms.len; i++) {
        const ItemTerm *stored = &item->terms.items[i];
        if (stored->slug.len || (stored->name.len && !set_has(&names, stored->name)))
            PUSH(arena, &terms, term_as_meant(arena, stored));
    }
    return terms;
}

void terms_note_item(Site *site, Arena *scratch, const Item *item, Post *post)
{
    const ItemTerms terms = stated_terms(scratch, item);
    post->terms = NEW_ARRAY(&site->arena, Term *, terms.len);
    post->term_count = (uint32_t)terms.len;
    for (size_t i = 0; i < terms.len; i++) {
        post->terms[i] = keep_term(site, scratch, terms.items[i]);
        post->terms[i]->used = true;
    }
}

static int compare_terms(const void *a, const void *b)
{
    const TermRecord *left = &(*(const Term *const *)a)->record;
    const TermRecord *right = &(*(const Term *const *)b)->record;
    const int order = str_compare(left->taxonomy, right->taxonomy);
    return order ? order : str_compare(left->slug, right->slug);
}

void terms_finish(Site *site)
{
    SORT(&site->terms.all, compare_terms);
    Arena scratch = {0};
    for (size_t i = 0; i < site->terms.all.len; i++, arena_reset(&scratch)) {
        Term *term = site->terms.all.items[i];
        term->has_suspect_name = term_name_is_suspect(&scratch, &site->mapping->plugins, &term->record);
    }
    arena_free(&scratch);
}

const Value *term_changes(const Site *site, ItemTerm term)
{
    const Value *taxonomy = value_member(site->mapping->terms, term.taxonomy);
    if (!taxonomy && str_is(term.taxonomy, "post_tag"))
        taxonomy = value_member(site->mapping->terms, S("tag"));
    const Value *changes = value_member(taxonomy, term.slug);
    return changes ? changes : value_member(taxonomy, term.name);
}

ItemTerm term_renamed(const Site *site, Arena *arena, ItemTerm term)
{
    const Value *changes = term_changes(site, term);
    if (!changes)
        return term;
    const Str name = value_find_text(changes, "name");
    const Str slug = str_or(value_find_text(changes, "slug"), name.len ? slugify(arena, name) : term.slug);
    const Term *merged = site_term(site, arena, term.taxonomy, slug);
    const bool dropped = value_is_true(value_member(changes, S("drop")));
    return (ItemTerm){term.taxonomy, slug, dropped ? S("") : str_or(name, merged ? merged->record.name : term.name)};
}

static bool is_default_category(ItemTerm term)
{
    if (!str_is(term.taxonomy, "category"))
        return false;
    for (size_t i = 0; i < COUNT(DEFAULT_CATEGORY_NAMES); i++)
        if (str_is_nocase(term.name, DEFAULT_CATEGORY_NAMES[i]))
            return true;
    return false;
}

ItemTerms item_terms(const Site *site, Arena *arena, const Item *item, Str taxonomy)
{
    const ItemTerms stated = stated_terms(arena, item);
    ItemTerms terms = {0};
    Map seen = {0};
    for (size_t i = 0; i < stated.len; i++) {
        if (!str_eq(stated.items[i].taxonomy, taxonomy_named(taxonomy)))
            continue;
        const ItemTerm term = term_renamed(site, arena, stated.items[i]);
        if (term.name.len && !is_default_category(term) && set_add(arena, &seen, term.name))
            PUSH(arena, &terms, term);
    }
    return terms;
}

static Str slug_as_segment(Arena *arena, Str slug)
{
    return str_trim_chars(str_replace(arena, slug, S("/"), S("-")), ".");
}

ItemTerm term_now(const Site *site, Arena *arena, const Term *term)
{
    return term_renamed(site, arena, (ItemTerm){term->record.taxonomy, term->record.slug, term->record.name});
}

const Term *term_parent(const Site *site, Arena *arena, const Term *term)
{
    return term->record.parent.len ? site_term(site, arena, term->record.taxonomy, term->record.parent) : NULL;
}

// The term that has the slug, or else the first that the mapping gives it to.
static const Term *term_behind(const Site *site, Arena *arena, ItemTerm renamed)
{
    const Term *named = site_term(site, arena, renamed.taxonomy, renamed.slug);
    for (size_t i = 0; !named && site->mapping->terms && i < site->terms.all.len; i++) {
        const Term *term = site->terms.all.items[i];
        if (str_eq(term->record.taxonomy, renamed.taxonomy) && str_eq(term_now(site, arena, term).slug, renamed.slug))
            named = term;
    }
    return named;
}

static Str term_path(const Site *site, Arena *arena, ItemTerm renamed)
{
    Str path = slug_as_segment(arena, renamed.slug);
    const Term *first = term_behind(site, arena, renamed);
    const Term *term = first && path.len ? term_parent(site, arena, first) : NULL;
    for (size_t depth = 0; term && term != first && depth < DEEPEST_TERM; depth++) {
        const ItemTerm parent = term_now(site, arena, term);
        if (parent.name.len && !str_eq(parent.slug, renamed.slug))
            path = path_join(arena, slug_as_segment(arena, parent.slug), path);
        term = term_parent(site, arena, term);
    }
    return path;
}

const Template *archive_template(const Site *site, Str taxonomy)
{
    const Template *route = str_is(taxonomy, "post_tag") ? map_get(&site->mapping->archive_routes, S("tag")) : NULL;
    return route ? route : map_get(&site->mapping->archive_routes, taxonomy);
}

Str archive_route(const Site *site, Arena *arena, ItemTerm renamed)
{
    const Template *route = archive_template(site, renamed.taxonomy);
    if (!route || renamed.name.len == 0 || is_default_category(renamed))
        return S("");
    Value *fields = value_map(arena);
    value_add(arena, fields, S("slug"), value_string(arena, slug_as_segment(arena, renamed.slug)));
    if (template_uses(route, "path"))
        value_add(arena, fields, S("path"), value_string(arena, term_path(site, arena, renamed)));
    value_add(arena, fields, S("title"), value_string(arena, renamed.name));
    Scope scope = scope_of_map(arena, fields);
    scope.makes_route = true;
    for (size_t i = 0; i < route->pieces.len; i++)
        if (route->pieces.items[i].name.len && value_is_empty(piece_value(&route->pieces.items[i], &scope)))
            return S(""); // it would be the list of all terms
    return template_path(route, &scope);
}

bool term_is_public(const Term *term)
{
    const Str taxonomy = term->record.taxonomy;
    const bool is_internal =
        str_in(taxonomy,
               "nav_menu post_format post_translations term_translations term_language link_category author") ||
        str_starts(taxonomy, "wp_");
    return !is_internal && (term->used_in_public || (!term->used && !term->access.is_restricted));
}

bool term_is_named(ItemTerm term, Str wanted)
{
    const bool in_taxonomy = !str_has(wanted, ":") || str_eq(taxonomy_named(str_cut(&wanted, ':')), term.taxonomy);
    return in_taxonomy && (str_eq_nocase(wanted, term.slug) || str_eq(wanted, term.name));
}
