// The mapping's keys and placeholders: from a tree of settings to a Mapping.
#include "base/limits.h"
#include "base/path.h"
#include "base/url.h"
#include "mapping/mapping.h"
#include "mapping/schema.h"

#define PLACE_NAMES                                                                                           \
    "id type status title slug path permalink date date_gmt modified year month day category language order " \
    "author.login author.name"

static const char TOP_KEYS[] =
    "extends generator types front_matter front_matter_format unpublished archives term_pages index media body "
    "rewrites authors author_emails terms select comments data redirects merge allow language " RULE_KEYS;
static const char FRONT_MATTER_NAMES[] = PLACE_NAMES
    " route file link guid aliases published draft sticky parent format excerpt image image_alt tags "
    "categories terms.* term_slugs.* term_keys.* comment_count translations meta meta.* acf acf.* seo.title "
    "seo.description seo.canonical seo.keyword seo.image seo.noindex site.title site.language site.url "
    "author.email author.url author.first_name author.last_name coauthors seo.robots "
    "enclosure enclosure.url enclosure.length enclosure.type enclosure.duration product product.price "
    "product.regular_price product.sku product.rating product.gallery product.attributes";
static const char MEDIA_NAMES[] = "path folder name post.id post.folder post.file post.route";

static bool is_word(Str text)
{
    return str_all(text, is_name_char);
}

static Field compile_field(const Schema *schema, const Setting *setting, const char *names)
{
    Field field = {.container = setting->kind == SETTING_MAP ? VALUE_MAP : VALUE_LIST};
    if (setting->kind == SETTING_SCALAR) {
        if (str_has(setting->text, "{"))
            field.template = schema_template(schema, setting, names);
        else
            field.constant = setting_value(schema->arena, setting);
    }
    for (size_t i = 0; i < setting->entries.len; i++) {
        if (!setting_present(setting->entries.items[i].setting))
            continue;
        Field child = compile_field(schema, setting->entries.items[i].setting, names);
        child.key = setting->entries.items[i].key;
        PUSH(schema->arena, &field.fields, child);
    }
    return field;
}

static bool field_uses(const Field *field, const char *name)
{
    for (size_t i = 0; i < field->fields.len; i++)
        if (field_uses(&field->fields.items[i], name))
            return true;
    return template_uses(&field->template, name);
}

// Fields that the `authors` table adds are placeholders too.
static const char *front_matter_names(const Schema *schema, const Value *authors)
{
    Buf names = buf_new(schema->arena);
    buf_text(&names, FRONT_MATTER_NAMES);
    for (size_t i = 0; i < value_len(authors); i++)
        for (size_t j = 0; j < value_len(value_at(authors, i)); j++)
            buf_format(&names, " author.%.*s", STR_ARG(value_at(authors, i)->members.items[j].key));
    return str_terminated(schema->arena, buf_str(&names));
}

static Field compile_front_matter(const Schema *schema, const Setting *setting, const char *names)
{
    return setting ? compile_field(schema, setting, names) : (Field){.container = VALUE_MAP};
}

static const Setting *front_matter_of(const Schema *schema, const Setting *parent)
{
    return schema_map(schema, setting_get(parent, "front_matter"), NULL);
}

static void compile_types(const Schema *schema, const Setting *root, Mapping *mapping)
{
    const char *names = front_matter_names(schema, mapping->authors);
    const Setting *types = schema_map(schema, setting_get(root, "types"), NULL);
    const Setting *fallback = setting_get(types, "default");
    const Setting *unpublished = schema_map(schema, setting_get(root, "unpublished"), "folder front_matter");
    mapping->unpublished_folder = schema_path_template(schema, setting_get(unpublished, "folder"), "status");
    if (!fallback || !template_is_set(&mapping->unpublished_folder))
        error_set(schema->error, "%.*s: types.default and unpublished.folder cannot be removed", STR_ARG(root->place));
    for (size_t i = 0; i < setting_len(types); i++) {
        const SettingEntry *entry = &types->entries.items[i];
        const Setting *type =
            setting_merge(schema->arena, fallback, schema_map(schema, entry->setting, "file route front_matter"));
        const Setting *front_matter =
            setting_merge(schema->arena, front_matter_of(schema, root), front_matter_of(schema, type));
        const TypeRule rule = {
            .name = entry->key,
            .file = schema_path_template(schema, setting_get(type, "file"), PLACE_NAMES),
            .route = schema_template(schema, setting_get(type, "route"), PLACE_NAMES),
            .front_matter = compile_front_matter(schema, front_matter, names),
            .unpublished_front_matter = compile_front_matter(
                schema, setting_merge(schema->arena, front_matter, front_matter_of(schema, unpublished)), names),
        };
        if (path_extension(rule.file.source).len == 0 || !template_is_set(&rule.route))
            error_set(schema->error, "%.*s: a type needs a route, and a file with an extension such as .md",
                      STR_ARG(entry->setting->place));
        // Git is told to ignore that folder.
        if (str_has_prefix(rule.file.source, str_concat(schema->arena, mapping->unpublished_folder.source, S("/"))) &&
            mapping->unpublished_folder.pieces.len == 1 && mapping->unpublished_folder.pieces.items[0].name.len == 0)
            error_set(schema->error, "%.*s: unpublished.folder holds published posts too; end it in {status}",
                      STR_ARG(setting_get(unpublished, "folder")->place));
        mapping->writes_emails = mapping->writes_emails || field_uses(&rule.front_matter, "author.email");
        PUSH(schema->arena, &mapping->types, rule);
    }
    mapping->writes_emails = schema_bool(schema, setting_get(root, "author_emails")) && mapping->writes_emails;
    mapping->front_matter_format =
        schema_choice(schema, setting_get(root, "front_matter_format"), "yaml toml") ? FORMAT_TOML : FORMAT_YAML;
}

static void compile_archives(const Schema *schema, const Setting *setting, Mapping *mapping)
{
    const Setting *archives = schema_map(schema, setting, NULL);
    for (size_t i = 0; i < setting_len(archives); i++) {
        Template *route = NEW(schema->arena, Template);
        *route = schema_template(schema, archives->entries.items[i].setting, "slug title path");
        if (template_is_set(route))
            map_put(schema->arena, &mapping->archive_routes, archives->entries.items[i].key, route);
    }
}

// Such pages would stay empty, and might hide others, if no front matter led to them.
static const Value *compile_term_pages(const Schema *schema, const Setting *setting, const Mapping *mapping)
{
    const Setting *map = schema_map(schema, setting, NULL);
    Value *folders = value_map(schema->arena);
    for (size_t i = 0; i < setting_len(map); i++) {
        const SettingEntry *entry = &map->entries.items[i];
        const Str folder = schema_path(schema, entry->setting);
        const char *name = str_terminated(schema->arena, str_concat(schema->arena, S("term_keys."), entry->key));
        bool is_used = false;
        for (size_t j = 0; j < mapping->types.len; j++)
            is_used = is_used || field_uses(&mapping->types.items[j].front_matter, name);
        if (is_used)
            value_add(schema->arena, folders, entry->key, value_string(schema->arena, folder));
    }
    return folders;
}

static Str compile_route(const Schema *schema, const Setting *setting)
{
    const Str route = schema_text(schema, setting);
    if (route.len && (!str_starts(route, "/") || str_starts(route, "//") || str_find_any(route, 0, "?#") != NOT_FOUND))
        error_set(schema->error, "%.*s: \"%.*s\" must be a path on the new site that starts with /",
                  STR_ARG(setting->place), STR_ARG(route));
    return route;
}

static IndexRules compile_index(const Schema *schema, const Setting *setting)
{
    const Setting *map = schema_map(schema, setting, "route page per_page feed");
    const Setting *page = setting_get(map, "page");
    const Setting *per_page = setting_get(map, "per_page");
    IndexRules index = {.route = str_or(compile_route(schema, setting_get(map, "route")), S("/")),
                        .page = schema_template(schema, page, "number"),
                        .feed = compile_route(schema, setting_get(map, "feed"))};
    if (compile_route(schema, page).len && !template_uses(&index.page, "number"))
        error_set(schema->error, "%.*s: index.page needs {number}", STR_ARG(page->place));
    const int64_t count = str_int_or(schema_text(schema, per_page), 0);
    if (setting_present(per_page) && count < 1)
        error_set(schema->error, "%.*s: index.per_page must be a whole number above 0", STR_ARG(per_page->place));
    index.per_page = (size_t)count;
    return index;
}

static MediaPlaces compile_media_places(const Schema *schema, const Setting *map, Str place, const char *names)
{
    const Setting *file = setting_get(map, "file");
    const Setting *url = setting_get(map, "url");
    const MediaPlaces places = {schema_path_template(schema, file, names),
                                schema_template(schema, url && !str_is(url->text, "relative") ? url : NULL, names)};
    if (!template_uses(&places.file, "path") && !template_uses(&places.file, "name"))
        error_set(schema->error, "%.*s: a file for media needs {path} or {name}", STR_ARG(file ? file->place : place));
    return places;
}

static MediaPlaces compile_picture_places(const Schema *schema, const Setting *setting, MediaPlaces otherwise)
{
    const Setting *map = schema_map(schema, setting, "file url");
    return map ? compile_media_places(schema, map, map->place, MEDIA_NAMES) : otherwise;
}

static MediaRules compile_media(const Schema *schema, const Setting *root)
{
    const Setting *media = schema_map(schema, setting_get(root, "media"),
                                      "file url shared images featured hosts sizes library other_sites");
    MediaRules rules = {
        .own = compile_media_places(schema, media, root->place, MEDIA_NAMES),
        .hosts = schema_list(schema, setting_get(media, "hosts")),
        .originals = schema_choice(schema, setting_get(media, "sizes"), "shown original") == 1,
        .whole_library = schema_choice(schema, setting_get(media, "library"), "referenced all") == 1,
        .other_sites = schema_choice(schema, setting_get(media, "other_sites"), "keep copy") == 1,
    };
    for (size_t i = 0; i < rules.hosts.len; i++) {
        Str host = rules.hosts.items[i];
        rules.hosts.items[i] = str_has(host, "//") ? url_split(host).host : str_cut(&host, '/');
    }
    const Setting *shared = schema_map(schema, setting_get(media, "shared"), "file url");
    const bool needs_post = str_has(rules.own.file.source, "{post.") || str_has(rules.own.url.source, "{post.");
    rules.shared = needs_post ? compile_media_places(schema, shared, root->place, "path folder name") : rules.own;
    rules.images = compile_picture_places(schema, setting_get(media, "images"), (MediaPlaces){0});
    rules.featured = compile_picture_places(schema, setting_get(media, "featured"), rules.images);
    return rules;
}

// `words` names the Markdown form, then the HTML form; anything that is not one word is a template.
static Form compile_form(const Schema *schema, const Setting *setting, const char *words, const char *names)
{
    if (!setting || is_word(schema_text(schema, setting)))
        return (Form){.kind = (FormKind)schema_choice(schema, setting, words)};
    return (Form){FORM_TEMPLATE, schema_template(schema, setting, names)};
}

static void compile_embeds(const Schema *schema, const Setting *embeds, BodyRules *rules)
{
    static const char *const PROVIDERS[PROVIDER_COUNT] = {"youtube", "vimeo", "other"};
    const bool each = embeds && embeds->kind == SETTING_MAP && schema_map(schema, embeds, "youtube vimeo other");
    for (size_t i = 0; i < PROVIDER_COUNT; i++)
        rules->embeds[i] =
            compile_form(schema, each ? setting_get(embeds, PROVIDERS[i]) : embeds, "link html", "url id provider");
}

static size_t compile_memory(const Schema *schema, const Setting *setting)
{
    enum { FEWEST_MB = 10, MOST_MB = 1000000 };
    if (!setting)
        return LIMIT_LEAST_MEMORY_MB;
    const int64_t megabytes = str_int_or(schema_text(schema, setting), 0);
    if (megabytes < FEWEST_MB || megabytes > MOST_MB)
        error_set(schema->error, "%.*s: body.memory_mb must be a whole number from %d to %d", STR_ARG(setting->place),
                  FEWEST_MB, MOST_MB);
    return (size_t)megabytes;
}

static BodyRules compile_body(const Schema *schema, const Setting *setting)
{
    const Setting *body = schema_map(schema, setting,
                                     "stored dialect images captions embeds scripts more footnotes math typed_math "
                                     "typed_footnotes code_language language_aliases fields memory_mb");
    BodyRules rules = {
        .dialect =
            (DialectName)schema_choice(schema, setting_get(body, "dialect"), "plain nuxt hugo jekyll astro eleventy"),
        .images = compile_form(schema, setting_get(body, "images"), "markdown html", "src alt title width height"),
        .captions =
            compile_form(schema, setting_get(body, "captions"), "markdown html", "src alt href caption width height"),
        .scripts = compile_form(schema, setting_get(body, "scripts"), "drop html", "src"),
        .more = (MoreRule)schema_choice(schema, setting_get(body, "more"), "keep auto drop"),
        .stored = (StoredFormat)schema_choice(schema, setting_get(body, "stored"), "html markdown auto"),
        .html_footnotes = schema_choice(schema, setting_get(body, "footnotes"), "markdown html") == 1,
        .math = (MathForm)schema_choice(schema, setting_get(body, "math"), "escaped raw span"),
        .typed_math = schema_bool(schema, setting_get(body, "typed_math")),
        .typed_footnotes = schema_bool(schema, setting_get(body, "typed_footnotes")),
        .fields = schema_list(schema, setting_get(body, "fields")),
        .memory_mb = compile_memory(schema, setting_get(body, "memory_mb")),
        .code_language = schema_text(schema, setting_get(body, "code_language")),
        .language_aliases =
            setting_value(schema->arena, schema_map(schema, setting_get(body, "language_aliases"), NULL)),
    };
    compile_embeds(schema, setting_get(body, "embeds"), &rules);
    return rules;
}

static void compile_rewrites(const Schema *schema, const Setting *list, Rewrites *rewrites)
{
    if (list && list->kind != SETTING_LIST) {
        error_set(schema->error, "%.*s: expected a list of rules, each \"- {match: PATTERN, replace: TEXT}\"",
                  STR_ARG(list->place));
        return;
    }
    for (size_t i = 0; i < setting_len(list); i++) {
        const Setting *item = list->entries.items[i].setting;
        const Setting *rule = schema_map(schema, item, "match replace");
        const Str pattern = schema_text(schema, setting_get(rule, "match"));
        if (pattern.len == 0)
            error_set(schema->error, "%.*s: a rewrite rule needs \"match\"", STR_ARG(item->place));
        else
            rewrites_add(schema->arena, rewrites, pattern, schema_text(schema, setting_get(rule, "replace")),
                         item->place, schema->error);
    }
}

static Criteria compile_criteria(const Schema *schema, const Setting *map)
{
    return (Criteria){schema_list(schema, setting_get(map, "authors")), schema_list(schema, setting_get(map, "terms")),
                      schema_list(schema, setting_get(map, "ids"))};
}

static Selection compile_selection(const Schema *schema, const Setting *setting)
{
    enum { LAST_SECOND_OF_DAY = 86399 };
    const Setting *select = schema_map(schema, setting, "types statuses authors terms ids since until exclude");
    Selection selection = {
        .types = schema_list(schema, setting_get(select, "types")),
        .statuses = schema_list(schema, setting_get(select, "statuses")),
        .include = compile_criteria(schema, select),
        .exclude = compile_criteria(schema, schema_map(schema, setting_get(select, "exclude"), "authors terms ids")),
        .since = schema_date(schema, setting_get(select, "since")),
        .until = schema_date(schema, setting_get(select, "until")),
    };
    if (selection.until.known && !str_has(setting_get(select, "until")->text, ":"))
        selection.until.local += LAST_SECOND_OF_DAY;
    return selection;
}

// Entries are maps of fields; a lone text is short for {name: text}.
static const Value *compile_renames(const Schema *schema, const Setting *setting)
{
    const Setting *table = schema_map(schema, setting, NULL);
    Value *renames = value_map(schema->arena);
    for (size_t i = 0; i < setting_len(table); i++) {
        const Setting *entry = table->entries.items[i].setting;
        Value *named = value_map(schema->arena);
        value_add(schema->arena, named, S("name"), value_string(schema->arena, entry->text));
        value_add(schema->arena, renames, table->entries.items[i].key,
                  entry->kind == SETTING_SCALAR ? named
                                                : setting_value(schema->arena, schema_map(schema, entry, NULL)));
    }
    return renames;
}

static const Value *compile_terms(const Schema *schema, const Setting *setting)
{
    const Setting *taxonomies = schema_map(schema, setting, NULL);
    Value *terms = value_map(schema->arena);
    for (size_t i = 0; i < setting_len(taxonomies); i++)
        value_add(schema->arena, terms, taxonomies->entries.items[i].key,
                  compile_renames(schema, taxonomies->entries.items[i].setting));
    return terms;
}

static void compile_data_files(const Schema *schema, const Setting *root, Mapping *mapping)
{
    static const char *const FORMATS[REDIRECT_FORMAT_COUNT] = {"json",       "nginx",  "apache",    "netlify",
                                                               "cloudflare", "vercel", "nginx_map", "apache_map"};
    const Setting *comments = schema_map(schema, setting_get(root, "comments"), "file pingbacks");
    const Setting *file = setting_get(comments, "file");
    mapping->comments_file = schema_path_template(schema, file, PLACE_NAMES);
    mapping->pingbacks = schema_bool(schema, setting_get(comments, "pingbacks"));
    if (file && (!template_uses(&mapping->comments_file, "id") || !str_in(path_extension(file->text), "yaml yml json")))
        error_set(schema->error, "%.*s: comments.file needs {id}, and must end in .yaml or .json",
                  STR_ARG(file->place));
    const Setting *data = schema_map(schema, setting_get(root, "data"), "folder format");
    mapping->data_folder = schema_path(schema, setting_get(data, "folder"));
    mapping->data_format = (DataFormat)schema_choice(schema, setting_get(data, "format"), "yaml json");
    const Setting *redirects = schema_map(schema, setting_get(root, "redirects"),
                                          "json nginx nginx_map apache apache_map netlify cloudflare vercel");
    for (size_t i = 0; i < REDIRECT_FORMAT_COUNT; i++) {
        mapping->redirect_files[i] = schema_path(schema, setting_get(redirects, FORMATS[i]));
        for (size_t j = 0; j < i && mapping->redirect_files[i].len; j++)
            if (str_eq(mapping->redirect_files[i], mapping->redirect_files[j]))
                error_set(schema->error, "%.*s: redirects.%s and redirects.%s name the same file",
                          STR_ARG(redirects->place), FORMATS[j], FORMATS[i]);
    }
}

static Strs compile_allow(const Schema *schema, const Setting *setting)
{
    Buf names = buf_new(schema->arena);
    for (WarningCode code = 0; code < WARNING_CODE_COUNT; code++)
        buf_format(&names, "%s ", warning_name(code));
    const char *codes = str_terminated(schema->arena, buf_str(&names));
    const Strs allow = schema_list(schema, setting);
    for (size_t i = 0; setting && i < allow.len; i++) {
        Str id = allow.items[i];
        const Str code = str_cut(&id, ':');
        const Setting *item = i < setting->entries.len ? setting->entries.items[i].setting : setting;
        if (!str_in(code, codes))
            schema_unknown(schema, item->place, "warning code", code, codes);
    }
    return allow;
}

static Generator compile_generator(const Schema *schema, const Setting *setting)
{
    const Setting *generator = schema_map(schema, setting, "name files setting advice skips reserved typesetter");
    const Setting *typesetter = schema_map(schema, setting_get(generator, "typesetter"), "file advice");
    return (Generator){
        schema_text(schema, setting_get(generator, "name")),
        schema_list(schema, setting_get(generator, "files")),
        schema_text(schema, setting_get(generator, "setting")),
        schema_text(schema, setting_get(generator, "advice")),
        schema_text(schema, setting_get(generator, "skips")),
        schema_list(schema, setting_get(generator, "reserved")),
        {schema_text(schema, setting_get(typesetter, "file")), schema_text(schema, setting_get(typesetter, "advice"))}};
}

bool mapping_compile(Arena *arena, const Setting *root, Mapping *mapping, Error *error)
{
    const Schema *schema = &(Schema){arena, error};
    schema_map(schema, root, TOP_KEYS);
    *mapping = (Mapping){0};
    mapping->generator = compile_generator(schema, setting_get(root, "generator"));
    mapping->authors = compile_renames(schema, setting_get(root, "authors"));
    mapping->terms = compile_terms(schema, setting_get(root, "terms"));
    mapping->language = schema_text(schema, setting_get(root, "language"));
    compile_types(schema, root, mapping);
    compile_archives(schema, setting_get(root, "archives"), mapping);
    mapping->term_pages = compile_term_pages(schema, setting_get(root, "term_pages"), mapping);
    mapping->index = compile_index(schema, setting_get(root, "index"));
    mapping->media = compile_media(schema, root);
    mapping->body = compile_body(schema, setting_get(root, "body"));
    plugin_rules_add(schema, root, RULES_OF_THE_MAPPING, &mapping->plugins);
    plugin_rules_add_built_in(schema, &mapping->plugins);
    const Setting *rewrites = schema_map(schema, setting_get(root, "rewrites"), "urls content");
    compile_rewrites(schema, setting_get(rewrites, "urls"), &mapping->url_rewrites);
    compile_rewrites(schema, setting_get(rewrites, "content"), &mapping->content_rewrites);
    mapping->select = compile_selection(schema, setting_get(root, "select"));
    compile_data_files(schema, root, mapping);
    mapping->merges = schema_bool(schema, setting_get(root, "merge"));
    mapping->allow = compile_allow(schema, setting_get(root, "allow"));
    return !failed(error);
}
