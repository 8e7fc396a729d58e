#include "formats/comments.h"

#include "base/nesting.h"
#include "base/url.h"
#include "formats/emit.h"
#include "html/entities.h"
#include "mapping/setting.h"
#include "site/place.h"

Str comments_file(Arena *arena, const Site *site, const Post *post, const Item *item, Error *error)
{
    const Place place = {.site = site, .post = post, .item = item, .error = error};
    const Scope scope = place_scope(arena, &place);
    return place_file(arena, site, post, str_trim_chars(template_path(&site->mapping->comments_file, &scope), "/"));
}

Map commenters_emails(Arena *arena, const Item *item)
{
    Map emails = {0};
    for (size_t i = 0; i < item->comments.len; i++)
        set_add(arena, &emails, str_lower(arena, item->comments.items[i].email));
    return emails;
}

static bool in_address(char c)
{
    return is_name_char(c) || is_one_of(c, ".+");
}

Str without_emails(Arena *arena, const Map *emails, Str text)
{
    const Str spellings[] = {S("&#64;"), S("&#064;"), S("&#x40;"), S("&commat;")};
    for (size_t i = 0; i < COUNT(spellings); i++)
        text = str_replace(arena, text, spellings[i], S("@"));
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_find_char(text, at, '@')) != NOT_FOUND; at++) {
        size_t start = at;
        while (start > splice.copied && in_address(text.ptr[start - 1]))
            start--;
        const Str domain = str_trim_chars(str_slice(text, at, str_skip(text, at + 1, in_address)), ".-_+");
        if (set_has(emails, str_lower(arena, str_trim_chars(str_slice(text, start, at + domain.len), "._-"))))
            buf_text(splice_cut(&splice, at, at + domain.len), "@…");
    }
    return splice_finish(&splice);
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

Str comments_text(Arena *arena, Str file, ConvertedComments *comments, const Map *emails)
{
    SORT(comments, compare_comments);
    Thread thread = {0};
    for (size_t i = 0; i < comments->len; i++) {
        const Comment *comment = comments->items[i].comment;
        bool knows_offset;
        const Date date = date_from_pair(comment->date, comment->date_gmt, &knows_offset);
        const Str url = url_tidy(arena, entities_decode(arena, comment->url, ENTITIES_TERMINATED));
        Value *fields = value_map(arena);
        value_add(arena, fields, S("id"), value_id(arena, comment->id));
        value_add(arena, fields, S("type"),
                  str_is(comment->type, "comment") ? NULL : value_nonempty(arena, comment->type));
        value_add(arena, fields, S("author"),
                  value_string(arena, without_emails(arena, emails,
                                                     entities_decode(arena, comment->author, ENTITIES_TERMINATED))));
        value_add(arena, fields, S("url"),
                  url_is_web(url) && !str_has(url_split(url).authority, "@") &&
                          str_eq(url, without_emails(arena, emails, url))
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

// As deep as the value, which has its limit.
static void list_ids(Arena *arena, const Value *comments, Strs *ids)
{
    for (size_t i = 0; value_is(comments, VALUE_LIST) && i < value_len(comments); i++) {
        PUSH(arena, ids, value_find_text(value_at(comments, i), "id"));
        list_ids(arena, value_member(value_at(comments, i), S("replies")), ids);
    }
}

// JSON is YAML too.
static Strs ids_in(Str text, Error *error)
{
    Arena *arena = error->arena;
    Strs ids = {0};
    list_ids(arena, setting_value(arena, setting_parse(arena, S(""), text, error)), &ids);
    return ids;
}

bool comments_were_withdrawn(Arena *arena, Str file_text, Str new_text)
{
    Error error = {.arena = arena};
    const Strs in_file = ids_in(file_text, &error);
    const Strs shown = ids_in(new_text, &error);
    Map is_shown = {0};
    for (size_t i = 0; i < shown.len; i++)
        set_add(arena, &is_shown, shown.items[i]);
    for (size_t i = 0; i < in_file.len; i++)
        if (!set_has(&is_shown, in_file.items[i]))
            return true;
    return failed(&error);
}
