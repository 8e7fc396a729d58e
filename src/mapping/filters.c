#include "mapping/filters.h"

#include "base/url.h"
#include "html/markup.h"

static Str text_of(const Scope *scope, const Value *value)
{
    Buf text = buf_new(scope->arena);
    buf_value(&text, value);
    return buf_str(&text);
}

static const Value *as_date(const Scope *scope, const Value *value, Str format)
{
    const Date date = value->kind == VALUE_DATE ? value->date : date_parse(value->text);
    return date.known ? value_string(scope->arena, date_format(scope->arena, date, str_or(format, DATE_ISO))) : NULL;
}

static const Value *as_slug(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, slugify(scope->arena, text_of(scope, value)));
}

// The form in which Hugo puts a term's name into a URL.
static const Value *urlized(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    const Str text = unicode_lower(scope->arena, text_of(scope, value));
    Buf out = buf_new(scope->arena);
    bool gap = false;
    for (size_t at = 0; at < text.len;) {
        const Rune rune = utf8_next(text, &at);
        if (rune_is_alnum(rune) || (rune < 0x80 && is_one_of((char)rune, "-._#+~@/"))) {
            buf_repeat(&out, '-', gap && out.len && rune != '-' && out.data[out.len - 1] != '-');
            buf_rune(&out, rune);
            gap = false;
        }
        gap = gap || rune_is_space(rune);
    }
    Buf path = buf_new(scope->arena);
    for (Str rest = buf_str(&out); rest.len;) {
        const Str segment = str_cut(&rest, '/');
        if (str_trim_chars(segment, ".").len)
            buf_format(&path, "%s%.*s", path.len ? "/" : "", STR_ARG(segment));
    }
    return value_string(scope->arena, buf_str(&path));
}

static const Value *without_final_slash(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    Str text = text_of(scope, value);
    str_take_suffix(&text, "/");
    return value_string(scope->arena, text);
}

static const Value *in_lower_case(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, unicode_lower(scope->arena, text_of(scope, value)));
}

static const Value *as_plain_text(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, markup_plain_text(scope->arena, text_of(scope, value)));
}

static const Value *url_encoded(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    Buf out = buf_new(scope->arena);
    buf_percent_encoded(&out, text_of(scope, value), is_name_char);
    return value_string(scope->arena, buf_str(&out));
}

static const Value *as_string(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, text_of(scope, value));
}

static const Value *as_number(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    int64_t number;
    const Str text = str_trim(value->text);
    return str_to_int(text, &number) ? value_int(scope->arena, number) : value_number(scope->arena, text);
}

static const Value *as_bool(const Scope *scope, const Value *value, Str argument)
{
    (void)scope;
    (void)argument;
    return value_bool(value_is_true(value) && !str_in(value->text, "no off"));
}

static const Value *as_list(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    if (value_is(value, VALUE_LIST))
        return value;
    Value *list = value_list(scope->arena);
    value_append(scope->arena, list, value_is_empty(value) ? NULL : value);
    return list;
}

static const Value *attachment_url(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return scope->attachment ? scope->attachment(scope, value->text) : NULL;
}

static const Value *or_default(const Scope *scope, const Value *value, Str argument)
{
    return value_is_empty(value) ? value_string(scope->arena, argument) : value;
}

static const Value *unless_empty(const Scope *scope, const Value *value, Str argument)
{
    (void)scope;
    (void)argument;
    return value_is_empty(value) || value == value_bool(false) ? NULL : value;
}

static const Value *first_item(const Scope *scope, const Value *value, Str argument)
{
    (void)scope;
    (void)argument;
    return value_is(value, VALUE_LIST) ? value_at(value, 0) : value;
}

static const Value *joined(const Scope *scope, const Value *value, Str separator)
{
    if (!value_is(value, VALUE_LIST))
        return value;
    Buf out = buf_new(scope->arena);
    for (size_t i = 0; i < value_len(value); i++) {
        buf_add(&out, i ? separator : S(""));
        buf_value(&out, value_at(value, i));
    }
    return value_string(scope->arena, buf_str(&out));
}

static const FilterKind FILTERS[] = {
    {"date", ARGUMENT_DATE_FORMAT, true, as_date},
    {"iso", ARGUMENT_NONE, true, as_date},
    {"slug", ARGUMENT_NONE, true, as_slug},
    {"urlize", ARGUMENT_NONE, true, urlized},
    {"bare", ARGUMENT_NONE, true, without_final_slash},
    {"lower", ARGUMENT_NONE, true, in_lower_case},
    {"text", ARGUMENT_NONE, true, as_plain_text},
    {"urlencode", ARGUMENT_NONE, true, url_encoded},
    {"string", ARGUMENT_NONE, true, as_string},
    {"number", ARGUMENT_NONE, true, as_number},
    {"attachment", ARGUMENT_NONE, true, attachment_url},
    {"bool", ARGUMENT_NONE, false, as_bool},
    {"list", ARGUMENT_NONE, false, as_list},
    {"default", ARGUMENT_TEXT, false, or_default},
    {"optional", ARGUMENT_NONE, false, unless_empty},
    {"first", ARGUMENT_NONE, false, first_item},
    {"join", ARGUMENT_TEXT, false, joined},
};

const FilterKind *filter_named(Str name)
{
    for (size_t i = 0; i < COUNT(FILTERS); i++)
        if (str_is(name, FILTERS[i].name))
            return &FILTERS[i];
    return NULL;
}

const char *filter_names(Arena *arena)
{
    Buf names = buf_new(arena);
    for (size_t i = 0; i < COUNT(FILTERS); i++)
        buf_format(&names, "%s ", FILTERS[i].name);
    return str_terminated(arena, buf_str(&names));
}

const Value *filter_apply(const Filter *filter, const Scope *scope, const Value *value)
{
    if (filter->kind->each && !value)
        return NULL;
    if (!filter->kind->each || value->kind != VALUE_LIST)
        return filter->kind->apply(scope, value, filter->argument);
    Value *list = value_list(scope->arena);
    for (size_t i = 0; i < value_len(value); i++)
        value_append(scope->arena, list, filter_apply(filter, scope, value_at(value, i)));
    return list;
}
