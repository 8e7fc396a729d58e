#include "formats/front_matter.h"

#include "formats/emit.h"
#include "html/markup.h"
#include "site/addresses.h"
#include "site/authors.h"
#include "site/pictures.h"
#include "site/place.h"
#include "site/term_pages.h"
#include "wordpress/acf.h"
#include "wordpress/custom_fields.h"
#include "wordpress/enclosure.h"
#include "wordpress/passages.h"
#include "wordpress/product.h"
#include "wordpress/seo.h"
#include "wordpress/translations.h"

typedef struct {
    Resolver *resolver;
    Arena *arena;
    const Site *site;
    const Post *post;
    const Item *item;
} Subject;

static const Value *term_list(const Subject *subject, Str taxonomy, bool as_slugs)
{
    const ItemTerms terms = item_terms(subject->site, subject->arena, subject->item, taxonomy);
    Value *list = value_list(subject->arena);
    for (size_t i = 0; i < terms.len; i++)
        value_append(subject->arena, list,
                     value_string(subject->arena, as_slugs ? terms.items[i].slug : terms.items[i].name));
    return list;
}

static const Value *term_names(const Subject *subject, Str taxonomy)
{
    return term_list(subject, taxonomy, false);
}

static const Value *term_slugs(const Subject *subject, Str taxonomy)
{
    return term_list(subject, taxonomy, true);
}

static ItemTerms byline_terms(const Subject *subject)
{
    const Value *byline = post_byline(subject->site, subject->arena, subject->post);
    ItemTerms terms = {0};
    for (size_t i = 0; i < value_len(byline); i++)
        PUSH(subject->arena, &terms, author_as_term(subject->arena, value_at(byline, i)));
    return terms;
}

static const Value *term_keys(const Subject *subject, Str taxonomy)
{
    Arena *arena = subject->arena;
    const ItemTerms terms =
        str_is(taxonomy, "author") ? byline_terms(subject) : item_terms(subject->site, arena, subject->item, taxonomy);
    Value *list = value_list(arena);
    Map listed = {0};
    for (size_t i = 0; i < terms.len; i++) {
        const Str label = term_page_label(subject->site, arena, terms.items[i]);
        if (set_add(arena, &listed, label))
            value_append(arena, list, value_nonempty(arena, label));
    }
    return list;
}

static const Value *from_meta(const Subject *subject, Str path)
{
    return meta_value(subject->resolver, subject->item, path);
}

static const Value *from_acf(const Subject *subject, Str path)
{
    return acf_value(subject->resolver, subject->item, path);
}

static const Value *from_seo(const Subject *subject, Str name)
{
    return seo_value(subject->resolver, subject->item, name);
}

static const Value *from_product(const Subject *subject, Str name)
{
    return product_value(subject->resolver, subject->item, name);
}

static const Value *from_enclosure(const Subject *subject, Str name)
{
    const Value *enclosure = enclosure_value(subject->resolver, subject->item);
    return name.len ? value_member(enclosure, name) : enclosure;
}

static const Value *from_author(const Subject *subject, Str name)
{
    return value_member(value_at(post_byline(subject->site, subject->arena, subject->post), 0), name);
}

static const Value *coauthors(const Subject *subject)
{
    const Value *byline = post_byline(subject->site, subject->arena, subject->post);
    if (value_len(byline) < 2)
        return NULL;
    Value *names = value_list(subject->arena);
    for (size_t i = 0; i < value_len(byline); i++)
        value_append(subject->arena, names, value_member(value_at(byline, i), S("name")));
    return names;
}

static const Value *from_site(const Subject *subject, Str name)
{
    return value_nonempty(subject->arena, str_is(name, "title") ? subject->site->blog.title
                                          : str_is(name, "url") ? subject->site->blog.home
                                                                : subject->site->blog.language);
}

static bool in_alias(char c)
{
    return is_name_char(c) || is_one_of(c, "/.~+,@=") || !is_ascii(c);
}

// Generators make a folder of each, so only plain paths qualify.
static const Value *aliases(const Subject *subject)
{
    Arena *arena = subject->arena;
    const Strs urls = subject->post->published ? post_old_urls(subject->site, arena, subject->post) : (Strs){0};
    Value *list = value_list(arena);
    for (size_t i = 0; i < urls.len; i++) {
        const Url url = url_split(urls.items[i]);
        const Str path = percent_decode(arena, url.path);
        if (url.query.len == 0 && str_trim_chars(path, "/").len && str_all(path, in_alias) && utf8_valid(path) &&
            !str_has(path, "/.") && site_post_at(subject->site, arena, &url) == subject->post &&
            !site_serves(subject->site, arena, path))
            value_append(arena, list, value_string(arena, path));
    }
    return list;
}

static const Value *image_alt(const Subject *subject)
{
    const Post *image = site_item(subject->site, item_meta(subject->item, "_thumbnail_id"), "attachment");
    Item item;
    if (!image || !site_read(subject->site, subject->arena, image, &item, subject->resolver->error))
        return NULL;
    return value_nonempty(subject->arena,
                          markup_plain_text(subject->arena, item_meta(&item, "_wp_attachment_image_alt")));
}

static const Value *format_of(const Subject *subject)
{
    Str slug = value_text(value_at(term_slugs(subject, S("post_format")), 0));
    str_take_prefix(&slug, "post-format-");
    return value_nonempty(subject->arena, slug);
}

static Str site_relative(Arena *arena, Str url)
{
    return url_is_web(url) ? url_site_relative(arena, url) : url;
}

static const Value *own_value(const Subject *subject, Str name)
{
    Arena *arena = subject->arena;
    const Post *post = subject->post;
    const Item *item = subject->item;
    if (str_is(name, "route") || str_is(name, "file"))
        return value_string(arena, str_is(name, "route") ? post->route : post->file);
    if (str_is(name, "link") || str_is(name, "guid"))
        return value_nonempty(arena, str_is(name, "link") ? post->link : site_relative(arena, post->guid));
    if (str_is(name, "published") || str_is(name, "draft"))
        return value_bool(post->published == str_is(name, "published"));
    if (str_is(name, "tags") || str_is(name, "categories"))
        return term_names(subject, str_is(name, "tags") ? S("post_tag") : S("category"));
    if (str_is(name, "excerpt"))
        return value_nonempty(arena, excerpt_text(subject->resolver, item));
    if (str_is(name, "image"))
        return value_nonempty(arena, resolve_featured_image(subject->resolver, item_meta(item, "_thumbnail_id")));
    if (str_is(name, "image_alt"))
        return image_alt(subject);
    if (str_is(name, "sticky"))
        return value_bool(str_is(item->sticky, "1"));
    if (str_is(name, "parent"))
        return value_id(arena, post->parent_id);
    if (str_is(name, "comment_count"))
        return value_int(arena, (int64_t)item->comments.len);
    if (str_is(name, "aliases"))
        return aliases(subject);
    if (str_is(name, "format"))
        return format_of(subject);
    if (str_is(name, "coauthors"))
        return coauthors(subject);
    if (str_is(name, "translations"))
        return translations_value(subject->resolver, item);
    return place_value(
        arena, &(Place){.site = subject->site, .post = post, .item = item, .error = subject->resolver->error}, name);
}

static const struct {
    Str name;
    const Value *(*value)(const Subject *subject, Str rest);
} FAMILIES[] = {
    {S_INIT("terms"), term_names},    {S_INIT("term_slugs"), term_slugs}, {S_INIT("meta"), from_meta},
    {S_INIT("acf"), from_acf},        {S_INIT("seo"), from_seo},          {S_INIT("site"), from_site},
    {S_INIT("author"), from_author},  {S_INIT("product"), from_product},  {S_INIT("enclosure"), from_enclosure},
    {S_INIT("term_keys"), term_keys},
};

static const Value *look_up(const Scope *scope, Str name)
{
    Str rest = name;
    const Str family = str_cut(&rest, '.');
    for (size_t i = 0; i < COUNT(FAMILIES); i++)
        if (str_eq(family, FAMILIES[i].name))
            return FAMILIES[i].value(scope->context, rest);
    return own_value(scope->context, name);
}

static const Value *attachment(const Scope *scope, Str id)
{
    return value_nonempty(scope->arena, resolve_attachment(((const Subject *)scope->context)->resolver, id));
}

const Value *front_matter_write(Buf *out, Resolver *resolver, const Item *item)
{
    const Mapping *mapping = resolver->site->mapping;
    const Post *post = resolver->post;
    const TypeRule *rule = mapping_type(mapping, post->type);
    const Subject subject = {resolver, resolver->arena, resolver->site, post, item};
    const Value *fields = field_value(
        post->published ? &rule->front_matter : &rule->unpublished_front_matter,
        &(Scope){.arena = resolver->arena, .lookup = look_up, .attachment = attachment, .context = &subject});
    const char *delimiter = mapping->front_matter_format == FORMAT_TOML ? "+++\n" : "---\n";
    buf_text(out, delimiter);
    if (value_len(fields))
        emit(out, fields, mapping->front_matter_format);
    buf_text(out, delimiter);
    return fields;
}
