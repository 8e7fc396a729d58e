// The changes that the owner must still make, and the notes.
#include "base/json.h"
#include "base/path.h"
#include "commands/init_menu.h"
#include "commands/init_needs.h"
#include "commands/init_parts.h"
#include "commands/inputs_in_site.h"
#include "platform/io.h"
#include "site/addresses.h"

static bool is_for_site(const Init *init, const char *starter)
{
    const KnownGenerator *generator = init->answers.generator;
    const KnownTheme *theme = init->survey.theme;
    return (generator && strcmp(starter, generator->starter) == 0) || (theme && strcmp(starter, theme->starter) == 0);
}

static bool applies(const Init *init, const Mapping *mapping, NeedCondition when)
{
    switch (when) {
    case WHEN_ALWAYS: return true;
    case WHEN_NO_THEME: return !init->survey.theme;
    case WHEN_EXPORT_IS_NAMED: return init->options.exports.len > 0;
    case WHEN_REDIRECTS_ARE_PUBLISHED:
        return mapping->redirect_files[REDIRECTS_NETLIFY].len || mapping->redirect_files[REDIRECTS_CLOUDFLARE].len;
    case WHEN_ON_GITHUB_PAGES: return init->answers.host == HOST_GITHUB_PAGES;
    }
    return false;
}

static bool is_done(Init *init, const Need *need)
{
    Arena *arena = &init->context.arena;
    const Str root = init->options.output;
    for (Str marks = str_of(need->done); marks.len;)
        if (some_file_holds(arena, root, need->files, str_cut(&marks, '|')))
            return true;
    if (!need->old)
        return false;
    if (need->done)
        return first_existing_file(arena, root, need->files).len == 0;
    return !some_file_holds(arena, root, need->files, str_of(need->old)) ||
           some_file_holds(arena, root, need->files, fill_placeholders(arena, str_of(need->text), &init->facts));
}

static Str shown_path(Init *init, Str file)
{
    Arena *arena = &init->context.arena;
    return printable(arena, path_join(arena, init->options.output, file), LONGEST_PATH);
}

static void put_indented(Buf *out, Str lines)
{
    while (lines.len) {
        Str line = str_cut(&lines, '\n');
        const size_t indent = str_skip(line, 0, is_space);
        buf_repeat(out, ' ', strlen("       ") + indent);
        line = str_from(line, indent);
        buf_add(out, printable(out->arena, line, line.len * UTF8_LONGEST + 1));
        buf_char(out, '\n');
    }
}

static Str text_for(Init *init, const Need *need, Str file)
{
    Arena *arena = &init->context.arena;
    const Str extension = path_extension(file);
    const bool is_yaml = need->yaml && !str_is(extension, "toml");
    const Str text = fill_placeholders(arena, str_of(is_yaml ? need->yaml : need->text), &init->facts);
    if (!is_yaml || !str_is(extension, "json"))
        return text;
    Buf json = buf_new(arena);
    buf_json(&json, setting_value(arena, setting_parse(arena, file, text, &init->context.error)));
    return buf_str(&json);
}

static void add_need(Init *init, const Need *need)
{
    Arena *arena = &init->context.arena;
    const Str existing = first_existing_file(arena, init->options.output, need->files);
    Str names = str_of(need->files);
    const Str file = str_or(existing, str_next_word(&names));
    Buf out = buf_new(arena);
    buf_format(&out, "So that %s,\n   ", need->purpose);
    if (need->old) {
        const bool is_exact = some_file_holds(arena, init->options.output, need->files, str_of(need->old));
        buf_format(&out, "in %.*s replace%s\n", STR_ARG(shown_path(init, file)), is_exact ? "" : " your version of");
        put_indented(&out, str_of(need->old));
        buf_text(&out, "   with\n");
    } else if (existing.len) {
        buf_format(&out, "to %.*s add\n", STR_ARG(shown_path(init, file)));
    } else {
        buf_format(&out, "make %.*s with\n", STR_ARG(shown_path(init, file)));
    }
    put_indented(&out, text_for(init, need, file));
    PUSH(arena, &init->changes, buf_str(&out));
    init->shows_zone = init->shows_zone || strstr(need->text, "@TIMEZONE@");
}

static void add_needs(Init *init, const Mapping *mapping)
{
    for (size_t i = 0; i < NEED_COUNT; i++) {
        const Need *need = &NEEDS[i];
        if (is_for_site(init, need->starter) && applies(init, mapping, need->when) && !is_done(init, need))
            add_need(init, need);
    }
}

// A menu that the owner has made stays theirs.
static void add_hugo_menu(Init *init)
{
    static const Need MENU = {
        .files = HUGO_CONFIGURATION " config/_default/menus.toml config/_default/menus.yaml",
        .done = "[menu|[[main]]|menu: main|menus: main|menu: {|menus: {|main: -",
    };
    if (!is_for_site(init, "papermod") || init->options.exports.len == 0 || is_done(init, &MENU))
        return;
    Arena *arena = &init->context.arena;
    const Str file = str_or(first_existing_file(arena, init->options.output, HUGO_CONFIGURATION), S("hugo.toml"));
    const Str menu = hugo_menu(&init->load.site, arena, file);
    if (menu.len == 0)
        return;
    Buf out = buf_new(arena);
    buf_format(&out, "So that the site has its menu,\n   to %.*s add\n", STR_ARG(shown_path(init, file)));
    put_indented(&out, menu);
    PUSH(arena, &init->changes, buf_str(&out));
}

// Jekyll copies all that is in its folder to the built site.
static void add_published_inputs(Init *init)
{
    if (!init->survey.generator || !is_for_site(init, "jekyll"))
        return;
    Arena *arena = &init->context.arena;
    Buf lines = buf_new(arena);
    const Strs inputs = published_inputs(arena, &init->options);
    for (size_t i = 0; i < inputs.len; i++) {
        buf_text(&lines, "\n  - ");
        buf_quoted(&lines, inputs.items[i]);
    }
    if (lines.len == 0)
        return;
    Buf out = buf_new(arena);
    buf_format(&out, "So that your drafts and private files are not published,\n   to %.*s add\n",
               STR_ARG(shown_path(init, first_existing_file(arena, init->options.output, JEKYLL_CONFIGURATION))));
    put_indented(&out, str_concat(arena, S("exclude:"), buf_str(&lines)));
    PUSH(arena, &init->changes, buf_str(&out));
}

static void add_hiding_pages(Init *init)
{
    Arena *arena = &init->context.arena;
    for (size_t i = 0; i < THEME_PAGE_COUNT && init->options.exports.len; i++) {
        const ThemePage *page = &THEME_PAGES[i];
        if (is_for_site(init, page->starter) && first_existing_file(arena, init->options.output, page->file).len &&
            site_serves(&init->load.site, arena, str_of(page->route)))
            PUSH(arena, &init->changes,
                 str_format(arena, "So that your own page at %s is not hidden,\n   delete %.*s\n", page->route,
                            STR_ARG(shown_path(init, str_of(page->file)))));
    }
}

// A key that the owner has is theirs to decide, whatever its value.
static void add_missing_keys(Init *init)
{
    Arena *arena = &init->context.arena;
    Error *error = &init->context.error;
    Str text = init->survey.has_mapping ? S("") : mapping_text(init);
    if (init->survey.has_mapping && !read_file(arena, str_terminated(arena, init->base), &text))
        return;
    const Setting *own = setting_parse(arena, S(MAPPING_FILE), text, error);
    const Sections served = served_sections(init);
    Sections missing = {0};
    for (size_t i = 0; i < served.len; i++)
        if (!setting_has_key(own, str_terminated(arena, served.items[i].key)))
            PUSH(arena, &missing, served.items[i]);
    if (missing.len == 0)
        return;
    Buf out = buf_new(arena);
    buf_format(&out, "So that the mapping fits the site%s,\n   to %.*s add\n",
               init->survey.is_converted ? " (the next conversion may then move files)" : "",
               STR_ARG(shown_path(init, S(MAPPING_FILE))));
    put_indented(&out, sections_text(arena, &missing));
    PUSH(arena, &init->changes, buf_str(&out));
}

static void note(Init *init, Str text)
{
    PUSH(&init->context.arena, &init->notes, text);
}

static void add_host_notes(Init *init)
{
    const Host host = init->answers.host;
    const bool is_jekyll = is_for_site(init, "jekyll");
    if (is_jekyll && (host == HOST_UNDECIDED || host == HOST_GITHUB_PAGES))
        note(init,
             S("The posts need Jekyll 4. GitHub Pages' built-in Jekyll is version 3, which would run any {{ or {% "
               "in a post. There, set Settings > Pages > Source to GitHub Actions, and build with Jekyll 4."));
    if (host != HOST_GITHUB_PAGES)
        return;
    if (is_jekyll || is_for_site(init, "hugo") || init_writes_starter(init))
        note(init,
             S("On GitHub Pages a post's former paths lead to it, but other old addresses, such as ?p=, do not."));
    else
        note(init, S("On GitHub Pages an address that changes leads nowhere. Publish with GitHub Actions, since "
                     "publishing from a branch leaves out the folders that start with an underscore."));
}

static void add_notes(Init *init)
{
    Arena *arena = &init->context.arena;
    const Survey *survey = &init->survey;
    if (!survey->generator && survey->stranger.len && init->answers.generator)
        note(init, str_format(arena, "The folder holds %.*s, so no starter site is written. An empty folder gets one.",
                              STR_ARG(survey->stranger)));
    if (survey->has_mapping && (init->named_mapping.len || init->assignments.len))
        note(init, S("The site has a " MAPPING_FILE " already, so -m and --set are written nowhere. Edit that file."));
    if (!survey->has_mapping && survey->is_converted)
        note(init,
             str_format(arena, "The folder was converted with the mapping %.*s, which " MAPPING_FILE " extends.%s",
                        STR_ARG(init->load.target.manifest.mapping),
                        init->options.exports.len ? "" : " Add any keys that you gave with --set."));
    if (init->shows_zone && init->zone.guess.len)
        note(init, init->zone.guess);
    add_host_notes(init);
}

void list_changes(Init *init, const Mapping *mapping)
{
    init->shows_zone =
        init_writes_starter(init) && starter_uses(&init->context.arena, init->answers.generator->starter, "@TIMEZONE@");
    add_missing_keys(init);
    add_published_inputs(init);
    if (init->survey.generator)
        add_needs(init, mapping);
    add_hugo_menu(init);
    add_hiding_pages(init);
    add_notes(init);
}
