#include "manifest/manifest.h"

#include "base/json.h"
#include "base/path.h"
#include "manifest/plain_object.h"

#include <errno.h>
#include <inttypes.h>

enum { HASH_DIGITS = 16 };

static const char *const KIND_NAMES[ENTRY_KIND_COUNT] = {"post", "comments", "data", "media"};

static bool belongs_to_post(EntryKind kind)
{
    return kind == ENTRY_POST || kind == ENTRY_COMMENTS;
}

Entry *entry_copy(Arena *arena, const Entry *entry)
{
    Entry *copy = NEW(arena, Entry);
    *copy = *entry;
    copy->file = str_copy(arena, entry->file);
    copy->old_urls = str_copy(arena, entry->old_urls);
    copy->media = str_copy(arena, entry->media);
    copy->unseen = str_copy(arena, entry->unseen);
    copy->withdrawn_with = str_copy(arena, entry->withdrawn_with);
    copy->base = shelf_text_copy(arena, entry->base);
    copy->key = str_share(arena, entry->key, belongs_to_post(entry->kind) ? copy->old_urls : copy->file);
    copy->placed = str_share(arena, entry->placed, copy->file);
    copy->slug = str_share(arena, entry->slug, copy->file);
    copy->route = str_share(arena, entry->route,
                            str_find(copy->file, 0, entry->route) != NOT_FOUND ? copy->file : copy->old_urls);
    return copy;
}

static void write_text(Buf *out, const char *key, Str text)
{
    buf_text(out, key);
    buf_quoted(out, text);
}

static void write_lines(Buf *out, const char *key, Str lines)
{
    if (lines.len == 0)
        return;
    write_text(out, key, str_cut(&lines, '\n'));
    while (lines.len)
        write_text(out, ", ", str_cut(&lines, '\n'));
    buf_char(out, ']');
}

void entry_write(Buf *out, const Entry *entry, Str base)
{
    write_text(out, "{\"file\": ", entry->file);
    buf_format(out, ", \"hash\": \"%016" PRIx64 "\", \"kind\": \"%s\"", entry->hash, KIND_NAMES[entry->kind]);
    if (belongs_to_post(entry->kind))
        write_text(out, ", \"id\": ", entry->key);
    if (entry->kind == ENTRY_POST) {
        write_text(out, ", \"slug\": ", entry->slug);
        write_text(out, ", \"route\": ", entry->route);
    }
    if (entry->kind == ENTRY_POST && entry->day.known) {
        buf_text(out, ", \"day\": \"");
        buf_date(out, entry->day, DATE_DAY);
        buf_char(out, '"');
    }
    if (entry->placed.len)
        write_text(out, ", \"placed\": ", entry->placed);
    buf_text(out, entry->published ? "" : ", \"published\": false");
    buf_text(out, entry->is_spared ? ", \"spared\": true" : "");
    buf_text(out, entry->is_exposed ? ", \"exposed\": true" : "");
    if (entry->withdrawn_with.len)
        write_text(out, ", \"withdrawn_with\": ", entry->withdrawn_with);
    write_lines(out, ", \"from\": [", entry->old_urls);
    write_lines(out, ", \"media\": [", entry->media);
    write_lines(out, ", \"unseen\": [", entry->unseen);
    if (base.len)
        write_text(out, ", \"base\": ", base);
    buf_char(out, '}');
}

static Str lines_of(Arena *arena, const Value *list)
{
    Buf lines = buf_new(arena);
    for (size_t i = 0; i < value_len(list); i++) {
        buf_add(&lines, value_text(value_at(list, i)));
        buf_char(&lines, '\n');
    }
    return buf_str(&lines);
}

size_t entry_parse(Arena *arena, Str text, Entry *entry)
{
    Parsed parsed = plain_object_parse(arena, text);
    if (!parsed.value)
        parsed = json_parse_prefix(arena, text);
    const Value *fields = parsed.value;
    *entry = (Entry){
        .published = !str_is(value_find_text(fields, "published"), "false"),
        .is_spared = str_is(value_find_text(fields, "spared"), "true"),
        .is_exposed = str_is(value_find_text(fields, "exposed"), "true"),
        .file = value_find_text(fields, "file"),
        .placed = value_find_text(fields, "placed"),
        .base = shelf_text_borrow(value_find_text(fields, "base")),
        .slug = value_find_text(fields, "slug"),
        .route = value_find_text(fields, "route"),
        .day = date_parse(value_find_text(fields, "day")),
        .withdrawn_with = value_find_text(fields, "withdrawn_with"),
        .old_urls = lines_of(arena, value_member(fields, S("from"))),
        .unseen = lines_of(arena, value_member(fields, S("unseen"))),
        .media = lines_of(arena, value_member(fields, S("media"))),
    };
    while (entry->kind < ENTRY_KIND_COUNT && !str_is(value_find_text(fields, "kind"), KIND_NAMES[entry->kind]))
        entry->kind++;
    entry->key = belongs_to_post(entry->kind) ? value_find_text(fields, "id") : entry->file;
    const Str hash = value_find_text(fields, "hash");
    bool valid =
        hash.len == HASH_DIGITS && entry->kind < ENTRY_KIND_COUNT && entry->key.len && path_is_contained(entry->file);
    for (size_t at = 0; valid && at < hash.len; at++) {
        valid = hex_value(hash.ptr[at]) >= 0;
        entry->hash = entry->hash << 4 | (uint64_t)(valid ? hex_value(hash.ptr[at]) : 0);
    }
    return valid ? parsed.length : 0;
}

Entry *manifest_find(const Manifest *manifest, EntryKind kind, Str key)
{
    return map_get(&manifest->by_key[kind], key);
}

Str manifest_base_of(const Manifest *manifest, Arena *arena, const Entry *entry)
{
    Str base;
    shelf_read(&manifest->bases, arena, entry->base, &base);
    return base;
}

void manifest_put(Arena *arena, Manifest *manifest, Entry *entry)
{
    Entry *existing = manifest_find(manifest, entry->kind, entry->key);
    if (existing) {
        *existing = *entry;
        return;
    }
    PUSH(arena, &manifest->entries, entry);
    map_put(arena, &manifest->by_key[entry->kind], entry->key, entry);
}

void manifest_remove(Arena *arena, Manifest *manifest, const Entries *gone)
{
    for (size_t i = 0; i < gone->len; i++)
        map_put(arena, &manifest->by_key[gone->items[i]->kind], gone->items[i]->key, NULL);
    size_t kept = 0;
    for (size_t i = 0; i < manifest->entries.len; i++)
        if (gone->len == 0 ||
            manifest_find(manifest, manifest->entries.items[i]->kind, manifest->entries.items[i]->key))
            manifest->entries.items[kept++] = manifest->entries.items[i];
    manifest->entries.len = kept;
}

bool entries_equal(const Entry *a, const Entry *b)
{
    return a->hash == b->hash && a->published == b->published && a->is_spared == b->is_spared &&
           a->is_exposed == b->is_exposed && str_eq(a->file, b->file) && str_eq(a->placed, b->placed) &&
           str_eq(a->slug, b->slug) && str_eq(a->route, b->route) && str_eq(a->old_urls, b->old_urls) &&
           str_eq(a->media, b->media) && str_eq(a->unseen, b->unseen) && str_eq(a->withdrawn_with, b->withdrawn_with);
}

// Only one entry at a time is a JSON tree, since a tree of them all would take many times the file's size.
typedef struct {
    Arena *arena;
    Arena scratch;
    Str rest;
    Manifest *manifest;
    int64_t version;
} Parser;

static bool take(Parser *parser, const char *punctuation)
{
    parser->rest = str_from(parser->rest, str_skip(parser->rest, 0, is_space));
    return str_take_prefix(&parser->rest, punctuation);
}

static const Value *take_value(Parser *parser)
{
    const Parsed parsed = json_parse_prefix(parser->arena, parser->rest);
    parser->rest = str_from(parser->rest, parsed.length);
    return parsed.value;
}

// Both sides of a git merge can describe one file. Which of them is true is not known, so the file then counts as
// edited unless it equals the new output.
static void add_entry(Parser *parser, Entry entry)
{
    const Entry *other = manifest_find(parser->manifest, entry.kind, entry.key);
    if (other) {
        const bool agree = other->hash == entry.hash;
        if (entry_is_on_site(other) && !entry_is_on_site(&entry))
            entry = *other;
        if (!agree) {
            entry.hash = 0;
            entry.base = (ShelfText){0};
        }
        parser->manifest->is_untidy = true;
    }
    entry.base = shelf_put(&parser->manifest->bases, parser->arena, entry.base);
    manifest_put(parser->arena, parser->manifest, entry_copy(parser->arena, &entry));
}

// Where git's two sides each begin above the list of files, the second one's keys follow the first one's entries.
static bool is_at_key(const Parser *parser)
{
    return str_starts(str_trim(parser->rest), "\"");
}

static bool parse_entries(Parser *parser)
{
    if (!take(parser, "["))
        return false;
    while (!take(parser, "]")) {
        if (is_at_key(parser)) {
            parser->manifest->is_untidy = true;
            return true;
        }
        Entry entry;
        const size_t length = entry_parse(&parser->scratch, parser->rest, &entry);
        if (length == 0)
            return false;
        add_entry(parser, entry);
        arena_reset(&parser->scratch);
        parser->rest = str_from(parser->rest, length);
        const bool has_comma = take(parser, ",");
        if (has_comma == str_starts(str_trim(parser->rest), "]"))
            parser->manifest->is_untidy = true;
    }
    return true;
}

static void take_export_date(Manifest *manifest, Date date)
{
    if (manifest->exported.known)
        manifest->is_untidy = true;
    if (!manifest->exported.known || date_instant(date) > date_instant(manifest->exported))
        manifest->exported = date;
}

static void take_snapshot_date(Manifest *manifest, Date date)
{
    if (manifest->has_snapshot)
        manifest->is_untidy = true;
    if (!manifest->has_snapshot || date_instant(date) > date_instant(manifest->snapshot_taken))
        manifest->snapshot_taken = date;
    manifest->has_snapshot = true;
}

// After a git merge, what either side held back stays so.
static void take_hidden(Parser *parser, const Value *ids)
{
    Manifest *manifest = parser->manifest;
    if (manifest->hidden.len)
        manifest->is_untidy = true;
    manifest->hidden = str_concat(parser->arena, manifest->hidden, lines_of(parser->arena, ids));
}

static bool parse_members(Parser *parser)
{
    bool has_files = false;
    do {
        const Str key = value_text(take_value(parser));
        if (!take(parser, ":"))
            return false;
        if (str_is(key, "files")) {
            has_files = parse_entries(parser);
            if (!has_files)
                return false;
            continue;
        }
        const Value *value = take_value(parser);
        const Str text = value_text(value);
        if (str_is(key, "version"))
            parser->version = str_int_or(text, 0);
        else if (str_is(key, "site"))
            parser->manifest->site = text;
        else if (str_is(key, "mapping"))
            parser->manifest->mapping = text;
        else if (str_is(key, "copied"))
            parser->manifest->copied = lines_of(parser->arena, value);
        else if (str_is(key, "hidden"))
            take_hidden(parser, value);
        else if (str_is(key, "snapshot"))
            take_snapshot_date(parser->manifest, date_parse(text));
        else if (str_is(key, "exported"))
            take_export_date(parser->manifest, date_parse(text));
    } while (take(parser, ",") || (parser->manifest->is_untidy && is_at_key(parser)));
    return has_files && take(parser, "}") && str_trim(parser->rest).len == 0;
}

bool manifest_parse(Arena *arena, Str file_name, Str text, Manifest *manifest, Error *error)
{
    *manifest = (Manifest){0};
    Parser parser = {.arena = arena, .rest = text, .manifest = manifest};
    take(&parser, "\xEF\xBB\xBF");
    const bool whole = take(&parser, "{") && parse_members(&parser);
    arena_free(&parser.scratch);
    if (parser.version > MANIFEST_VERSION)
        return FAIL(error,
                    "%.*s: a newer wxr2md wrote this manifest (format %" PRId64
                    "; this one reads up to %d). Upgrade wxr2md.",
                    STR_ARG(file_name), parser.version, MANIFEST_VERSION);
    if (whole && parser.version > 0)
        return true;
    const size_t line = str_count(str_slice(text, 0, text.len - parser.rest.len), '\n') + 1;
    if (str_has(text, "\n<<<<<<<") || str_starts(text, "<<<<<<<"))
        return FAIL(
            error,
            "%.*s:%zu: the manifest is damaged by an unfinished merge. Delete git's marker lines (<<<<<<<, "
            "|||||||, ======= and >>>>>>>), keep the lines of both sides, and run again with the newest export.",
            STR_ARG(file_name), line);
    return FAIL(error,
                "%.*s:%zu: the manifest is damaged. Restore it from version control; or delete it, and files that "
                "differ from the export become conflicts.",
                STR_ARG(file_name), line);
}

void manifest_close(Manifest *manifest)
{
    shelf_close(&manifest->bases);
}

static int compare_files(const void *a, const void *b)
{
    const Entry *left = *(const Entry *const *)a;
    const Entry *right = *(const Entry *const *)b;
    const int order = str_compare(left->file, right->file);
    return order ? order : str_compare(left->key, right->key);
}

static void write_date(Buf *out, const char *key, Date date)
{
    buf_format(out, "%s\"", key);
    if (date.known)
        buf_date(out, date_in_gmt(date), DATE_ISO);
    buf_char(out, '"');
}

static void write_entries(Spill *spill, const Manifest *manifest)
{
    Arena scratch = {0};
    if (manifest->bases.failure)
        spill->failure = manifest->bases.failure;
    for (size_t i = 0; i < manifest->entries.len && spill->failure == 0; i++) {
        const Entry *entry = manifest->entries.items[i];
        Str base;
        if (!shelf_read(&manifest->bases, &scratch, entry->base, &base))
            spill->failure = errno;
        buf_text(&spill->text, i ? ",\n    " : "\n    ");
        entry_write(&spill->text, entry, base);
        spill_if_large(spill);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
}

void manifest_write(Spill *spill, Manifest *manifest)
{
    Buf *out = &spill->text;
    SORT(&manifest->entries, compare_files);
    buf_format(out, "{\n  \"version\": %d", MANIFEST_VERSION);
    write_text(out, ",\n  \"site\": ", manifest->site);
    write_text(out, ",\n  \"mapping\": ", manifest->mapping);
    write_lines(out, ",\n  \"copied\": [", manifest->copied);
    write_lines(out, ",\n  \"hidden\": [", manifest->hidden);
    if (manifest->has_snapshot)
        write_date(out, ",\n  \"snapshot\": ", manifest->snapshot_taken);
    write_date(out, ",\n  \"exported\": ", manifest->exported);
    buf_text(out, ",\n  \"files\": [");
    write_entries(spill, manifest);
    buf_text(out, "\n  ]\n}\n");
}
