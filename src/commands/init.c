#include "base/path.h"
#include "commands/init_parts.h"
#include "commands/inputs_in_site.h"
#include "commands/plan.h"
#include "mapping/load.h"
#include "platform/io.h"

#include <errno.h>

static bool settle_converted_base(Init *init)
{
    Arena *arena = &init->context.arena;
    const Str root = init->options.output;
    const Str last = init->load.target.manifest.mapping;
    const Str named = init->named_mapping;
    if (named.len && !str_eq(path_name(named), last))
        return FAIL(&init->context.error,
                    "%.*s was written with the mapping %.*s, and init moves no file. Pass -m %.*s, or convert with -m "
                    "%.*s first.",
                    STR_ARG(root), STR_ARG(last), STR_ARG(last), STR_ARG(named));
    init->base = str_or(named, is_preset(last) ? last : path_join(arena, root, last));
    if (named.len == 0 && !is_preset(last) && !file_exists(str_terminated(arena, init->base)))
        return FAIL(&init->context.error, "%.*s was written with the mapping %.*s. Name that file with -m.",
                    STR_ARG(root), STR_ARG(last));
    return true;
}

static bool settle_base(Init *init)
{
    init->base = init->named_mapping;
    if (init->survey.has_mapping)
        init->base = path_join(&init->context.arena, init->options.output, S(MAPPING_FILE));
    else if (init->survey.is_converted)
        return settle_converted_base(init);
    return true;
}

static bool settle_generator(Init *init)
{
    Context *context = &init->context;
    const KnownGenerator *found = init->survey.generator;
    if (init->base.len == 0) {
        init->answers.generator = found ? found : &GENERATORS[0];
        return true;
    }
    const Setting *base = mapping_load(&context->arena, init->base, &init->assignments, &context->error);
    if (!base)
        return false;
    const Setting *name = setting_get(setting_get(base, "generator"), "name");
    const KnownGenerator *chosen = generator_for_preset(init->base);
    if (!chosen && name)
        chosen = generator_named(name->text);
    init->answers.generator = chosen;
    if (found && chosen && strcmp(found->name, chosen->name) != 0)
        return FAIL(&context->error, "%.*s is a site for %s, but the mapping %.*s is for %s. %s",
                    STR_ARG(init->options.output), found->name, STR_ARG(init->base), chosen->name,
                    init_has_choices(init) ? "Leave out -m, or name another folder with -o."
                                           : "Convert it with the right mapping first.");
    return true;
}

static StepStatus read_site(Init *init)
{
    StepStatus status = load_exports(&init->load);
    Plan plan;
    if (status == STATUS_DONE)
        status = plan_site(&plan, &init->load);
    return status;
}

static void gather_facts(Init *init)
{
    const Blog *blog = &init->load.site.blog;
    init->zone = site_time_zone(&init->context.arena, &init->load.site);
    init->facts = (SiteFacts){.title = str_or(str_or(blog->title, blog->identity), S("Blog")),
                              .description = blog->description,
                              .url = str_or(blog->home, S("https://example.com")),
                              .language = str_or(blog->language, S("en")),
                              .time_zone = init->zone.name,
                              .inputs = inputs_in_site(&init->context.arena, &init->options)};
}

StepStatus init_open(Init *init)
{
    context_open(&init->context, &init->options);
    StepStatus status = load_open(&init->load, &init->context);
    if (status != STATUS_DONE)
        return status;
    init->survey = survey_folder(init);
    if (!settle_base(init) || !settle_generator(init) || !compile_mapping(init, &init->mapping))
        return STATUS_REFUSED;
    init->options.mapping = &init->mapping;
    if (init->options.exports.len)
        status = read_site(init);
    if (status != STATUS_DONE)
        return status;
    if (!init->survey.has_mapping && !check_layout(init))
        return STATUS_REFUSED;
    gather_facts(init);
    return STATUS_DONE;
}

static StarterFiles wanted_files(Init *init)
{
    Arena *arena = &init->context.arena;
    StarterFiles files = {0};
    if (init_writes_starter(init))
        files = starter_files(arena, init->answers.generator->starter, &init->facts);
    else if (init->survey.theme)
        files = starter_files(arena, init->survey.theme->starter, &init->facts);
    const StarterFile mapping = {S(MAPPING_FILE), init->survey.has_mapping ? S("") : mapping_text(init)};
    PUSH(arena, &files, mapping);
    return files;
}

static bool write_absent(Init *init)
{
    Arena *arena = &init->context.arena;
    Error *error = &init->context.error;
    const Str root = init->options.output;
    const bool dry_run = init->options.dry_run;
    if (!dry_run && !make_folders(arena, root))
        return FAIL(error, "cannot make the folder %.*s: %s", STR_ARG(root), strerror(errno));
    const int fd = open_folder(str_terminated(arena, root));
    if (!dry_run && fd < 0)
        return FAIL(error, "cannot open the folder %.*s: %s", STR_ARG(root), strerror(errno));
    Folder folder = folder_new(root, fd);
    const StarterFiles files = wanted_files(init);
    for (size_t i = 0; i < files.len && !failed(error); i++) {
        const StarterFile *file = &files.items[i];
        if (folder_has(&folder, arena, file->path))
            PUSH(arena, &init->kept, file->path);
        else if (dry_run || folder_write(&folder, file->path, (Content){.bytes = file->content}, error))
            PUSH(arena, &init->written, file->path);
    }
    folder_close(&folder);
    file_close(fd);
    return !failed(error);
}

StepStatus init_write(Init *init)
{
    Mapping answered = {0};
    StepStatus status = STATUS_REFUSED;
    if (compile_mapping(init, &answered))
        status = write_absent(init) ? STATUS_DONE : STATUS_FAILED;
    if (status == STATUS_DONE)
        list_changes(init, &answered);
    mapping_free(&answered);
    return status;
}

void init_free(Init *init)
{
    load_close(&init->load);
    mapping_free(&init->mapping);
    context_close(&init->context);
}
