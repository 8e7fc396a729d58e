#include "commands/init_examples.h"

#include "base/media_kind.h"
#include "commands/conversion.h"
#include "commands/init_parts.h"
#include "site/media_refs.h"
#include "site/place.h"

enum { MOST_POSTS_CONVERTED = 100 };

// Posts come before pages, and the newest first.
static int compare_samples(const void *a, const void *b)
{
    const Post *left = *(const Post *const *)a;
    const Post *right = *(const Post *const *)b;
    if (str_is(left->type, "post") != str_is(right->type, "post"))
        return str_is(left->type, "post") ? -1 : 1;
    if (date_instant(left->date) != date_instant(right->date))
        return date_instant(left->date) > date_instant(right->date) ? -1 : 1;
    return str_compare(left->key, right->key);
}

// Only converting a post tells which of its pictures visitors saw.
static bool find_image(Init *init, Arena *scratch, MarkdownParser *parser, const Post *post)
{
    Arena *arena = &init->context.arena;
    Conversion conversion;
    if (!convert_post(&conversion, scratch, &init->load.site, post, parser))
        return false;
    for (size_t i = 0; i < conversion.resolver.media.len; i++) {
        const MediaRef *ref = &conversion.resolver.media.items[i];
        if (ref->upload.len == 0 || media_kind(scratch, ref->old_url) != KIND_IMAGE)
            continue;
        init->samples.image_post = post;
        init->samples.image =
            (MediaRef){.old_url = str_copy(arena, ref->old_url), .upload = str_copy(arena, ref->upload)};
        return true;
    }
    return false;
}

void choose_samples(Init *init)
{
    const Posts *all = &init->load.site.posts.all;
    Posts posts = {0};
    for (size_t i = 0; i < all->len; i++)
        if (all->items[i]->fate == FATE_CONVERT && all->items[i]->published)
            PUSH(&init->context.arena, &posts, all->items[i]);
    SORT(&posts, compare_samples);
    if (posts.len)
        init->samples.post = posts.items[0];
    Arena scratch = {0};
    MarkdownParser parser;
    markdown_parser_open(&parser);
    for (size_t i = 0; i < posts.len && i < MOST_POSTS_CONVERTED; i++, arena_reset(&scratch))
        if (find_image(init, &scratch, &parser, posts.items[i]))
            break;
    markdown_parser_close(&parser);
    arena_free(&scratch);
}

static Post placed(Arena *arena, const Site *site, const Post *post)
{
    const TypeRule *rule = mapping_type(site->mapping, post->type);
    const Place place = {.site = site, .post = post, .error = &(Error){.arena = arena}};
    const Scope scope = place_scope(arena, &place);
    Post copy = *post;
    copy.file = template_path(&rule->file, &scope);
    copy.route = template_path(&rule->route, &scope);
    return copy;
}

static Example image_example(Arena *arena, const Site *site, const Samples *samples)
{
    const Post post = placed(arena, site, samples->image_post);
    Resolver resolver = {.arena = arena,
                         .site = site,
                         .post = &post,
                         .warnings = &(Warnings){.arena = arena},
                         .error = &(Error){.arena = arena}};
    const Str url = refer_to_upload(&resolver, samples->image.old_url, samples->image.upload);
    return (Example){samples->image.old_url, url, resolver.media.items[0].file};
}

static Examples examples_in(Arena *arena, const Site *site, const Samples *samples)
{
    const Post post = placed(arena, site, samples->post);
    Examples examples = {.post = {percent_decode(arena, post.link), post.route, post.file}};
    const Str old_path = percent_decode(arena, url_site_relative(arena, post.link));
    examples.moved_url = old_path;
    if (str_eq(str_trim_chars(old_path, "/"), str_trim_chars(post.route, "/")))
        examples.moved_url = str_format(arena, "/?p=%.*s", STR_ARG(post.id));
    Item item;
    if (site_read(site, arena, samples->post, &item, &(Error){.arena = arena}))
        examples.title = item_title(arena, &item);
    if (samples->image_post)
        examples.image = image_example(arena, site, samples);
    return examples;
}

Examples examples_for(Init *init, Answers answers)
{
    const Answers given = init->answers;
    Mapping mapping = {0};
    Examples examples = {0};
    init->answers = answers;
    if (init->samples.post && compile_mapping(init, &mapping)) {
        Site site = init->load.site;
        site.mapping = &mapping;
        examples = examples_in(&init->context.arena, &site, &init->samples);
    }
    init->answers = given;
    mapping_free(&mapping);
    return examples;
}
