#include "wordpress/menus.h"
#include "base/limits.h"
#include "base/nesting.h"
#include "base/url.h"
#include "html/markup.h"
#include "site/terms.h"
#include "source/php.h"
#include "wordpress/blocks.h"
#include "wordpress/meaning.h"
#include "wordpress/visibility.h"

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
        note_term_link(resolver, term);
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
    Page page;   // for judging who saw an entry
    Map hidden;  // the ids of classic entries that visitors did not see
    Map parents; // id -> Str, of every classic entry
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

// Rules see a classic entry as the element `nav_menu_item`, whose attributes are its custom fields.
static void judge_classic_entry(Menus *menus, const Item *item)
{
    Arena *arena = menus->page.arena;
    Value *fields = value_map(arena);
    for (size_t i = 0; i < item->meta.len; i++)
        value_add(arena, fields, item->meta.items[i].key, meta_decode(arena, item->meta.items[i].value).value);
    const StoredNode *node =
        stored_add(&menus->page, NULL, (StoredNode){.kind = STORED_ELEMENT, .name = S(MENU_ENTRY)});
    const Use use = {.page = &menus->page, .node = node, .last = node, .name = node->name, .attributes = fields};
    if (!check_visibility(&use, NULL))
        set_add(arena, &menus->hidden, item->id);
    Str *parent = NEW(arena, Str);
    *parent = item_meta(item, "_menu_item_menu_item_parent");
    map_put(arena, &menus->parents, item->id, parent);
}

// What is below a hidden entry was hidden with it.
static bool is_hidden(const Menus *menus, Str id)
{
    for (size_t depth = 0; depth < LIMIT_VALUE_DEPTH && menus->hidden.len; depth++) {
        if (set_has(&menus->hidden, id))
            return true;
        const Str *parent = map_get(&menus->parents, id);
        if (!parent)
            break;
        id = *parent;
    }
    return false;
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
    Value *fields = owners.len && !is_hidden(menus, item->id) ? link_fields(resolver, link) : NULL;
    if (!fields)
        return;
    Menu *menu = menu_named(arena, menus, owners.items[0].slug, owners.items[0].name);
    PUSH(arena, &menu->entries, (Threaded){item->id, item_meta(item, "_menu_item_menu_item_parent"), fields});
}

static Value *block_link_fields(Resolver *resolver, const Use *use)
{
    const Value *attributes = use->attributes;
    const Str kind = value_find_text(attributes, "kind");
    MenuLink link = {.title = markup_plain_text(resolver->arena, value_find_text(attributes, "label")),
                     .url = str_or(value_find_text(attributes, "url"), S("#")),
                     .taxonomy = value_find_text(attributes, "type")};
    if (str_is(kind, "post-type"))
        link.post_id = value_find_text(attributes, "id");
    if (str_is(kind, "taxonomy"))
        link.term_id = value_find_text(attributes, "id");
    if (str_is(use->name, "home-link"))
        return link_fields(resolver, (MenuLink){.title = str_or(link.title, S("Home")), .url = S("/")});
    return str_starts(use->name, "navigation-") ? link_fields(resolver, link) : NULL;
}

// As deep as the blocks, which have their limit.
static void add_block_entries(Resolver *resolver, Page *page, Menu *menu, const StoredNode *parent, Str parent_id)
{
    for (const StoredNode *node = parent->first; node; node = node->next) {
        if (node->kind != STORED_BLOCK)
            continue;
        const Use use = {
            .page = page, .node = node, .last = node, .name = node->name, .attributes = block_attributes(page, node)};
        const Rule *rule = block_meaning(page, node).rule;
        if (rule && rule_may_hide(rule)) {
            use_hide(&use, WARN_MEMBERS_ONLY, "and the menu's links in it are left out");
            continue;
        }
        if (!check_visibility(&use, rule))
            continue;
        Value *fields = block_link_fields(resolver, &use);
        const Str id = fields ? str_format(page->arena, "@%zu", menu->entries.len) : S("");
        if (fields)
            PUSH(page->arena, &menu->entries, (Threaded){id, parent_id, fields});
        add_block_entries(resolver, page, menu, node, id);
    }
}

static void add_navigation(Resolver *resolver, Menus *menus, const Post *post, const Item *item)
{
    Arena *arena = resolver->arena;
    Menu *menu = menu_named(arena, menus, str_or(post->name, post->id), item_title(arena, item));
    // A menu that is past a limit loses only what lies beyond it.
    Page *page = &menus->page;
    page->error = NEW(arena, Error);
    page->error->arena = arena;
    add_block_entries(resolver, page, menu, stored_parse(page, item->content, (StoredSyntax){.blocks = true}), S(""));
    if (failed(page->error))
        warn(page->warnings, WARN_DROPPED_BLOCK, NO_SUBJECT, "menu %.*s is not whole: %.*s", STR_ARG(post->id),
             STR_ARG(page->error->message));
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
        if (site->posts.all.items[i]->published && (str_is(site->posts.all.items[i]->type, MENU_ENTRY) ||
                                                    str_is(site->posts.all.items[i]->type, "wp_navigation")))
            PUSH(arena, &items, site->posts.all.items[i]);
    SORT(&items, compare_order);
    Menus menus = {.page = {.arena = arena, .site = site, .warnings = resolver->warnings, .error = resolver->error}};
    Item item;
    for (size_t i = 0; i < items.len; i++)
        if (str_is(items.items[i]->type, MENU_ENTRY) && site_read(site, arena, items.items[i], &item, resolver->error))
            judge_classic_entry(&menus, &item);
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
