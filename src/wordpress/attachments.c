#include "wordpress/attachments.h"

#include "html/entities.h"
#include "wordpress/put.h"

bool attachment_is_public(const Post *attachment)
{
    return !str_in(attachment->status, "private trash restricted");
}

const Post *attachment_named(Page *page, Str id)
{
    const Post *post = site_item(page->site, id, "attachment");
    if (!post && id.len && !str_is(id, "0"))
        warn(page->warnings, WARN_MISSING_REFERENCE, NO_SUBJECT, "attachment %.*s%s is not in the export", SNIPPET(id));
    return post && attachment_is_public(post) ? post : NULL;
}

static void add_attachment(Page *page, Attachments *found, const Post *post, MediaKind kind)
{
    Item item;
    if (!attachment_is_public(post) || media_kind(page->arena, post->upload->url) != kind ||
        !page_pull(page, post, &item))
        return;
    const Str alt = markup_plain_text(page->arena, item_meta(&item, "_wp_attachment_image_alt"));
    PUSH(page->arena, found,
         (Attachment){post, post->upload->url, alt, item_title(page->arena, &item), str_trim(item.excerpt)});
}

// WordPress shows a visitor nothing that is attached to another post which they may not read.
static bool parent_is_hidden(Page *page, const MediaQuery *query)
{
    const Post *parent = query->ids.len ? NULL : site_item(page->site, query->parent, NULL);
    if (!parent || parent == page->post || parent->published)
        return false;
    warn(page->warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
         "a gallery or player of the files attached to post %.*s%s is left out, since that post is not public",
         SNIPPET(query->parent));
    page_omit(page, OMITTED_HIDDEN, page->node, page->node);
    return true;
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
    if (parent_is_hidden(page, query))
        return found;
    Map passed_over = {0};
    for (Str ids = str_replace(page->arena, query->ids, S(","), S(" ")), id; (id = str_next_word(&ids)).len;) {
        const Post *post = attachment_named(page, id);
        if (post && set_add(page->arena, &passed_over, id))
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

static void put_figure(HtmlBuf *out, Str url, Str alt, Str caption)
{
    put_tags(out, "<figure>");
    put_image(out, url, alt);
    put_element(out, "figcaption", html_of(caption));
    put_tags(out, "</figure>");
}

void put_gallery(Page *page, HtmlBuf *out, const MediaQuery *query)
{
    const Attachments images = find_attachments(page, query);
    for (size_t i = 0; i < images.len; i++)
        put_figure(out, images.items[i].url, images.items[i].alt, images.items[i].caption);
}

static Str first_text(Arena *arena, const Value *map, const char *keys)
{
    Str text = S("");
    for (Str rest = str_of(keys); rest.len && text.len == 0;)
        text = str_trim(value_text(value_member(map, str_next_word(&rest))));
    return entities_decode(arena, text, ENTITIES_TERMINATED);
}

// What the post itself says of a picture comes before what the library says.
static void put_picture(Page *page, HtmlBuf *out, Attachment picture, Str ids, Captions captions)
{
    Attachments found = {0};
    if (ids.len && (picture.url.len == 0 || site_item(page->site, ids, "attachment")))
        found = find_attachments(page, &(MediaQuery){.kind = KIND_IMAGE, .ids = ids});
    if (found.len == 0 && picture.url.len)
        PUSH(page->arena, &found, picture);
    for (size_t i = 0; i < found.len; i++) {
        const Str url = str_or(picture.url, found.items[i].url);
        const Str alt = str_or(picture.alt, found.items[i].alt);
        if (captions == WITH_CAPTIONS)
            put_figure(out, url, alt, str_or(picture.caption, found.items[i].caption));
        else if (found.len > 1)
            put_figure(out, url, alt, S(""));
        else
            put_image(out, url, alt);
    }
}

static bool in_id_list(char c)
{
    return is_digit(c) || c == ',' || is_space(c);
}

static void put_one_value(Page *page, HtmlBuf *out, const Value *value, Captions captions)
{
    Arena *arena = page->arena;
    const Str text = entities_decode(arena, str_trim(value_text(value)), ENTITIES_TERMINATED);
    if (value_is(value, VALUE_MAP)) {
        const Attachment picture = {.url = first_text(arena, value, "url src source_url"),
                                    .alt = first_text(arena, value, "alt"),
                                    .caption = value_find_text(value, "caption")};
        put_picture(page, out, picture, first_text(arena, value, "id ID"), captions);
    } else if (str_all(text, in_id_list)) {
        put_picture(page, out, (Attachment){0}, text, captions);
    } else if (str_has(text, "/")) {
        put_picture(page, out, (Attachment){.url = text}, S(""), captions);
    }
}

void put_pictures(Page *page, HtmlBuf *out, const Value *pictures, Captions captions)
{
    if (!value_is(pictures, VALUE_LIST)) {
        put_one_value(page, out, pictures, captions);
        return;
    }
    for (size_t i = 0; i < value_len(pictures); i++) {
        const HtmlPosition start = html_buf_end(out);
        put_one_value(page, out, value_at(pictures, i), captions);
        if (captions == WITHOUT_CAPTIONS && out->text.len > start.at)
            put_tags(out, "<div></div>"); // Each stands in a paragraph of its own.
    }
}
