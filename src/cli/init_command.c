#include "cli/init_command.h"

#include "base/path.h"
#include "cli/terminal.h"
#include "cli/wizard.h"
#include "platform/prompt.h"
#include "platform/shell.h"
#include "report/conflicts.h"

enum { FILES_LISTED = 5 };

static void put_files(Buf *out, const char *label, const Strs *files, size_t most)
{
    if (files->len > most) {
        buf_format(out, "  %-11s %zu files; -v lists them\n", label, files->len);
        return;
    }
    for (size_t i = 0; i < files->len; i++)
        buf_format(out, "  %-11s %.*s\n", i == 0 ? label : "", STR_ARG(files->items[i]));
}

static void put_heading(Buf *out, const Init *init)
{
    const Survey *survey = &init->survey;
    const Str root = printable(out->arena, init->options.output, LONGEST_PATH);
    if (init->options.dry_run)
        buf_text(out, "Dry run, nothing written. ");
    if (init_writes_starter(init))
        buf_format(out, "A new site for %s in %.*s", init->answers.generator->name, STR_ARG(root));
    else if (survey->generator)
        buf_format(out, "%.*s is a site for %s", STR_ARG(root), survey->generator->name);
    else
        buf_format(out, "A mapping for %.*s", STR_ARG(root));
    if (survey->theme)
        buf_format(out, ", with %s", survey->theme->name);
    buf_char(out, '\n');
}

static Str path_word(Arena *arena, Str word)
{
    // A name that starts with a hyphen would be taken for an option.
    if (word.len > 1 && str_starts(word, "-"))
        word = str_concat(arena, S("./"), word);
    return shell_word(arena, word);
}

static void put_word(Buf *out, Str word)
{
    buf_format(out, " %.*s", STR_ARG(path_word(out->arena, word)));
}

static void put_site(Buf *out, const Options *options)
{
    for (size_t i = 0; i < options->exports.len; i++)
        put_word(out, options->exports.items[i]);
    if (options->exports.len == 0)
        put_word(out, S("export.xml"));
    buf_text(out, " -o");
    put_word(out, options->output);
    if (options->salvage)
        buf_text(out, " --salvage");
}

static void put_later_steps(Buf *out, const Init *init)
{
    const KnownGenerator *generator = init->answers.generator;
    if (!generator)
        return;
    buf_text(out, "Once the posts are converted, build the site and check it with:\n  ");
    buf_add(out, shell_in_folder(out->arena, path_word(out->arena, init->options.output), str_of(generator->build)));
    buf_text(out, "\n  wxr2md verify");
    put_site(out, &init->options);
    buf_text(out, " --built");
    put_word(out, path_join(out->arena, init->options.output, str_of(generator->built)));
    buf_text(out, "\n\n");
}

static void put_next_step(Buf *out, const Init *init)
{
    const Options *options = &init->options;
    if (options->dry_run) {
        buf_text(out, "Next, run the same command without --dry-run.\n");
        return;
    }
    put_later_steps(out, init);
    buf_format(out, "Next, %sto see what converting gives:\n  wxr2md",
               options->exports.len ? "" : "with the file from Tools > Export in WordPress, ");
    put_site(out, options);
    if (options->uploads) {
        buf_text(out, " --uploads");
        put_word(out, str_of(options->uploads));
    }
    if (options->download)
        buf_text(out, " --download");
    buf_text(out, " --dry-run --report report.html\n");
}

static void print_outcome(Arena *arena, const Init *init, Volume volume)
{
    const bool dry_run = init->options.dry_run;
    const size_t most = dry_run || volume == VOLUME_VERBOSE ? SIZE_MAX : FILES_LISTED;
    Buf out = buf_new(arena);
    put_heading(&out, init);
    put_files(&out, dry_run ? "Would write" : "Wrote", &init->written, most);
    put_files(&out, "Kept", &init->kept, most);
    for (size_t i = 0; i < init->notes.len; i++)
        buf_format(&out, "Note: %.*s\n", STR_ARG(printable(arena, init->notes.items[i], LONGEST_PATH)));
    if (init->changes.len)
        buf_text(&out,
                 "\nThe site still needs these changes. Where a file has the key or the list already, add to it.\n");
    else if (init->survey.generator)
        buf_text(&out, "The site needs no change that init knows of.\n");
    for (size_t i = 0; i < init->changes.len; i++)
        buf_format(&out, "\n%zu. %.*s", i + 1, STR_ARG(init->changes.items[i]));
    buf_char(&out, '\n');
    put_next_step(&out, init);
    print_text(stdout, buf_str(&out));
}

static bool asks_questions(const Init *init)
{
    const bool export_takes_input = strs_contain(&init->options.exports, S("-"));
    return init->named_mapping.len == 0 && init_has_choices(init) && !export_takes_input && prompt_has_person();
}

StepStatus run_init(const Arguments *arguments, Error *error)
{
    Terminal terminal = terminal_new(arguments->volume);
    Init init = {
        .named_mapping = arguments->mapping, .assignments = arguments->assignments, .options = arguments->options};
    init.options.progress = (Progress){terminal_progress, &terminal};
    // No post is written, so an older export can do no harm.
    init.options.accepts_export = true;
    StepStatus status = init_open(&init);
    terminal_clear(&terminal);
    if (status == STATUS_DONE && asks_questions(&init) && !wizard_ask(&init))
        status = STATUS_REFUSED;
    if (status == STATUS_DONE)
        status = init_write(&init);
    if (status != STATUS_DONE)
        error_set(error, "%.*s", STR_ARG(init.context.error.message));
    else if (arguments->volume != VOLUME_QUIET)
        print_outcome(error->arena, &init, arguments->volume);
    init_free(&init);
    return status;
}
