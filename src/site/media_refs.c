#include "site/media_refs.h"

#include "base/path.h"
#include "site/drawing.h"
#include "site/place.h"
#include "site/uploads.h"

static Str with_hash(Arena *arena, Str path, Str identity)
{
    return path_with_suffix(arena, path, str_format(arena, "%08x", (unsigned)hash_bytes(identity)));
}

static const MediaPlaces *places_for(const Resolver *resolver)
{
    if (resolver->picture_places)
        return resolver->picture_places;
    return resolver->post ? &resolver->site->mapping->media.own : &resolver->site->mapping->media.shared;
}

static bool keeps_folders(const Resolver *resolver)
{
    return template_uses(&places_for(resolver)->file, "path") || template_uses(&places_for(resolver)->file, "folder");
}

// Readers save a file under its name, so where the folder can tell two apart the name stays.
static Str with_hashed_folder(const Resolver *resolver, Str path, Str identity)
{
    if (!keeps_folders(resolver) || path_folder(path).len == 0)
        return with_hash(resolver->arena, path, identity);
    return str_format(resolver->arena, "%.*s/%08x/%.*s", STR_ARG(path_folder(path)), (unsigned)hash_bytes(identity),
                      STR_ARG(path_name(path)));
}

// The post's file as it would be if it were published.
static Str post_file(const Resolver *resolver)
{
    const Post *post = resolver->post;
    return post ? str_from(post->file, place_file(resolver->arena, resolver->site, post, S("")).len) : S("");
}

typedef struct {
    const Resolver *resolver;
    Str path;
} MediaPlace;

static const Value *look_up(const Scope *scope, Str name)
{
    const MediaPlace *place = scope->context;
    const Post *post = place->resolver->post;
    Str text = S("");
    if (str_is(name, "path"))
        text = place->path;
    else if (str_is(name, "folder"))
        text = path_folder(place->path);
    else if (str_is(name, "name"))
        text = path_name(place->path);
    else if (post && str_is(name, "post.id"))
        text = post_label(scope->arena, post);
    else if (post && str_is(name, "post.route"))
        text = str_trim_chars(post->route, "/");
    else if (str_is(name, "post.folder"))
        text = path_folder(post_file(place->resolver));
    else if (str_is(name, "post.file"))
        text = path_without_extension(post_file(place->resolver));
    return value_string(scope->arena, text);
}

static Str render(const Resolver *resolver, const Template *template, Str path)
{
    const MediaPlace place = {resolver, path};
    return template_path(template, &(Scope){.arena = resolver->arena, .lookup = look_up, .context = &place});
}

static bool has_own_folder(const Resolver *resolver)
{
    const Template *file = &places_for(resolver)->file;
    const bool is_bundle = template_uses(file, "post.folder") && str_starts(path_name(post_file(resolver)), "index.");
    return resolver->post && (is_bundle || template_uses(file, "post.id") || template_uses(file, "post.file") ||
                              template_uses(file, "post.route"));
}

// Whether the file may keep its name. No post sees another's media, so attachments settle who has a name.
static bool keeps_name(const Resolver *resolver, const MediaRef *ref)
{
    const Site *site = resolver->site;
    const bool is_set_apart = !resolver->post && str_has(site->mapping->media.own.file.source, "{post.");
    if (has_own_folder(resolver) || (is_set_apart && keeps_folders(resolver)))
        return true;
    // The attachments' claims are to names in the usual place.
    if (resolver->picture_places && !keeps_folders(resolver))
        return false;
    const Str paths[] = {ref->upload, ref->original};
    for (size_t i = 0; ref->upload.len && i < COUNT(paths); i++) {
        const Post *holder = hash_index_get(&site->uploads.claims, upload_claim_key(site, resolver->arena, paths[i]));
        if (holder)
            return str_eq(unicode_nfc(resolver->arena, utf8_repair(resolver->arena, holder->upload->path)),
                          unicode_nfc(resolver->arena, utf8_repair(resolver->arena, paths[i])));
    }
    return keeps_folders(resolver);
}

static Str new_url(const Resolver *resolver, Str path, Str file)
{
    Arena *arena = resolver->arena;
    const Template *template = &places_for(resolver)->url;
    if (!template_is_set(template))
        return url_from_path(arena, resolver->post ? path_relative(arena, path_folder(post_file(resolver)), file)
                                                   : str_concat(arena, S("/"), file));
    // The template may name another host, whose `//` must survive the tidying of the path.
    const Str origin = url_origin(template->source);
    const Str url = render(resolver, template, path);
    const size_t tidied_origin = origin.len ? origin.len - 1 : 0;
    return str_concat(arena, origin, url_from_path(arena, str_from(url, tidied_origin)));
}

// `wanted` is the path that the templates get, and differs for any two files.
static Str refer(Resolver *resolver, MediaRef ref, Str wanted)
{
    Arena *arena = resolver->arena;
    const Template *template = &places_for(resolver)->file;
    Str path = path_safe(arena, wanted);
    const Str identity = unicode_nfc(arena, utf8_repair(arena, wanted));
    const Str skipped = resolver->site->mapping->generator.skips;
    while (path_name(path).len && str_find_char(skipped, 0, path_name(path).ptr[0]) != NOT_FOUND)
        path = path_join(arena, path_folder(path), str_from(path_name(path), 1));
    if (!str_eq(path_name(path), path_name(identity)) || !utf8_valid(wanted) || !keeps_name(resolver, &ref))
        path = with_hash(arena, str_or(path, S("file")), wanted);
    else if (!str_eq(path, identity))
        path = with_hashed_folder(resolver, path, wanted);
    Str file = str_trim_chars(render(resolver, template, path), "/");
    void **holder = map_slot(arena, &resolver->media_by_file, unicode_fold(arena, file));
    if (*holder ? !str_eq(*(const Str *)*holder, identity) : str_eq_nocase(file, post_file(resolver))) {
        path = with_hash(arena, path, wanted);
        file = str_trim_chars(render(resolver, template, path), "/");
        holder = map_slot(arena, &resolver->media_by_file, unicode_fold(arena, file));
    }
    ref.url = new_url(resolver, path, file);
    ref.file = resolver->post ? place_file(arena, resolver->site, resolver->post, file) : file;
    if (!*holder) {
        Str *kept = NEW(arena, Str);
        *kept = identity;
        *holder = kept;
        PUSH(arena, &resolver->media, ref);
    }
    return ref.url;
}

Str refer_to_upload(Resolver *resolver, Str old_url, Str upload)
{
    Arena *arena = resolver->arena;
    Str original = upload_original(resolver->site, arena, upload);
    old_url = str_slice(old_url, 0, str_find_any(old_url, 0, "?#"));
    if (resolver->site->mapping->media.originals && !str_eq(original, upload)) {
        old_url = path_join(arena, path_folder(old_url), url_ascii_path(arena, path_name(original)));
        // Unless an attachment says otherwise, `wall-1920x1080.jpg` may be no resize at all.
        const Str shown = upload;
        upload = original;
        original = hash_index_get(&resolver->site->uploads.by_path, original) ? original : shown;
    }
    return refer(resolver, (MediaRef){.old_url = old_url, .upload = upload, .original = original, .own = true}, upload);
}

Str refer_to_other_file(Resolver *resolver, Str old_url, bool own)
{
    Arena *arena = resolver->arena;
    const Url url = url_split(old_url);
    const Str folder = site_owns_host(resolver->site, url.host)
                           ? S("from-site")
                           : path_join(arena, S("from-web"), str_lower(arena, url.host));
    const Str path = path_join(arena, folder, str_or(str_trim_chars(percent_decode(arena, url.path), "/"), S("index")));
    return refer(resolver, (MediaRef){.old_url = str_cut(&old_url, '#'), .own = own},
                 url.query.len ? with_hashed_folder(resolver, path, url.query) : path);
}

Str refer_to_inline_image(Resolver *resolver, Str data_url)
{
    Arena *arena = resolver->arena;
    Str payload = data_url;
    Str header = str_lower(arena, str_cut(&payload, ','));
    const bool is_base64 = str_has(header, ";base64");
    Str type = str_cut(&header, ';');
    if (!str_take_prefix(&type, "data:image/") || !str_in(type, "png jpeg jpg gif webp avif bmp svg+xml"))
        return S("");
    payload = percent_decode(arena, payload);
    const Str data = is_base64 ? base64_decode(arena, payload) : payload;
    const bool is_drawing = str_is(type, "svg+xml");
    if (is_drawing && !drawing_is_inert(arena, data))
        return S("");
    const Str extension = is_drawing ? S("svg") : str_is(type, "jpeg") ? S("jpg") : type;
    const Str path = str_format(arena, "inline/%016llx.%.*s", (unsigned long long)hash_bytes(data), STR_ARG(extension));
    return data.len ? refer(resolver, (MediaRef){.data = data, .own = true}, path) : S("");
}
