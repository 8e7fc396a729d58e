#include "cli/arguments.h"

#include "base/path.h"
#include "base/url.h"
#include "cli/flags.h"
#include "platform/io.h"
#include "platform/pipeline.h"
#include "platform/process.h"
#include "platform/shell.h"

#include <assert.h>
#include <getopt.h>

static long number_for(Flag flag, Str value, long least, long most, Error *error)
{
    const int64_t number = str_int_or(value, -1);
    if (number < least || number > most)
        error_set(error, "--%s takes a number from %ld to %ld, not \"%.*s\"", FLAGS[flag].name, least, most,
                  STR_ARG(value));
    return (long)number;
}

static void set_edits(Options *options, EditPolicy edits, Str names, Error *error)
{
    if (names.len) {
        Strs *lists = edits == EDITS_KEEP ? &options->kept : &options->forced;
        PUSH(error->arena, lists, names);
        return;
    }
    if (options->edits != EDITS_CONFLICT && options->edits != edits)
        error_set(error, "--force and --keep-edits settle conflicts in opposite ways; choose one");
    options->edits = edits;
}

static void set_flag(Arguments *arguments, Flag flag, Str value, Error *error)
{
    Arena *arena = error->arena;
    Options *options = &arguments->options;
    switch (flag) {
    case FLAG_OUTPUT:
        options->output = value.len > 1 && str_ends(value, "/") ? str_slice(value, 0, value.len - 1) : value;
        break;
    case FLAG_MAPPING: arguments->mapping = value; break;
    case FLAG_SET: PUSH(arena, &arguments->assignments, value); break;
    case FLAG_PRINT_MAPPING: arguments->command = COMMAND_PRINT_MAPPING; break;
    case FLAG_TYPE:
        PUSH(arena, &arguments->assignments, str_format(arena, "select.types=[%.*s]", STR_ARG(value)));
        break;
    case FLAG_STATUS:
        PUSH(arena, &arguments->assignments, str_format(arena, "select.statuses=[%.*s]", STR_ARG(value)));
        break;
    case FLAG_UPLOADS: options->uploads = value.ptr; break;
    case FLAG_DOWNLOAD: options->download = true; break;
    case FLAG_ORIGIN: options->downloads.origin = value; break;
    case FLAG_DELAY: options->downloads.delay_ms = number_for(flag, value, 0, 600000, error); break;
    case FLAG_TIMEOUT: options->downloads.timeout_s = number_for(flag, value, 1, 3600, error); break;
    case FLAG_LIMIT: options->downloads.most_bytes = (uint64_t)number_for(flag, value, 1, 1000000, error) << 20; break;
    case FLAG_DRY_RUN: options->dry_run = true; break;
    case FLAG_CHECK: options->dry_run = arguments->check = true; break;
    case FLAG_DIFF: options->dry_run = arguments->diff = true; break;
    case FLAG_REPORT: PUSH(arena, &arguments->reports, value); break;
    case FLAG_STRICT: arguments->strict = true; break;
    case FLAG_PRUNE: options->prune = value.len ? PRUNE_ALL : PRUNE_SOME; break;
    case FLAG_MERGE: options->merges = true; break;
    case FLAG_FORCE: set_edits(options, EDITS_OVERWRITE, value, error); break;
    case FLAG_KEEP_EDITS: set_edits(options, EDITS_KEEP, value, error); break;
    case FLAG_ACCEPT: options->accepts_export = true; break;
    case FLAG_SALVAGE: options->salvage = true; break;
    case FLAG_USER: arguments->fetch.user = value; break;
    case FLAG_BUILT: arguments->built = value; break;
    case FLAG_JOBS: options->threads = (size_t)number_for(flag, value, 1, 4096, error); break;
    case FLAG_QUIET: arguments->volume = VOLUME_QUIET; break;
    case FLAG_VERBOSE: arguments->volume = VOLUME_VERBOSE; break;
    case FLAG_HELP: arguments->command = COMMAND_HELP; break;
    case FLAG_VERSION: arguments->command = COMMAND_VERSION; break;
    case FLAG_COUNT: break;
    }
}

// What getopt_long returns besides a letter. A long option gives FIRST_LONG_CODE plus its Flag.
enum { OPERAND_CODE = 1, MISSING_VALUE_CODE = ':', UNKNOWN_CODE = '?', FIRST_LONG_CODE = 256 };

// The leading "-" keeps the words in order, whatever POSIXLY_CORRECT says. The ":" leaves the messages to us.
static const char *short_options(Arena *arena)
{
    Buf letters = buf_new(arena);
    buf_text(&letters, "-:");
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (!FLAGS[flag].letter)
            continue;
        buf_char(&letters, FLAGS[flag].letter);
        if (FLAGS[flag].value)
            buf_char(&letters, ':');
    }
    return str_terminated(arena, buf_str(&letters));
}

// A flag that takes no value is declared with an optional one, so that take_flag can say what is wrong with it.
static const struct option *long_options(Arena *arena)
{
    struct option *options = NEW_ARRAY(arena, struct option, FLAG_COUNT + 1);
    for (Flag flag = 0; flag < FLAG_COUNT; flag++)
        options[flag] = (struct option){.name = FLAGS[flag].name,
                                        .has_arg = FLAGS[flag].value ? required_argument : optional_argument,
                                        .val = FIRST_LONG_CODE + (int)flag};
    return options;
}

static Flag flag_of_code(int code)
{
    Flag flag = 0;
    while (flag < FLAG_COUNT && code != FLAGS[flag].letter && code != FIRST_LONG_CODE + (int)flag)
        flag++;
    assert(flag < FLAG_COUNT);
    return flag;
}

// getopt_long would take an abbreviation, and a script that used one would break when an option is added.
static bool check_long_name(Str word, Error *error)
{
    if (!str_take_prefix(&word, "--") || word.len == 0)
        return true;
    const Str name = str_cut(&word, '=');
    Buf names = buf_new(error->arena);
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (str_is(name, FLAGS[flag].name))
            return true;
        buf_format(&names, "%s ", FLAGS[flag].name);
    }
    return FAIL(error, "unknown option --%.*s; did you mean --%.*s?", STR_ARG(name),
                STR_ARG(str_nearest(name, str_terminated(error->arena, buf_str(&names)))));
}

static void remember_flag(Arguments *arguments, Arena *arena, Flag flag, Str value)
{
    Strs *words = &arguments->lasting;
    if (flag == FLAG_FORCE || flag == FLAG_KEEP_EDITS || flag == FLAG_ACCEPT)
        words = &arguments->once;
    if (FLAGS[flag].letter)
        PUSH(arena, words, str_format(arena, "-%c", FLAGS[flag].letter));
    else if (!FLAGS[flag].value && value.len)
        PUSH(arena, words, str_format(arena, "--%s=%.*s", FLAGS[flag].name, STR_ARG(value)));
    else
        PUSH(arena, words, str_format(arena, "--%s", FLAGS[flag].name));
    if (FLAGS[flag].value)
        PUSH(arena, words, value);
}

static bool takes_path(Flag flag)
{
    return flag == FLAG_OUTPUT || flag == FLAG_MAPPING || flag == FLAG_UPLOADS || flag == FLAG_REPORT ||
           flag == FLAG_BUILT || flag == FLAG_FORCE || flag == FLAG_KEEP_EDITS;
}

static Str value_meant(Arena *arena, Flag flag, Str typed)
{
    if (flag == FLAG_TYPE || flag == FLAG_STATUS)
        return shell_list(arena, typed);
    return takes_path(flag) ? shell_path(arena, typed) : typed;
}

// `given` is NULL if the flag came without a value.
static void take_flag(Arguments *arguments, Flag flag, const char *given, Error *error)
{
    const char *name = FLAGS[flag].name;
    const Str value = value_meant(error->arena, flag, str_of(given));
    const bool takes_names = flag == FLAG_FORCE || flag == FLAG_KEEP_EDITS;
    // An empty variable in a script must not turn into the flag for every file.
    if (takes_names && given && value.len == 0)
        error_set(error, "--%s= needs ids, as in --%s=12,34", name, name);
    else if (FLAGS[flag].value && value.len == 0)
        error_set(error, "--%s needs a value: --%s %s", name, name, FLAGS[flag].value);
    else if (flag == FLAG_PRUNE && given && !str_is(value, "all"))
        error_set(error, "--prune takes no value but \"all\"");
    else if (flag != FLAG_PRUNE && !takes_names && given && !FLAGS[flag].value)
        error_set(error, "--%s takes no value", name);
    else
        set_flag(arguments, flag, value, error);
    PUSH(error->arena, &arguments->given, str_of(name));
    if (FLAGS[flag].is_repeated)
        remember_flag(arguments, error->arena, flag, value);
}

static void take_export(Arguments *arguments, Arena *arena, const char *word)
{
    const Str path = shell_path(arena, str_of(word));
    PUSH(arena, &arguments->options.exports, path);
    PUSH(arena, &arguments->lasting, path);
}

// A file or folder named "fetch" is still an export, unless a web address follows it.
static bool asks_to_fetch(const Arguments *arguments)
{
    const Strs *operands = &arguments->options.exports;
    if (arguments->command != COMMAND_CONVERT || operands->len == 0 || !str_is(operands->items[0], "fetch"))
        return false;
    return !file_exists("fetch") || (operands->len > 1 && url_is_web(operands->items[1]));
}

static Command command_named(const char *word)
{
    if (file_exists(word))
        return COMMAND_CONVERT;
    if (str_is(str_of(word), "init"))
        return COMMAND_INIT;
    return str_is(str_of(word), "verify") ? COMMAND_VERIFY : COMMAND_CONVERT;
}

// The first one may name a command, unless a file or folder has that name.
static void take_operand(Arguments *arguments, Arena *arena, const char *word)
{
    const bool is_first = arguments->command == COMMAND_CONVERT && arguments->options.exports.len == 0;
    const Command named = is_first ? command_named(word) : COMMAND_CONVERT;
    if (named == COMMAND_CONVERT)
        take_export(arguments, arena, word);
    else
        arguments->command = named;
}

static void take_words(Arguments *arguments, int count, char *const *words, Error *error)
{
    const char *letters = short_options(error->arena);
    const struct option *names = long_options(error->arena);
    while (optind < count && !failed(error) && check_long_name(str_of(words[optind]), error)) {
        // musl's getopt_long would take this name of standard input for the end of the options.
        if (str_is(str_of(words[optind]), "-")) {
            take_operand(arguments, error->arena, words[optind++]);
            continue;
        }
        optarg = NULL;
        const int code = getopt_long(count, words, letters, names, NULL);
        if (code == -1)
            break;
        if (code == OPERAND_CODE)
            take_operand(arguments, error->arena, optarg);
        else if (code == UNKNOWN_CODE)
            error_set(error, "unknown option -%c; --help lists them", optopt);
        else if (code == MISSING_VALUE_CODE)
            take_flag(arguments, flag_of_code(optopt), NULL, error);
        else
            take_flag(arguments, flag_of_code(code), optarg, error);
    }
    if (asks_to_fetch(arguments))
        arguments->command = COMMAND_FETCH;
    // Every word after "--" is an export.
    for (int i = optind; i < count && !failed(error); i++)
        take_export(arguments, error->arena, words[i]);
}

static void allow_only(const Arguments *arguments, const char *command, const char *flags, Error *error)
{
    for (size_t i = 0; i < arguments->given.len; i++) {
        const Str flag = arguments->given.items[i];
        const char *purpose = str_is(flag, "built") ? "verify" : "converting";
        if (!str_in(flag, flags))
            error_set(error, "--%.*s is for %s, not for %s", STR_ARG(flag), str_is(flag, "user") ? "fetch" : purpose,
                      command);
    }
}

static void check_verify(const Arguments *arguments, Error *error)
{
    allow_only(arguments, "verify",
               "output mapping set type status built report salvage accept-export download-delay download-timeout "
               "download-limit jobs quiet verbose",
               error);
    if (arguments->options.exports.len == 0 || arguments->built.len == 0)
        error_set(
            error,
            "verify takes the export and the built site, as in: wxr2md verify export.xml -o site --built site/public");
}

static void check_fetch(Arguments *arguments, Error *error)
{
    const Options *options = &arguments->options;
    allow_only(arguments, "fetch", "output user download-delay download-timeout download-limit quiet verbose", error);
    if (options->exports.len != 2) {
        error_set(error, "fetch takes the address of one site, as in: wxr2md fetch https://example.com");
        return;
    }
    FetchOptions *fetch = &arguments->fetch;
    const Str typed = options->exports.items[1];
    fetch->site = str_has(typed, "://") ? typed : str_concat(error->arena, S("https://"), typed);
    const Url url = url_split(fetch->site);
    if (str_has(url.authority, "@"))
        error_set(error, "the site's address must hold no user or password; --user logs in");
    else if (!url_is_web(fetch->site) || url.host.len == 0)
        error_set(error, "fetch takes an http or https address, not \"%.*s\"", STR_ARG(typed));
    fetch->output = strs_contain(&arguments->given, S("output")) ? options->output : S("wordpress-export");
    fetch->downloads = options->downloads;
    fetch->downloads.origin = fetch->site;
}

static void check(Arguments *arguments, Error *error)
{
    Options *options = &arguments->options;
    if (arguments->command == COMMAND_FETCH)
        check_fetch(arguments, error);
    if (arguments->command == COMMAND_INIT)
        allow_only(arguments, "init",
                   "output mapping set type status uploads download dry-run salvage jobs quiet verbose", error);
    if (arguments->command == COMMAND_VERIFY)
        check_verify(arguments, error);
    if (arguments->command == COMMAND_CONVERT && arguments->built.len)
        error_set(error, "--built is for verify, as in: wxr2md verify export.xml -o site --built site/public");
    if (arguments->command == COMMAND_CONVERT && arguments->fetch.user.len)
        error_set(error, "--user is for fetch, as in: wxr2md fetch https://example.com --user NAME");
    if (arguments->command == COMMAND_CONVERT && options->exports.len == 0)
        error_set(error, "name an export, as in: wxr2md export.xml -o site. --help lists the options.");
    if (options->downloads.origin.len && !url_is_web(options->downloads.origin))
        error_set(error, "--origin takes an http or https URL, such as https://old.example.com");
    for (size_t i = 0; i < arguments->reports.len; i++) {
        const Str extension = path_extension(arguments->reports.items[i]);
        if (!str_in(extension, "json html md"))
            error_set(error, "--report %.*s: the name must end in .json, .html or .md",
                      STR_ARG(arguments->reports.items[i]));
        options->wants_previews = options->wants_previews || str_is(extension, "html");
    }
    options->wants_details = arguments->reports.len || arguments->volume == VOLUME_VERBOSE;
    options->threads = options->threads < MOST_THREADS ? options->threads : MOST_THREADS;
}

Str arguments_hint(const Arguments *arguments, Arena *arena)
{
    const Strs *exports = &arguments->options.exports;
    if (exports->len == 0 || file_exists(str_terminated(arena, exports->items[0])))
        return S("");
    const Str word = exports->items[0];
    if (url_is_web(word))
        return S(" To save a live site's posts, run: wxr2md fetch URL");
    if (arguments->command == COMMAND_CONVERT && str_all(word, is_alpha))
        return S(" The commands are init, verify and fetch, and converting takes none; --help lists the options.");
    return S("");
}

bool arguments_parse(Arguments *arguments, int count, char *const *words, Error *error)
{
    enum { USUAL_MOST_THREADS = 8 };
    *arguments = (Arguments){
        .options = {.output = S("site"), .downloads = {.timeout_s = 20, .most_bytes = UINT64_C(2048) << 20}}};
    arguments->options.threads = process_processor_count();
    if (arguments->options.threads > USUAL_MOST_THREADS)
        arguments->options.threads = USUAL_MOST_THREADS;
    take_words(arguments, count, words, error);
    check(arguments, error);
    return !failed(error);
}
