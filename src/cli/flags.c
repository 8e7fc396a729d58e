#include "cli/flags.h"

const FlagSpec FLAGS[FLAG_COUNT] = {
    [FLAG_OUTPUT] = {"output", "DIR", "root of the site to write into (default: site)", 'o', true},
    [FLAG_MAPPING] = {"mapping", "NAME|FILE",
                      "legacy, nuxt, hugo, jekyll, astro, eleventy, plain, or a YAML file\n(default: DIR/wxr2md.yaml "
                      "if it exists, else legacy)",
                      'm', true},
    [FLAG_SET] = {"set", "KEY=VALUE", "override one mapping key; repeatable", 0, true},
    [FLAG_PRINT_MAPPING] = {"print-mapping", NULL, "print the mapping in force, as a file to start from", 0, false},
    [FLAG_TYPE] = {"type", "LIST", "post types to convert (default: post,page)", 0, true},
    [FLAG_STATUS] = {"status", "LIST", "default: publish; also draft, pending, future, private, protected, restricted",
                     0, true},
    [FLAG_UPLOADS] = {"uploads", "PATH", "take media from a copy of wp-content/uploads, a folder or an archive", 0,
                      true},
    [FLAG_DOWNLOAD] = {"download", NULL, "fetch media that is still missing", 0, true},
    [FLAG_ORIGIN] = {"origin", "URL", "fetch the site's own media from here instead of the exported address", 0, true},
    [FLAG_DELAY] = {"download-delay", "MS", "wait this long between requests to one host (default: 0)", 0, true},
    [FLAG_TIMEOUT] = {"download-timeout", "S", "give up on a server that is silent this long (default: 20)", 0, true},
    [FLAG_LIMIT] = {"download-limit", "MB", "fetch no file larger than this (default: 2048)", 0, true},
    [FLAG_DRY_RUN] = {"dry-run", NULL, "write nothing but --report, fetch nothing; say what would happen", 'n', false},
    [FLAG_CHECK] = {"check", NULL, "a dry run that exits 1 if anything would change", 0, false},
    [FLAG_DIFF] = {"diff", NULL, "a dry run that prints a unified diff, and the summary on standard error", 0, false},
    [FLAG_REPORT] = {"report", "FILE", "also write a report: .json, .html or .md; repeatable", 0, false},
    [FLAG_STRICT] = {"strict", NULL, "exit 1 on any warning that the mapping does not allow", 0, true},
    [FLAG_PRUNE] = {"prune", NULL, "remove files whose posts have left the export; over half takes --prune=all", 0,
                    true},
    [FLAG_MERGE] = {"merge", NULL, "merge changes from WordPress into edited posts, where the two do not clash", 0,
                    true},
    [FLAG_FORCE] = {"force", NULL,
                    "overwrite edited files, after backing them up; --force=IDS does so to\nthose posts alone (ids or "
                    "paths, with commas)",
                    0, true},
    [FLAG_KEEP_EDITS] = {"keep-edits", NULL, "settle conflicts in favour of the edited files; also --keep-edits=IDS", 0,
                         true},
    [FLAG_ACCEPT] = {"accept-export", NULL, "go on with an older export, a moved site, or no snapshot or export", 0,
                     true},
    [FLAG_SALVAGE] = {"salvage", NULL, "convert the complete items of a cut-off or unrepairable export", 0, true},
    [FLAG_USER] = {"user", "NAME", "for fetch: also log in as this user, and save the site's export", 0, false},
    [FLAG_BUILT] = {"built", "DIR|URL", "for verify: the folder that the generator built, or a server that has it", 0,
                    false},
    [FLAG_JOBS] = {"jobs", "N", "threads to use (default: one for each processor, up to 8)", 'j', false},
    [FLAG_QUIET] = {"quiet", NULL, "print only errors, and what makes the run exit 1", 'q', false},
    [FLAG_VERBOSE] = {"verbose", NULL, "print every warning, and every file that changes", 'v', false},
    [FLAG_HELP] = {"help", NULL, "print this", 'h', false},
    [FLAG_VERSION] = {"version", NULL, "print the version", 0, false},
};

void flags_help(Buf *out)
{
    enum { COLUMN = 28 };
    buf_text(
        out,
        "Usage: wxr2md [OPTIONS] EXPORT...\n"
        "       wxr2md init [EXPORT...] [-o SITE] [-m PRESET]\n"
        "       wxr2md verify EXPORT... [-o SITE] --built DIR|URL\n"
        "       wxr2md fetch URL [-o DIR] [--user NAME]\n\nTurns a WordPress export into Markdown files with front "
        "matter. An EXPORT is an .xml, .xml.gz or .zip file,\n"
        "a folder of them, or - for standard input; together they are one site.\n\n"
        "init writes SITE/wxr2md.yaml and, in an empty folder, a site to start from. In an existing site it changes\n"
        "no file, and prints what the site needs. On a terminal it asks a few questions, unless -m names the mapping.\n"
        "It also takes --set, --type and --status, which it writes down, and --dry-run.\n\n"
        "fetch saves what the site at URL shows its visitors in DIR (default: wordpress-export), which is then an\n"
        "EXPORT. It also takes --download-delay, --download-timeout, --download-limit, -q and -v.\n\n");
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        const size_t start = out->len;
        buf_text(out, FLAGS[flag].letter ? (const char[]){' ', ' ', '-', FLAGS[flag].letter, ',', '\0'} : "     ");
        buf_format(out, " --%s %s", FLAGS[flag].name, FLAGS[flag].value ? FLAGS[flag].value : "");
        buf_repeat(out, ' ', start + COLUMN > out->len ? start + COLUMN - out->len : 1);
        buf_add(out, str_replace(out->arena, str_of(FLAGS[flag].help), S("\n"),
                                 str_format(out->arena, "\n%*s", COLUMN, "")));
        buf_char(out, '\n');
    }
    buf_text(out, "\nExit status: 0 done; 1 done, but someone must look; 2 wrong usage or mapping; 3 unreadable export "
                  "or failed write.\n"
                  "Start with: wxr2md init export.xml\n");
}
