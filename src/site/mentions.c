#include "site/mentions.h"

#include "base/json.h"
#include "base/media_kind.h"
#include "base/path.h"
#include "base/url.h"
#include "html/entities.h"
#include "site/uploads.h"
#include "source/php.h"

enum { LONGEST_NAME = 255, DOTS_IN_A_NAME = 12, LONGEST_ID = 12, LONGEST_KEY = 64 };

// A number under a key that ends in one of these is a measure. Under any other key it may be an id.
static const char MEASURES[] = "width height size columns count views level order version top right bottom left ratio "
                               "opacity radius duration speed price _edit_last";

typedef struct {
    Arena *arena;
    Strs *mentions;
} Finder;

static bool is_variant(Str suffix)
{
    enum { DIGITS_OF_AN_EDIT = 13 };
    if (str_in(suffix, "scaled rotated"))
        return true;
    if (str_take_prefix(&suffix, "e"))
        return suffix.len == DIGITS_OF_AN_EDIT && str_all(suffix, is_digit);
    return is_picture_size(suffix);
}

static Str without_variants(Str stem)
{
    for (size_t dash; (dash = str_find_last(stem, '-')) != NOT_FOUND && is_variant(str_from(stem, dash + 1));)
        stem = str_slice(stem, 0, dash);
    return stem;
}

// The `2020/05` that the folder ends in; else empty.
static Str month_of(Str folder)
{
    const Str month = str_from(folder, folder.len - strlen("2020/05"));
    if (str_all(str_slice(month, 0, 4), is_digit) && str_at(month, 4) == '/' && str_all(str_from(month, 5), is_digit))
        return month;
    return S("");
}

// The slash keeps a file that is named by a number apart from an id.
static Str file_mention(Arena *arena, Str folder, Str stem)
{
    const Str name = unicode_fold(arena, utf8_repair(arena, without_variants(stem)));
    return str_format(arena, "%.*s/%.*s", STR_ARG(month_of(folder)), STR_ARG(name));
}

// A name may hold brackets, apostrophes or spaces, so nothing tells where its URL ends. Instead, each dot after a slash
// is taken for the start of an extension.
static void find_files(const Finder *finder, Str text)
{
    for (size_t slash = 0; (slash = str_find_char(text, slash, '/')) != NOT_FOUND; slash++) {
        Str name = str_slice(text, slash + 1, slash + 1 + LONGEST_NAME);
        name = str_slice(name, 0, str_find_any(name, 0, "/\"<>\n"));
        size_t dot = str_find_char(name, 1, '.');
        for (size_t dots = 0; dots < DOTS_IN_A_NAME && dot != NOT_FOUND; dots++) {
            if (is_alnum(str_at(name, dot + 1)))
                PUSH(finder->arena, finder->mentions,
                     file_mention(finder->arena, str_slice(text, 0, slash), str_slice(name, 0, dot)));
            dot = str_find_char(name, dot + 1, '.');
        }
    }
}

static bool names_a_measure(Str key)
{
    for (Str rest = str_of(MEASURES), word; (word = str_next_word(&rest)).len;)
        if (str_eq_nocase(str_from(key, key.len - word.len), word))
            return true;
    return false;
}

static bool is_in_id_list(char c)
{
    return is_digit(c) || is_one_of(c, ", \"'[|");
}

static void add_ids(const Finder *finder, Str key, Str list)
{
    for (size_t at = 0; at < list.len; at++) {
        const size_t start = at;
        at = str_skip(list, at, is_digit);
        if (at > start && at - start <= LONGEST_ID && !names_a_measure(key))
            PUSH(finder->arena, finder->mentions, str_slice(list, start, at));
    }
}

static Str key_before(Str text, size_t end)
{
    size_t start = end;
    while (start > 0 && end - start < LONGEST_KEY && is_name_char(text.ptr[start - 1]))
        start--;
    return str_slice(text, start, end);
}

// It reads `key=1`, `key="1,2"` and `"key":[1,2]` without a parser, since damaged data hides its files too.
static void find_ids(const Finder *finder, Str text)
{
    for (size_t at = 0; (at = str_find_any(text, at, ":=")) != NOT_FOUND; at++) {
        Str key = S("");
        if (text.ptr[at] == '=')
            key = key_before(text, at);
        else if (str_at(text, at - 1) == '"')
            key = key_before(text, at - 1);
        if (key.len)
            add_ids(finder, key, str_slice(text, at + 1, str_skip(text, at + 1, is_in_id_list)));
    }
    for (size_t at = 0; (at = str_find(text, at, S("wp-image-"))) != NOT_FOUND;) {
        at += strlen("wp-image-");
        add_ids(finder, S(""), str_slice(text, at, str_skip(text, at, is_digit)));
    }
}

// JSON may stand inside JSON, so any number of backslashes counts as one.
static Str without_json_escapes(Arena *arena, Str text)
{
    const size_t escape_length = strlen("\\u0000");
    while (str_has(text, "\\\\"))
        text = str_replace(arena, text, S("\\\\"), S("\\"));
    Splice splice = splice_new(arena, text);
    for (size_t at = 0, end; (at = str_find_char(text, at, '\\')) != NOT_FOUND; at = end) {
        end = at;
        while (str_starts(str_from(text, end), "\\u") && end + escape_length <= text.len)
            end += escape_length;
        if (end == at) {
            end++;
            splice_cut(&splice, at, end);
            continue;
        }
        const Str list = str_format(arena, "[\"%.*s\"]", STR_ARG(str_slice(text, at, end)));
        buf_add(splice_cut(&splice, at, end), value_find_text(json_parse(arena, list).value, "0"));
    }
    return splice_finish(&splice);
}

static void find_in_text(const Finder *finder, Str text)
{
    Arena *arena = finder->arena;
    text = percent_decode(arena, entities_decode(arena, without_json_escapes(arena, text), ENTITIES_TERMINATED));
    find_files(finder, text);
    find_ids(finder, text);
}

// The parsers limit a value's depth.
static void find_in_value(const Finder *finder, Str key, const Value *value)
{
    if (str_all(value_text(value), is_in_id_list))
        add_ids(finder, key, value_text(value));
    else
        find_in_text(finder, value_text(value));
    for (size_t i = 0; i < value_len(value); i++)
        find_in_value(finder, str_or(value->members.items[i].key, key), value_at(value, i));
}

void mentions_find(Arena *arena, const Item *item, Strs *mentions)
{
    const Finder finder = {arena, mentions};
    find_in_text(&finder, item->content);
    find_in_text(&finder, item->excerpt);
    for (size_t i = 0; i < item->comments.len; i++)
        find_in_text(&finder, item->comments.items[i].content);
    for (size_t i = 0; i < item->meta.len; i++) {
        const Meta *meta = &item->meta.items[i];
        const Parsed parsed = meta_decode(arena, meta->value);
        if (parsed.status == PARSE_OK)
            find_in_value(&finder, meta->key, parsed.value);
        else
            find_in_text(&finder, meta->value);
    }
}

void mentions_keep(Site *site, const Strs *mentions)
{
    for (size_t i = 0; i < mentions->len; i++)
        if (!set_has(&site->uploads.withheld_mentions, mentions->items[i]))
            set_add(&site->arena, &site->uploads.withheld_mentions, str_copy(&site->arena, mentions->items[i]));
}

bool hides_its_media(const Site *site, const Post *post)
{
    if (post->fate == FATE_ATTACHMENT)
        return false;
    // A pattern or a table shows only where a post draws on it, whereas a template shows by itself.
    const bool is_drawn_on = post->fate == FATE_OTHER_TYPE && item_type_named(&site->mapping->plugins, post->type) &&
                             !str_starts(post->type, "wp_template");
    return !post->published || post->fate == FATE_UNSELECTED || is_drawn_on;
}

// The items whose mentions are still to be found.
typedef struct {
    Arena arena;
    VEC(const Post *) posts;
    Map keys; // of every item that was ever among them
} Pending;

static void add_pending(Pending *pending, const Post *post)
{
    if (post->span.length && set_add(&pending->arena, &pending->keys, post->key))
        PUSH(&pending->arena, &pending->posts, post);
}

static void keep_mentions_of(Site *site, Arena *scratch, Pending *pending, const Item *item)
{
    Strs mentions = {0};
    mentions_find(scratch, item, &mentions);
    const Posts *attached = hash_index_get(&site->posts.children, item->id);
    for (size_t i = 0; attached && i < attached->len; i++)
        PUSH(scratch, &mentions, attached->items[i]->id);
    mentions_keep(site, &mentions);
    for (size_t i = 0; i < mentions.len; i++) {
        const Post *named = site_item(site, mentions.items[i], NULL);
        if (named && named->fate == FATE_OTHER_TYPE)
            add_pending(pending, named);
    }
}

bool mentions_finish(Site *site, const Post *const *gated_posts, size_t gated_count, Error *error)
{
    Pending pending = {0};
    for (size_t i = 0; i < gated_count; i++)
        add_pending(&pending, gated_posts[i]);
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        const bool is_named = post->fate == FATE_OTHER_TYPE && set_has(&site->uploads.withheld_mentions, post->id);
        if (is_named || hides_its_media(site, post))
            add_pending(&pending, post);
    }
    Arena scratch = {0};
    Item item;
    for (size_t i = 0;
         i < pending.posts.len && site_read_all_languages(site, &scratch, pending.posts.items[i], &item, error); i++) {
        keep_mentions_of(site, &scratch, &pending, &item);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    arena_free(&pending.arena);
    return !failed(error);
}

// A copy on a CDN may be named without its month.
static bool file_is_mentioned(const Site *site, Arena *scratch, Str path)
{
    const Map *mentions = &site->uploads.withheld_mentions;
    const Str stem = path_without_extension(path_name(path));
    return set_has(mentions, file_mention(scratch, path_folder(path), stem)) ||
           set_has(mentions, file_mention(scratch, S(""), stem));
}

bool attachment_page_is_public(const Site *site, const Post *attachment)
{
    Str folder = attachment->upload->path;
    if (str_take_prefix(&folder, "sites/"))
        str_cut(&folder, '/');
    const bool is_for_sale = names_match(&site->mapping->plugins.private_folders, str_cut(&folder, '/'));
    const Post *parent = site_item(site, attachment->parent_id, NULL);
    const bool has_hidden_parent = parent && parent->fate != FATE_ATTACHMENT && !parent->published;
    return !is_for_sale && !has_hidden_parent && str_in(attachment->status, "inherit publish none");
}

bool attachment_is_withheld(const Site *site, Arena *scratch, const Post *attachment)
{
    const Post *parent = site_item(site, attachment->parent_id, NULL);
    const Str path = str_or(attachment->upload->path, percent_decode(scratch, url_split(attachment->upload->url).path));
    return !attachment_page_is_public(site, attachment) || (parent && hides_its_media(site, parent)) ||
           set_has(&site->uploads.withheld_mentions, attachment->id) || file_is_mentioned(site, scratch, path);
}

bool file_is_withheld(const Site *site, Arena *scratch, Str path)
{
    const Post *attachment = upload_attachment(site, scratch, path);
    return file_is_mentioned(site, scratch, path) || (attachment && attachment_is_withheld(site, scratch, attachment));
}
