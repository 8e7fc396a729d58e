#include "verify/rules.h"

#include "base/json.h"
#include "base/url.h"

// A host's rule for a query covers `index.php` too, and the tables take no notice of case.
static Str key_of(const RuleFile *file, Arena *arena, Str path, Str query)
{
    if (query.len && file->format != REDIRECTS_JSON)
        str_take_suffix(&path, "index.php");
    const Str key =
        str_format(arena, "%.*s?%.*s", STR_ARG(str_trim_chars(path, "/")), STR_ARG(percent_decode(arena, query)));
    const bool is_table = file->format == REDIRECTS_NGINX_MAP || file->format == REDIRECTS_APACHE_MAP;
    return is_table ? str_lower(arena, key) : key;
}

// A host takes the first rule that fits.
static void add_rule(RuleFile *file, Arena *arena, Str path, Str query, Str to)
{
    void **slot = map_slot(arena, &file->targets, key_of(file, arena, path, query));
    if (*slot || to.len == 0)
        return;
    Str *target = NEW(arena, Str);
    *target = to;
    *slot = target;
}

static void add_url(RuleFile *file, Arena *arena, Str from, Str to)
{
    const Str path = str_cut(&from, '?');
    add_rule(file, arena, percent_decode(arena, path), from, to);
}

static Str without_backslashes(Arena *arena, Str text)
{
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_find_char(text, at, '\\')) != NOT_FOUND && at + 1 < text.len; at += 2)
        splice_cut(&splice, at, at + 1);
    return splice_finish(&splice);
}

// The one address that a rule's regular expression matches.
static Str literal_of(Arena *arena, Str pattern)
{
    const char *const starts[] = {"(^|&)", "^", "/?"};
    const char *const ends[] = {"(&|$)", "$", "/?"};
    pattern = str_replace(arena, pattern, S("(index\\.php)?"), S(""));
    for (size_t i = 0; i < COUNT(starts); i++)
        str_take_prefix(&pattern, starts[i]);
    for (size_t i = 0; i < COUNT(ends); i++)
        str_take_suffix(&pattern, ends[i]);
    return without_backslashes(arena, str_replace(arena, pattern, S("\\x"), S("%")));
}

static Str next_quoted(Str *rest)
{
    str_cut(rest, '"');
    size_t end = 0;
    while (end < rest->len && rest->ptr[end] != '"')
        end += rest->ptr[end] == '\\' ? 2 : 1;
    const Str inside = str_slice(*rest, 0, end);
    *rest = str_from(*rest, end + 1);
    return inside;
}

static void read_json(RuleFile *file, Arena *arena, Str text)
{
    const Value *rules = json_parse(arena, text).value;
    for (size_t i = 0; i < value_len(rules); i++)
        add_url(file, arena, value_find_text(value_at(rules, i), "from"), value_find_text(value_at(rules, i), "to"));
}

// A source may list several spellings of one path.
static Str vercel_path(Arena *arena, Str source)
{
    str_take_suffix(&source, "{index.php}?");
    str_take_suffix(&source, "{/}?");
    if (str_take_prefix(&source, "/(") && str_take_suffix(&source, ")"))
        source = str_cut(&source, '|');
    return percent_decode(arena, without_backslashes(arena, source));
}

static void read_vercel(RuleFile *file, Arena *arena, Str text)
{
    const Value *rules = value_member(json_parse(arena, text).value, S("redirects"));
    for (size_t i = 0; i < value_len(rules); i++) {
        const Value *rule = value_at(rules, i);
        const Str path = vercel_path(arena, value_find_text(rule, "source"));
        const Str key = value_find_text(rule, "has.0.key");
        const Str value = without_backslashes(arena, value_find_text(rule, "has.0.value"));
        const Str query = str_format(arena, "%.*s=%.*s", STR_ARG(key), STR_ARG(value));
        add_rule(file, arena, path, key.len ? query : S(""), value_find_text(rule, "destination"));
    }
}

// Netlify's and Cloudflare's: a path, perhaps a parameter, and the target.
static void read_plain_line(RuleFile *file, Arena *arena, Str line)
{
    const Str path = percent_decode(arena, str_next_word(&line));
    const Str second = str_next_word(&line);
    if (str_starts(second, "/") || url_is_web(second))
        add_rule(file, arena, path, S(""), second);
    else
        add_rule(file, arena, path, second, str_next_word(&line));
}

static void read_nginx_line(RuleFile *file, Arena *arena, Str line)
{
    const bool is_location = str_starts(line, "location");
    const Str from = next_quoted(&line);
    const Str to = next_quoted(&line);
    if (is_location)
        add_rule(file, arena, without_backslashes(arena, from), S(""), to);
    else
        add_url(file, arena, literal_of(arena, from), to);
}

static void read_nginx_row(RuleFile *file, Arena *arena, Str line)
{
    if (!str_starts(line, "\""))
        return;
    Str query = without_backslashes(arena, next_quoted(&line));
    const Str path = str_cut(&query, '?');
    add_rule(file, arena, path, query, next_quoted(&line));
}

static void read_apache_row(RuleFile *file, Arena *arena, Str line)
{
    const Str from = str_next_word(&line);
    Str to = str_next_word(&line);
    str_take_prefix(&to, "nearest:");
    add_url(file, arena, from, to);
}

// `query` carries a condition to the rule that follows it.
static void read_apache_line(RuleFile *file, Arena *arena, Str line, Str *query)
{
    const Str directive = str_next_word(&line);
    const Str first = str_next_word(&line);
    const Str second = str_next_word(&line);
    if (str_is(directive, "RewriteCond") && str_is(first, "%{QUERY_STRING}"))
        *query = literal_of(arena, second);
    if (!str_is(directive, "RewriteRule"))
        return;
    add_rule(file, arena, percent_decode(arena, literal_of(arena, first)), *query, without_backslashes(arena, second));
    *query = S("");
}

static void read_lines(RuleFile *file, Arena *arena, Str text)
{
    Str query = S("");
    while (text.len) {
        const Str line = str_trim(str_cut(&text, '\n'));
        if (line.len == 0 || str_starts(line, "#"))
            continue;
        switch (file->format) {
        case REDIRECTS_NGINX: read_nginx_line(file, arena, line); break;
        case REDIRECTS_NGINX_MAP: read_nginx_row(file, arena, line); break;
        case REDIRECTS_APACHE: read_apache_line(file, arena, line, &query); break;
        case REDIRECTS_APACHE_MAP: read_apache_row(file, arena, line); break;
        default: read_plain_line(file, arena, line); break;
        }
    }
}

RuleFile rule_file_parse(Arena *arena, RedirectFormat format, Str text)
{
    RuleFile file = {.format = format, .is_absent = text.len == 0};
    if (format == REDIRECTS_JSON)
        read_json(&file, arena, text);
    else if (format == REDIRECTS_VERCEL)
        read_vercel(&file, arena, text);
    else
        read_lines(&file, arena, text);
    return file;
}

RuleFiles rules_read(Arena *arena, Folder *folder, const Mapping *mapping)
{
    RuleFiles files = {0};
    for (size_t i = REDIRECT_FORMAT_COUNT; i > 0; i--) {
        const Str name = mapping->redirect_files[i - 1];
        if (name.len == 0)
            continue;
        RuleFile file = rule_file_parse(arena, (RedirectFormat)(i - 1), folder_read(folder, arena, name));
        file.file = name;
        PUSH(arena, &files, file);
    }
    return files;
}

Str rule_file_find(const RuleFile *file, Arena *arena, Str path, Str query)
{
    const Str *target = map_get(&file->targets, key_of(file, arena, path, query));
    // A rule that names no query takes any.
    if (!target && query.len)
        target = map_get(&file->targets, key_of(file, arena, path, S("")));
    return target ? *target : S("");
}

Str rules_find(const RuleFiles *files, Arena *arena, Str path, Str query)
{
    Str target = S("");
    for (size_t i = 0; i < files->len && target.len == 0; i++)
        target = rule_file_find(&files->items[i], arena, path, query);
    return target;
}
