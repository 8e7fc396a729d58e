#include "commands/inputs_in_site.h"

#include "base/names.h"
#include "base/path.h"
#include "commands/init_generators.h"
#include "mapping/setting.h"
#include "platform/io.h"

static void add_if_in_site(Arena *arena, Strs *inputs, Str root, Str named)
{
    Str path = file_real_path(arena, named);
    const int fd = open_folder(str_terminated(arena, path));
    file_close(fd);
    if (root.len == 0 || !str_has_prefix(path, str_concat(arena, root, S("/"))))
        return;
    path = str_concat(arena, str_from(path, root.len + 1), fd >= 0 ? S("/") : S(""));
    // Uploads that are in their place already are the site's own.
    if (!is_one_of(path.ptr[0], "._") && !str_starts(path, "wp-content/"))
        PUSH(arena, inputs, path);
}

Strs inputs_in_site(Arena *arena, const Options *options)
{
    const Str root = file_real_path(arena, options->output);
    Strs inputs = {0};
    for (size_t i = 0; i < options->exports.len; i++)
        add_if_in_site(arena, &inputs, root, options->exports.items[i]);
    add_if_in_site(arena, &inputs, root, str_of(options->uploads));
    return inputs;
}

// Jekyll takes an entry of `exclude` for a pattern, or for the start of a path.
static bool jekyll_excludes(Arena *arena, Str root, Str input)
{
    const Str file = first_existing_file(arena, root, JEKYLL_CONFIGURATION);
    Str yaml;
    if (!read_file(arena, str_terminated(arena, path_join(arena, root, file)), &yaml))
        return false;
    const Setting *excluded = setting_get(setting_parse(arena, file, yaml, &(Error){.arena = arena}), "exclude");
    for (size_t i = 0; i < setting_len(excluded); i++) {
        Str entry = excluded->entries.items[i].setting->text;
        str_take_prefix(&entry, "/");
        if (entry.len && (str_has_prefix(input, entry) || name_matches(entry, input)))
            return true;
    }
    return false;
}

// This follows starters/jekyll/_plugins/exports.rb.
static bool jekyll_starter_excludes(Arena *arena, Str root, Str input)
{
    if (first_existing_file(arena, root, "_plugins/exports.rb").len == 0)
        return false;
    const Str extension = str_lower(arena, path_extension(input));
    return str_is(extension, "xml") || (!str_has(input, "/") && str_in(extension, "wxr zip gz tgz tar"));
}

static bool is_published(Arena *arena, Str root, const KnownGenerator *generator, Str input)
{
    if (str_is(str_of(generator->preset), "jekyll"))
        return !jekyll_excludes(arena, root, input) && !jekyll_starter_excludes(arena, root, input);
    return str_take_prefix(&input, generator->served) && !str_starts(input, "wp-content/");
}

Strs published_inputs(Arena *arena, const Options *options)
{
    const Strs inputs = inputs_in_site(arena, options);
    const KnownGenerator *generator = inputs.len ? recognise_generator(arena, options->output) : NULL;
    Strs published = {0};
    for (size_t i = 0; generator && i < inputs.len; i++)
        if (is_published(arena, options->output, generator, inputs.items[i]))
            PUSH(arena, &published, inputs.items[i]);
    return published;
}
