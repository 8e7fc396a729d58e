// From the answers to a mapping.
#include "base/json.h"
#include "base/path.h"
#include "commands/init_parts.h"
#include "mapping/load.h"
#include "platform/io.h"
#include "platform/shell.h"

// The keys that say where files go.
static const char LAYOUT_KEYS[] = "types media unpublished comments data redirects";

static Str base_of(const Init *init)
{
    return init->base.len ? init->base : str_of(init->answers.generator->preset);
}

// A mapping's `extends` is relative to the file that holds it, which can be worked out once the folder exists.
static Str extends_value(Init *init)
{
    Arena *arena = &init->context.arena;
    const Str base = base_of(init);
    if (is_preset(base))
        return base;
    const Str root = file_real_path(arena, init->options.output);
    const Str file = file_real_path(arena, base);
    Buf quoted = buf_new(arena);
    // On Windows no relative path leads to another drive.
    const Str drive = shell_path_root(file);
    const bool is_near = root.len && str_eq(drive, shell_path_root(root));
    buf_quoted(&quoted, is_near ? path_relative(arena, str_from(root, drive.len), str_from(file, drive.len)) : file);
    return buf_str(&quoted);
}

static void assign(Init *init, Sections *sections, const char *comment, Str assignment)
{
    sections_add_assignment(sections, str_format(&init->context.arena, "# %s\n", comment), assignment,
                            &init->context.error);
}

static void add_urls(Init *init, Sections *sections)
{
    static const char *const ROUTES[URLS_COUNT] = {
        [URLS_AS_BEFORE] = "{permalink|bare}", [URLS_BY_SLUG] = "/{slug}", [URLS_BELOW_POSTS] = "/posts/{slug}"};
    const Answers *answers = &init->answers;
    if (answers->urls == URLS_AS_PRESET)
        return;
    assign(init, sections, "Where posts are served. Their old addresses get redirects.",
           str_format(&init->context.arena, "types.post.route=\"%s%s\"", ROUTES[answers->urls],
                      answers->generator->has_bare_routes ? "" : "/"));
}

static void add_images(Init *init, Sections *sections)
{
    static const char COMMENT[] = "Where images and other uploads go, and how pages name them.";
    Arena *arena = &init->context.arena;
    const Answers *answers = &init->answers;
    if (answers->images == IMAGES_AS_BEFORE)
        return;
    const char *served = answers->generator->served;
    const char *path = answers->images == IMAGES_BY_POST ? "media/{post.id}/{name}" : "media/{path}";
    assign(init, sections, COMMENT, str_format(arena, "media.file=\"%s%s\"", served, path));
    assign(init, sections, COMMENT, str_format(arena, "media.url=\"/%s\"", path));
}

static const struct {
    const char *key, *file;
    bool is_published; // The host reads it from the built site.
    const char *comment;
} HOSTS[HOST_COUNT] = {
    [HOST_NETLIFY] = {"netlify", "_redirects", true, "Netlify reads the redirects from the built site."},
    [HOST_CLOUDFLARE] = {"cloudflare", "_redirects", true, "Cloudflare Pages reads the redirects from the built site."},
    [HOST_VERCEL] = {"vercel", "vercel.json", false, "Vercel reads the redirects from the project's folder."},
    // An underscore keeps Jekyll from publishing a server's own file.
    [HOST_NGINX] = {"nginx_map", "_nginx/redirects.conf", false, "This file's first lines say how nginx includes it."},
    [HOST_APACHE] = {"apache", ".htaccess", true, "Apache reads the redirects from the built site."},
    [HOST_APACHE_MAP] = {"apache_map", "_apache/redirects.txt", false,
                         "This file's first lines say how Apache reads it."},
};

Str host_file(Arena *arena, const Answers *answers)
{
    const Str file = str_of(HOSTS[answers->host].file);
    return HOSTS[answers->host].is_published ? str_concat(arena, str_of(answers->generator->served), file) : file;
}

static void add_host(Init *init, Sections *sections)
{
    Arena *arena = &init->context.arena;
    const Host host = init->answers.host;
    if (HOSTS[host].key)
        assign(init, sections, HOSTS[host].comment,
               str_format(arena, "redirects.%s=%.*s", HOSTS[host].key, STR_ARG(host_file(arena, &init->answers))));
}

Sections served_sections(Init *init)
{
    Arena *arena = &init->context.arena;
    Sections sections = {0};
    if (init_writes_starter(init))
        sections_add_yaml(&sections, starter_keys(arena, init->answers.generator->starter), &init->context.error);
    else if (init->survey.theme)
        sections_add_yaml(&sections, starter_keys(arena, init->survey.theme->starter), &init->context.error);
    return sections;
}

Str mapping_text(Init *init)
{
    Arena *arena = &init->context.arena;
    Error *error = &init->context.error;
    Sections sections = {0};
    sections_add_yaml(&sections,
                      str_format(arena,
                                 "# How wxr2md writes this site. With --print-mapping it prints every key in force.\n"
                                 "extends: %.*s\n"
                                 "# A later export is merged into the posts that you have edited.\n"
                                 "merge: true\n",
                                 STR_ARG(extends_value(init))),
                      error);
    const Sections served = served_sections(init);
    for (size_t i = 0; i < served.len; i++)
        if (!init->survey.is_converted || !str_in(served.items[i].key, LAYOUT_KEYS))
            sections_add_yaml(&sections, str_concat(arena, served.items[i].comment, served.items[i].text), error);
    add_urls(init, &sections);
    add_images(init, &sections);
    add_host(init, &sections);
    for (size_t i = 0; i < init->assignments.len; i++)
        sections_add_assignment(&sections, S(""), init->assignments.items[i], error);
    return sections_text(arena, &sections);
}

static const Setting *mapping_settings(Init *init)
{
    Arena *arena = &init->context.arena;
    Error *error = &init->context.error;
    const Setting *base = mapping_load(arena, base_of(init), &init->assignments, error);
    if (!base || init->survey.has_mapping)
        return base;
    const Setting *own = setting_parse(arena, S(MAPPING_FILE), mapping_text(init), error);
    if (failed(error))
        return NULL;
    return setting_merge(arena, base, setting_without(arena, own, "extends"));
}

bool compile_mapping(Init *init, Mapping *mapping)
{
    const Setting *settings = mapping_settings(init);
    return settings && mapping_compile(&init->context.arena, settings, mapping, &init->context.error);
}
