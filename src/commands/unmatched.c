// Names in the mapping that match nothing in the export, and so are probably misspelt.
#include "commands/plan.h"
#include "site/terms.h"

static void offer(Buf *known, Str name)
{
    if (name.len && !str_has(name, " "))
        buf_format(known, "%.*s ", STR_ARG(name));
}

static Str unmatched(Arena *arena, const char *key, Str name, const Buf *known)
{
    const Str nearest = str_nearest(name, str_terminated(arena, buf_str(known)));
    const Str hint = nearest.len ? str_format(arena, "; did you mean \"%.*s\"?", STR_ARG(nearest)) : S(".");
    return str_format(arena, "Nothing in the export matches \"%.*s\" in %s%.*s", STR_ARG(name), key, STR_ARG(hint));
}

static Str check_author(const Site *site, Arena *arena, const char *key, Str login)
{
    if (map_get(&site->authors.by_name, login))
        return S("");
    Buf known = buf_new(arena);
    for (size_t i = 0; i < site->authors.all.len; i++)
        offer(&known, value_find_text(site->authors.all.items[i]->fields, "login"));
    return unmatched(arena, key, login, &known);
}

static Str check_term(const Site *site, Arena *arena, const char *key, Str wanted)
{
    Str slug = wanted;
    const Str taxonomy = taxonomy_named(str_cut(&slug, ':'));
    if (site_term(site, arena, taxonomy, slug))
        return S("");
    for (size_t i = 0; i < site->terms.all.len; i++) {
        const TermRecord *term = &site->terms.all.items[i]->record;
        if (term_is_named((ItemTerm){term->taxonomy, term->slug, term->name}, wanted))
            return S("");
    }
    Buf known = buf_new(arena);
    for (size_t i = 0; i < site->terms.all.len; i++) {
        const TermRecord *term = &site->terms.all.items[i]->record;
        if (term_is_public(site->terms.all.items[i]))
            offer(&known, str_format(arena, "%.*s:%.*s", STR_ARG(term->taxonomy), STR_ARG(term->slug)));
    }
    return unmatched(arena, key, wanted, &known);
}

static Str check_type(const Site *site, Arena *arena, const char *key, Str type)
{
    if (map_get(&site->posts.words, type) || str_in(type, "post page default"))
        return S("");
    Buf known = buf_new(arena);
    Map offered = {0};
    for (size_t i = 0; i < site->posts.all.len; i++)
        if (set_add(arena, &offered, site->posts.all.items[i]->type))
            offer(&known, site->posts.all.items[i]->type);
    return unmatched(arena, key, type, &known);
}

// A selection that misses decides what is published, so --strict stops at it.
static void warn_of(const Plan *plan, Str message)
{
    if (message.len)
        warn(&plan->context->warnings, WARN_UNMATCHED_NAME, NO_SUBJECT, "%.*s", STR_ARG(message));
}

void check_names(const Plan *plan)
{
    Context *context = plan->context;
    Arena arena = {0};
    const Site *site = plan->site;
    const Mapping *mapping = site->mapping;
    const Criteria *criteria[] = {&mapping->select.include, &mapping->select.exclude};
    for (size_t i = 0; i < COUNT(criteria); i++) {
        for (size_t j = 0; j < criteria[i]->authors.len; j++)
            warn_of(plan, check_author(site, &arena, "select", criteria[i]->authors.items[j]));
        for (size_t j = 0; j < criteria[i]->terms.len; j++, arena_reset(&arena))
            warn_of(plan, check_term(site, &arena, "select", criteria[i]->terms.items[j]));
    }
    for (size_t i = 0; i < mapping->select.types.len; i++)
        report_notice(&context->report, check_type(site, &arena, "--type", mapping->select.types.items[i]));
    for (size_t i = 0; i < mapping->types.len; i++)
        if (!strs_contain(&mapping->select.types, mapping->types.items[i].name))
            report_notice(&context->report, check_type(site, &arena, "types", mapping->types.items[i].name));
    for (size_t i = 0; i < value_len(mapping->authors); i++)
        report_notice(&context->report, check_author(site, &arena, "authors", mapping->authors->members.items[i].key));
    for (size_t i = 0; i < value_len(mapping->terms); i++) {
        const Value *renames = value_at(mapping->terms, i);
        for (size_t j = 0; j < value_len(renames); j++, arena_reset(&arena))
            report_notice(&context->report,
                          check_term(site, &arena, "terms",
                                     str_format(&arena, "%.*s:%.*s", STR_ARG(mapping->terms->members.items[i].key),
                                                STR_ARG(renames->members.items[j].key))));
    }
    arena_free(&arena);
}
