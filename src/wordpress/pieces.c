#include "wordpress/pieces.h"

#include "base/json.h"
#include "base/media_kind.h"
#include "base/path.h"
#include "base/url.h"
#include "document/providers.h"
#include "wordpress/details.h"
#include "wordpress/gate_attributes.h"

typedef struct {
    const Page *page;
    const Strs *settings;
    bool lists_films; // of a service; a rule that knows the block may choose among several, so then they do not count
    Str details_for;  // the block's name, if its details are listed
    bool is_in_hidden_map;
    Pieces pieces;
    Map uploads; // the keys of those listed
    Buf path;
} Lister;

Str upload_key(Arena *arena, Str url)
{
    const Str film = media_kind(arena, url) == KIND_OTHER ? embed_of(arena, url).id : S("");
    if (film.len)
        return film;
    Str stem = path_without_extension(path_name(str_slice(url, 0, str_find_any(url, 0, "?#"))));
    const size_t dash = str_find_last(stem, '-');
    if (dash != NOT_FOUND && is_picture_size(str_from(stem, dash + 1)))
        stem = str_slice(stem, 0, dash);
    str_take_suffix(&stem, "-scaled");
    return percent_decode(arena, stem);
}

static bool says_no(const Value *value)
{
    return value && value->members.len == 0 && str_in(value->text, "false no off 0");
}

// The words of a key, joined and in lower case, so that `show_sub_title` can be matched with `subTitle`.
static Str joined_words(Arena *arena, Str key)
{
    Buf joined = buf_new(arena);
    for (Str word; (word = name_next_word(&key)).len;)
        buf_add(&joined, word);
    return str_lower(arena, buf_str(&joined));
}

// Collects what switches such as `showTitle: false` turn off. False if one, such as `visible: false`, turns off all.
static bool read_switches(Arena *arena, const Value *map, Map *switched_off)
{
    for (size_t i = 0; i < value_len(map); i++) {
        const Member *member = &map->members.items[i];
        const bool is_no = says_no(member->value);
        if (!is_no && !is_switched_on(member->value))
            continue;
        Str rest = member->key;
        Str verb = name_next_word(&rest);
        if (str_is(verb, "is"))
            verb = name_next_word(&rest);
        const bool hides = !is_no && name_has_word(verb, "hide hidden disable disabled private");
        const bool omits = is_no && name_has_word(verb, "show display enable enabled visible");
        if (!hides && !omits)
            continue;
        if (rest.len == 0)
            return false;
        set_add(arena, switched_off, joined_words(arena, rest));
    }
    return true;
}

static void add_piece(Lister *lister, Piece piece)
{
    Arena *arena = lister->page->arena;
    for (Str keys = buf_str(&lister->path); keys.len;) {
        if (lister->is_in_hidden_map ||
            key_holds_hidden_content(arena, &lister->page->site->mapping->plugins.gates, str_cut(&keys, '.'))) {
            lister->pieces.has_hidden = true;
            return;
        }
    }
    if (piece.kind == CONTENT_UPLOAD && !set_add(arena, &lister->uploads, upload_key(arena, piece.text)))
        return;
    piece.path = str_copy(arena, buf_str(&lister->path));
    PUSH(arena, &lister->pieces, piece);
}

static void list_detail(Lister *lister, const Value *parent, Str text, KeyRole role)
{
    if (lister->details_for.len == 0 || role == ROLE_STYLING || role == ROLE_PICTURE)
        return;
    const Str detail =
        detail_text(lister->page->arena, lister->details_for, buf_str(&lister->path), parent, str_trim(text));
    if (detail.len)
        add_piece(lister,
                  (Piece){.kind = CONTENT_PROSE, .role = role, .text = detail, .parent = parent, .is_detail = true});
}

static void list_scalar(Lister *lister, const Value *parent, Str text, KeyRole role)
{
    if (set_has(&lister->page->undrawn_placeholders, str_trim(text)))
        return;
    ContentKind kind = content_kind(lister->page->arena, role, text);
    if (kind == CONTENT_LINK && lister->lists_films && embed_of(lister->page->arena, str_trim(text)).player.len)
        kind = CONTENT_UPLOAD;
    if (kind == CONTENT_NONE) {
        list_detail(lister, parent, text, role);
        return;
    }
    if (kind != CONTENT_ATTACHMENT_IDS) {
        add_piece(lister, (Piece){.kind = kind, .role = role, .text = str_trim(text), .parent = parent});
        return;
    }
    // A URL beside the id is what the page showed. After an import the id may be another file's.
    if (value_is(parent, VALUE_MAP) && str_is_nocase(path_extension(buf_str(&lister->path)), "id") &&
        value_find_text(parent, "url").len)
        return;
    while (text.len) {
        const Post *file = site_item(lister->page->site, str_trim(str_cut(&text, ',')), "attachment");
        if (file && file->upload->url.len && !str_in(file->status, "private trash"))
            add_piece(lister, (Piece){CONTENT_UPLOAD, role, S(""), file->upload->url, parent, file, false});
    }
}

static bool is_declared_setting(const Lister *lister, Str key)
{
    return names_match(&lister->page->site->mapping->plugins.settings, key) ||
           (lister->settings && names_match(lister->settings, key));
}

static KeyRole role_of_member(const Value *map, size_t index, KeyRole outer)
{
    const Member *member = &map->members.items[index];
    // Among the values for each screen, `phone` is a map.
    if (str_is(member->key, "phone") && value_len(member->value))
        return ROLE_SETTING;
    const KeyRole role = key_role(outer, member->key);
    // A field of ACF, which an author filled in, is followed by the key of its definition.
    if (role == ROLE_UNKNOWN && str_starts(value_text(value_at(map, index + 1)), "field_"))
        return ROLE_TEXT;
    return role;
}

// Numbers, switches and empty values are most of all attributes, and need no look at their key's words.
static bool may_hold_content(const Value *value)
{
    return value && value->kind != VALUE_BOOL && (value->text.len || value->members.len);
}

// Some plugins keep JSON or percent-encoded text in a string. Each level of that needs more escapes than the last.
static const Value *unpacked(Arena *arena, const Value *value, KeyRole role)
{
    Str text = value_text(value);
    if (role == ROLE_STYLING || text.len < strlen("[{}]"))
        return value;
    if (str_has(text, "%20") && !str_has(text, " ") && !str_has(text, "/")) {
        text = utf8_repair(arena, percent_decode(arena, text));
        value = value_string(arena, text);
    }
    const Value *parsed = str_starts(text, "[{\"") || str_starts(text, "{\"") ? json_parse(arena, text).value : NULL;
    return parsed ? parsed : value;
}

// As deep as the value, which has its limit.
static void list_value(Lister *lister, const Value *parent, const Value *value, KeyRole role)
{
    enum { LONGEST_PATH = 200 };
    Arena *arena = lister->page->arena;
    value = unpacked(arena, value, role);
    if (value_len(value) == 0) {
        list_scalar(lister, parent, value_text(value), role);
        return;
    }
    Map switched_off = {0};
    if (value->kind == VALUE_MAP && !read_switches(arena, value, &switched_off))
        return;
    const size_t path_length = lister->path.len;
    for (size_t i = 0; i < value->members.len; i++) {
        const Member *member = &value->members.items[i];
        if (!may_hold_content(member->value))
            continue;
        KeyRole inner = role;
        if (value->kind == VALUE_MAP)
            inner = role_of_member(value, i, role);
        if (inner == ROLE_SETTING || is_declared_setting(lister, member->key) ||
            (switched_off.len && set_has(&switched_off, joined_words(arena, member->key))))
            continue;
        if (path_length)
            buf_char(&lister->path, '.');
        if (value->kind == VALUE_MAP)
            buf_add(&lister->path, utf8_truncate(member->key, LONGEST_PATH));
        else
            buf_int(&lister->path, (int64_t)i, 1);
        const bool was_in_hidden_map = lister->is_in_hidden_map;
        if (map_holds_hidden_content(arena, &lister->page->site->mapping->plugins.gates, member->key, member->value))
            lister->is_in_hidden_map = true;
        list_value(lister, value, member->value, inner);
        lister->is_in_hidden_map = was_in_hidden_map;
        lister->path.len = path_length;
    }
}

Pieces pieces_of(const Page *page, const Value *value, KeyRole role)
{
    Lister lister = {.page = page, .path = buf_new(page->arena)};
    list_value(&lister, NULL, value, role);
    return lister.pieces;
}

static Pieces list_attributes(const Page *page, Str name, const Value *attributes, const Rule *rule, Str details_for)
{
    Lister lister = {.page = page, .details_for = details_for, .path = buf_new(page->arena)};
    lister.lists_films = !rule || rule->has_wildcard;
    if (rule)
        lister.settings = &rule->settings;
    list_value(&lister, NULL, attributes, ROLE_UNKNOWN);
    const bool has_uploads = lister.uploads.len > 0;
    const Value *ids = value_member(attributes, S("ids"));
    if (ids && !has_uploads && !is_declared_setting(&lister, S("ids")) &&
        name_has_word(name, "gallery slideshow slider carousel images playlist")) {
        buf_text(&lister.path, "ids");
        list_value(&lister, attributes, ids, ROLE_PICTURE);
    }
    return lister.pieces;
}

Pieces pieces_of_attributes(const Page *page, Str name, const Value *attributes, const Rule *rule)
{
    return list_attributes(page, name, attributes, rule, S(""));
}

Pieces pieces_to_show(const Page *page, Str name, const Value *attributes)
{
    const Pieces pieces = list_attributes(page, name, attributes, NULL, name);
    for (size_t i = 0; i < pieces.len; i++)
        if (!pieces.items[i].is_detail && pieces.items[i].kind != CONTENT_LINK)
            return pieces;
    return pieces_of_attributes(page, name, attributes, NULL);
}
