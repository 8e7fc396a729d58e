#include "wordpress/translations.h"

#include "site/languages.h"
#include "site/terms.h"
#include "source/php.h"
#include "wordpress/passages.h"

// Polylang gives all translations of a post one term, whose description maps languages to ids.
const Value *translations_value(const Resolver *resolver, const Item *item)
{
    Arena *arena = resolver->arena;
    const ItemTerms groups = item_terms(resolver->site, arena, item, S("post_translations"));
    const Term *group =
        groups.len ? site_term(resolver->site, arena, S("post_translations"), groups.items[0].slug) : NULL;
    const Value *ids = group ? php_unserialize(arena, group->record.description).value : NULL;
    Value *routes = value_map(arena);
    for (size_t i = 0; i < value_len(ids); i++) {
        const Post *other = site_item(resolver->site, value_text(value_at(ids, i)), NULL);
        if (other && other != resolver->post)
            value_add(arena, routes, ids->members.items[i].key, value_nonempty(arena, post_served_at(other)));
    }
    return value_len(routes) ? routes : NULL;
}

bool report_other_languages(const Resolver *resolver)
{
    Arena *arena = resolver->arena;
    Item stored;
    if (!resolver->post->is_multilingual ||
        !site_read_all_languages(resolver->site, arena, resolver->post, &stored, resolver->error))
        return false;
    Item item = stored;
    Strs others = {0};
    item_choose_language(arena, &item, resolver->site->blog.language, &others);
    if (others.len)
        warn(resolver->warnings, WARN_OTHER_LANGUAGES, NO_SUBJECT, "its text in these languages is left out: %.*s",
             STR_ARG(languages_listed(arena, &others)));
    bool hides = false;
    for (size_t i = 0; i < others.len && !hides; i++) {
        item = stored;
        item_choose_language(arena, &item, others.items[i], NULL);
        hides = item_hides_something(resolver, &item);
    }
    return hides;
}
