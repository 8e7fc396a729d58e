#include "mapping/load.h"

#include "base/path.h"
#include "mapping/presets.h"
#include "platform/io.h"
#include "platform/shell.h"

#include <errno.h>

enum { LONGEST_CHAIN = 16 };

static const char BASE_PRESET[] = "plain";
static const char DEFAULT_PRESET[] = "legacy";

static const Preset *preset_named(Str name)
{
    for (size_t i = 0; i < PRESET_COUNT; i++)
        if (str_is(name, PRESETS[i].name))
            return &PRESETS[i];
    return NULL;
}

bool is_preset(Str name)
{
    return preset_named(name) != NULL;
}

static MappingFile read_source(Arena *arena, Str name, Str asked_at, Error *error)
{
    const Preset *preset = preset_named(name);
    Str yaml = preset ? preset->yaml : S("");
    if (!preset && !read_file(arena, str_terminated(arena, name), &yaml)) {
        const char *cause = strerror(errno);
        Buf names = buf_new(arena);
        for (size_t i = 0; i < PRESET_COUNT; i++)
            buf_format(&names, " %s", PRESETS[i].name);
        const char *presets = str_terminated(arena, buf_str(&names));
        const Str nearest = str_nearest(path_name(name), presets);
        error_set(error,
                  "%.*s: \"%.*s\" is neither a preset nor a file that can be read (%s); did you mean \"%.*s\"? The "
                  "presets are:%s",
                  STR_ARG(asked_at), STR_ARG(name), cause, STR_ARG(nearest), presets);
        return (MappingFile){0};
    }
    const Setting *root = setting_parse(arena, name, yaml, error);
    if (!root || root->kind != SETTING_MAP)
        error_set(error,
                  "%.*s: a mapping is a YAML file of keys, such as \"extends: hugo\"; --print-mapping prints one",
                  STR_ARG(name));
    return (MappingFile){name, yaml, root, root};
}

static const Setting *load(Arena *arena, MappingSource *source, Str name, Str asked_at, Error *error)
{
    const size_t depth = source->files.len;
    if (depth > LONGEST_CHAIN) {
        error_set(error, "%.*s: the mappings extend each other in a circle", STR_ARG(asked_at));
        return NULL;
    }
    const MappingFile file = read_source(arena, name, asked_at, error);
    if (failed(error))
        return NULL;
    PUSH(arena, &source->files, file);
    const Setting *own = file.own;
    if (str_is(name, BASE_PRESET))
        return own;
    const Setting *extends = setting_get(own, "extends");
    Str parent = extends ? extends->text : str_of(BASE_PRESET);
    parent = shell_path(arena, parent);
    if (!preset_named(parent) && shell_path_root(parent).len == 0)
        parent = path_join(arena, path_folder(name), parent);
    const Setting *base = load(arena, source, parent, extends ? extends->place : name, error);
    if (!base)
        return NULL;
    // A mapping that extends nothing takes defaults from the base, but its front matter is its own.
    if (!extends && setting_get(own, "front_matter"))
        base = setting_without(arena, base, "front_matter");
    source->files.items[depth].merged = setting_merge(arena, base, setting_without(arena, own, "extends"));
    return source->files.items[depth].merged;
}

static MappingSource load_source(Arena *arena, Str name, const Strs *assignments, Error *error)
{
    MappingSource source = {.assignments = *assignments};
    const Setting *root = load(arena, &source, name, S("--mapping"), error);
    for (size_t i = 0; !failed(error) && i < assignments->len; i++) {
        const Setting *assignment = setting_from_assignment(arena, assignments->items[i], error);
        if (setting_get(assignment, "extends"))
            error_set(error, "--set extends: choose the mapping with --mapping instead");
        root = setting_merge(arena, root, assignment);
    }
    source.settings = failed(error) ? NULL : root;
    return source;
}

MappingSource mapping_choose(Arena *arena, Str name, Str site_folder, const Strs *assignments, Error *error)
{
    const Str own = path_join(arena, site_folder, S(SITE_MAPPING_FILE));
    const bool site_has_file = file_exists(str_terminated(arena, own));
    const Str unnamed = site_has_file ? own : str_of(DEFAULT_PRESET);
    MappingSource source = load_source(arena, str_or(name, unnamed), assignments, error);
    source.is_named = name.len > 0;
    source.site_has_file = site_has_file;
    return source;
}

const Setting *mapping_load(Arena *arena, Str name, const Strs *assignments, Error *error)
{
    return load_source(arena, name, assignments, error).settings;
}
