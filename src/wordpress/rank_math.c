// Rank Math draws its FAQ and how-to from their attributes. The stored HTML lacks the description and the pictures.
#include "wordpress/attachments.h"
#include "wordpress/handlers.h"

static void put_picture_of(const Use *use, const Value *entry)
{
    const Value *picture = value_find(entry, S("imageUrl"));
    if (!value_is_true(picture))
        picture = value_find(entry, S("imageID"));
    if (!value_is_true(picture))
        return;
    put_tags(use->out, "<p>");
    put_pictures(use->page, use->out, picture, WITHOUT_CAPTIONS);
    put_tags(use->out, "</p>");
}

static void put_duration(const Use *use)
{
    static const char *const UNITS[] = {"days", "hours", "minutes"};
    if (!value_is_true(value_find(use->attributes, S("hasDuration"))))
        return;
    Buf time = buf_new(use->page->arena);
    for (size_t i = 0; i < COUNT(UNITS); i++) {
        const Str count = value_find_text(use->attributes, UNITS[i]);
        if (count.len == 0 || !str_all(count, is_digit) || str_is(count, "0"))
            continue;
        buf_format(&time, " %.*s %s", STR_ARG(count), UNITS[i]);
        if (str_is(count, "1"))
            time.len--;
    }
    if (time.len == 0)
        return;
    put_tags(use->out, "<p>");
    put_element(use->out, "strong", use_stored(use, str_or(use_html(use, "timeLabel"), S("Total Time:"))));
    buf_add(&use->out->text, buf_str(&time));
    put_tags(use->out, "</p>");
}

static const char *title_tag(const Use *use)
{
    const Str tag = use_html(use, "titleWrapper");
    if (str_in(tag, "h2 h4 h5 h6 p div"))
        return str_terminated(use->page->arena, tag);
    return "h3";
}

static void put_entries(const Use *use, const Value *entries)
{
    if (value_len(entries) == 0)
        html_add(use->out, use->content);
    bool hides_some = false;
    for (size_t i = 0; i < value_len(entries); i++) {
        const Value *entry = value_at(entries, i);
        if (!value_is_true(value_find(entry, S("visible")))) {
            hides_some = true;
            continue;
        }
        put_element(use->out, title_tag(use), use_stored(use, value_find_text(entry, "title")));
        put_picture_of(use, entry);
        put_element(use->out, "div", use_stored(use, value_find_text(entry, "content")));
    }
    if (hides_some)
        warn_with(use->page->warnings, use_warning(use, WARN_HIDDEN_FROM_VISITORS),
                  "%.*s has entries that were hidden from visitors, and they are left out", STR_ARG(use_label(use)));
}

void block_rank_math_faq(const Use *use)
{
    put_entries(use, value_find(use->attributes, S("questions")));
}

void block_rank_math_howto(const Use *use)
{
    put_picture_of(use, use->attributes);
    put_element(use->out, "div", use_stored(use, use_html(use, "description")));
    put_duration(use);
    put_entries(use, value_find(use->attributes, S("steps")));
}
