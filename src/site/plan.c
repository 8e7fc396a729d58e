#include "site/plan.h"

#include "base/path.h"
#include "site/place.h"
#include "site/post_name.h"
#include "site/snapshot_lacks.h"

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

// The file that the owner chose for the post, or nothing if the mapping decides.
static Str chosen_file(Planner *planner, const Post *post)
{
    if (!post->entry || post->entry->placed.len == 0)
        return S("");
    Arena *arena = &planner->scratch;
    const Str placed = post->entry->placed;
    Str file = place_file(arena, planner->site, post, placed);
    // A place among the unpublished posts holds only while the post belongs there.
    if (is_in_unpublished_folder(planner->site, placed) && !(post->published && post->entry->published)) {
        if (post->published || !str_has_prefix(placed, place_file(arena, planner->site, post, S(""))))
            return S("");
        file = placed;
    }
    if (str_eq(file, render(planner, NAME_FILE, post, S(""))))
        return S("");
    return file;
}

static void warn_of_renaming(const Site *site, const Post *post, Warnings *warnings)
{
    Arena scratch = {0};
    warn(warnings, WARN_NAME_COLLISION, NO_SUBJECT, "%.*s shares its name with another, and is at %.*s",
         STR_ARG(post_name(&scratch, site, post)), STR_ARG(post->route));
    arena_free(&scratch);
}

static void place_post(Planner *planner, Post *post, Warnings *warnings)
{
    Arena *arena = &planner->site->arena;
    bool renamed = false;
    Str file = chosen_file(planner, post);
    post->is_placed_by_owner = file.len && claim(planner, NAME_FILE, file, post);
    if (!post->is_placed_by_owner)
        file = choose(planner, NAME_FILE, post, &renamed);
    const Str route = choose(planner, NAME_ROUTE, post, &renamed);
    post->file = str_eq(file, post->file) ? post->file : str_copy(arena, file);
    post->route = str_eq(route, post->route) ? post->route : str_share(arena, route, post->file);
    if (renamed)
        warn_of_renaming(planner->site, post, warnings);
}

static bool is_removed(const Site *site, const Post *post, bool prunes)
{
    return post_is_withdrawn(post) || (prunes && post->fate == FATE_GONE && !post_is_beyond_snapshot(site, post));
}

bool post_gives_up_name(const Site *site, const Post *post, bool prunes)
{
    if (!post->entry)
        return false;
    if (post->fate != FATE_CONVERT)
        return is_removed(site, post, prunes);
    return !str_eq(post->file, post->entry->file) || !str_eq(post->route, post->entry->route) ||
           (!post->published && entry_is_on_site(post->entry));
}

// A post that an earlier run wrote has first claim to the names that it will still have after this one.
static void claim_kept_names(Planner *planner, Post *post, bool prunes)
{
    const Entry *entry = post->entry;
    bool keeps_file = !is_removed(planner->site, post, prunes);
    bool keeps_route = keeps_file;
    post->file = entry->file;
    post->route = S("");
    if (entry->published && keeps_route)
        post->route = entry->route;
    if (post->fate == FATE_CONVERT) {
        keep_place_without_language(planner, post);
        const Str chosen = chosen_file(planner, post);
        if (chosen.len)
            keeps_file = str_eq(chosen, entry->file);
        else
            keeps_file = is_named_so(planner, NAME_FILE, post, entry->file);
        keeps_route = post->published && is_named_so(planner, NAME_ROUTE, post, entry->route);
    }
    if (keeps_file || post->hold != HOLD_NOTHING)
        claim(planner, NAME_FILE, entry->file, post);
    if ((keeps_route || post->hold == HOLD_FILE_AND_ROUTE) && entry_is_on_site(entry) && entry->route.len)
        claim(planner, NAME_ROUTE, entry->route, post);
}

// A name that nobody took stays its former post's.
static void note_taken_names(Planner *planner, Post *post, bool prunes)
{
    const Entry *entry = post->entry;
    post->file_is_taken = false;
    post->route_is_taken = false;
    if (!post_gives_up_name(planner->site, post, prunes) || post->hold == HOLD_FILE_AND_ROUTE)
        return;
    post->file_is_taken = !claim(planner, NAME_FILE, entry->file, post);
    if (!entry_is_on_site(entry) || entry->route.len == 0)
        return;
    const Str key = claim_key(&planner->scratch, NAME_ROUTE, entry->route);
    const Post *holder = hash_index_get(&planner->site->addresses.by_route, key);
    post->route_is_taken = holder && holder != post;
    if (!is_removed(planner->site, post, prunes))
        claim(planner, NAME_ROUTE, entry->route, post);
}

bool plan_places(Site *site, bool prunes, Warnings *warnings, Error *error)
{
    Planner planner = {.site = site, .error = error};
    const Posts *posts = &site->posts.all;
    site->addresses.by_route = (HashIndex){0};
    // After a killed run two entries may have one name, and the post whose file cannot change must get it.
    for (size_t i = 0; i < posts->len; i++) {
        if (posts->items[i]->hold == HOLD_FILE_AND_ROUTE)
            claim_kept_names(&planner, posts->items[i], prunes);
        arena_reset(&planner.scratch);
    }
    for (size_t i = 0; i < posts->len; i++) {
        if (posts->items[i]->entry)
            claim_kept_names(&planner, posts->items[i], prunes);
        arena_reset(&planner.scratch);
    }
    for (size_t i = 0; i < posts->len; i++) {
        if (posts->items[i]->fate == FATE_CONVERT)
            place_post(&planner, posts->items[i], warnings);
        arena_reset(&planner.scratch);
    }
    for (size_t i = 0; i < posts->len; i++) {
        note_taken_names(&planner, posts->items[i], prunes);
        arena_reset(&planner.scratch);
    }
    arena_free(&planner.scratch);
    arena_free(&planner.claims_arena);
    return !failed(error);
}
