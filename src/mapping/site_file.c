#include "mapping/site_file.h"

#include "base/path.h"
#include "platform/io.h"

size_t source_find_file(Arena *arena, const MappingSource *source, Str path)
{
    const Str real = file_real_path(arena, path);
    for (size_t i = 0; real.len && i < source->files.len; i++) {
        const Str name = source->files.items[i].name;
        if (!is_preset(name) && str_eq(file_real_path(arena, name), real))
            return i;
    }
    return NOT_FOUND;
}

static const Setting *replacing(Arena *arena, const Setting *map)
{
    Setting *copy = NEW(arena, Setting);
    *copy = *map;
    copy->replaces = true;
    return copy;
}

// One file that does what the two did in turn. A map after a `null` must not bring back what that removed. As deep as
// the settings, which have their limit.
static const Setting *combine(Arena *arena, const Setting *first, const Setting *second)
{
    if (!first || second->kind != SETTING_MAP || second->replaces)
        return second;
    if (first->kind != SETTING_MAP)
        return replacing(arena, second);
    for (size_t i = 0; i < second->entries.len; i++) {
        const SettingEntry *entry = &second->entries.items[i];
        first =
            setting_with(arena, first, entry->key, combine(arena, setting_member(first, entry->key), entry->setting));
    }
    return first;
}

// The folder need not exist yet.
static Str real_folder(Arena *arena, Str folder)
{
    const Str real = file_real_path(arena, str_or(folder, S(".")));
    if (real.len || folder.len == 0)
        return real;
    const Str above = real_folder(arena, str_or(path_folder(folder), str_starts(folder, "/") ? S("/") : S("")));
    const Str name = path_name(folder);
    if (str_is(name, ".."))
        return path_folder(above);
    return name.len == 0 || str_is(name, ".") ? above : path_join(arena, above, name);
}

// How a file in the site names another. It is empty for a pipe, and where the two share no folder, since the path
// would then hold for this machine alone.
static Str path_from_site(Arena *arena, Str site_folder, Str file)
{
    const Str site = real_folder(arena, site_folder);
    const Str path = path_join(arena, real_folder(arena, path_folder(file)), path_name(file));
    const Str top = str_slice(path, 0, str_find_char(path, 1, '/'));
    const bool shares_folder = str_has_prefix(site, top) && (site.len == top.len || site.ptr[top.len] == '/');
    if (!shares_folder || !utf8_valid(path) || file_real_path(arena, file).len == 0)
        return S("");
    return path_relative(arena, site, path);
}

static const Setting *extending(Arena *arena, const Setting *settings, Str parent)
{
    Setting *name = NEW(arena, Setting);
    *name = (Setting){.kind = SETTING_SCALAR, .text = parent};
    return setting_with(arena, settings, S("extends"), name);
}

// The settings of a file, as one that extends something would write them.
static const Setting *own_settings(Arena *arena, const Setting *file)
{
    const Setting *front_matter = setting_get(file, "front_matter");
    if (front_matter && !setting_get(file, "extends"))
        file = setting_with(arena, file, S("front_matter"), replacing(arena, front_matter));
    return setting_without(arena, file, "extends");
}

// Returns the index of the file that the new one extends.
static size_t start_new_file(Arena *arena, const MappingSource *source, Str site_folder, SiteFile *file)
{
    const MappingFile *files = source->files.items;
    size_t index = 0;
    Str parent = is_preset(files[0].name) ? files[0].name : path_from_site(arena, site_folder, files[0].name);
    while (parent.len == 0)
        if (is_preset(files[++index].name))
            parent = files[index].name;
    file->text =
        S("## Where wxr2md puts this site's posts, and how it writes them. As it stands, this file moves nothing.\n"
          "## A line that starts with a single # is a choice for you to make.\n");
    file->settings = extending(arena, NULL, parent);
    file->inherited = files[index].merged;
    return index;
}

SiteFile site_file_for(Arena *arena, const MappingSource *source, Str site_folder)
{
    const MappingFile *files = source->files.items;
    size_t index = source_find_file(arena, source, path_join(arena, site_folder, S(SITE_MAPPING_FILE)));
    SiteFile file = {.is_in_force = index != NOT_FOUND};
    if (file.is_in_force) {
        file.text = files[index].text;
        file.settings = files[index].own;
        file.inherited = files[index + 1].merged;
    } else {
        index = start_new_file(arena, source, site_folder, &file);
    }
    const bool had_front_matter = setting_get(file.settings, "front_matter") != NULL;
    while (index > 0)
        file.settings = combine(arena, file.settings, own_settings(arena, files[--index].own));
    for (size_t i = 0; i < source->assignments.len; i++)
        file.settings = combine(arena, file.settings,
                                setting_from_assignment(arena, source->assignments.items[i], &(Error){.arena = arena}));
    // Without `extends`, a key that --set adds to the front matter would be all of it.
    if (!had_front_matter && setting_get(file.settings, "front_matter") && !setting_get(file.settings, "extends"))
        file.settings = extending(arena, file.settings, LAST(&source->files).name);
    return file;
}
