#include "wordpress/notation.h"

#include "base/url.h"
#include "html/entities.h"
#include "wordpress/prose.h"
#include "wordpress/shortcode_syntax.h"

// The notations that a mapping can overrule are shortcodes, whose opening tag may have attributes.
typedef enum { ALWAYS, UNLESS_MAPPED, IF_TYPED_MATH, IF_TYPED_FOOTNOTES } Counts;

typedef struct {
    Str opener, closer;
    StoredKind kind;
    Counts condition;
} Notation;

static const Notation NOTATIONS[NOTATION_COUNT] = {
    {S_INIT("$latex"), S_INIT("$"), STORED_FORMULA, ALWAYS},
    {S_INIT("[latex"), S_INIT("[/latex]"), STORED_FORMULA, UNLESS_MAPPED},
    {S_INIT("[math"), S_INIT("[/math]"), STORED_FORMULA, UNLESS_MAPPED},
    {S_INIT("[katex"), S_INIT("[/katex]"), STORED_FORMULA, UNLESS_MAPPED},
    {S_INIT("$$"), S_INIT("$$"), STORED_DISPLAY_FORMULA, IF_TYPED_MATH},
    {S_INIT("\\["), S_INIT("\\]"), STORED_DISPLAY_FORMULA, IF_TYPED_MATH},
    {S_INIT("\\("), S_INIT("\\)"), STORED_FORMULA, IF_TYPED_MATH},
    {S_INIT("(("), S_INIT("))"), STORED_FOOTNOTE, IF_TYPED_FOOTNOTES},
};

static size_t find_closer(NotationReader *reader, size_t index, size_t from)
{
    const Str text = reader->text;
    if (reader->closers[index] >= from)
        return reader->closers[index];
    size_t at = str_find(text, from, NOTATIONS[index].closer);
    while (str_at(text, at) == '$' && text.ptr[at - 1] == '\\')
        at = str_find(text, at + 1, NOTATIONS[index].closer);
    reader->closers[index] = at;
    return at;
}

Str formula_tex(Arena *arena, const StoredNode *formula)
{
    Str tex = str_replace(arena, str_replace(arena, formula->inside, S("<br />"), S(" ")), S("<br>"), S(" "));
    tex = str_replace(arena, entities_decode(arena, tex, ENTITIES_TERMINATED), S("\xC2\xA0"), S(" "));
    for (size_t option; (option = str_find_last(tex, '&')) != NOT_FOUND; tex = str_slice(tex, 0, option)) {
        Str value = str_trim(str_from(tex, option + 1));
        if (!str_in(str_cut(&value, '='), "s fg bg") || !str_all(value, is_name_char))
            break;
    }
    return str_trim(tex);
}

static bool has_own_rule(const Mapping *mapping, const Notation *notation)
{
    const Str name = str_slice(notation->closer, strlen("[/"), notation->closer.len - 1);
    return notation->condition == UNLESS_MAPPED &&
           rule_in_table(&mapping->plugins.tables[RULES_OF_THE_MAPPING][RULES_FOR_SHORTCODES], name);
}

static bool stays_text(const Mapping *mapping, const Notation *notation)
{
    return (notation->condition == IF_TYPED_MATH && !mapping->body.typed_math) ||
           (notation->condition == IF_TYPED_FOOTNOTES && !mapping->body.typed_footnotes);
}

// Two letters in a row make a word, which tells prose from a variable.
static size_t longest_phrase(Str text)
{
    size_t longest = 0;
    size_t words = 0;
    for (Str word; (word = str_trim_chars(str_next_word(&text), ".,;:!?\"'")).len || text.len;) {
        size_t at = 0;
        const Rune first = utf8_next(word, &at);
        const Rune second = utf8_next(word, &at);
        const bool is_word = rune_is_alnum(first) && rune_is_alnum(second) && !is_digit(word.ptr[0]) &&
                             str_find_any(word, 0, "+*=[]()_$") == NOT_FOUND;
        // Chinese and Japanese put no spaces between words.
        words = !is_word ? 0 : words + (second >= RUNE_IDEOGRAPHIC_SPACE ? 2 : 1);
        longest = words > longest ? words : longest;
    }
    return longest;
}

// As in `((a + b) * (c + d))`, where the first two parentheses are not closed together. A smiley closes nothing.
static bool closes_early(Str text)
{
    size_t depth = 0;
    for (size_t at = 0; at < text.len; at++) {
        if (text.ptr[at] == '(')
            depth++;
        else if (text.ptr[at] == ')' && depth)
            depth--;
        else if (text.ptr[at] == ')' && !is_one_of(str_at(text, at - 1), ":;-"))
            return true;
    }
    return false;
}

static bool has_operator(Str text)
{
    for (size_t at = 1; at < text.len; at++) {
        const char before = text.ptr[at - 1];
        const bool is_call_or_index = is_one_of(text.ptr[at], "([") && (is_alnum(before) || before == ']');
        const bool is_spaced = is_one_of(text.ptr[at], "-/%") && before == ' ' && str_at(text, at + 1) == ' ';
        if (is_call_or_index || is_spaced || is_one_of(text.ptr[at], "+*=<>^|"))
            return true;
    }
    return false;
}

// Arithmetic and code have double parentheses too. A bare number or letter is a note only if the mapping says so.
static bool reads_as_note(const Mapping *mapping, Str inside)
{
    if (str_has(inside, "://") || str_has(inside, "[/"))
        return true;
    Arena arena = {0};
    const Str text = markup_plain_text(&arena, inside);
    const size_t words = longest_phrase(text);
    const bool is_calculation = has_operator(text) && (words < 2 || closes_early(text));
    arena_free(&arena);
    return !is_calculation && (words > 0 || mapping->body.typed_footnotes);
}

// Where what the notation encloses starts; NOT_FOUND if it does not open at `at`.
static size_t opener_end(const Notation *notation, Str text, size_t at)
{
    enum { LONGEST_ATTRIBUTES = 200 };
    if (!str_has_prefix(str_from(text, at), notation->opener))
        return NOT_FOUND;
    const size_t end = at + notation->opener.len;
    if (notation->condition != UNLESS_MAPPED)
        return end;
    const size_t bracket = str_find_char(str_slice(text, 0, end + LONGEST_ATTRIBUTES), end, ']');
    const Str attributes = str_slice(text, end, bracket);
    const bool is_tag =
        bracket != NOT_FOUND &&
        (str_trim(attributes).len == 0 || (is_space(attributes.ptr[0]) && shortcode_starts_with_pair(attributes)));
    return is_tag ? bracket + 1 : NOT_FOUND;
}

// Plugins take `display=true` or `syntax=display`, in any quotes.
static bool asks_for_display(Str attributes)
{
    while (attributes.len) {
        Str value = str_next_word(&attributes);
        const Str key = str_cut(&value, '=');
        if (str_is_nocase(key, "display"))
            return str_has(value, "true") || str_has(value, "block");
        if (str_is_nocase(key, "syntax"))
            return str_has(value, "display");
    }
    return false;
}

bool notation_read(NotationReader *reader, size_t from, size_t at, StoredNode *node)
{
    enum { LONGEST = 8000 };
    const Str text = reader->text;
    for (size_t i = 0; i < NOTATION_COUNT; i++) {
        const Notation *notation = &NOTATIONS[i];
        const bool is_note = notation->kind == STORED_FOOTNOTE;
        const size_t open = opener_end(notation, text, at);
        if (open == NOT_FOUND || has_own_rule(reader->mapping, notation) ||
            (is_note && (at <= from || text.ptr[at - 1] != ' ')))
            continue;
        const size_t close = find_closer(reader, i, open);
        Str inside = str_slice(text, open, close);
        const bool is_word = str_is(notation->opener, "$latex");
        if (close == NOT_FOUND || inside.len > LONGEST || str_trim(inside).len == 0 ||
            (is_word && !is_one_of(inside.ptr[0], " =\n&\xC2")))
            continue;
        if (is_note && !reads_as_note(reader->mapping, inside))
            continue;
        if (is_word)
            str_take_prefix(&inside, "=");
        *node =
            (StoredNode){.kind = notation->kind, .inside = inside, .stays_text = stays_text(reader->mapping, notation)};
        if (asks_for_display(str_slice(text, at + notation->opener.len, open)))
            node->kind = STORED_DISPLAY_FORMULA;
        const size_t start = is_note && !node->stays_text ? at - 1 : at;
        node->source = str_slice(text, start, close + notation->closer.len);
        return true;
    }
    return false;
}

static bool is_alone(Str html, const Token *text, size_t start, size_t end)
{
    size_t before = start;
    while (before > text->start && is_space(html.ptr[before - 1]) && html.ptr[before - 1] != '\n')
        before--;
    size_t after = end;
    while (after < text->end && is_space(html.ptr[after]) && html.ptr[after] != '\n')
        after++;
    if ((before == 0 || html.ptr[before - 1] == '\n') && (after == html.len || html.ptr[after] == '\n'))
        return true;
    if (!str_starts(str_from(html, text->end), "</p>") || str_trim(text->content).len != end - start)
        return false;
    const Str earlier = str_slice(html, 0, text->start);
    const Str opener = str_from(earlier, str_find_last(earlier, '<'));
    return str_starts(opener, "<p>") || str_starts(opener, "<p ");
}

// Most posts have URLs only in attributes, and need no closer look.
bool may_have_lone_url(Str html)
{
    for (size_t at = 0; (at = str_find(html, at, S("://"))) != NOT_FOUND; at++) {
        const size_t start = at - (to_lower(str_at(html, at - 1)) == 's' ? strlen("https") : strlen("http"));
        if (start == 0 || is_space(str_at(html, start - 1)) || str_at(html, start - 1) == '>')
            return true;
    }
    return false;
}

Str lone_url_find(Str html, const Token *text, size_t from)
{
    const Str upto = str_slice(html, 0, text->end);
    for (size_t at = str_find(upto, from, S("http")); at != NOT_FOUND;) {
        const size_t end = url_end(upto, at, URL_AS_WORD);
        const Str url = str_slice(html, at, end);
        if (url_is_web(url) && !str_has(url, "[/") && is_alone(html, text, at, end))
            return url;
        at = str_find(upto, end, S("http"));
    }
    return S("");
}

static void link_urls_in_text(Splice *splice, const Token *text)
{
    const Str upto = str_slice(splice->source, 0, text->end);
    for (size_t at = str_find(upto, text->start, S("http")); at != NOT_FOUND;) {
        const size_t end = url_end(upto, at, URL_IN_PROSE);
        const Str url = str_slice(upto, at, end);
        if (url_is_web(url) && !is_alnum(str_at(upto, at - 1)))
            buf_format(splice_cut(splice, at, end), "<a href=\"%.*s\">%.*s</a>", STR_ARG(url), STR_ARG(url));
        at = str_find(upto, end, S("http"));
    }
}

Str link_bare_urls(Arena *arena, Str html)
{
    Splice splice = splice_new(arena, html);
    Prose prose = {.html = html};
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT && !str_starts_nocase(str_from(html, at), "</a>"))
            link_urls_in_text(&splice, &token);
        if (token.kind != TOKEN_OPEN)
            continue;
        const Tag tag = tag_named(token.name);
        const Token closer = prose_closer(&prose, &token, tag);
        if (closer.kind == TOKEN_CLOSE && (tag != TAG_CODE || prose_is_inline_code(&prose, &token, &closer)))
            at = closer.end;
    }
    return splice_finish(&splice);
}
