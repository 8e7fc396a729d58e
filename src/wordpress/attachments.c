#include "wordpress/attachments.h"

#include "html/markup.h"
#include "wordpress/put.h"

static void add_attachment(Page *page, Attachments *found, const Post *post, MediaKind kind)
{
    Item item;
    if (str_in(post->status, "private restricted trash") || media_kind(page->arena, post->upload->url) != kind ||
        !page_pull(page, post, &item))
        return;
    const Str alt = markup_plain_text(page->arena, item_meta(&item, "_wp_attachment_image_alt"));
    PUSH(page->arena, found,
         (Attachment){post, post->upload->url, alt, item_title(page->arena, &item), str_trim(item.excerpt)});
}

static int by_id(const void *a, const void *b)
{
    const int64_t left = str_int_or(((const Attachment *)a)->post->id, 0);
    const int64_t right = str_int_or(((const Attachment *)b)->post->id, 0);
    return (left > right) - (left < right);
}

static int by_menu_order(const void *a, const void *b)
{
    const int32_t left = ((const Attachment *)a)->post->order;
    const int32_t right = ((const Attachment *)b)->post->order;
    return left != right ? (left > right) - (left < right) : by_id(a, b);
}

static int by_date(const void *a, const void *b)
{
    const int64_t left = ((const Attachment *)a)->post->date.local;
    const int64_t right = ((const Attachment *)b)->post->date.local;
    return left != right ? (left > right) - (left < right) : by_id(a, b);
}

static int by_title(const void *a, const void *b)
{
    const Str left = ((const Attachment *)a)->title;
    const Str right = ((const Attachment *)b)->title;
    for (size_t at = 0; at < left.len || at < right.len; at++) {
        const int order = (unsigned char)to_lower(str_at(left, at)) - (unsigned char)to_lower(str_at(right, at));
        if (order)
            return order;
    }
    return by_id(a, b);
}

static void sort(Attachments *found, const MediaQuery *query)
{
    Str keys = query->order_by;
    const Str key = str_next_word(&keys);
    if (query->ids.len && (key.len == 0 || str_in(key, "post__in rand")))
        return;
    SORT(found, str_in(key, "title post_title") ? by_title
                : str_in(key, "date post_date") ? by_date
                : str_in(key, "ID id")          ? by_id
                                                : by_menu_order);
    for (size_t i = 0; query->descending && i < found->len / 2; i++) {
        const Attachment first = found->items[i];
        found->items[i] = found->items[found->len - 1 - i];
        found->items[found->len - 1 - i] = first;
    }
}

Attachments find_attachments(Page *page, const MediaQuery *query)
{
    Attachments found = {0};
    Map passed_over = {0};
    for (Str ids = str_replace(page->arena, query->ids, S(","), S(" ")), id; (id = str_next_word(&ids)).len;) {
        const Post *post = site_item(page->site, id, "attachment");
        if (!post)
            warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "attachment %.*s%s is not in the export",
                 SNIPPET(id));
        else if (set_add(page->arena, &passed_over, id))
            add_attachment(page, &found, post, query->kind);
    }
    for (Str ids = query->exclude; ids.len;)
        set_add(page->arena, &passed_over, str_trim(str_cut(&ids, ',')));
    const Posts *attached = query->ids.len ? NULL : hash_index_get(&page->site->posts.children, query->parent);
    for (size_t i = 0; attached && i < attached->len && !failed(page->error); i++)
        if (!set_has(&passed_over, attached->items[i]->id))
            add_attachment(page, &found, attached->items[i], query->kind);
    if (found.len == 0 && query->ids.len == 0)
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT,
             "a gallery or player shows the files attached to post %.*s%s, and the export has none",
             SNIPPET(query->parent));
    sort(&found, query);
    return found;
}

void put_gallery(Page *page, HtmlBuf *out, const MediaQuery *query, Str link)
{
    const Attachments images = find_attachments(page, query);
    for (size_t i = 0; i < images.len; i++) {
        put_tags(out, "<figure>");
        put_image(out, images.items[i].url, images.items[i].alt, link);
        put_element(out, "figcaption", html_of(images.items[i].caption));
        put_tags(out, "</figure>");
    }
}
