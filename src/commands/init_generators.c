#include "commands/init_generators.h"

#include "base/path.h"
#include "mapping/load.h"
#include "platform/io.h"

#define NPM_BUILD "npm install && npm run build"

const KnownGenerator GENERATORS[] = {
    {"legacy", "Nuxt", "Nuxt Content, with the posts in an archive by year", "nuxt", "public/", NPM_BUILD,
     ".output/public", true},
    {"nuxt", "Nuxt", "Nuxt Content", "nuxt", "public/", NPM_BUILD, ".output/public", true},
    {"hugo", "Hugo", "Hugo", "hugo", "static/", "hugo", "public", false},
    {"jekyll", "Jekyll", "Jekyll", "jekyll", "", "jekyll build", "_site", false},
    {"astro", "Astro", "Astro", "astro", "public/", NPM_BUILD, "dist", false},
    {"eleventy", "Eleventy", "Eleventy", "eleventy", "public/", NPM_BUILD, "_site", false},
};
const size_t GENERATOR_COUNT = COUNT(GENERATORS);

static const KnownTheme THEMES[] = {
    {"PaperMod", "hugo", "papermod", HUGO_CONFIGURATION " config/_default/module.toml go.mod", "PaperMod"},
    {"the blog template", "astro", "astro-blog", "src/layouts/BlogPost.astro", "heroImage"},
};

const KnownGenerator *generator_for_preset(Str preset)
{
    for (size_t i = 0; i < GENERATOR_COUNT; i++)
        if (str_is(preset, GENERATORS[i].preset))
            return &GENERATORS[i];
    return NULL;
}

// Of the two presets for Nuxt, the later is the one for any site.
const KnownGenerator *generator_named(Str name)
{
    for (size_t i = GENERATOR_COUNT; i > 0; i--)
        if (str_is(name, GENERATORS[i - 1].name))
            return &GENERATORS[i - 1];
    return NULL;
}

Str first_existing_file(Arena *arena, Str root, const char *files)
{
    Str rest = str_of(files);
    for (Str file = str_next_word(&rest); file.len; file = str_next_word(&rest))
        if (file_exists(str_terminated(arena, path_join(arena, root, file))))
            return file;
    return S("");
}

static Str without_spelling(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    while (text.len) {
        const Str line = str_trim(str_cut(&text, '\n'));
        if (str_starts(line, "#") || str_starts(line, "//"))
            continue;
        for (size_t at = 0; at < line.len; at++)
            if (!is_space(line.ptr[at]) && !is_one_of(line.ptr[at], "=:\"'"))
                buf_char(&out, to_lower(line.ptr[at]));
    }
    return buf_str(&out);
}

bool some_file_holds(Arena *arena, Str root, const char *files, Str text)
{
    const Str wanted = without_spelling(arena, text);
    Str rest = str_of(files);
    for (Str file = str_next_word(&rest); file.len; file = str_next_word(&rest)) {
        Str content;
        if (read_file(arena, str_terminated(arena, path_join(arena, root, file)), &content) &&
            str_find(without_spelling(arena, content), 0, wanted) != NOT_FOUND)
            return true;
    }
    return false;
}

static bool has_files_of(Arena *arena, Str root, const KnownGenerator *generator)
{
    Error error = {.arena = arena};
    const Setting *preset = mapping_load(arena, str_of(generator->preset), &(Strs){0}, &error);
    const Setting *files = setting_get(setting_get(preset, "generator"), "files");
    for (size_t i = 0; i < setting_len(files); i++)
        if (first_existing_file(arena, root, str_terminated(arena, files->entries.items[i].setting->text)).len)
            return true;
    return false;
}

const KnownGenerator *recognise_generator(Arena *arena, Str root)
{
    for (size_t i = 0; i < GENERATOR_COUNT; i++)
        if (has_files_of(arena, root, &GENERATORS[i]))
            return generator_named(str_of(GENERATORS[i].name));
    // A name such as config.yaml is too common to tell by itself.
    if (some_file_holds(arena, root, HUGO_CONFIGURATION, S("baseURL")))
        return generator_for_preset(S("hugo"));
    return NULL;
}

const KnownTheme *recognise_theme(Arena *arena, Str root, const KnownGenerator *generator)
{
    for (size_t i = 0; generator && i < COUNT(THEMES); i++)
        if (str_is(str_of(generator->preset), THEMES[i].preset) &&
            some_file_holds(arena, root, THEMES[i].files, str_of(THEMES[i].mark)))
            return &THEMES[i];
    return NULL;
}
