#include "site/place.h"

#include "base/path.h"
#include "base/url.h"
#include "site/authors.h"
#include "site/digest.h"
#include "site/terms.h"

enum { DEEPEST_PAGE = 20 };

static Str name_of(Arena *arena, const Post *post)
{
    // A file called index stands for its folder, and in Hugo hides the rest of it.
    if (str_is_nocase(post->name, "index"))
        return str_concat(arena, S("index-"), post_label(arena, post));
    return post->name.len ? post->name : post_label(arena, post);
}

static Str slug_of(Arena *arena, const Place *place)
{
    const Str name = name_of(arena, place->post);
    return place->suffix.len ? str_format(arena, "%.*s-%.*s", STR_ARG(name), STR_ARG(place->suffix)) : name;
}

static Str path_of(Arena *arena, const Place *place)
{
    Str path = slug_of(arena, place);
    const Post *ancestors[DEEPEST_PAGE] = {place->post};
    for (size_t depth = 1; depth < DEEPEST_PAGE; depth++) {
        const Post *parent = site_item(place->site, ancestors[depth - 1]->parent_id, NULL);
        for (size_t i = 0; parent && i < depth; i++)
            parent = parent == ancestors[i] ? NULL : parent;
        if (!parent || !str_eq(parent->type, place->post->type))
            break;
        ancestors[depth] = parent;
        path = path_join(arena, name_of(arena, parent), path);
    }
    return path;
}

Str language_in_link(const Post *post)
{
    enum { LONGEST_CODE = 12 };
    const Str code = url_parameter(url_split(post->link).query, "lang");
    return code.len <= LONGEST_CODE && str_all(code, is_name_char) && is_alpha(code.ptr[0]) ? code : S("");
}

// The old URL's path, where it was one; else what WordPress would have made of the slug. `?lang=` becomes a folder.
static Str permalink_of(Arena *arena, const Place *place)
{
    const Post *post = place->post;
    const Url url = url_split(post->link);
    const Str language = post->keeps_place_without_language ? S("") : language_in_link(post);
    const bool has_other_query = url.query.len && (language.len == 0 || str_has(url.query, "&"));
    const bool is_path =
        post->link.len && !has_other_query && (url.host.len == 0 || site_owns_host(place->site, url.host));
    Buf out = buf_new(arena);
    if (language.len)
        buf_format(&out, "/%.*s", STR_ARG(language));
    for (Str rest = is_path ? url.path : S(""); rest.len;) {
        const Str segment = safe_segment(arena, str_cut(&rest, '/'));
        buf_repeat(&out, '/', segment.len > 0);
        buf_add(&out, segment);
    }
    if (!is_path) {
        if (!str_in(post->type, "post page"))
            buf_format(&out, "/%.*s", STR_ARG(safe_segment(arena, post->type)));
        buf_format(&out, "/%.*s/", STR_ARG(path_of(arena, place)));
        return buf_str(&out);
    }
    const bool is_file = str_in(path_extension(buf_str(&out)), "html htm");
    const Str path =
        place->suffix.len ? path_with_suffix(arena, str_or(buf_str(&out), S("/home")), place->suffix) : buf_str(&out);
    return is_file ? path : str_concat(arena, path, S("/"));
}

static const Value *date_part(Arena *arena, Date date, Str format)
{
    return date.known ? value_string(arena, date_format(arena, date, format)) : NULL;
}

static const Value *from_item(Arena *arena, const Place *place, Str name)
{
    Item read;
    const Item *item = place->item ? place->item : &read;
    if (!place->item && !site_read(place->site, arena, place->post, &read, place->error))
        return NULL;
    if (str_is(name, "title"))
        return value_string(arena, item_title(arena, item));
    if (str_take_prefix(&name, "author."))
        return value_member(author_fields(place->site, item->creator), name);
    const ItemTerms terms = item_terms(place->site, arena, item, name);
    return terms.len ? value_string(arena, terms.items[0].slug) : NULL;
}

const Value *place_value(Arena *arena, const Place *place, Str name)
{
    const Post *post = place->post;
    if (str_is(name, "id"))
        return value_id(arena, post->id);
    if (str_is(name, "slug"))
        return value_string(arena, slug_of(arena, place));
    if (str_is(name, "path"))
        return value_string(arena, path_of(arena, place));
    if (str_is(name, "permalink"))
        return value_string(arena, permalink_of(arena, place));
    if (str_is(name, "type") || str_is(name, "status")) {
        const Str word = str_is(name, "type") ? post->type : post->status;
        return str_in(word, "post page publish draft pending future private protected restricted")
                   ? value_word(arena, word)
                   : value_string(arena, word);
    }
    if (str_is(name, "date"))
        return value_date(arena, post->date);
    if (str_is(name, "date_gmt"))
        return value_date(arena, date_in_gmt(post->date));
    if (str_is(name, "modified"))
        return value_date(arena, post->modified);
    if (str_in(name, "year month day"))
        return date_part(arena, post->date, str_is(name, "year") ? S("%Y") : str_is(name, "month") ? S("%m") : S("%d"));
    if (str_is(name, "order"))
        return value_int(arena, post->order);
    if (str_is(name, "language")) {
        const Value *of_term = from_item(arena, place, name);
        return of_term ? of_term : value_nonempty(arena, language_in_link(post));
    }
    return str_in(name, "title category") || str_starts(name, "author.") ? from_item(arena, place, name) : NULL;
}

static const Value *look_up(const Scope *scope, Str name)
{
    const Place *place = scope->context;
    if (str_is(name, "language") && place->post->keeps_place_without_language)
        return from_item(scope->arena, place, name);
    return str_is(name, "id") ? value_string(scope->arena, post_label(scope->arena, place->post))
                              : place_value(scope->arena, place, name);
}

Scope place_scope(Arena *arena, const Place *place)
{
    return (Scope){.arena = arena, .lookup = look_up, .context = place};
}

Str place_file(Arena *arena, const Site *site, const Post *post, Str path)
{
    if (post->published)
        return path;
    const Place place = {.site = site, .post = post};
    const Scope scope = place_scope(arena, &place);
    return path_join(arena, template_path(&site->mapping->unpublished_folder, &scope), path);
}

bool is_in_unpublished_folder(const Site *site, Str file)
{
    Str pattern = str_trim_chars(site->mapping->unpublished_folder.source, "/");
    if (pattern.len == 0)
        return false;
    while (pattern.len) {
        const Str wanted = str_cut(&pattern, '/');
        const Str folder = str_cut(&file, '/');
        const size_t placeholder = str_find_char(wanted, 0, '{');
        if (file.len == 0 || !str_eq(str_slice(folder, 0, placeholder), str_slice(wanted, 0, placeholder)))
            return false;
        if (str_is(wanted, "{status}") && !str_in(folder, "draft pending future private protected restricted trash") &&
            !map_get(&site->posts.words, folder))
            return false;
    }
    return true;
}
