#include "source/rest_records.h"

static Str text_of(Arena *arena, const Value *record, const char *path)
{
    return str_copy(arena, value_find_text(record, path));
}

static Str date_of(Arena *arena, const Value *record, const char *path)
{
    const Date date = date_parse(value_find_text(record, path));
    return date.known ? date_format(arena, date, S("%F %T")) : S("");
}

static void add_meta(Arena *arena, Item *item, Str key, const Value *value)
{
    if (value_is_true(value))
        PUSH(arena, &item->meta, (Meta){key, str_copy(arena, value_text(value))});
}

Item item_of_post(Arena *arena, const Value *record, Str type)
{
    Item item = {
        .id = text_of(arena, record, "id"),
        .guid = text_of(arena, record, "guid.rendered"),
        .link = text_of(arena, record, "link"),
        .title = text_of(arena, record, "title.rendered"),
        .title_is_html = true,
        .slug = text_of(arena, record, "slug"),
        .parent = str_or(text_of(arena, record, "parent"), S("0")),
        .order = str_or(text_of(arena, record, "menu_order"), S("0")),
        .date = date_of(arena, record, "date"),
        .date_gmt = date_of(arena, record, "date_gmt"),
        .modified = date_of(arena, record, "modified"),
        .modified_gmt = date_of(arena, record, "modified_gmt"),
        .type = type,
        .status = S("publish"),
        .sticky = value_is_true(value_member(record, S("sticky"))) ? S("1") : S("0"),
        .has_password = value_is_true(value_find(record, S("content.protected"))),
    };
    if (!item.has_password) {
        item.content = text_of(arena, record, "content.rendered");
        item.excerpt = text_of(arena, record, "excerpt.rendered");
    }
    add_meta(arena, &item, S("_thumbnail_id"), value_member(record, S("featured_media")));
    const Str format = text_of(arena, record, "format");
    if (format.len && !str_is(format, "standard"))
        PUSH(arena, &item.terms, (ItemTerm){S("post_format"), str_concat(arena, S("post-format-"), format), format});
    return item;
}

Item item_outline(Arena *arena, const Item *item)
{
    return (Item){.id = str_copy(arena, item->id),
                  .guid = str_copy(arena, item->guid),
                  .link = str_copy(arena, item->link),
                  .title = str_copy(arena, item->title),
                  .slug = str_copy(arena, item->slug),
                  .parent = str_copy(arena, item->parent),
                  .date = str_copy(arena, item->date),
                  .date_gmt = str_copy(arena, item->date_gmt),
                  .modified = str_copy(arena, item->modified),
                  .modified_gmt = str_copy(arena, item->modified_gmt),
                  .type = str_copy(arena, item->type),
                  .status = str_copy(arena, item->status)};
}

Item item_of_media(Arena *arena, const Value *record)
{
    Item item = item_of_post(arena, record, S("attachment"));
    item.status = S("inherit");
    item.parent = str_or(text_of(arena, record, "post"), S("0"));
    item.excerpt = text_of(arena, record, "caption.rendered");
    item.attachment_url = text_of(arena, record, "source_url");
    add_meta(arena, &item, S("_wp_attached_file"), value_find(record, S("media_details.file")));
    add_meta(arena, &item, S("_wp_attachment_image_alt"), value_member(record, S("alt_text")));
    return item;
}

AuthorRecord author_of_user(Arena *arena, const Value *record)
{
    return (AuthorRecord){.id = text_of(arena, record, "id"),
                          .login = text_of(arena, record, "slug"),
                          .name = text_of(arena, record, "name")};
}

TermRecord term_of_record(Arena *arena, const Value *record, Str taxonomy)
{
    return (TermRecord){.id = text_of(arena, record, "id"),
                        .taxonomy = taxonomy,
                        .slug = text_of(arena, record, "slug"),
                        .parent = text_of(arena, record, "parent"),
                        .name = text_of(arena, record, "name"),
                        .description = text_of(arena, record, "description")};
}

Comment comment_of_record(Arena *arena, const Value *record)
{
    const Str status = value_find_text(record, "status");
    return (Comment){.id = text_of(arena, record, "id"),
                     .author = text_of(arena, record, "author_name"),
                     .url = text_of(arena, record, "author_url"),
                     .date = date_of(arena, record, "date"),
                     .date_gmt = date_of(arena, record, "date_gmt"),
                     .content = text_of(arena, record, "content.rendered"),
                     .approved = status.len == 0 || str_is(status, "approved") ? S("1") : S("0"),
                     .type = text_of(arena, record, "type"),
                     .parent = text_of(arena, record, "parent"),
                     .user_id = text_of(arena, record, "author")};
}
