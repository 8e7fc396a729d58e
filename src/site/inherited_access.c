#include "site/inherited_access.h"

#include "site/terms.h"

static bool is_named(const Term *term, Str name)
{
    return term_is_named((ItemTerm){term->record.taxonomy, term->record.slug, term->record.name}, name);
}

// A category that a rule names takes in those below it, as its archive does. Returns whether any term has the name.
static bool restrict_named_terms(Site *site, Arena *scratch, const Restriction *rule, Str name)
{
    bool exists = false;
    for (size_t i = 0; i < site->terms.all.len; i++) {
        Term *term = site->terms.all.items[i];
        const Term *above = term;
        for (size_t depth = 0; above && depth < DEEPEST_TERM && !is_named(above, name); depth++)
            above = term_parent(site, scratch, above);
        if (!above || !is_named(above, name))
            continue;
        exists = true;
        if (rule->then == THEN_WITHHOLD && rule->also.len == 0)
            access_add(&term->access, (Access){.is_restricted = true, .restricts_children = rule->is_inherited});
    }
    return exists;
}

static void resolve_names(Site *site, Arena *scratch, const Restriction *rule, Warnings *warnings)
{
    for (size_t i = 0; i < rule->criterion.names.len; i++) {
        const Str name = rule->criterion.names.items[i];
        const char *missing = NULL;
        if (rule->criterion.kind == CRITERION_TERM && !restrict_named_terms(site, scratch, rule, name))
            missing = "term";
        if (rule->criterion.kind == CRITERION_ID && !site_item(site, name, NULL))
            missing = "id";
        if (rule->criterion.kind == CRITERION_TYPE && !str_has(name, "*") && !map_get(&site->posts.words, name))
            missing = "type";
        if (missing)
            warn(warnings, WARN_UNMATCHED_NAME, NO_SUBJECT,
                 "%.*s: the export has no %s \"%.*s%s\", so this rule does nothing", STR_ARG(rule->place), missing,
                 SNIPPET(name));
    }
}

static void inherit_among_terms(Site *site, Arena *scratch)
{
    for (size_t i = 0; i < site->terms.all.len; i++) {
        Term *term = site->terms.all.items[i];
        const Term *above = term_parent(site, scratch, term);
        for (size_t depth = 0; above && depth < DEEPEST_TERM; depth++) {
            if (above->access.restricts_children)
                access_add(&term->access, above->access);
            above = term_parent(site, scratch, above);
        }
    }
}

// An upload's parent is only where it was first used, and a menu entry's is that of the page which it leads to.
static bool has_real_parent(const Post *post)
{
    return post->parent_id.len && post->fate != FATE_ATTACHMENT && !str_is(post->type, "nav_menu_item");
}

static Map children_by_parent(const Site *site, Arena *scratch)
{
    Map children = {0};
    for (size_t i = 0; i < site->posts.all.len; i++) {
        Post *post = site->posts.all.items[i];
        if (!has_real_parent(post))
            continue;
        void **slot = map_slot(scratch, &children, post->parent_id);
        if (!*slot)
            *slot = NEW(scratch, Posts);
        Posts *siblings = *slot;
        PUSH(scratch, siblings, post);
    }
    return children;
}

// Each post joins the list once, so pages that are each other's parents end too.
static void inherit_among_posts(Site *site, Arena *scratch, Posts *parents)
{
    const Map children = children_by_parent(site, scratch);
    for (size_t i = 0; i < parents->len; i++) {
        const Posts *below = map_get(&children, parents->items[i]->id);
        for (size_t j = 0; below && j < below->len; j++) {
            Post *child = below->items[j];
            if (child->access.restricts_children)
                continue;
            child->access.is_restricted = !child->access.is_exempt;
            child->access.restricts_children = true;
            PUSH(scratch, parents, child);
        }
    }
}

void access_inherit(Site *site, Arena *scratch, Warnings *warnings)
{
    const Restrictions *restrictions = &site->mapping->plugins.restrictions;
    for (size_t i = 0; i < restrictions->own_count; i++)
        resolve_names(site, scratch, &restrictions->rules.items[i], warnings);
    inherit_among_terms(site, scratch);
    Posts parents = {0};
    for (size_t i = 0; i < site->posts.all.len; i++) {
        Post *post = site->posts.all.items[i];
        for (size_t j = 0; j < post->term_count && !post->access.is_exempt; j++)
            access_add(&post->access, post->terms[j]->access);
        if (post->access.restricts_children)
            PUSH(scratch, &parents, post);
    }
    if (parents.len)
        inherit_among_posts(site, scratch, &parents);
}
