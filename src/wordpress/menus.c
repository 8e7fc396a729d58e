#include "wordpress/menus.h"
#include "base/json.h"
#include "base/nesting.h"
#include "base/url.h"
#include "html/markup.h"
#include "site/terms.h"
#include "wordpress/delimiter.h"

typedef struct {
    Str title;
    Str url;
    Str post_id;
    Str taxonomy, term_id;
} MenuLink;

// NULL if it leads to something that is not published.
static Value *link_fields(Resolver *resolver, MenuLink link)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    const Post *post = site_item(site, link.post_id, NULL);
    const Term *term =
        link.term_id.len ? site_term_with_id(site, arena, taxonomy_named(link.taxonomy), link.term_id) : NULL;
    Str url = S("");
    Item item;
    if (post) {
        url = url_from_path(arena, post_served_at(post));
        if (url.len && link.title.len == 0 && post->span.length && site_read(site, arena, post, &item, resolver->error))
            link.title = item_title(arena, &item);
    } else if (term && term_is_public(term)) {
        const ItemTerm renamed =
            term_renamed(site, arena, (ItemTerm){term->record.taxonomy, term->record.slug, term->record.name});
        link.title = str_or(link.title, renamed.name);
        url = url_from_path(arena, archive_route(site, arena, renamed));
    } else if (!term && link.url.len) {
        const Resolved resolved = resolve_url(resolver, link.url, USE_LINK);
        url = resolved.is_withheld ? S("") : resolved.url;
    }
    if (url.len == 0 && !(term && term_is_public(term)))
        return NULL;
    Value *fields = value_map(arena);
    value_add(arena, fields, S("title"), value_string(arena, link.title));
    value_add(arena, fields, S("url"), value_nonempty(arena, url));
    if (term) {
        value_add(arena, fields, S("taxonomy"), value_string(arena, term->record.taxonomy));
        value_add(arena, fields, S("term"), value_string(arena, term->record.slug));
    }
    return fields;
}

typedef struct {
    Str slug, name;
    Thread entries;
} Menu;

typedef struct {
    VEC(Menu *) list;
    Map by_slug;
} Menus;

static Menu *menu_named(Arena *arena, Menus *menus, Str slug, Str name)
{
    void **slot = map_slot(arena, &menus->by_slug, slug);
    if (!*slot) {
        Menu *menu = *slot = NEW(arena, Menu);
        *menu = (Menu){.slug = slug, .name = name};
        PUSH(arena, &menus->list, menu);
    }
    return *slot;
}

static void add_classic_entry(Resolver *resolver, Menus *menus, const Item *item)
{
    Arena *arena = resolver->arena;
    const ItemTerms owners = item_terms(resolver->site, arena, item, S("nav_menu"));
    const Str type = item_meta(item, "_menu_item_type");
    const Str object = item_meta(item, "_menu_item_object_id");
    const MenuLink link = {item_title(arena, item), str_is(type, "custom") ? item_meta(item, "_menu_item_url") : S(""),
                           str_is(type, "post_type") ? object : S(""), item_meta(item, "_menu_item_object"),
                           str_is(type, "taxonomy") ? object : S("")};
    Value *fields = owners.len ? link_fields(resolver, link) : NULL;
    if (!fields)
        return;
    Menu *menu = menu_named(arena, menus, owners.items[0].slug, owners.items[0].name);
    PUSH(arena, &menu->entries, (Threaded){item->id, item_meta(item, "_menu_item_menu_item_parent"), fields});
}

static void add_navigation(Resolver *resolver, Menus *menus, const Post *post, const Item *item)
{
    Arena *arena = resolver->arena;
    Menu *menu = menu_named(arena, menus, str_or(post->name, post->id), item_title(arena, item));
    Strs open = {0};
    Delimiter block = {0};
    while (delimiter_next(item->content, block.end, &block)) {
        if (block.kind == DELIMITER_CLOSE) {
            open.len -= open.len > 0;
            continue;
        }
        const Value *attributes = json_parse(arena, block.json).value;
        const Str kind = value_find_text(attributes, "kind");
        const Str target = value_find_text(attributes, "id");
        const Str id = str_format(arena, "%.*s@%zu", STR_ARG(post->id), block.start);
        const bool is_home = str_is(block.name, "home-link");
        const MenuLink link = {
            str_or(markup_plain_text(arena, value_find_text(attributes, "label")), is_home ? S("Home") : S("")),
            is_home ? S("/") : str_or(value_find_text(attributes, "url"), S("#")),
            str_is(kind, "post-type") ? target : S(""), value_find_text(attributes, "type"),
            str_is(kind, "taxonomy") ? target : S("")};
        Value *fields = is_home || str_starts(block.name, "navigation-") ? link_fields(resolver, link) : NULL;
        if (fields)
            PUSH(arena, &menu->entries, (Threaded){id, open.len ? LAST(&open) : S(""), fields});
        if (block.kind == DELIMITER_OPEN)
            PUSH(arena, &open, id);
    }
}

static int compare_order(const void *a, const void *b)
{
    const Post *left = *(const Post *const *)a;
    const Post *right = *(const Post *const *)b;
    return left->order != right->order ? (left->order > right->order) - (left->order < right->order)
                                       : str_compare(left->key, right->key);
}

const Value *data_menus(Resolver *resolver)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    Posts items = {0};
    for (size_t i = 0; i < site->posts.all.len; i++)
        if (site->posts.all.items[i]->published && (str_is(site->posts.all.items[i]->type, "nav_menu_item") ||
                                                    str_is(site->posts.all.items[i]->type, "wp_navigation")))
            PUSH(arena, &items, site->posts.all.items[i]);
    SORT(&items, compare_order);
    Menus menus = {0};
    Item item;
    for (size_t i = 0; i < items.len && site_read(site, arena, items.items[i], &item, resolver->error); i++) {
        if (str_is(items.items[i]->type, "wp_navigation"))
            add_navigation(resolver, &menus, items.items[i], &item);
        else
            add_classic_entry(resolver, &menus, &item);
    }
    Value *list = value_list(arena);
    for (size_t i = 0; i < menus.list.len; i++) {
        const Menu *menu = menus.list.items[i];
        Value *fields = value_map(arena);
        value_add(arena, fields, S("name"), value_string(arena, menu->name));
        value_add(arena, fields, S("slug"), value_string(arena, menu->slug));
        value_add(arena, fields, S("items"), thread_nest(arena, &menu->entries, S("children")));
        value_append(arena, list, fields);
    }
    return list;
}
