// The files that belong to the whole site: data, redirects, and last the manifest.
#include "base/path.h"
#include "commands/apply_parts.h"
#include "commands/observer.h"
#include "formats/emit.h"
#include "formats/redirects.h"
#include "formats/site_data.h"
#include "platform/io.h"
#include "site/addresses.h"
#include "site/archives.h"
#include "site/snapshot_lacks.h"
#include "site/term_pages.h"
#include "sync/diff.h"
#include "sync/disk.h"
#include "wordpress/menus.h"

static const struct {
    const char *name;
    const Value *(*value)(Resolver *resolver);
    const char *list; // of a snapshot, that it is made from
} DATA_FILES[] = {{"site", data_site, "settings"},
                  {"authors", data_authors, "authors"},
                  {"menus", data_menus, ""}, // before the terms, since its links decide which have a route
                  {"terms", data_terms, "terms"}};

// A cut-off export lacks things that the site still has, and so may a snapshot. What was written of those stays.
static bool may_lack(const Apply *apply, const char *list)
{
    return apply->is_salvaged || site_lacks_list(apply->site, list);
}

static Str data_path(Arena *arena, const Mapping *mapping, size_t index)
{
    const Str name =
        str_format(arena, "%s.%s", DATA_FILES[index].name, mapping->data_format == FORMAT_JSON ? "json" : "yaml");
    return mapping->data_folder.len ? path_join(arena, mapping->data_folder, name) : S("");
}

static void check_spill(Apply *apply, const Spill *spill)
{
    if (spill->failure)
        fail_with_temporary_file(&apply->context->error, spill->failure);
}

static Content content_of(Apply *apply, Spill *spill)
{
    spill_finish(spill);
    check_spill(apply, spill);
    return (Content){buf_str(&spill->text), spill->fd >= 0 ? &spill->fd : NULL};
}

static void sync_data_file(Apply *apply, Arena *scratch, Str file, Content content)
{
    if (failed(&apply->context->error))
        return;
    Error error = {.arena = scratch};
    const Entry wanted = {.kind = ENTRY_DATA, .published = true, .key = file, .file = file};
    const FileChange change = {GOAL_WRITE, manifest_find(&apply->target->manifest, ENTRY_DATA, file), &wanted,
                               .content = content};
    const Comparison comparison = compare_file(scratch, NULL, apply->target, change);
    const Outcome outcome = sync_compared(apply->target, &apply->folder, change, &comparison, &error);
    if (failed(&error))
        error_set(&apply->context->error, "%.*s", STR_ARG(error.message));
    else
        note_outcome(apply, scratch, &outcome, NULL);
}

// The owner wrote or edited it, or the export may lack the term's posts.
static bool term_page_stays(Apply *apply, Arena *scratch, Str file)
{
    const Entry *entry = manifest_find(&apply->target->manifest, ENTRY_DATA, file);
    if (!entry)
        return folder_has(&apply->folder, scratch, file);
    if (may_lack(apply, "terms"))
        return true;
    return target_policy(apply->target, entry).edits != EDITS_OVERWRITE &&
           disk_edited_text(&apply->folder, entry, &(Error){.arena = scratch}).len > 0;
}

static void keep_term_pages_that_stay(Apply *apply, Arena *scratch)
{
    Site *site = apply->site;
    for (size_t i = 0; i < site->terms.all.len; i++, arena_reset(scratch)) {
        const Term *term = site->terms.all.items[i];
        if (term_is_empty(site, term) &&
            term_page_stays(apply, scratch, term_page_file(site, scratch, term_now(site, scratch, term))))
            archives_keep_empty(site, scratch, term);
    }
}

static void keep_linked_term_pages(Apply *apply, Arena *scratch)
{
    for (size_t i = 0; i < apply->linked_terms.len; i++)
        archives_keep_empty(apply->site, scratch, apply->linked_terms.items[i]);
    apply->linked_terms.len = 0;
}

// A page that the owner wrote for the term stays theirs.
static void write_term_pages(Apply *apply, Arena *scratch)
{
    Arena arena = {0};
    const TermPages pages = term_pages(apply->site, &arena);
    const Folder folder = target_folder(apply->target);
    for (size_t i = 0; i < pages.all.len; i++) {
        const TermPage *page = &pages.all.items[i];
        const bool is_recorded = manifest_find(&apply->target->manifest, ENTRY_DATA, page->file) != NULL;
        if (is_recorded ? !may_lack(apply, "terms") : !folder_has(&folder, scratch, page->file))
            sync_data_file(apply, scratch, page->file, (Content){.bytes = term_page_text(scratch, page)});
        arena_reset(scratch);
    }
    arena_free(&arena);
}

bool write_site_data(Apply *apply)
{
    Context *context = apply->context;
    const Mapping *mapping = apply->site->mapping;
    Arena scratch = {0};
    keep_term_pages_that_stay(apply, &scratch);
    keep_linked_term_pages(apply, &scratch);
    for (size_t i = 0; i < COUNT(DATA_FILES) && mapping->data_folder.len; i++) {
        Resolver resolver = {
            .arena = &scratch, .site = apply->site, .warnings = &context->warnings, .error = &context->error};
        Buf text = buf_new(&scratch);
        const Str file = data_path(&scratch, mapping, i);
        emit(&text, DATA_FILES[i].value(&resolver), mapping->data_format);
        note_media(apply, &resolver);
        if (!may_lack(apply, DATA_FILES[i].list) || !manifest_find(&apply->target->manifest, ENTRY_DATA, file))
            sync_data_file(apply, &scratch, file, (Content){.bytes = buf_str(&text)});
        arena_reset(&scratch);
        keep_linked_term_pages(apply, &scratch);
    }
    write_term_pages(apply, &scratch);
    arena_free(&scratch);
    return !failed(&context->error);
}

bool mapping_writes_data_file(Arena *scratch, const Mapping *mapping, Str file)
{
    bool wanted = false;
    for (size_t i = 0; i < COUNT(DATA_FILES); i++)
        wanted = wanted || str_eq(file, data_path(scratch, mapping, i));
    for (size_t i = 0; i < REDIRECT_FORMAT_COUNT; i++)
        wanted = wanted || str_eq(file, mapping->redirect_files[i]);
    return wanted;
}

// Removes the data files, redirect files and term pages that an earlier run wrote and this one does not.
static void remove_unwanted_data(Apply *apply, Arena *scratch)
{
    Error *error = &apply->context->error;
    const Entries *entries = &apply->target->manifest.entries;
    const TermPages pages = term_pages(apply->site, scratch);
    for (size_t i = 0; i < entries->len && !failed(error); i++) {
        const Entry *entry = entries->items[i];
        if (entry->kind != ENTRY_DATA || mapping_writes_data_file(scratch, apply->site->mapping, entry->file))
            continue;
        if (set_has(&pages.files, entry->file) ||
            (may_lack(apply, "terms") && str_ends(entry->file, "/" TERM_PAGE_NAME)))
            continue;
        const FileChange change = {.goal = GOAL_DISCARD, .recorded = entry};
        const Comparison comparison = compare_file(scratch, NULL, apply->target, change);
        const Outcome outcome = sync_compared(apply->target, &apply->folder, change, &comparison, error);
        note_outcome(apply, scratch, &outcome, NULL);
    }
}

static void add_earlier_links(const Apply *apply, Redirects *redirects, Arena *scratch)
{
    for (size_t i = 0; i < apply->earlier_links.len; i++, arena_reset(scratch)) {
        const Str path = apply->earlier_links.items[i];
        const Post *post = site_post_by_slug(apply->site, scratch, &(Url){.path = path});
        const Str to = url_from_path(scratch, post_destination(apply->site, post));
        if (!str_starts(path, "//"))
            redirects_add(redirects, scratch, (Redirect){path, to, .rank = RANK_PAGE});
    }
}

bool write_redirects(Apply *apply)
{
    Context *context = apply->context;
    const Mapping *mapping = apply->site->mapping;
    Arena arena = {0};
    Arena scratch = {0};
    Spill others = spill_new(&arena);
    Spill settled = spill_new(&arena);
    Redirects redirects = {.arena = &arena,
                           .others = &others,
                           .settled = &settled,
                           .site = apply->site,
                           .manifest = &apply->target->manifest,
                           .unrecorded = apply->ledger.unrecorded};
    add_media_redirects(apply, &redirects, &scratch);
    redirects_add_discovered(&redirects, &scratch);
    add_earlier_links(apply, &redirects, &scratch);
    redirects_add_archives(&redirects, &scratch);
    context->report.addresses = redirects_settle(&redirects);
    check_spill(apply, &others);
    spill_close(&others);
    if (context->observer)
        context->observer->see_redirects(context->observer->context, &redirects);
    for (RedirectFormat format = 0; format < REDIRECT_FORMAT_COUNT; format++) {
        if (mapping->redirect_files[format].len == 0)
            continue;
        Spill text = spill_new(&scratch);
        report_notice(&context->report, redirects_write(&text, &redirects, format, &context->warnings));
        check_spill(apply, &settled);
        sync_data_file(apply, &scratch, mapping->redirect_files[format], content_of(apply, &text));
        spill_close(&text);
        arena_reset(&scratch);
    }
    check_spill(apply, &settled);
    spill_close(&settled);
    remove_unwanted_data(apply, &scratch);
    arena_free(&scratch);
    arena_free(&arena);
    ledger_commit(&apply->ledger, &apply->folder);
    return !failed(&context->error);
}

static void show_manifest_diff(const Apply *apply, Arena *scratch, Content content)
{
    const Str path = path_join(scratch, apply->target->root, S(MANIFEST_FILE));
    FileVersion before = {0};
    if (read_file(scratch, str_terminated(scratch, path), &before.text))
        before.file = S(MANIFEST_FILE);
    const FileVersion after = {S(MANIFEST_FILE), content_text(content, &apply->context->error)};
    Buf patch = buf_new(scratch);
    diff_write(&patch, before, after);
    apply->context->options->show_diff(buf_str(&patch));
}

// A moved picture is found only by way of its post's file, which a run may remove just before it is killed.
bool save_corrections(Apply *apply)
{
    Target *target = apply->target;
    Error *error = &apply->context->error;
    if (!target->is_corrected || target->dry_run)
        return true;
    Arena scratch = {0};
    Spill text = spill_new(&scratch);
    // Writing sorts the entries, whose order must stay what it is in a dry run.
    Manifest saved = target->manifest;
    saved.entries = (Entries){0};
    for (size_t i = 0; i < target->manifest.entries.len; i++)
        PUSH(&scratch, &saved.entries, target->manifest.entries.items[i]);
    manifest_write(&text, &saved);
    const Content content = content_of(apply, &text);
    if (!failed(error))
        folder_write_durably(&apply->folder, S(MANIFEST_FILE), content, error);
    spill_close(&text);
    arena_free(&scratch);
    return !failed(error);
}

// Returns whether it is another snapshot than the last run's.
static bool record_snapshot(Apply *apply)
{
    Manifest *manifest = &apply->target->manifest;
    const Snapshot *snapshot = apply->site->snapshot;
    const Str hidden = snapshot ? snapshot->hidden : S("");
    const Date taken = snapshot ? snapshot->taken : (Date){0};
    const bool is_another = date_instant(taken) != date_instant(manifest->snapshot_taken);
    if (manifest->has_snapshot != (snapshot != NULL) || !str_eq(manifest->hidden, hidden))
        apply->context->report.manifest_changes = true;
    manifest->has_snapshot = snapshot != NULL;
    manifest->snapshot_taken = taken;
    manifest->hidden = hidden;
    return is_another;
}

// A snapshot alone leaves no date of an export, which tells the next run that there was none.
static Date export_date(const Site *site, const Manifest *manifest)
{
    if (site_is_from_snapshot(site))
        return (Date){0};
    if (site->blog.exported.known)
        return site->blog.exported;
    return manifest->exported;
}

bool write_manifest(Apply *apply)
{
    Context *context = apply->context;
    Target *target = apply->target;
    Manifest *manifest = &target->manifest;
    Folder *folder = &apply->folder;
    const Str site = str_or(apply->site->blog.identity, manifest->site);
    context->report.manifest_changes = apply->ledger.changes_manifest || manifest->is_untidy ||
                                       !str_eq(manifest->site, site) ||
                                       !str_eq(manifest->mapping, context->options->mapping_name);
    const Date exported = export_date(apply->site, manifest);
    const bool is_newer = date_instant(manifest->exported) != date_instant(exported);
    const bool has_another_snapshot = record_snapshot(apply);
    const bool has_quiet_news = is_newer || has_another_snapshot || apply->ledger.adds_bases;
    if (!context->report.manifest_changes && !target->is_recovered && (!has_quiet_news || target->dry_run))
        return target_forget_journal(target, folder, &context->error);
    manifest->site = site;
    manifest->mapping = context->options->mapping_name;
    manifest->exported = exported;
    Arena scratch = {0};
    Spill text = spill_new(&scratch);
    manifest_write(&text, manifest);
    const Content content = content_of(apply, &text);
    if (context->options->show_diff)
        show_manifest_diff(apply, &scratch, content);
    if (!target->dry_run && !failed(&context->error) &&
        folder_write_durably(folder, S(MANIFEST_FILE), content, &context->error))
        target_forget_journal(target, folder, &context->error);
    spill_close(&text);
    arena_free(&scratch);
    return !failed(&context->error);
}
