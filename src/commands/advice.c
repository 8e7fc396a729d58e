// Notices: what is no fault of the export, but may surprise.
#include "base/path.h"
#include "commands/inputs_in_site.h"
#include "commands/plan.h"
#include "mapping/presets.h"
#include "mapping/site_file.h"
#include "platform/io.h"
#include "site/addresses.h"
#include "site/live_settings.h"
#include "site/snapshot_lacks.h"
#include "site/witness.h"

// TOML, YAML and JSON spell a setting differently, and only in these characters.
static Str bare(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    for (size_t at = 0; at < text.len; at++)
        buf_repeat(&out, text.ptr[at], !is_space(text.ptr[at]) && !is_one_of(text.ptr[at], "=:\"'"));
    return buf_str(&out);
}

// The first of the generator's files that the output folder has and that holds the text.
static Str find_configuration(const Plan *plan, Arena *arena, const Generator *generator, Str setting)
{
    for (size_t i = 0; i < generator->files.len; i++) {
        Str text;
        if (read_file(
                arena,
                str_terminated(arena, path_join(arena, plan->context->options->output, generator->files.items[i])),
                &text) &&
            (setting.len == 0 || str_find(bare(arena, text), 0, bare(arena, setting)) != NOT_FOUND))
            return generator->files.items[i];
    }
    return S("");
}

static void suggest_preset(const Plan *plan, Arena *arena)
{
    Context *context = plan->context;
    for (size_t i = 0; i < PRESET_COUNT; i++) {
        Error error = {.arena = arena};
        const Setting *generator =
            setting_get(setting_parse(arena, str_of(PRESETS[i].name), PRESETS[i].yaml, &error), "generator");
        const Setting *files = setting_get(generator, "files");
        Generator other = {0};
        for (size_t j = 0; j < setting_len(files); j++)
            PUSH(arena, &other.files, files->entries.items[j].setting->text);
        const Str file = find_configuration(plan, arena, &other, S(""));
        if (file.len) {
            report_notice(&context->report,
                          str_format(arena,
                                     "%.*s has %.*s, so it looks like a site for %.*s, which the mapping %.*s is not "
                                     "for. Did you mean -m %s?",
                                     STR_ARG(context->options->output), STR_ARG(file),
                                     STR_ARG(setting_get(generator, "name")->text),
                                     STR_ARG(context->options->mapping_name), PRESETS[i].name));
            return;
        }
    }
}

static void describe_lacks_of_snapshot_alone(const Plan *plan, Arena *arena)
{
    Report *report = &plan->context->report;
    const Site *site = plan->site;
    const Strs *unread = &site->snapshot->header.unread;
    if (unread->len) {
        Buf text = buf_new(arena);
        buf_text(&text, "The snapshot did not get the site's ");
        for (size_t i = 0; i < unread->len; i++)
            buf_format(&text, "%s%.*s", i ? ", " : "", STR_ARG(unread->items[i]));
        buf_text(&text, ". Posts are written without them, and the files that hold them stay as they are.");
        report_notice(report, buf_str(&text));
    }
    size_t beyond = 0;
    for (size_t i = 0; i < site->posts.all.len; i++)
        beyond += post_is_beyond_snapshot(site, site->posts.all.items[i]);
    if (beyond)
        report_notice(report, str_format(arena,
                                         "The snapshot lacks %zu of the posts that were written before. Their files "
                                         "stay, since they are unpublished or may be of a type that it does not list.",
                                         beyond));
}

static void describe_snapshot(const Plan *plan, Arena *arena)
{
    Report *report = &plan->context->report;
    const SnapshotHeader *header = &plan->site->snapshot->header;
    if (!header->is_complete) {
        Buf text = buf_new(arena);
        buf_text(&text, "The snapshot is not complete, so no post is withheld for being absent from it.");
        for (size_t i = 0; i < header->lacks.len; i++)
            buf_format(&text, " %.*s", STR_ARG(header->lacks.items[i]));
        report_notice(report, buf_str(&text));
    }
    if (site_is_from_snapshot(plan->site))
        describe_lacks_of_snapshot_alone(plan, arena);
    const size_t missing = witnesses_without_post(plan->site);
    if (missing)
        report_notice(report, str_format(arena,
                                         "The export lacks %zu of the posts that the live site shows. To convert "
                                         "those, export all content again.",
                                         missing));
    const Post *posts_page = site_posts_page(plan->site);
    if (posts_page)
        report_notice(report, str_format(arena,
                                         "WordPress listed the posts at %.*s, in place of that page's own text. "
                                         "Give it a layout that lists them.",
                                         STR_ARG(post_served_at(posts_page))));
}

static void note_ignored_files(const Plan *plan, Arena *arena, const MappingSource *source)
{
    Report *report = &plan->context->report;
    const Options *options = plan->context->options;
    const Str own = path_join(arena, options->output, S(SITE_MAPPING_FILE));
    if (source->site_has_file && source_find_file(arena, source, own) == NOT_FOUND)
        report_notice(report, str_format(arena,
                                         "The site's " SITE_MAPPING_FILE " is ignored, because -m names %.*s. Leave -m "
                                         "out to use it.",
                                         STR_ARG(options->mapping_name)));
    const Str here = file_real_path(arena, S(SITE_MAPPING_FILE));
    if (here.len && !str_eq(here, file_real_path(arena, own)) && source_find_file(arena, source, here) == NOT_FOUND)
        report_notice(report, S("The " SITE_MAPPING_FILE " in the current folder is ignored, because the site is "
                                "elsewhere. Move it into the site's folder, or pass -m " SITE_MAPPING_FILE "."));
}

static const Setting *post_file_in(const Setting *settings)
{
    return setting_get(setting_get(setting_get(settings, "types"), "post"), "file");
}

// Whoever saves a few lines as a mapping means to add them to the preset that they had.
static void note_lack_of_extends(const Plan *plan, Arena *arena, const MappingSource *source)
{
    if (source->files.len < 2)
        return;
    const MappingFile *base = &LAST(&source->files);
    const MappingFile *file = base - 1;
    if (is_preset(file->name) || setting_get(file->own, "extends") ||
        post_file_in(source->settings) != post_file_in(base->own))
        return;
    const Manifest *last = &plan->target->manifest;
    size_t moving = 0;
    for (size_t i = 0; i < plan->site->posts.all.len; i++) {
        const Post *post = plan->site->posts.all.items[i];
        if (post->fate == FATE_CONVERT && post->entry &&
            !str_eq(path_folder(post->entry->file), path_folder(post->file)))
            moving++;
    }
    if (last->entries.len && moving == 0)
        return;
    Buf text = buf_new(arena);
    buf_format(&text, "%.*s has no \"extends\", so it has the layout of %.*s", STR_ARG(path_name(file->name)),
               STR_ARG(base->name));
    if (moving)
        buf_format(&text, ", which moves %zu of the site's posts and pages", moving);
    if (moving && is_preset(last->mapping))
        buf_format(&text, ". To keep them where they were, start it with \"extends: %.*s\".", STR_ARG(last->mapping));
    else
        buf_text(&text, ". For another, start it with a line such as \"extends: legacy\" or \"extends: hugo\".");
    report_notice(&plan->context->report, buf_str(&text));
}

static void note_published_inputs(Context *context, Arena *arena)
{
    const Strs inputs = published_inputs(arena, context->options);
    for (size_t i = 0; i < inputs.len; i++)
        report_notice(&context->report,
                      str_format(arena,
                                 "The site's build would publish %.*s, with all that is private in it. Move it out of "
                                 "the site's folder.",
                                 STR_ARG(path_join(arena, context->options->output, inputs.items[i]))));
}

void advise_on_formulas(Context *context, size_t posts)
{
    const Typesetter *typesetter = &context->options->mapping->generator.typesetter;
    if (posts == 0 || typesetter->advice.len == 0)
        return;
    Arena arena = {0};
    const Str file = path_join(&arena, context->options->output, typesetter->file);
    if (typesetter->file.len == 0 || !file_exists(str_terminated(&arena, file)))
        report_notice(&context->report,
                      str_format(&arena, "%zu %s formulas. %.*s", posts, posts == 1 ? "post has" : "posts have",
                                 STR_ARG(typesetter->advice)));
    arena_free(&arena);
}

// A run that writes no post or data adds no address to the site, so it does not say this again.
void advise_on_emails(Context *context)
{
    static const Action WRITING[] = {ACTION_CREATED, ACTION_UPDATED, ACTION_MOVED, ACTION_MERGED};
    Report *report = &context->report;
    size_t written = 0;
    for (size_t i = 0; i < COUNT(WRITING); i++)
        written += report->actions[WRITING[i]] + report_data_files(report, WRITING[i]);
    if (written && context->options->mapping->writes_emails)
        report_notice(report, S("This mapping writes authors' e-mail addresses; --set author_emails=false leaves them "
                                "out, and so does that setting in the site's wxr2md.yaml."));
}

void give_advice(const Plan *plan)
{
    Context *context = plan->context;
    Arena arena = {0};
    const Mapping *mapping = context->options->mapping;
    const Generator *generator = &mapping->generator;
    const MappingSource *source = context->options->mapping_source;
    note_published_inputs(context, &arena);
    if (source) {
        note_ignored_files(plan, &arena, source);
        note_lack_of_extends(plan, &arena, source);
    }
    if (site_has_snapshot(plan->site))
        describe_snapshot(plan, &arena);
    if (plan->target->fd >= 0 && find_configuration(plan, &arena, generator, S("")).len == 0)
        suggest_preset(plan, &arena);
    if (generator->advice.len && find_configuration(plan, &arena, generator, generator->setting).len == 0)
        report_notice(&context->report, generator->advice);
    for (size_t i = 0; i < generator->reserved.len; i++)
        if (site_serves(plan->site, &arena, generator->reserved.items[i]))
            report_notice(&context->report,
                          str_format(&arena,
                                     "A post is served at %.*s, where a site for %.*s may have a page of its own. "
                                     "That page would hide the post, so remove it or give the post another address.",
                                     STR_ARG(generator->reserved.items[i]), STR_ARG(generator->name)));
    for (size_t i = 0; i < mapping->select.types.len; i++) {
        const Str type = mapping->select.types.items[i];
        const ItemType *known = item_type_named(&mapping->plugins, type);
        if (known && known->is_personal)
            report_notice(
                &context->report,
                str_format(&arena,
                           "Items of the type \"%.*s\" were not public, and hold people's addresses. They are "
                           "written as they are.",
                           STR_ARG(type)));
    }
    const MediaPlaces *media = &mapping->media.own;
    if (str_starts(media->url.source, "/wp-content/") && !str_has(media->file.source, "wp-content/"))
        report_notice(&context->report,
                      str_format(&arena,
                                 "Media goes to %.*s, but pages look for it at %.*s. Set media.url too, unless the "
                                 "site serves it there.",
                                 STR_ARG(media->file.source), STR_ARG(media->url.source)));
    const Str folder = url_split(plan->site->blog.home).path;
    if (folder.len && template_uses(&mapping_type(mapping, S("post"))->route, "permalink"))
        report_notice(
            &context->report,
            str_format(&arena,
                       "The routes keep the blog's folder, %.*s, so serve the new site from the root of its host.",
                       STR_ARG(folder)));
    if (context->options->prune != PRUNE_NOTHING && plan->is_salvaged)
        report_notice(&context->report, S("Nothing is pruned, since the export is not whole."));
    arena_free(&arena);
}
