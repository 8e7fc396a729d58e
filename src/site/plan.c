#include "site/plan.h"

#include "base/path.h"
#include "site/addresses.h"
#include "site/place.h"
#include "site/versions.h"

typedef struct {
    Site *site;
    Arena claims_arena;
    Arena scratch;
    HashIndex files; // folded -> Post
    Error *error;
} Planner;

typedef enum { NAME_FILE, NAME_ROUTE } NameKind;

static Str claim_key(Arena *arena, NameKind kind, Str name)
{
    return unicode_fold(arena, kind == NAME_ROUTE ? str_trim_chars(name, "/") : name);
}

// False if another post has the name.
static bool claim(Planner *planner, NameKind kind, Str name, Post *post)
{
    const Str key = claim_key(&planner->scratch, kind, name);
    void **holder = kind == NAME_FILE ? hash_index_slot(&planner->claims_arena, &planner->files, key)
                                      : hash_index_slot(&planner->site->arena, &planner->site->addresses.by_route, key);
    *holder = *holder ? *holder : post;
    return *holder == post;
}

static Str render(Planner *planner, NameKind kind, const Post *post, Str suffix)
{
    Arena *arena = &planner->scratch;
    const TypeRule *rule = mapping_type(planner->site->mapping, post->type);
    const Place place = {.site = planner->site, .post = post, .suffix = suffix, .error = planner->error};
    const Scope scope = place_scope(arena, &place);
    const Str name = template_path(kind == NAME_FILE ? &rule->file : &rule->route, &scope);
    if (kind == NAME_ROUTE)
        return str_starts(name, "/") ? name : str_concat(arena, S("/"), name);
    const Str file = str_trim_chars(name, "/");
    // A template's values can all be missing, and leave only the extension.
    const bool unnamed = str_starts(path_name(file), ".");
    return place_file(
        arena, planner->site, post,
        unnamed ? path_join(arena, path_folder(file), str_concat(arena, post_label(arena, post), path_name(file)))
                : file);
}

static Str with_suffix(Planner *planner, NameKind kind, const Post *post, Str plain, Str suffix)
{
    Arena *arena = &planner->scratch;
    const Str name = render(planner, kind, post, suffix);
    if (!str_eq(name, plain))
        return name;
    const bool is_bundle =
        kind == NAME_FILE ? str_starts(path_name(plain), "index.") && path_folder(plain).len : str_ends(plain, "/");
    if (!is_bundle)
        return path_with_suffix(arena, plain, suffix);
    return str_format(arena, "%.*s-%.*s/%.*s", STR_ARG(str_or(path_folder(plain), S("/home"))), STR_ARG(suffix),
                      STR_ARG(path_name(plain)));
}

static Str choose(Planner *planner, NameKind kind, Post *post, bool *renamed)
{
    const Str plain = render(planner, kind, post, S(""));
    const Str former = !post->entry ? S("") : kind == NAME_FILE ? post->entry->file : post->entry->route;
    const Str label = post_label(&planner->scratch, post);
    if (kind == NAME_ROUTE && !post->published)
        return plain;
    const bool had_suffix =
        former.len && !str_eq(former, plain) && str_eq(former, with_suffix(planner, kind, post, plain, label));
    if (!had_suffix && claim(planner, kind, plain, post))
        return plain;
    // It keeps its suffix when the other post has gone, and that is no news.
    *renamed = *renamed || !had_suffix ||
               hash_index_get(kind == NAME_FILE ? &planner->files : &planner->site->addresses.by_route,
                              claim_key(&planner->scratch, kind, plain));
    Str name = with_suffix(planner, kind, post, plain, label);
    for (size_t attempt = 2; !claim(planner, kind, name, post); attempt++)
        name =
            with_suffix(planner, kind, post, plain, str_format(&planner->scratch, "%.*s-%zu", STR_ARG(label), attempt));
    return name;
}

static bool is_named_so(Planner *planner, NameKind kind, const Post *post, Str name)
{
    const Str plain = render(planner, kind, post, S(""));
    return str_eq(name, plain) ||
           str_eq(name, with_suffix(planner, kind, post, plain, post_label(&planner->scratch, post)));
}

static bool is_placed_as_recorded(Planner *planner, const Post *post)
{
    return is_named_so(planner, NAME_FILE, post, post->entry->file) &&
           is_named_so(planner, NAME_ROUTE, post, post->entry->route);
}

// Earlier releases took no notice of `?lang=`, and a post that they wrote stays where it is.
static void keep_place_without_language(Planner *planner, Post *post)
{
    if (!post->entry || language_in_link(post).len == 0 || is_placed_as_recorded(planner, post))
        return;
    Post former = *post;
    former.keeps_place_without_language = true;
    post->keeps_place_without_language = is_placed_as_recorded(planner, &former);
}

static void place_post(Planner *planner, Post *post, Warnings *warnings)
{
    Arena *arena = &planner->site->arena;
    bool renamed = false;
    keep_place_without_language(planner, post);
    const Str file = choose(planner, NAME_FILE, post, &renamed);
    const Str route = choose(planner, NAME_ROUTE, post, &renamed);
    post->file = str_eq(file, post->file) ? post->file : str_copy(arena, file);
    post->route = str_eq(route, post->route) ? post->route : str_share(arena, route, post->file);
    if (renamed)
        warn(warnings, WARN_NAME_COLLISION, NO_SUBJECT, "%.*s %.*s shares its name with another, and is %.*s at %.*s",
             STR_ARG(post->type), STR_ARG(post->key), STR_ARG(post->file), STR_ARG(post->route));
}

bool plan_places(Site *site, const Manifest *manifest, bool prunes, Warnings *warnings, Error *error)
{
    versions_match(site, manifest);
    Planner planner = {.site = site, .error = error};
    for (size_t i = 0; i < site->posts.all.len; i++) {
        Post *post = site->posts.all.items[i];
        if (!post->entry)
            continue;
        post->file = post->entry->file;
        const bool leaves = post_is_withdrawn(post) || (prunes && post->fate == FATE_GONE);
        post->route = post->entry->published && !leaves ? post->entry->route : S("");
        claim(&planner, NAME_FILE, post->file, post);
        if (post->route.len)
            claim(&planner, NAME_ROUTE, post->route, post);
        arena_reset(&planner.scratch);
    }
    for (size_t i = 0; i < site->posts.all.len; i++) {
        if (site->posts.all.items[i]->fate == FATE_CONVERT)
            place_post(&planner, site->posts.all.items[i], warnings);
        arena_reset(&planner.scratch);
    }
    arena_free(&planner.scratch);
    arena_free(&planner.claims_arena);
    addresses_index(site);
    return !failed(error);
}
