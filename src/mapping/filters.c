#include "mapping/filters.h"

#include "base/url.h"
#include "html/markup.h"
#include "mapping/term_urls.h"

static const Value *as_date(const Scope *scope, const Value *value, Str format)
{
    const Date date = value->kind == VALUE_DATE ? value->date : date_parse(value->text);
    return date.known ? value_string(scope->arena, date_format(scope->arena, date, str_or(format, DATE_ISO))) : NULL;
}

static const Value *as_slug(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, slugify(scope->arena, value_as_text(scope->arena, value)));
}

// The form in which Hugo puts a term's name into a URL.
static const Value *urlized(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, term_url(scope->arena, value_as_text(scope->arena, value)));
}

static const Value *portable(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, term_url_portable(scope->arena, value_as_text(scope->arena, value)));
}

static const Value *without_final_slash(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    Str text = value_as_text(scope->arena, value);
    str_take_suffix(&text, "/");
    return value_string(scope->arena, text);
}

static const Value *in_lower_case(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, unicode_lower(scope->arena, value_as_text(scope->arena, value)));
}

static const Value *as_plain_text(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, markup_plain_text(scope->arena, value_as_text(scope->arena, value)));
}

static const Value *url_encoded(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    Buf out = buf_new(scope->arena);
    buf_percent_encoded(&out, value_as_text(scope->arena, value), is_name_char);
    return value_string(scope->arena, buf_str(&out));
}

static const Value *as_string(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    return value_string(scope->arena, value_as_text(scope->arena, value));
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

static const Value *or_initial(const Scope *scope, const Value *value, Str argument)
{
    return value ? value : value_string(scope->arena, argument);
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

static const Value *split(const Scope *scope, const Value *value, Str separator)
{
    if (!value || value_len(value))
        return value;
    Value *list = value_list(scope->arena);
    if (separator.len == 0)
        separator = S("\n");
    for (size_t at = 0; at < value->text.len;) {
        const Str piece = str_slice(value->text, at, str_find(value->text, at, separator));
        value_append(scope->arena, list, value_nonempty(scope->arena, str_trim(piece)));
        at += piece.len + separator.len;
    }
    return list;
}

// Page builders pack several values into one, as in `url:%2Fshop|title:Shop`.
static const Value *packed_part(const Scope *scope, const Value *value, Str key)
{
    for (Str rest = value->text; rest.len;) {
        Str part = str_cut(&rest, '|');
        if (str_eq(str_cut(&part, ':'), key))
            return value_string(scope->arena, utf8_repair(scope->arena, percent_decode(scope->arena, part)));
    }
    return NULL;
}

static const Value *as_link(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    if (value->kind == VALUE_MAP)
        return value_member(value, S("url"));
    const bool is_packed =
        str_starts(value->text, "url:") || str_starts(value->text, "|") || str_starts(value->text, "title:");
    return is_packed ? packed_part(scope, value, S("url")) : value;
}

// A shortcode's attribute cannot hold quotes or brackets, so page builders write these in their place.
static const Value *unescaped(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    static const char *const ESCAPES[][2] = {
        {"%22", "\""}, {"%91", "&#91;"}, {"%93", "]"}, {"%92", "\\"}, {"``", "\""}};
    Str text = value->text;
    for (size_t i = 0; i < COUNT(ESCAPES); i++)
        text = str_replace(scope->arena, text, str_of(ESCAPES[i][0]), str_of(ESCAPES[i][1]));
    return value_string(scope->arena, text);
}

static const Value *from_base64(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    const Str bytes = percent_decode(scope->arena, base64_decode(scope->arena, value->text));
    return value_string(scope->arena, utf8_repair(scope->arena, bytes));
}

// WordPress shows no field whose name starts with an underscore where a post's own text chooses the name.
static const Value *custom_field(const Scope *scope, const Value *value, Str argument)
{
    (void)argument;
    if (value->text.len == 0 || str_starts(value->text, "_"))
        return NULL;
    return scope->lookup(scope, str_concat(scope->arena, S("meta."), value->text));
}

static const Value *unchanged(const Scope *scope, const Value *value, Str argument)
{
    (void)scope;
    (void)argument;
    return value;
}

static const FilterKind FILTERS[] = {
    {"date", ARGUMENT_DATE_FORMAT, true, as_date, VALUE_AS_TEXT},
    {"iso", ARGUMENT_NONE, true, as_date, VALUE_AS_TEXT},
    {"slug", ARGUMENT_NONE, true, as_slug, VALUE_AS_TEXT},
    {"urlize", ARGUMENT_NONE, true, urlized, VALUE_AS_TEXT},
    {"portable", ARGUMENT_NONE, true, portable, VALUE_AS_TEXT},
    {"bare", ARGUMENT_NONE, true, without_final_slash, VALUE_AS_TEXT},
    {"lower", ARGUMENT_NONE, true, in_lower_case, VALUE_AS_TEXT},
    {"text", ARGUMENT_NONE, true, as_plain_text, VALUE_AS_TEXT},
    {"urlencode", ARGUMENT_NONE, true, url_encoded, VALUE_AS_TEXT},
    {"string", ARGUMENT_NONE, true, as_string, VALUE_AS_TEXT},
    {"number", ARGUMENT_NONE, true, as_number, VALUE_AS_TEXT},
    {"attachment", ARGUMENT_NONE, true, attachment_url, VALUE_AS_TEXT},
    {"bool", ARGUMENT_NONE, false, as_bool, VALUE_AS_TEXT},
    {"list", ARGUMENT_NONE, false, as_list, VALUE_AS_TEXT},
    {"default", ARGUMENT_TEMPLATE, false, or_default, VALUE_AS_TEXT},
    {"initial", ARGUMENT_TEXT, false, or_initial, VALUE_AS_TEXT},
    {"optional", ARGUMENT_NONE, false, unless_empty, VALUE_AS_TEXT},
    {"first", ARGUMENT_NONE, false, first_item, VALUE_AS_TEXT},
    {"join", ARGUMENT_TEXT, false, joined, VALUE_AS_TEXT},
    {"or", ARGUMENT_NAMES, false, unchanged, VALUE_AS_TEXT},
    {"split", ARGUMENT_TEXT, false, split, VALUE_AS_TEXT},
    {"part", ARGUMENT_TEXT, true, packed_part, VALUE_AS_TEXT},
    {"link", ARGUMENT_NONE, true, as_link, VALUE_AS_TEXT},
    {"unescape", ARGUMENT_NONE, true, unescaped, VALUE_AS_TEXT},
    {"base64", ARGUMENT_NONE, true, from_base64, VALUE_AS_TEXT},
    {"field", ARGUMENT_NONE, true, custom_field, VALUE_AS_TEXT},
    {"html", ARGUMENT_NONE, false, unchanged, VALUE_AS_HTML},
    {"paragraphs", ARGUMENT_NONE, false, unchanged, VALUE_AS_PARAGRAPHS},
    {"image", ARGUMENT_NONE, false, unchanged, VALUE_AS_IMAGE},
    {"gallery", ARGUMENT_NONE, false, unchanged, VALUE_AS_GALLERY},
    {"embed", ARGUMENT_NONE, false, unchanged, VALUE_AS_EMBED},
    {"math", ARGUMENT_NONE, false, unchanged, VALUE_AS_MATH},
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

ValueForm piece_form(const TemplatePiece *piece)
{
    return piece->filters.len ? LAST(&piece->filters).kind->form : VALUE_AS_TEXT;
}

bool filter_brings_other_text(const Filter *filter)
{
    return filter->inner || str_in(str_of(filter->kind->name), "part link unescape base64 field");
}

static const Value *other_value(const Filter *filter, const Scope *scope)
{
    if (filter->kind->argument == ARGUMENT_TEMPLATE)
        return template_value(filter->inner, scope);
    const Value *value = NULL;
    for (size_t i = 0; i < filter->inner->pieces.len && value_is_empty(value); i++)
        value = piece_value(&filter->inner->pieces.items[i], scope);
    return value;
}

const Value *filter_apply(const Filter *filter, const Scope *scope, const Value *value)
{
    if (filter->inner)
        return value_is_empty(value) ? other_value(filter, scope) : value;
    if (filter->kind->each && !value)
        return NULL;
    if (!filter->kind->each || value->kind != VALUE_LIST)
        return filter->kind->apply(scope, value, filter->argument);
    Value *list = value_list(scope->arena);
    for (size_t i = 0; i < value_len(value); i++)
        value_append(scope->arena, list, filter_apply(filter, scope, value_at(value, i)));
    return list;
}
