#include "wordpress/body_fields.h"

#include "source/php.h"
#include "wordpress/put_pieces.h"

static const Value *field_at_path(const Page *page, Str path)
{
    for (size_t i = 0; i < page->item->meta.len; i++) {
        const Meta *meta = &page->item->meta.items[i];
        if (str_eq(path, meta->key))
            return meta_decode(page->arena, meta->value).value;
        if (str_has_prefix(path, meta->key) && str_at(path, meta->key.len) == '.')
            return value_find(meta_decode(page->arena, meta->value).value, str_from(path, meta->key.len + 1));
    }
    return NULL;
}

static bool ends_behind_paywall(const Page *page)
{
    for (size_t i = 0; i < page->omissions.len; i++)
        if (page->omissions.items[i].kind == OMITTED_HIDDEN && !page->omissions.items[i].last)
            return true;
    return false;
}

Html with_body_fields(Page *page, Html body)
{
    const Strs *paths = &page->site->mapping->body.fields;
    if (paths->len == 0 || ends_behind_paywall(page))
        return body;
    HtmlBuf out = html_buf_new(page->arena);
    html_add(&out, body);
    for (size_t i = 0; i < paths->len; i++) {
        const Value *value = field_at_path(page, paths->items[i]);
        Pieces pieces = pieces_of(page, value, field_role(paths->items[i]));
        // A text that the mapping names is wanted, whatever it looks like.
        const bool is_upload = pieces.len && pieces.items[0].kind == CONTENT_UPLOAD;
        if (value_text(value).len && !is_upload) {
            pieces.len = 0;
            PUSH(page->arena, &pieces, (Piece){.kind = CONTENT_PROSE, .role = ROLE_TEXT, .text = value->text});
        }
        put_pieces(page, &out, &pieces);
    }
    return html_buf_view(&out);
}
