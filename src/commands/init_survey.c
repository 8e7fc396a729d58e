// Looks at what the output folder holds.
#include "base/path.h"
#include "commands/init_parts.h"
#include "platform/folder_list.h"
#include "platform/io.h"

// What a repository has before it has a site.
static bool is_incidental(Arena *arena, Str name)
{
    const Str lower = str_lower(arena, name);
    return str_starts(name, ".") || str_is(name, MAPPING_FILE) || str_is(name, "wordpress-export") ||
           str_in(path_without_extension(lower), "readme license licence copying cname thumbs desktop report") ||
           str_in(path_extension(lower), "xml wxr zip gz tgz tar sql");
}

static bool leads_to(Arena *arena, Str real_path, Str named)
{
    const Str real_named = file_real_path(arena, named);
    return str_eq(real_named, real_path) || str_has_prefix(real_named, str_concat(arena, real_path, S("/")));
}

static bool is_input(Init *init, Str name)
{
    Arena *arena = &init->context.arena;
    const Options *options = &init->options;
    const Str path = file_real_path(arena, path_join(arena, options->output, name));
    for (size_t i = 0; i < options->exports.len; i++)
        if (leads_to(arena, path, options->exports.items[i]))
            return true;
    return leads_to(arena, path, str_of(options->uploads)) || leads_to(arena, path, init->named_mapping);
}

static bool holds_converted_file(const Manifest *manifest, Str name)
{
    for (size_t i = 0; i < manifest->entries.len; i++) {
        Str file = manifest->entries.items[i]->file;
        if (str_eq(str_cut(&file, '/'), name))
            return true;
    }
    return false;
}

static Str first_stranger(Init *init, const Strs *names)
{
    for (size_t i = 0; i < names->len; i++) {
        const Str name = names->items[i];
        if (!is_incidental(&init->context.arena, name) && !is_input(init, name) &&
            !holds_converted_file(&init->load.target.manifest, name))
            return name;
    }
    return S("");
}

Survey survey_folder(Init *init)
{
    Arena *arena = &init->context.arena;
    const Str root = init->options.output;
    Folder folder = target_folder(&init->load.target);
    const FolderListing listing = folder_list(&folder, arena, S(""));
    Survey survey = {.generator = recognise_generator(arena, root),
                     .has_mapping = folder_has(&folder, arena, S(MAPPING_FILE)),
                     .is_converted = init->load.target.manifest.entries.len > 0,
                     .stranger = str_or(first_stranger(init, &listing.files), first_stranger(init, &listing.folders))};
    survey.theme = recognise_theme(arena, root, survey.generator);
    folder_close(&folder);
    return survey;
}
