#include "output/comments.h"

#include "base/entities.h"
#include "base/url.h"
#include "output/emit.h"
#include "output/threads.h"
#include "site/place.h"

Str comments_file(Arena *arena, const Site *site, const Post *post, const Item *item, Error *error)
{
    const Place place = {.site = site, .post = post, .item = item, .error = error};
    const Scope scope = place_scope(arena, &place);
    return place_file(arena, site, post, str_trim_chars(template_path(&site->mapping->comments_file, &scope), "/"));
}

Str without_own_email(Arena *arena, const Comment *comment, Str text)
{
    const size_t at_sign = str_find_char(comment->email, 1, '@');
    if (at_sign == NOT_FOUND || !str_has(text, "@"))
        return text;
    const char *email = str_terminated(arena, comment->email);
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_find_nocase(text, at, email)) != NOT_FOUND; at += comment->email.len)
        buf_text(splice_cut(&splice, at + at_sign, at + comment->email.len), "@…");
    return splice_finish(&splice);
}

static Date date_of(const Comment *comment)
{
    enum { WIDEST_OFFSET = 15 * 3600 };
    Date local = date_parse(comment->date);
    const Date gmt = date_parse(comment->date_gmt);
    const int64_t offset = local.local - gmt.local;
    if (local.known && gmt.known && offset % 60 == 0 && offset >= -WIDEST_OFFSET && offset <= WIDEST_OFFSET)
        local.offset = (int32_t)offset;
    return local.known ? local : gmt;
}

static int compare_comments(const void *a, const void *b)
{
    const Comment *left = ((const ConvertedComment *)a)->comment;
    const Comment *right = ((const ConvertedComment *)b)->comment;
    int order = str_compare(left->date_gmt, right->date_gmt);
    order = order ? order : (left->id.len > right->id.len) - (left->id.len < right->id.len);
    order = order ? order : str_compare(left->id, right->id);
    return order ? order : str_compare(left->content, right->content);
}

Str comments_text(Arena *arena, Str file, ConvertedComments *comments)
{
    SORT(comments, compare_comments);
    Thread thread = {0};
    for (size_t i = 0; i < comments->len; i++) {
        const Comment *comment = comments->items[i].comment;
        const Date date = date_of(comment);
        const Str url = url_tidy(arena, entities_decode(arena, comment->url, ENTITIES_TERMINATED));
        Value *fields = value_map(arena);
        value_add(arena, fields, S("id"), value_id(arena, comment->id));
        value_add(arena, fields, S("type"),
                  str_is(comment->type, "comment") ? NULL : value_nonempty(arena, comment->type));
        value_add(arena, fields, S("author"),
                  value_string(arena, without_own_email(arena, comment,
                                                        entities_decode(arena, comment->author, ENTITIES_TERMINATED))));
        value_add(arena, fields, S("url"),
                  url_is_web(url) && !str_has(url_split(url).authority, "@") &&
                          str_eq(url, without_own_email(arena, comment, url))
                      ? value_string(arena, url)
                      : NULL);
        value_add(arena, fields, S("date"),
                  date.known ? value_string(arena, date_format(arena, date, DATE_ISO)) : NULL);
        value_add(arena, fields, S("content"), value_string(arena, str_trim_end(comments->items[i].markdown)));
        PUSH(arena, &thread, (Threaded){comment->id, str_is(comment->parent, "0") ? S("") : comment->parent, fields});
    }
    Buf out = buf_new(arena);
    emit(&out, thread_nest(arena, &thread, S("replies")), str_ends(file, ".json") ? FORMAT_JSON : FORMAT_YAML);
    return buf_str(&out);
}
