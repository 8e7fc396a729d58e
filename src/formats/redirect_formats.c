// Writes a file of redirects: which rules get a place where a host has a limit, and in what order they stand.
#include "base/json.h"
#include "base/url.h"
#include "formats/redirect_line.h"

static const RedirectSyntax *const FORMATS[REDIRECT_FORMAT_COUNT] = {
    [REDIRECTS_NGINX] = &NGINX_SYNTAX,           [REDIRECTS_NGINX_MAP] = &NGINX_MAP_SYNTAX,
    [REDIRECTS_APACHE] = &APACHE_SYNTAX,         [REDIRECTS_APACHE_MAP] = &APACHE_MAP_SYNTAX,
    [REDIRECTS_NETLIFY] = &NETLIFY_SYNTAX,       [REDIRECTS_VERCEL] = &VERCEL_SYNTAX,
    [REDIRECTS_CLOUDFLARE] = &CLOUDFLARE_SYNTAX,
};

// The order in which rules get a place.
typedef enum {
    TIER_PERMALINK,
    TIER_PAGE,
    TIER_PAGE_RESPELT, // another spelling of one of those two
    TIER_SHORT_LINK,
    TIER_MINOR,
    TIER_MINOR_RESPELT,
    TIER_COUNT
} Tier;

static Tier tier_of(RedirectRank rank, bool is_respelt)
{
    static const Tier TIERS[] = {[RANK_PERMALINK] = TIER_PERMALINK,
                                 [RANK_PAGE] = TIER_PAGE,
                                 [RANK_SHORT_LINK] = TIER_SHORT_LINK,
                                 [RANK_MINOR] = TIER_MINOR};
    if (is_respelt)
        return TIERS[rank] <= TIER_PAGE ? TIER_PAGE_RESPELT : TIER_MINOR_RESPELT;
    return TIERS[rank];
}

typedef struct {
    size_t count;
    Str first;
} Skipped;

typedef struct {
    Spill *spill;
    const RedirectSyntax *syntax;
    Arena arena;
    HashSet queried_paths, table_keys;
    size_t wanted[TIER_COUNT], room[TIER_COUNT];
    Section section;
    size_t written;
    Skipped skipped, skipped_minor;
} File;

static void write_json_rule(void *context, Arena *scratch, const Redirect *redirect)
{
    (void)scratch;
    File *file = context;
    Buf *out = &file->spill->text;
    buf_text(out, file->written++ ? ",\n  {\"from\": " : "\n  {\"from\": ");
    buf_quoted(out, redirect->from);
    buf_text(out, ", \"to\": ");
    buf_quoted(out, redirect->to);
    buf_char(out, '}');
    spill_if_large(file->spill);
}

static Strs spellings_of(const File *file, const Line *line)
{
    if (file->syntax->spellings)
        return file->syntax->spellings(line);
    Strs only = {0};
    PUSH(line->arena, &only, line->linked);
    return only;
}

static void survey(void *context, Arena *scratch, const Redirect *redirect)
{
    File *file = context;
    Line line = {.arena = scratch, .redirect = redirect};
    if (redirect->is_by_script || !line_prepare(&line))
        return;
    if (line.key.len)
        hash_set_add(&file->arena, &file->queried_paths, line.bare_path);
    const Strs spellings = file->syntax->most ? spellings_of(file, &line) : (Strs){0};
    for (size_t i = 0; i < spellings.len; i++) {
        Buf discarded = buf_new(scratch);
        line.spelling = spellings.items[i];
        if (file->syntax->write(&discarded, &line) == LINE_WRITTEN)
            file->wanted[tier_of(redirect->rank, i > 0)]++;
    }
}

static void share_room(File *file)
{
    size_t left = file->syntax->most;
    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        const size_t share = file->wanted[tier] < left ? file->wanted[tier] : left;
        file->room[tier] = file->syntax->most ? share : SIZE_MAX;
        left -= share;
    }
}

static Section section_of(const File *file, const Line *line)
{
    if (file->syntax->section)
        return file->syntax->section(line);
    const bool would_shadow = line->key.len == 0 && hash_set_has(&file->queried_paths, line->bare_path);
    return file->syntax->takes_first_match && would_shadow ? SECTION_SECOND : SECTION_FIRST;
}

static void skip(File *file, const Redirect *redirect)
{
    Skipped *skipped = redirect->rank == RANK_MINOR ? &file->skipped_minor : &file->skipped;
    if (skipped->count++ == 0)
        skipped->first = str_copy(&file->arena, redirect->from);
}

static bool is_in_table(File *file, const Line *line)
{
    const Str key =
        str_format(line->arena, "%.*s/?%.*s=%.*s", STR_ARG(line->bare_path), STR_ARG(line->key), STR_ARG(line->value));
    return !hash_set_add(&file->arena, &file->table_keys, str_lower(line->arena, key));
}

// False if the address is left without a rule that it needs.
static bool write_spelling(File *file, Line *line, Tier tier)
{
    Buf rule = buf_new(line->arena);
    line->is_first = file->written == 0;
    const LineResult result = file->syntax->write(&rule, line);
    if (result != LINE_WRITTEN || file->room[tier] == 0)
        return result == LINE_NEEDLESS;
    buf_add(&file->spill->text, buf_str(&rule));
    file->room[tier]--;
    file->written++;
    return true;
}

static void write_rule(void *context, Arena *scratch, const Redirect *redirect)
{
    File *file = context;
    Line line = {.arena = scratch, .redirect = redirect};
    if (redirect->is_by_script)
        return;
    if (!line_prepare(&line)) {
        if (file->section == SECTION_FIRST)
            skip(file, redirect);
        return;
    }
    if (section_of(file, &line) != file->section || (file->syntax->is_table && is_in_table(file, &line)))
        return;
    const Strs spellings = spellings_of(file, &line);
    for (size_t i = 0; i < spellings.len; i++) {
        line.spelling = spellings.items[i];
        if (!write_spelling(file, &line, tier_of(redirect->rank, i > 0)) && i == 0)
            skip(file, redirect);
    }
    spill_if_large(file->spill);
}

static void forward_script(File *file, const Site *site)
{
    const Str home = str_concat(&file->arena, url_split(site->blog.home).path, S("/"));
    const Redirect redirect = {.from = str_concat(&file->arena, home, S("index.php")), .to = home, .rank = RANK_MINOR};
    file->section = SECTION_FIRST;
    write_rule(file, &file->arena, &redirect);
}

static void write_rules(File *file, const Redirects *redirects)
{
    const RedirectSyntax *syntax = file->syntax;
    if (syntax->most || syntax->takes_first_match)
        redirects_visit(redirects, survey, file);
    share_room(file);
    for (file->section = 0; file->section < SECTION_COUNT && syntax->starts[file->section]; file->section++) {
        buf_text(&file->spill->text, syntax->starts[file->section]);
        redirects_visit(redirects, write_rule, file);
    }
    if (syntax->forwards_script)
        forward_script(file, redirects->site);
    buf_text(&file->spill->text, syntax->end);
}

Str redirects_write(Spill *spill, const Redirects *redirects, RedirectFormat format, Warnings *warnings)
{
    File file = {.spill = spill, .syntax = FORMATS[format]};
    if (format == REDIRECTS_JSON) {
        buf_char(&spill->text, '[');
        redirects_visit(redirects, write_json_rule, &file);
        buf_text(&spill->text, "\n]\n");
        return S("");
    }
    write_rules(&file, redirects);
    Str note = S("");
    if (file.skipped.count)
        warn(warnings, WARN_REDIRECT_SKIPPED, NO_SUBJECT,
             "%s cannot take %zu of the redirects, such as the one from %.*s%s", file.syntax->name,
             file.skipped.count + file.skipped_minor.count, SNIPPET(file.skipped.first));
    else if (file.skipped_minor.count)
        note = str_format(redirects->arena, "%s gets no rule for %zu of the rarer old addresses, such as %.*s",
                          file.syntax->name, file.skipped_minor.count,
                          STR_ARG(printable(&file.arena, file.skipped_minor.first, 80)));
    arena_free(&file.arena);
    return note;
}
