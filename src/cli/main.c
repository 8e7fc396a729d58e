#include "base/path.h"
#include "cli/flags.h"
#include "cli/init_command.h"
#include "cli/report_file.h"
#include "cli/summaries.h"
#include "cli/terminal.h"
#include "cli/verify_command.h"
#include "cli/warning_list.h"
#include "commands/convert.h"
#include "mapping/load.h"
#include "platform/io.h"
#include "platform/process.h"
#include "report/summary.h"

#include <errno.h>

typedef enum { EXIT_DONE, EXIT_LOOK, EXIT_USAGE, EXIT_FAILED } ExitStatus;

static bool write_report(Str path, const Report *report, Error *error)
{
    Arena arena = {0};
    Buf text = buf_new(&arena);
    if (str_ends(path, ".json"))
        report_json(&text, report, JSON_FOR_SCRIPTS);
    else if (str_ends(path, ".html"))
        report_html(&text, report);
    else
        report_markdown(&text, report);
    const bool done = save_report(path, &text, error);
    arena_free(&arena);
    return done;
}

// A reader that has left, as `head` does, is no fault.
static bool flush_output(Error *error)
{
    const bool is_flushed = (fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE;
    if (!is_flushed)
        error_set(error, "cannot write to standard output: %s", strerror(errno));
    clearerr(stdout);
    return is_flushed;
}

static ExitStatus exit_status_of(const Arguments *arguments, const Report *report)
{
    for (WarningCode code = 0; code < WARNING_CODE_COUNT; code++) {
        if (warning_is_urgent(code) && report->warning_counts[code])
            return EXIT_LOOK;
        if (arguments->strict && report->disallowed[code])
            return EXIT_LOOK;
    }
    if (arguments->check && report_has_changes(report))
        return EXIT_LOOK;
    return EXIT_DONE;
}

static ExitStatus present_report(const Arguments *arguments, const Report *report, Error *error)
{
    // Where both streams go to one pipe, the messages would otherwise land in the middle of the patch.
    const bool is_flushed = flush_output(error);
    if (arguments->diff)
        print_clashes(error->arena, report);
    print_warnings(error->arena, arguments, report);
    if (arguments->volume != VOLUME_QUIET)
        print_summary(error->arena, arguments, report);
    if (arguments->check && report_has_changes(report))
        print_failure(changes_text(error->arena, report));
    ExitStatus result = is_flushed ? exit_status_of(arguments, report) : EXIT_FAILED;
    for (size_t i = 0; i < arguments->reports.len; i++)
        if (!write_report(arguments->reports.items[i], report, error))
            result = EXIT_FAILED;
    return result;
}

static ExitStatus run_convert(Arguments *arguments, Error *error)
{
    Terminal terminal = terminal_new(arguments->diff ? VOLUME_QUIET : arguments->volume);
    arguments->options.progress = (Progress){terminal_progress, &terminal};
    if (arguments->diff)
        arguments->options.show_diff = print_patch;
    Convert convert;
    const StepStatus status = convert_run(&convert, &arguments->options);
    terminal_clear(&terminal);
    ExitStatus result = EXIT_FAILED;
    if (status == STATUS_DONE)
        result = present_report(arguments, &convert.context.report, error);
    else
        error_set(error, "%.*s", STR_ARG(convert.context.error.message));
    if (status == STATUS_REFUSED)
        result = EXIT_USAGE;
    convert_free(&convert);
    return result;
}

static ExitStatus run_verify(const Arguments *arguments, Error *error)
{
    bool has_passed = false;
    const StepStatus status = verify_command(arguments, &has_passed, error);
    if (status != STATUS_DONE)
        return status == STATUS_REFUSED ? EXIT_USAGE : EXIT_FAILED;
    return has_passed ? EXIT_DONE : EXIT_LOOK;
}

static ExitStatus run_with_mapping(Arguments *arguments, Error *error)
{
    Arena *arena = error->arena;
    Options *options = &arguments->options;
    const MappingSource source =
        mapping_choose(arena, arguments->mapping, options->output, &arguments->assignments, error);
    const Setting *settings = source.settings;
    options->mapping_source = &source;
    options->mapping_is_default = !source.is_named && !source.site_has_file;
    options->mapping_name = settings ? path_name(source.files.items[0].name) : S("");
    Mapping mapping = {0};
    ExitStatus result = settings && mapping_compile(arena, settings, &mapping, error) ? EXIT_DONE : EXIT_USAGE;
    options->mapping = &mapping;
    if (result == EXIT_DONE && arguments->command == COMMAND_PRINT_MAPPING) {
        Buf text = buf_new(arena);
        setting_print(&text, settings);
        print_data(buf_str(&text));
    } else if (result == EXIT_DONE && arguments->command == COMMAND_VERIFY) {
        result = run_verify(arguments, error);
    } else if (result == EXIT_DONE) {
        result = run_convert(arguments, error);
    }
    options->mapping = NULL;
    options->mapping_source = NULL;
    mapping_free(&mapping);
    return result;
}

static ExitStatus run_fetch(const Arguments *arguments, Error *error)
{
    Terminal terminal = terminal_new(arguments->volume);
    FetchOptions options = arguments->fetch;
    options.progress = (Progress){terminal_progress, &terminal};
    Fetch fetch;
    const StepStatus status = fetch_run(&fetch, &options);
    terminal_clear(&terminal);
    if (fetch.is_still_logged_in)
        (void)fputs("wxr2md: could not log out; the site will end that login when it expires\n", stderr);
    ExitStatus result = EXIT_DONE;
    if (status != STATUS_DONE) {
        error_set(error, "%.*s", STR_ARG(fetch.error.message));
        result = status == STATUS_REFUSED ? EXIT_USAGE : EXIT_FAILED;
    } else {
        print_fetch_summary(error->arena, arguments->volume, &fetch);
        result = fetch.is_incomplete ? EXIT_LOOK : EXIT_DONE;
    }
    fetch_free(&fetch);
    return result;
}

int main(int count, char **words)
{
    process_prepare();
    Arena arena = {0};
    Error error = {.arena = &arena};
    Arguments arguments;
    ExitStatus result = arguments_parse(&arguments, count, words, &error) ? EXIT_DONE : EXIT_USAGE;
    if (result == EXIT_DONE && arguments.command == COMMAND_HELP) {
        Buf help = buf_new(&arena);
        flags_help(&help);
        print_text(stdout, buf_str(&help));
    } else if (result == EXIT_DONE && arguments.command == COMMAND_VERSION) {
        print_text(stdout, S("wxr2md " WXR2MD_VERSION "\n"));
    } else if (result == EXIT_DONE && arguments.command == COMMAND_INIT) {
        const StepStatus status = run_init(&arguments, &error);
        if (status != STATUS_DONE)
            result = status == STATUS_REFUSED ? EXIT_USAGE : EXIT_FAILED;
    } else if (result == EXIT_DONE && arguments.command == COMMAND_FETCH) {
        result = run_fetch(&arguments, &error);
    } else if (result == EXIT_DONE) {
        result = run_with_mapping(&arguments, &error);
    }
    if (!failed(&error) && !flush_output(&error))
        result = EXIT_FAILED;
    const Str hint = result == EXIT_FAILED ? arguments_hint(&arguments, &arena) : S("");
    if (failed(&error))
        print_failure(str_concat(&arena, error.message, hint));
    arena_free(&arena);
    return (int)result;
}
