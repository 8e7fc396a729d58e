// The files that belong to the whole site: data, redirects, and last the manifest.
#include "base/path.h"
#include "commands/steps.h"
#include "formats/emit.h"
#include "formats/redirects.h"
#include "formats/site_data.h"
#include "platform/io.h"
#include "sync/diff.h"
#include "wordpress/menus.h"

static const struct {
    const char *name;
    const Value *(*value)(Resolver *resolver);
} DATA_FILES[] = {{"site", data_site}, {"authors", data_authors}, {"terms", data_terms}, {"menus", data_menus}};

static Str data_path(Arena *arena, const Mapping *mapping, size_t index)
{
    const Str name =
        str_format(arena, "%s.%s", DATA_FILES[index].name, mapping->data_format == FORMAT_JSON ? "json" : "yaml");
    return mapping->data_folder.len ? path_join(arena, mapping->data_folder, name) : S("");
}

static void check_spill(Run *run, const Spill *spill)
{
    if (spill->failure)
        error_set(&run->error, "cannot use a temporary file in %s: %s. Set TMPDIR to a folder with room.",
                  temporary_folder(), strerror(spill->failure));
}

static Content content_of(Run *run, Spill *spill)
{
    spill_finish(spill);
    check_spill(run, spill);
    return (Content){buf_str(&spill->text), spill->fd >= 0 ? &spill->fd : NULL};
}

static void settle(Run *run, Arena *scratch, Str file, Content content)
{
    if (failed(&run->error))
        return;
    Error error = {.arena = scratch};
    const Outcome outcome =
        sync_file(&run->target, &run->library.folder,
                  (Entry){.kind = ENTRY_DATA, .published = true, .key = file, .file = file}, content, &error);
    if (failed(&error))
        error_set(&run->error, "%.*s", STR_ARG(error.message));
    else
        note_outcome(run, scratch, &outcome, NULL);
}

bool write_site_data(Run *run)
{
    const Mapping *mapping = run->site.mapping;
    Arena scratch = {0};
    for (size_t i = 0; i < COUNT(DATA_FILES) && mapping->data_folder.len; i++) {
        Resolver resolver = {.arena = &scratch, .site = &run->site, .warnings = &run->warnings, .error = &run->error};
        Buf text = buf_new(&scratch);
        const Str file = data_path(&scratch, mapping, i);
        emit(&text, DATA_FILES[i].value(&resolver), mapping->data_format);
        note_media(run, &resolver);
        // What a cut-off export lacks is no news.
        if (!run->is_salvaged || !manifest_find(&run->target.manifest, ENTRY_DATA, file))
            settle(run, &scratch, file, (Content){.bytes = buf_str(&text)});
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return !failed(&run->error);
}

static bool is_still_wanted(Arena *scratch, const Mapping *mapping, Str file)
{
    bool wanted = false;
    for (size_t i = 0; i < COUNT(DATA_FILES); i++)
        wanted = wanted || str_eq(file, data_path(scratch, mapping, i));
    for (size_t i = 0; i < REDIRECT_FORMAT_COUNT; i++)
        wanted = wanted || str_eq(file, mapping->redirect_files[i]);
    return wanted;
}

bool write_redirects(Run *run)
{
    const Mapping *mapping = run->site.mapping;
    Arena arena = {0};
    Arena scratch = {0};
    Spill others = spill_new(&arena);
    Redirects redirects = {.arena = &arena,
                           .others = &others,
                           .site = &run->site,
                           .manifest = &run->target.manifest,
                           .unrecorded = run->unrecorded};
    add_media_redirects(run, &redirects, &scratch);
    redirects_add_archives(&redirects, &scratch);
    spill_finish(&others);
    for (RedirectFormat format = 0; format < REDIRECT_FORMAT_COUNT; format++) {
        if (mapping->redirect_files[format].len == 0)
            continue;
        Spill text = spill_new(&scratch);
        redirects_write(&text, &redirects, format, &run->warnings);
        check_spill(run, &others);
        settle(run, &scratch, mapping->redirect_files[format], content_of(run, &text));
        spill_close(&text);
        arena_reset(&scratch);
    }
    spill_close(&others);
    const Entries *entries = &run->target.manifest.entries;
    for (size_t i = 0; i < entries->len && !failed(&run->error); i++) {
        if (entries->items[i]->kind != ENTRY_DATA || is_still_wanted(&scratch, mapping, entries->items[i]->file))
            continue;
        const Outcome outcome =
            sync_removal(&run->target, &run->library.folder, entries->items[i], LEAVES_IF_UNEDITED, &run->error);
        note_outcome(run, &scratch, &outcome, NULL);
    }
    arena_free(&scratch);
    arena_free(&arena);
    apply_outcomes(run);
    return !failed(&run->error);
}

bool write_manifest(Run *run)
{
    Target *target = &run->target;
    Manifest *manifest = &target->manifest;
    Folder *folder = &run->library.folder;
    const Str site = str_or(run->site.blog.identity, manifest->site);
    run->report.manifest_changes = run->report.manifest_changes || !str_eq(manifest->site, site) ||
                                   !str_eq(manifest->mapping, run->options->mapping_name);
    const bool is_newer =
        run->site.blog.exported.known && date_instant(manifest->exported) != date_instant(run->site.blog.exported);
    if (!run->report.manifest_changes && !target->is_recovered && (!is_newer || target->dry_run))
        return target_forget_journal(target, folder, &run->error);
    manifest->site = site;
    manifest->mapping = run->options->mapping_name;
    manifest->exported = is_newer ? run->site.blog.exported : manifest->exported;
    Arena scratch = {0};
    Spill text = spill_new(&scratch);
    manifest_write(&text, manifest);
    const Content content = content_of(run, &text);
    if (run->options->show_diff) {
        FileVersion before = {0};
        if (read_file(&scratch, str_terminated(&scratch, path_join(&scratch, target->root, S(MANIFEST_FILE))),
                      &before.text))
            before.file = S(MANIFEST_FILE);
        Buf patch = buf_new(&scratch);
        diff_write(&patch, before, (FileVersion){S(MANIFEST_FILE), content_text(content, &run->error)});
        run->options->show_diff(buf_str(&patch));
    }
    if (!target->dry_run && !failed(&run->error) && folder_write(folder, S(MANIFEST_FILE), content, &run->error))
        target_forget_journal(target, folder, &run->error);
    spill_close(&text);
    arena_free(&scratch);
    return !failed(&run->error);
}
