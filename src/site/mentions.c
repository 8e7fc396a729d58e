#include "site/mentions.h"

#include "base/path.h"
#include "base/url.h"

// A file's name, less what differs between its sizes.
static Str stem_of(Str path)
{
    Str stem = path_without_extension(path_name(path));
    const size_t dash = str_find_last(stem, '-');
    Str size = dash == NOT_FOUND ? S("") : str_from(stem, dash + 1);
    const bool is_size = str_is(size, "scaled") || (str_all(str_cut(&size, 'x'), is_digit) && str_all(size, is_digit));
    return is_size ? str_slice(stem, 0, dash) : stem;
}

static bool in_url(char c)
{
    return !is_space(c) && !is_one_of(c, "\"'<>?#])");
}

static bool in_id_list(char c)
{
    return is_digit(c) || is_one_of(c, ", \"'[");
}

static void find_in(Arena *arena, Str text, Strs *mentions)
{
    const Str files[] = {S("/uploads/"), S("/files/"), S(".files.wordpress.com/")};
    for (size_t i = 0; i < COUNT(files); i++) {
        for (size_t at = 0, end; (at = str_find(text, at, files[i])) != NOT_FOUND; at = end) {
            end = str_skip(text, at, in_url);
            PUSH(arena, mentions, stem_of(percent_decode(arena, str_slice(text, at, end))));
        }
    }
    const Str ids[] = {S("wp-image-"), S("ids="), S("include="), S("image="), S("\"id\":"), S("\"ids\":")};
    for (size_t i = 0; i < COUNT(ids); i++) {
        for (size_t at = 0; (at = str_find(text, at, ids[i])) != NOT_FOUND;) {
            const size_t start = at + ids[i].len;
            at = str_skip(text, start, in_id_list);
            for (Str list = str_slice(text, start, at); list.len;)
                PUSH(arena, mentions, str_trim_chars(str_cut(&list, ','), " \"'["));
        }
    }
}

void mentions_find(Arena *arena, const Item *item, Strs *mentions)
{
    find_in(arena, item->content, mentions);
    for (size_t i = 0; i < item->meta.len; i++)
        find_in(arena, item->meta.items[i].value, mentions);
    PUSH(arena, mentions, item_meta(item, "_thumbnail_id"));
}

bool attachment_is_withheld(const Site *site, const Post *attachment)
{
    const Post *parent = site_item(site, attachment->parent_id, NULL);
    const Str stem = stem_of(attachment->upload->path);
    return (parent && !parent->published && parent->fate != FATE_ATTACHMENT) ||
           !str_in(attachment->status, "inherit publish none") ||
           (attachment->id.len && set_has(&site->withheld_mentions, attachment->id)) ||
           (stem.len && set_has(&site->withheld_mentions, stem));
}
