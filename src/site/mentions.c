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

static bool in_id_list(char c)
{
    return is_digit(c) || is_one_of(c, ", \"'[");
}

static void find_in(Arena *arena, Str text, Strs *mentions)
{
    const Str files[] = {S("/uploads/"), S("/files/"), S(".files.wordpress.com/")};
    for (size_t i = 0; i < COUNT(files); i++) {
        for (size_t at = 0, end; (at = str_find(text, at, files[i])) != NOT_FOUND; at = end) {
            end = url_end(text, at, URL_PATH_IN_CODE);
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

bool hides_its_media(const Post *post)
{
    return post->fate != FATE_ATTACHMENT &&
           (!post->published || post->fate == FATE_UNSELECTED || str_is(post->type, "wp_block"));
}

void mentions_find(Arena *arena, const Item *item, Strs *mentions)
{
    find_in(arena, item->content, mentions);
    for (size_t i = 0; i < item->meta.len; i++) {
        const Meta *meta = &item->meta.items[i];
        find_in(arena, meta->value, mentions);
        // A field that is followed by the key of its definition may hold a file's id, or a list of them.
        for (Str rest = i > 0 && str_starts(meta->value, "field_") ? meta[-1].value : S(""); rest.len;) {
            const Str piece = str_cut(&rest, '"');
            if (str_all(piece, is_digit))
                PUSH(arena, mentions, piece);
        }
    }
    PUSH(arena, mentions, item_meta(item, "_thumbnail_id"));
}

void mentions_keep(Site *site, const Strs *mentions)
{
    for (size_t i = 0; i < mentions->len; i++)
        if (!set_has(&site->uploads.withheld_mentions, mentions->items[i]))
            set_add(&site->arena, &site->uploads.withheld_mentions, str_copy(&site->arena, mentions->items[i]));
}

bool attachment_is_withheld(const Site *site, const Post *attachment)
{
    const Post *parent = site_item(site, attachment->parent_id, NULL);
    const Str stem = stem_of(attachment->upload->path);
    Str folder = attachment->upload->path;
    if (str_take_prefix(&folder, "sites/"))
        str_cut(&folder, '/');
    const bool is_for_sale = str_in(str_cut(&folder, '/'), site->rules->private_upload_folders);
    return is_for_sale || (parent && hides_its_media(parent)) || !str_in(attachment->status, "inherit publish none") ||
           (attachment->id.len && set_has(&site->uploads.withheld_mentions, attachment->id)) ||
           (stem.len && set_has(&site->uploads.withheld_mentions, stem));
}
