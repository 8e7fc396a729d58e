// Reads every export once, into the index and the spool. Repair goes in order; parsing goes side by side.
#include "commands/load.h"
#include "commands/observer.h"
#include "platform/pipeline.h"
#include "site/index.h"
#include "site/private_comments.h"
#include "site/snapshot_index.h"
#include "site/witness.h"
#include "source/repair.h"
#include "source/sources.h"
#include "wordpress/known_notices.h"
#include "wordpress/live.h"

enum { BATCH_BYTES = 192 * 1024 };

typedef struct {
    Load *load;
    Arena arena; // of what starts the jobs, which runs beside what commits them
    Error error;
    Warnings warnings;
    Sources *sources;
    Arena repair_arena;
    Repairer repairer;
    bool is_open;
    bool is_salvaged;
    bool snapshot_is_cut_off;
    size_t document;
} Reading;

typedef struct {
    Str file;
    bool starts_export;
    bool is_snapshot;
    double progress;
    Buf xml;
    Batch batch;
    Digest digest;
    Error error;
} Job;

static void take_damaged_snapshot(Reading *reading, Str message)
{
    if (reading->load->context->options->salvage)
        warn(&reading->warnings, WARN_EXPORT_CUT_OFF, NO_SUBJECT, "%.*s; only the complete items before that are used",
             STR_ARG(message));
    else
        error_set(&reading->error, "%.*s. Run wxr2md fetch again; --salvage uses the complete items.",
                  STR_ARG(message));
    reading->snapshot_is_cut_off = true;
}

static void take_damage(Reading *reading, Str message)
{
    if (reading->repairer.is_snapshot) {
        take_damaged_snapshot(reading, message);
        return;
    }
    if (reading->load->context->options->salvage)
        warn(&reading->warnings, WARN_EXPORT_CUT_OFF, NO_SUBJECT,
             "%.*s; only the complete items before that are converted", STR_ARG(message));
    else
        error_set(&reading->error,
                  "%.*s. Export or download it again, in parts if the server times out; --salvage converts the "
                  "complete items.",
                  STR_ARG(message));
    reading->is_salvaged = true;
}

static void close_file(Reading *reading)
{
    const Repairer *repairer = &reading->repairer;
    const Str damage = sources_damage(reading->sources);
    if (damage.len)
        reading->error.message = S(""); // whatever went wrong, this is its cause
    if (damage.len)
        take_damage(reading, str_format(&reading->arena, "%.*s: the archive is damaged or cut off (%.*s)",
                                        STR_ARG(repairer->file), STR_ARG(damage)));
    else if (repairer->cut_off_line && !failed(&reading->error))
        take_damage(reading,
                    str_format(&reading->arena, "%.*s:%zu: the %s is cut off at this line", STR_ARG(repairer->file),
                               repairer->cut_off_line, repairer->is_snapshot ? "snapshot" : "export"));
    repairs_report(&repairer->repairs, repairer->file, &reading->warnings);
    repairer_close(&reading->repairer);
    arena_reset(&reading->repair_arena);
    reading->is_open = false;
}

static void *start(void *state, Arena *arena)
{
    Reading *reading = state;
    Job *job = NEW(arena, Job);
    *job = (Job){.xml = buf_new(arena), .error = {.arena = arena}};
    buf_reserve(&job->xml, BATCH_BYTES + BATCH_BYTES / 4);
    while (!failed(&reading->error)) {
        Stream stream;
        if (!reading->is_open) {
            if (!sources_next(reading->sources, &stream))
                break;
            reading->is_open = true;
            reading->document = NOT_FOUND;
            repairer_open(&reading->repairer, &reading->repair_arena, stream, &reading->error);
        }
        if (!failed(&reading->error) && repairer_next(&reading->repairer, BATCH_BYTES, &job->xml)) {
            job->file = str_copy(arena, reading->repairer.file);
            job->starts_export = reading->document != reading->repairer.document;
            job->is_snapshot = reading->repairer.is_snapshot;
            job->progress = sources_progress(reading->sources);
            reading->document = reading->repairer.document;
            return job;
        }
        job->xml.len = 0;
        close_file(reading);
    }
    return NULL;
}

static void work(void *state, void *argument)
{
    Job *job = argument;
    reader_parse(job->error.arena, job->file, buf_str(&job->xml), &job->batch, &job->error);
    if (job->is_snapshot)
        return;
    const Site *site = &((const Reading *)state)->load->site;
    for (size_t i = 0; i < job->batch.items.len; i++)
        mark_private_comments(job->error.arena, &site->mapping->plugins, &job->batch.items.items[i]);
    job->digest = digest_batch(job->error.arena, site, &job->batch);
}

static bool commit_snapshot(Load *load, const Job *job)
{
    Error *error = &load->context->error;
    Site *site = &load->site;
    Arena *scratch = job->error.arena;
    if (failed(error) || (job->starts_export && !snapshot_begin(site, job->file, &job->batch.channel, error)))
        return false;
    if (!site->snapshot || (!job->starts_export && job->batch.channel.snapshot.len))
        return FAIL(error, "%.*s: <wxr2md:snapshot> must come before the items. Run wxr2md fetch again.",
                    STR_ARG(job->file));
    if (failed(&job->error))
        snapshot_note_lack(site, str_format(scratch, "%.*s.", STR_ARG(job->error.message)));
    for (size_t i = 0; i < job->batch.broken_lines.len; i++)
        snapshot_note_lack(site,
                           str_format(scratch, "The item at line %zu breaks off.", job->batch.broken_lines.items[i]));
    return snapshot_add(site, scratch, &job->batch, error);
}

static bool commit(void *state, void *argument)
{
    Load *load = ((Reading *)state)->load;
    Context *context = load->context;
    const Job *job = argument;
    context->options->progress.show(context->options->progress.context, "Reading", job->progress);
    if (job->is_snapshot)
        return commit_snapshot(load, job);
    if (failed(&job->error) && context->options->salvage) {
        warn(&context->warnings, WARN_EXPORT_CUT_OFF, NO_SUBJECT, "%.*s; the items near it are left out",
             STR_ARG(job->error.message));
        load->is_salvaged = true;
    } else if (failed(&job->error)) {
        error_set(&context->error, "%.*s. --salvage converts the items that can be read.", STR_ARG(job->error.message));
    }
    for (size_t i = 0; i < job->batch.broken_lines.len; i++) {
        warn(&context->warnings, WARN_POST_FAILED, NO_SUBJECT,
             "%.*s:%zu: this item breaks off, and nothing tells whether it is public. Export or download again.",
             STR_ARG(job->file), job->batch.broken_lines.items[i]);
        load->site.posts.broken_items++;
        load->is_salvaged = true;
    }
    for (size_t i = 0; context->observer && i < job->batch.items.len; i++)
        context->observer->see_item(context->observer->context, job->error.arena, &job->batch.items.items[i]);
    if (job->starts_export)
        index_begin_export(&load->site, job->file);
    return !failed(&context->error) && index_add(&load->site, &job->digest, &context->error);
}

static void finish_snapshot(Load *load, bool is_cut_off)
{
    Site *site = &load->site;
    if (is_cut_off)
        snapshot_note_lack(site, S("The file is cut off."));
    if (site->exports.len > 0)
        return;
    snapshot_stand_alone(site, &load->context->error);
    if (!site->snapshot->header.is_complete)
        load->is_salvaged = true;
}

static bool read_exports(Load *load)
{
    Context *context = load->context;
    Reading reading = {.load = load, .error = {.arena = &reading.arena}, .warnings = {.arena = &reading.arena}};
    reading.sources = sources_open(&context->options->exports, &reading.error);
    if (reading.sources) {
        pipeline_run(&(Stages){&reading, start, work, commit}, context->options->threads);
        if (reading.is_open)
            repairer_close(&reading.repairer);
        sources_close(reading.sources);
    }
    if (failed(&reading.error))
        error_set(&context->error, "%.*s", STR_ARG(reading.error.message));
    if (load->site.snapshot && !failed(&context->error))
        finish_snapshot(load, reading.snapshot_is_cut_off);
    if (load->site.exports.len == 0)
        error_set(&context->error, "nothing of the export can be read. Export or download it again.");
    load->is_salvaged = load->is_salvaged || reading.is_salvaged;
    report_warn(&context->report, &reading.warnings, NULL);
    arena_free(&reading.repair_arena);
    arena_free(&reading.arena);
    return !failed(&context->error);
}

static bool is_notice(Arena *arena, const Item *stored, Str shown_html, bool is_same_version)
{
    if (stored && is_same_version)
        return live_body_is_notice(arena, stored, shown_html);
    return body_is_known_notice(arena, shown_html) || (stored && live_later_body_is_notice(arena, stored, shown_html));
}

static bool settle_index(Load *load)
{
    Context *context = load->context;
    Site *site = &load->site;
    if (!index_identify(site, &context->error))
        return false;
    if (site->snapshot && !witnesses_hear(site, is_notice, load->target.manifest.hidden, &context->error))
        return false;
    return index_finish(site, &context->warnings, &context->error) && live_gather_furniture(site, &context->error);
}

StepStatus load_exports(Load *load)
{
    if (!site_open(&load->site, load->context->options->mapping, &load->context->error) || !read_exports(load) ||
        !settle_index(load))
        return STATUS_FAILED;
    return STATUS_DONE;
}
