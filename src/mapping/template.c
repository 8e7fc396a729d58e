#include "mapping/template.h"

#include "base/limits.h"
#include "base/path.h"
#include "mapping/filters.h"

static const Value *look_up_in_map(const Scope *scope, Str name)
{
    return value_find(scope->context, name);
}

Scope scope_of_map(Arena *arena, const Value *map)
{
    return (Scope){.arena = arena, .lookup = look_up_in_map, .context = map};
}

static bool in_name(char c)
{
    return is_name_char(c) || c == '.' || c == '#' || !is_ascii(c);
}

static bool is_listed(Str name, const char *names)
{
    Str rest = str_of(names);
    for (Str word = str_next_word(&rest); word.len; word = str_next_word(&rest))
        if (str_take_suffix(&word, "*") ? str_has_prefix(name, word) && name.len > word.len : str_eq(name, word))
            return true;
    return false;
}

// The length of the name in the placeholder that `text` starts with, or 0 if its brace is literal.
static size_t name_length(Str text)
{
    // Custom fields may have spaces in their names.
    const size_t end = str_starts(text, "{meta.") ? str_find_any(text, 1, "|}") : str_skip(text, 1, in_name);
    const bool ends = str_at(text, end) == '}' || str_at(text, str_skip(text, end, is_space)) == '|' || end >= text.len;
    return is_alpha(str_at(text, 1)) && ends ? str_slice(text, 1, end).len : 0;
}

// Where the first `wanted` stands that is outside any placeholder in the text.
static size_t find_outside_placeholders(Str text, size_t from, char wanted)
{
    size_t depth = 0;
    for (size_t at = from; at < text.len; at++) {
        if (depth == 0 && text.ptr[at] == wanted)
            return at;
        if (text.ptr[at] == '{' && name_length(str_from(text, at)))
            depth++;
        else if (text.ptr[at] == '}' && depth > 0)
            depth--;
    }
    return NOT_FOUND;
}

static bool compile_argument(Arena *arena, Filter *filter, const char *names, Str place, Error *error)
{
    Str source = filter->argument;
    if (filter->kind->argument == ARGUMENT_NAMES) {
        Buf placeholders = buf_new(arena);
        for (Str word = str_next_word(&source); word.len; word = str_next_word(&source))
            buf_format(&placeholders, "{%.*s}", STR_ARG(word));
        source = buf_str(&placeholders);
    } else if (filter->kind->argument != ARGUMENT_TEMPLATE || !str_has(source, "}")) {
        return true;
    }
    if (str_count(source, '{') > LIMIT_VALUE_DEPTH)
        return FAIL(error, "%.*s: a filter names more than %d other values", STR_ARG(place), LIMIT_VALUE_DEPTH);
    Template *inner = NEW(arena, Template);
    filter->inner = inner;
    return template_compile(arena, source, names, place, inner, error);
}

static bool compile_filter(Arena *arena, Str text, const char *names, Str place, TemplatePiece *piece, Error *error)
{
    const bool has_argument = str_has(text, ":");
    const Str name = str_trim(str_cut(&text, ':'));
    const FilterKind *kind = filter_named(name);
    if (!kind) {
        const Str nearest = str_nearest(name, filter_names(arena));
        return FAIL(error, "%.*s: unknown filter \"%.*s\"; did you mean \"%.*s\"?", STR_ARG(place), STR_ARG(name),
                    STR_ARG(nearest));
    }
    if (has_argument != (kind->argument != ARGUMENT_NONE))
        return FAIL(error, "%.*s: the filter \"%s\" takes %s", STR_ARG(place), kind->name,
                    has_argument ? "no argument" : "an argument after a colon");
    if (kind->argument == ARGUMENT_DATE_FORMAT && !date_format_is_valid(text))
        return FAIL(error,
                    "%.*s: \"%.*s\" is not a date format; use %%Y %%y %%m %%d %%e %%H %%M %%S %%b %%B %%a %%A %%F %%T "
                    "%%s %%z %%:z",
                    STR_ARG(place), STR_ARG(text));
    PUSH(arena, &piece->filters, (Filter){.kind = kind, .argument = text});
    return compile_argument(arena, &LAST(&piece->filters), names, place, error);
}

static bool compile_placeholder(Arena *arena, Str inside, const char *names, Str place, TemplatePiece *piece,
                                Error *error)
{
    piece->name = str_trim(str_cut(&inside, '|'));
    if (!is_listed(piece->name, names)) {
        const Str nearest = str_nearest(piece->name, names);
        return FAIL(error,
                    "%.*s: unknown placeholder {%.*s}; did you mean {%.*s}? \\{ is a literal brace. Valid here: %s",
                    STR_ARG(place), STR_ARG(piece->name), STR_ARG(nearest), names);
    }
    while (inside.len) {
        const Str filter = str_slice(inside, 0, find_outside_placeholders(inside, 0, '|'));
        if (!compile_filter(arena, filter, names, place, piece, error))
            return false;
        inside = str_from(inside, filter.len + 1);
    }
    return true;
}

// Follows the literal text far enough to know what kind of syntax is open.
typedef struct {
    char closer; // of the tag, shortcode, braces or link destination; NUL in text
    char quote;
    bool is_shortcode;
} Syntax;

static PlaceholderContext context_after(Syntax *syntax, Str literal)
{
    for (size_t at = 0; at < literal.len; at++) {
        const char c = literal.ptr[at];
        if (syntax->quote)
            syntax->quote = (char)(c == syntax->quote ? '\0' : syntax->quote);
        else if (syntax->closer && (c == '"' || c == '\''))
            syntax->quote = c;
        else if (syntax->closer)
            syntax->closer = (char)(c == syntax->closer ? '\0' : syntax->closer);
        else if (c == '{')
            *syntax =
                (Syntax){.closer = '}',
                         .is_shortcode = str_at(literal, at + 1) == '{' && is_one_of(str_at(literal, at + 2), "<%")};
        else if (c == '<' && !is_space(str_at(literal, at + 1)))
            *syntax = (Syntax){.closer = '>'};
        else if (c == '(' && str_at(literal, at - 1) == ']')
            *syntax = (Syntax){.closer = ')'};
    }
    if (!syntax->closer)
        return PLACEHOLDER_IN_TEXT;
    if (str_ends(literal, "]("))
        return PLACEHOLDER_IN_URL;
    if (!syntax->quote)
        return PLACEHOLDER_IN_TAG;
    const Str before = str_slice(literal, 0, literal.len - 1);
    static const char *const URL_ATTRIBUTES[] = {
        "href=", "src=", "url=", "link=", "poster=", "action=", "data=", " to="};
    for (size_t i = 0; i < COUNT(URL_ATTRIBUTES); i++)
        if (str_last(literal) == syntax->quote && str_ends(before, URL_ATTRIBUTES[i]))
            return PLACEHOLDER_IN_URL;
    return syntax->is_shortcode && syntax->quote == '"' ? PLACEHOLDER_IN_ARGUMENT : PLACEHOLDER_IN_ATTRIBUTE;
}

bool template_compile(Arena *arena, Str source, const char *names, Str place, Template *template, Error *error)
{
    *template = (Template){.source = source};
    Syntax syntax = {0};
    Buf literal = buf_new(arena);
    for (size_t at = 0; at < source.len; at++) {
        const Str rest = str_from(source, at);
        if (rest.ptr[0] != '{' || name_length(rest) == 0) {
            at += str_starts(rest, "\\{");
            buf_char(&literal, source.ptr[at]);
            continue;
        }
        const size_t close = find_outside_placeholders(rest, 1, '}');
        if (close == NOT_FOUND)
            return FAIL(error, "%.*s: \"%.*s\" lacks its closing }", STR_ARG(place), STR_ARG(rest));
        TemplatePiece piece = {.literal = buf_str(&literal), .context = context_after(&syntax, buf_str(&literal))};
        if (!compile_placeholder(arena, str_slice(rest, 1, close), names, place, &piece, error))
            return false;
        PUSH(arena, &template->pieces, piece);
        literal = buf_new(arena);
        at += close;
    }
    if (literal.len)
        PUSH(arena, &template->pieces, (TemplatePiece){.literal = buf_str(&literal)});
    return true;
}

// As deep as the placeholders nest, which has its limit.
bool template_uses(const Template *template, const char *name)
{
    for (size_t i = 0; i < template->pieces.len; i++) {
        const TemplatePiece *piece = &template->pieces.items[i];
        if (str_is(piece->name, name))
            return true;
        for (size_t j = 0; j < piece->filters.len; j++)
            if (piece->filters.items[j].inner && template_uses(piece->filters.items[j].inner, name))
                return true;
    }
    return false;
}

const Value *piece_value(const TemplatePiece *piece, const Scope *scope)
{
    const Value *value = piece->name.len ? scope->lookup(scope, piece->name) : NULL;
    for (size_t i = 0; i < piece->filters.len; i++)
        value = filter_apply(&piece->filters.items[i], scope, value);
    return value;
}

static Str template_text(const Template *template, const Scope *scope)
{
    Buf out = buf_new(scope->arena);
    for (size_t i = 0; i < template->pieces.len; i++) {
        buf_add(&out, template->pieces.items[i].literal);
        buf_value(&out, piece_value(&template->pieces.items[i], scope));
    }
    return buf_str(&out);
}

const Value *template_value(const Template *template, const Scope *scope)
{
    if (template->pieces.len == 1 && template->pieces.items[0].literal.len == 0)
        return piece_value(&template->pieces.items[0], scope);
    return value_string(scope->arena, template_text(template, scope));
}

// The program builds these from names that are safe already.
static bool is_path_placeholder(const TemplatePiece *piece)
{
    for (size_t i = 0; i < piece->filters.len; i++)
        if (filter_brings_other_text(&piece->filters.items[i]))
            return false;
    return str_in(piece->name, "slug path permalink folder name post.folder post.file post.route");
}

static Str without_empty_segments(Arena *arena, Str path)
{
    Buf out = buf_new(arena);
    buf_repeat(&out, '/', str_starts(path, "/"));
    while (path.len) {
        const bool is_folder = str_has(path, "/");
        Str name = str_cut(&path, '/');
        while (str_take_prefix(&name, "-")) // what `{date}-{slug}` leaves of a post without a date
            continue;
        buf_add(&out, name);
        buf_repeat(&out, '/', is_folder && name.len);
    }
    return buf_str(&out);
}

Str template_path(const Template *template, const Scope *scope)
{
    enum { LONGEST_VALUE = 150 };
    Buf out = buf_new(scope->arena);
    for (size_t i = 0; i < template->pieces.len; i++) {
        const TemplatePiece *piece = &template->pieces.items[i];
        buf_add(&out, piece->literal);
        const size_t start = out.len;
        buf_value(&out, piece_value(piece, scope));
        if (is_path_placeholder(piece))
            continue;
        // A date format may name folders: {date|date:%Y/%m}.
        const FilterKind *last = piece->filters.len ? LAST(&piece->filters).kind : NULL;
        const bool is_date = last && last->argument == ARGUMENT_DATE_FORMAT;
        if (scope->makes_route && (last == filter_named(S("urlize")) || last == filter_named(S("portable"))))
            continue;
        const Str text = str_copy(scope->arena, str_from(buf_str(&out), start));
        out.len = start;
        buf_add(&out, is_date ? path_safe(scope->arena, text) : path_safe_name(scope->arena, text, LONGEST_VALUE));
    }
    return without_empty_segments(scope->arena, buf_str(&out));
}
