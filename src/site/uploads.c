#include "site/uploads.h"

#include "base/path.h"

#define UPLOADS_FOLDER "/wp-content/uploads/"

Str without_image_cdn(Arena *arena, Str text)
{
    const Url url = url_split(text);
    const bool is_cdn =
        url.host.len == strlen("i0.wp.com") && to_lower(url.host.ptr[0]) == 'i' && url_host_within(url.host, "wp.com");
    return is_cdn ? str_format(arena, "%.*s:/%.*s", STR_ARG(str_or(url.scheme, S("https"))), STR_ARG(url.path)) : text;
}

static bool starts_with_month(Str path)
{
    return str_all(str_slice(path, 0, 4), is_digit) && str_at(path, 4) == '/' &&
           str_all(str_slice(path, 5, 7), is_digit) && str_at(path, 7) == '/';
}

// Where the part below the uploads folder starts, in the layouts that WordPress has had; or NOT_FOUND.
static size_t usual_upload_start(const Url *url)
{
    const Str path = url->path;
    const size_t folder = str_find(path, 0, S(UPLOADS_FOLDER));
    if (folder != NOT_FOUND)
        return folder + strlen(UPLOADS_FOLDER);
    if (url_host_within(url->host, "files.wordpress.com"))
        return 1;
    const size_t files = str_find(path, 0, S("/files/"));
    const size_t start = files + strlen("/files/");
    return files != NOT_FOUND && (starts_with_month(str_from(path, start)) || str_has(path, "/blogs.dir/")) ? start
                                                                                                            : NOT_FOUND;
}

bool looks_like_upload(const Url *url)
{
    return usual_upload_start(url) != NOT_FOUND;
}

// On WordPress.com, NAME.wordpress.com and NAME.files.wordpress.com are one site.
static Str hosted_name(Str host)
{
    return url_host_within(host, "wordpress.com") ? str_cut(&host, '.') : S("");
}

static bool holds_own_uploads(const Site *site, const Url *url, size_t start)
{
    const Str name = hosted_name(url->host);
    if (url->host.len == 0 || site_owns_host(site, url->host))
        return true;
    for (size_t i = 0; name.len && i < site->blog.hosts.len; i++)
        if (str_eq_nocase(hosted_name(site->blog.hosts.items[i]), name))
            return true;
    for (size_t i = 0; i < site->uploads.bases.len; i++) {
        const UploadBase *base = &site->uploads.bases.items[i];
        if (name.len ? str_eq_nocase(hosted_name(base->host), name)
                     : str_eq_nocase(base->host, url_bare_host(url->host)) &&
                           str_eq(base->prefix, str_slice(url->path, 0, start)))
            return true;
    }
    return false;
}

static size_t upload_start(const Site *site, const Url *url)
{
    const size_t start = usual_upload_start(url);
    if (start != NOT_FOUND && holds_own_uploads(site, url, start))
        return start;
    for (size_t i = 0; i < site->uploads.bases.len; i++) {
        const UploadBase *base = &site->uploads.bases.items[i];
        const bool same_host =
            str_eq_nocase(base->host, url_bare_host(url->host)) ||
            (site_owns_host(site, base->host) && (url->host.len == 0 || site_owns_host(site, url->host)));
        if (same_host && str_has_prefix(url->path, base->prefix))
            return base->prefix.len;
    }
    return NOT_FOUND;
}

// A network once served `sites/3/` as `/files/` below each site's home, from `blogs.dir/3/files/`.
static Str network_folder(const Site *site, Arena *arena, Str prefix)
{
    if (!str_take_suffix(&prefix, "/files/") || site->uploads.network_folder.len == 0)
        return S("");
    if (str_has(prefix, "/blogs.dir/"))
        return path_join(arena, S("sites"), path_name(prefix));
    return prefix.len == 0 || str_eq(prefix, url_split(site->blog.home).path) ? site->uploads.network_folder : prefix;
}

Str upload_path(const Site *site, Arena *arena, const Url *url)
{
    const size_t start = upload_start(site, url);
    const Str path = percent_decode(arena, str_from(url->path, start));
    if (path.len == 0 || str_ends(path, "/"))
        return S("");
    return str_trim_chars(path_join(arena, network_folder(site, arena, str_slice(url->path, 0, start)), path), "/");
}

void uploads_note_network(Site *site, Str url)
{
    const size_t folder = str_find(url, 0, S(UPLOADS_FOLDER "sites/"));
    const Str rest = folder == NOT_FOUND ? S("") : str_from(url, folder + strlen(UPLOADS_FOLDER));
    const Str found = str_slice(rest, 0, str_skip(rest, strlen("sites/"), is_digit));
    if (str_compare(found, site->uploads.network_folder) > 0 && is_digit(str_last(found)))
        site->uploads.network_folder = found;
}

// An uploads folder under another name, or on a CDN, shows in the attachments' own URLs.
static size_t stated_upload_start(Arena *arena, const Url *url, Str attached_file)
{
    const size_t usual = usual_upload_start(url);
    if (usual != NOT_FOUND)
        return usual;
    for (size_t at = 0; (at = str_find_char(url->path, at, '/')) != NOT_FOUND;) {
        const Str rest = str_from(url->path, ++at);
        if (starts_with_month(rest) || str_eq(percent_decode(arena, rest), attached_file))
            return at;
    }
    return NOT_FOUND;
}

static void add_base(Site *site, Arena *scratch, const Url *url, Str attached_file)
{
    enum { MOST_BASES = 16 };
    if (upload_start(site, url) != NOT_FOUND || site->uploads.bases.len == MOST_BASES)
        return;
    const size_t start = stated_upload_start(scratch, url, attached_file);
    // The root of the site's own host holds its pages too.
    if (start != NOT_FOUND && url->host.len && !(start == 1 && site_owns_host(site, url->host)))
        PUSH(&site->arena, &site->uploads.bases,
             (UploadBase){url_bare_host(url->host), str_slice(url->path, 0, start)});
}

static void put_first(Site *site, HashIndex *index, Str key, Post *attachment)
{
    void **holder = hash_index_slot(&site->arena, index, key);
    *holder = *holder ? *holder : attachment;
}

void uploads_add_attachment(Site *site, Arena *scratch, Post *attachment)
{
    Arena *arena = &site->arena;
    Upload *upload = attachment->upload;
    upload->url =
        without_image_cdn(arena, url_resolve(arena, str_concat(scratch, site->blog.home, S("/")), upload->url));
    const Url url = url_split(upload->url);
    add_base(site, scratch, &url, upload->path);
    const Str path = upload_path(site, scratch, &url);
    upload->path = str_eq(path, upload->path) ? upload->path : str_share(arena, path, upload->url);
    put_first(site, &site->uploads.by_path, path.len ? upload->path : str_concat(scratch, url.host, url.path),
              attachment);
    if (path.len)
        put_first(site, &site->uploads.claims, upload_claim_key(site, scratch, upload->path), attachment);
    Date *first = &site->uploads.first_date;
    if (attachment->date.known && (!first->known || attachment->date.local < first->local))
        *first = attachment->date;
    if (attachment->parent_id.len) {
        void **children = hash_index_slot(arena, &site->posts.children, attachment->parent_id);
        *children = *children ? *children : NEW(arena, Posts);
        PUSH(arena, (Posts *)*children, attachment);
    }
}

Str upload_original(const Site *site, Arena *arena, Str path)
{
    const Str stem = path_without_extension(path);
    const size_t dash = str_find_last(stem, '-');
    Str height = str_from(stem, dash + 1);
    const Str width = str_cut(&height, 'x');
    if (dash == NOT_FOUND || !str_all(width, is_digit) || !str_all(height, is_digit) ||
        hash_index_get(&site->uploads.by_path, path))
        return path;
    return str_concat(arena, str_slice(stem, 0, dash), str_from(path, stem.len));
}

// WordPress shrinks or turns a large photo and attaches that copy, but names the resizes after what was uploaded.
static const char *const COPY_SUFFIXES[] = {"-scaled", "-rotated"};

Str upload_as_uploaded(Arena *arena, Str path)
{
    Str stem = path_without_extension(path);
    const Str ending = str_from(path, stem.len);
    for (size_t i = 0; i < COUNT(COPY_SUFFIXES); i++)
        if (str_take_suffix(&stem, COPY_SUFFIXES[i]))
            return str_concat(arena, stem, ending);
    return path;
}

const Post *upload_attachment(const Site *site, Arena *arena, Str path)
{
    const Str original = upload_original(site, arena, path);
    const Post *attachment = hash_index_get(&site->uploads.by_path, original);
    const Str stem = path_without_extension(original);
    for (size_t i = 0; !attachment && i < COUNT(COPY_SUFFIXES); i++)
        attachment =
            hash_index_get(&site->uploads.by_path, str_format(arena, "%.*s%s%.*s", STR_ARG(stem), COPY_SUFFIXES[i],
                                                              STR_ARG(str_from(original, stem.len))));
    return attachment;
}

bool upload_is_in_library(const Site *site, Arena *arena, const Url *url)
{
    return upload_attachment(site, arena, percent_decode(arena, str_from(url->path, usual_upload_start(url)))) != NULL;
}

bool post_was_written_at(const Post *post, Str host)
{
    const Str first = url_split(post->guid).host;
    const Str name = hosted_name(host);
    return name.len ? str_eq_nocase(hosted_name(first), name)
                    : str_eq_nocase(url_bare_host(first), url_bare_host(host));
}

bool post_predates_library(const Site *site, const Post *post)
{
    const Date first = site->uploads.first_date;
    return site->uploads.by_path.len == 0 || (first.known && post->date.known && post->date.local < first.local);
}

Str upload_on_present_host(const Site *site, Arena *arena, Str text)
{
    const Url url = url_split(text);
    const size_t start = usual_upload_start(&url);
    if (start == NOT_FOUND || holds_own_uploads(site, &url, start))
        return text;
    const Post *attachment = upload_attachment(site, arena, percent_decode(arena, str_from(url.path, start)));
    const Url first = url_split(attachment ? attachment->guid : S(""));
    if (!attachment || !str_eq_nocase(url_bare_host(first.host), url_bare_host(url.host)) ||
        !str_eq(path_folder(first.path), path_folder(url.path)))
        return text;
    return path_join(arena, path_folder(attachment->upload->url), path_name(url.path));
}

Str upload_claim_key(const Site *site, Arena *arena, Str path)
{
    const Template *file = &site->mapping->media.own.file;
    const bool keeps_folders = template_uses(file, "path") || template_uses(file, "folder");
    return unicode_fold(arena, utf8_repair(arena, keeps_folders ? path : path_name(path)));
}
