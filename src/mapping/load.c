#include "mapping/load.h"

#include "base/path.h"
#include "mapping/presets.h"
#include "platform/io.h"

#include <errno.h>

enum { LONGEST_CHAIN = 16 };

static const char BASE_PRESET[] = "plain";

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

static const Setting *read_source(Arena *arena, Str name, Str asked_at, Error *error)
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
        return NULL;
    }
    const Setting *root = setting_parse(arena, name, yaml, error);
    if (!root || root->kind != SETTING_MAP)
        error_set(error,
                  "%.*s: a mapping is a YAML file of keys, such as \"extends: hugo\"; --print-mapping prints one",
                  STR_ARG(name));
    return failed(error) ? NULL : root;
}

static const Setting *load(Arena *arena, Str name, Str asked_at, size_t depth, Error *error)
{
    if (depth > LONGEST_CHAIN) {
        error_set(error, "%.*s: the mappings extend each other in a circle", STR_ARG(asked_at));
        return NULL;
    }
    const Setting *own = read_source(arena, name, asked_at, error);
    if (!own || str_is(name, BASE_PRESET))
        return own;
    const Setting *extends = setting_get(own, "extends");
    Str parent = extends ? extends->text : str_of(BASE_PRESET);
    if (!preset_named(parent) && !str_starts(parent, "/"))
        parent = path_join(arena, path_folder(name), parent);
    const Setting *base = load(arena, parent, extends ? extends->place : name, depth + 1, error);
    if (!base)
        return NULL;
    // A mapping that extends nothing takes defaults from the base, but its front matter is its own.
    if (!extends && setting_get(own, "front_matter"))
        base = setting_without(arena, base, "front_matter");
    return setting_merge(arena, base, setting_without(arena, own, "extends"));
}

const Setting *mapping_load(Arena *arena, Str name, const Strs *assignments, Error *error)
{
    const Setting *root = load(arena, name, S("--mapping"), 0, error);
    for (size_t i = 0; !failed(error) && i < assignments->len; i++) {
        const Setting *assignment = setting_from_assignment(arena, assignments->items[i], error);
        if (setting_get(assignment, "extends"))
            error_set(error, "--set extends: choose the mapping with --mapping instead");
        root = setting_merge(arena, root, assignment);
    }
    return failed(error) ? NULL : root;
}
