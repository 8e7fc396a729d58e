#include "wordpress/live_mentions.h"

#include "base/media_kind.h"
#include "base/url.h"
#include "html/entities.h"
#include "html/markup.h"

#define ENDS_ADDRESS " \t\n,?&=\"'();#"

typedef struct {
    uint64_t name;
    uint64_t month; // NO_MONTH unless its folder is like `2020/01`
} FileKey;

enum { NO_MONTH = 1 };

static Str stem_of(Str name)
{
    const Str whole = name;
    if (str_ends(name, ".webp") || str_ends(name, ".avif"))
        name.len -= strlen(".webp");
    const size_t dot = str_find_last(name, '.');
    if (name.len == whole.len || str_in(str_from(name, dot), ".jpg .jpeg .png .gif"))
        name = str_slice(name, 0, dot);
    str_take_suffix(&name, "@2x");
    const size_t hyphen = str_find_last(name, '-');
    if (hyphen != NOT_FOUND && is_picture_size(str_from(name, hyphen + 1)))
        name.len = hyphen;
    str_take_suffix(&name, "-scaled");
    str_take_suffix(&name, "-rotated");
    return name;
}

static FileKey key_of_path(Str path)
{
    const size_t slash = str_find_last(path, '/');
    FileKey key = {hash_bytes(stem_of(str_from(path, slash + 1))), NO_MONTH};
    if (slash == NOT_FOUND || slash < strlen("2020/01"))
        return key;
    const Str folder = str_slice(path, slash - strlen("2020/01"), slash);
    Str month = folder;
    if (str_all(str_cut(&month, '/'), is_digit) && month.len == 2 && str_all(month, is_digit))
        key.month = hash_bytes(folder);
    return key;
}

static Str plain(Arena *arena, Str text)
{
    return str_lower(arena, str_replace(arena, percent_decode(arena, text), S("\\/"), S("/")));
}

// Addresses in a list or a style are told apart by signs that a name may hold too, so only what follows the last
// counts.
static FileKey key_of_url(Arena *arena, Str url)
{
    const Str path = str_trim_chars(plain(arena, str_slice(url, 0, str_find_any(url, 0, "?#"))), ENDS_ADDRESS "/");
    size_t start = path.len;
    while (start > 0 && !is_one_of(path.ptr[start - 1], ENDS_ADDRESS))
        start--;
    // In `photo (1).jpg` that is the extension alone.
    if (start > 0 && str_at(path, start) == '.')
        return key_of_path(path);
    return key_of_path(str_from(path, start));
}

uint64_t file_name_hash(Arena *arena, Str url)
{
    return hashes_join(key_of_url(arena, url).name, UNIT_FILE);
}

static void add_file(Mentions *mentions, FileKey key)
{
    hashes_add(mentions->arena, &mentions->files, key.name);
    hashes_add(mentions->arena, &mentions->files, hashes_join(key.name, key.month));
}

static void mentions_add_files(Mentions *mentions, Str text)
{
    if (str_find_any(text, 0, "./") == NOT_FOUND)
        return;
    add_file(mentions, key_of_url(mentions->arena, text));
    for (Str rest = plain(mentions->arena, text); rest.len;) {
        const Str piece = str_slice(rest, 0, str_find_any(rest, 0, ENDS_ADDRESS));
        rest = str_from(rest, piece.len + 1);
        if (str_find_any(piece, 1, "./") != NOT_FOUND)
            add_file(mentions, key_of_path(str_trim_chars(piece, "/\\")));
    }
}

static bool is_not_alnum(char c)
{
    return !is_alnum(c);
}

static Str next_name(Str *rest)
{
    const size_t start = str_skip(*rest, 0, is_not_alnum);
    const size_t end = str_skip(*rest, start, is_alnum);
    const Str name = str_slice(*rest, start, end);
    *rest = str_from(*rest, end);
    return name;
}

static void add_names(Mentions *mentions, Str text)
{
    for (Str rest = plain(mentions->arena, text); rest.len;)
        hashes_add(mentions->arena, &mentions->names, hash_bytes(next_name(&rest)));
}

Mentions mentions_of(const Reading *reading)
{
    Mentions mentions = {.arena = reading->arena};
    for (size_t i = 0; i < reading->units.len; i++)
        hashes_add(mentions.arena, &mentions.words, reading->units.items[i].hash);
    for (size_t at = 0; at < reading->source.len;) {
        const Token token = markup_token(reading->source, at);
        at = token.end;
        if (token.kind == TOKEN_COMMENT)
            add_names(&mentions, token.content);
        if (token.kind == TOKEN_TEXT && str_has(token.content, "/"))
            mentions_add_files(&mentions, entities_decode(mentions.arena, token.content, ENTITIES_IN_TEXT));
        Attribute attribute;
        for (Str rest = token.content; token.kind == TOKEN_OPEN && markup_next_attribute(&rest, &attribute);) {
            const Str value = str_trim(entities_decode(mentions.arena, attribute.value, ENTITIES_IN_ATTRIBUTE));
            add_names(&mentions, value);
            mentions_add_files(&mentions, value);
        }
    }
    return mentions;
}

bool mentions_file(const Mentions *mentions, Str url)
{
    const FileKey key = key_of_url(mentions->arena, url);
    if (key.month == NO_MONTH)
        return hashes_have(&mentions->files, key.name);
    return hashes_have(&mentions->files, hashes_join(key.name, key.month)) ||
           hashes_have(&mentions->files, hashes_join(key.name, NO_MONTH));
}

bool mentions_player(const Mentions *mentions, Str url)
{
    const Url parts = url_split(url);
    const Str path = str_trim_chars(parts.path, "/");
    const Str id = str_or(url_parameter(parts.query, "v"), str_from(path, str_find_last(path, '/') + 1));
    return mentions_names(mentions, str_or(id, parts.host));
}

bool mentions_names(const Mentions *mentions, Str text)
{
    for (Str rest = plain(mentions->arena, text); rest.len;) {
        const Str name = next_name(&rest);
        const uint64_t hash = hash_bytes(name);
        if (name.len && !hashes_have(&mentions->names, hash) && !hashes_have(&mentions->words, hash))
            return false;
    }
    return true;
}

bool mentions_address(const Mentions *mentions, Str url)
{
    const Url parts = url_split(url);
    return mentions_names(mentions, str_or(str_trim_chars(parts.path, "/"), parts.host)) &&
           mentions_names(mentions, parts.query);
}
