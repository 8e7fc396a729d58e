#include "commands/dead_anchors.h"

#include "document/places.h"
#include "markdown/dialect.h"
#include "site/post_name.h"

// The fragments of the post's own links to itself, and those that the index found in other posts.
static Strs wanted_places(const Resolver *resolver)
{
    Strs wanted = {0};
    for (size_t i = 0; i < resolver->place_links.len; i++)
        if (resolver->place_links.items[i].target == resolver->post)
            PUSH(resolver->arena, &wanted, resolver->place_links.items[i].fragment);
    const PostExtra *extra = resolver->post->extra;
    for (size_t i = 0; extra && i < extra->fragments.len; i++)
        PUSH(resolver->arena, &wanted, extra->fragments.items[i]);
    return wanted;
}

// A mapping's templates write ids that the tree does not know.
static void add_written_ids(Places *places, Str body)
{
    const Str opener = S(" id=\"");
    for (size_t at = 0; (at = str_find(body, at, opener)) != NOT_FOUND;) {
        at += opener.len;
        set_add(places->arena, &places->ids, str_slice(body, at, str_find_any(body, at, "\" \n")));
    }
}

Strs find_absent_places(const Conversion *conversion, const Document *document)
{
    Arena *arena = conversion->arena;
    const Strs wanted = wanted_places(&conversion->resolver);
    Strs absent = {0};
    if (wanted.len == 0)
        return absent;
    const Dialect *dialect = dialect_named(conversion->resolver.site->mapping->body.dialect);
    Places places = document_places(arena, document, dialect->generates_heading_ids);
    add_written_ids(&places, conversion->body);
    const ConvertedComments *comments = &conversion->converted_comments;
    for (size_t i = 0; i < comments->len; i++)
        set_add(arena, &places.ids, str_concat(arena, S("comment-"), comments->items[i].comment->id));
    for (size_t i = 0; i < wanted.len; i++)
        if (!places_have(&places, wanted.items[i]))
            PUSH(arena, &absent, wanted.items[i]);
    return absent;
}

void note_places(DeadAnchors *anchors, Arena *arena, const Conversion *conversion)
{
    const Resolver *resolver = &conversion->resolver;
    const Post *post = resolver->post;
    if (!post->published)
        return;
    for (size_t i = 0; i < conversion->absent_places.len; i++)
        set_add(arena, &anchors->absent, place_key(arena, (PlaceLink){post, conversion->absent_places.items[i]}));
    for (size_t i = 0; i < resolver->place_links.len; i++) {
        const PlaceLink link = resolver->place_links.items[i];
        if (link.target != post || set_has(&anchors->absent, place_key(conversion->arena, link)))
            PUSH(arena, &anchors->links, (PostLink){post, {link.target, str_copy(arena, link.fragment)}});
    }
}

static void warn_if_dead(const DeadAnchors *anchors, const Site *site, const PostLink *from, Warnings *warnings)
{
    const PlaceLink link = from->link;
    if (!set_has(&anchors->absent, place_key(warnings->arena, link)))
        return;
    const Str target = link.target == from->source ? S("this post") : post_name(warnings->arena, site, link.target);
    const Str anchor = str_concat(warnings->arena, S("#"), link.fragment);
    warn(warnings, WARN_DEAD_ANCHOR, anchor, "%.*s%s names no place in %.*s", SNIPPET(anchor), STR_ARG(target));
}

void report_dead_anchors(const DeadAnchors *anchors, Report *report)
{
    Arena scratch = {0};
    for (size_t i = 0; i < anchors->links.len; arena_reset(&scratch)) {
        const Post *source = anchors->links.items[i].source;
        Warnings warnings = {.arena = &scratch};
        for (; i < anchors->links.len && anchors->links.items[i].source == source; i++)
            warn_if_dead(anchors, report->site, &anchors->links.items[i], &warnings);
        report_warn(report, &warnings, source);
    }
    arena_free(&scratch);
}
