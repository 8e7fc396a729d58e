#include "wordpress/code.h"

#include "html/entities.h"
#include "wordpress/preformatted.h"
#include "wordpress/prose.h"
#include "wordpress/shortcodes.h"

static const char CODE_SHORTCODES[] =
    "sourcecode source code crayon enlighter cc cci cce ccie ccei ccn prism highlight";

// SyntaxHighlighter has a shortcode for each of its languages.
static const char LANGUAGE_SHORTCODES[] = "as3 actionscript3 arduino bash shell c cpp csharp c-sharp clojure "
                                          "coldfusion css delphi pascal diff patch erlang fsharp go "
                                          "golang groovy haskell html xhtml java javafx js jscript javascript matlab "
                                          "objc perl php plain text powershell ps py python "
                                          "r rails ruby rb scala sql swift vb vbnet xml xslt yaml";

typedef struct {
    Page *page;
    Splice splice;
    Prose prose;
    ShortcodeReader reader;
} Scanner;

static bool is_code_shortcode(const Page *page, Str text, const Shortcode *shortcode)
{
    const Rule *rule = map_get(&page->site->mapping->shortcodes, shortcode->name);
    if (!shortcode->encloses)
        return false;
    if (rule)
        return rule->action == RULE_CODE;
    const bool is_colorer =
        str_starts(shortcode->name, "cc") && str_find_char(shortcode->name, 0, '_') <= strlen("ccieNW");
    const char before = str_at(text, shortcode->start - 1);
    const bool may_be_index = shortcode->name.len == 1 && (is_alnum(before) || before == ']');
    if (str_is(shortcode->name, "highlight"))
        return str_has(shortcode->arguments, "lang");
    return is_colorer || str_in(shortcode->name, CODE_SHORTCODES) ||
           (str_in(shortcode->name, LANGUAGE_SHORTCODES) && !may_be_index);
}

// The flag that says whether a plugin encoded the code is unreliable, but raw angle brackets tell that it did not.
static Str as_typed(Arena *arena, Str code)
{
    return str_find_any(code, 0, "<>") == NOT_FOUND ? entities_decode(arena, code, ENTITIES_TERMINATED) : code;
}

static bool is_not_alpha(char c)
{
    return !is_alpha(c);
}

// Editors curl the quotes around a language's name, and then they are part of the value.
static Str first_word(Str text)
{
    const size_t start = str_skip(text, 0, is_not_alpha);
    return str_slice(text, start, str_skip(text, start, in_language_name));
}

static void put_shortcode(Page *page, Buf *out, const Shortcode *shortcode)
{
    Arena *arena = page->arena;
    const Call call = {page, out, shortcode->name, shortcode_attributes(arena, shortcode->arguments),
                       shortcode->content};
    Str suffix = shortcode->name;
    const Str modes = str_starts(suffix, "cc") ? str_from(str_cut(&suffix, '_'), 2) : S("");
    const Str named =
        str_starts(shortcode->name, "cc") || str_in(shortcode->name, LANGUAGE_SHORTCODES) ? suffix : S("");
    const Str language = str_or(first_word(call_text(&call, "language lang 0")), named);
    Str code = shortcode->content;
    // The visual editor, or an exporter, has turned its line ends into tags.
    if (str_starts(code, "<br") || str_starts(code, "</p>")) {
        const char *const tags[] = {"<br />\n", "<br />", "<br/>", "<br>", "</p>\n<p>", "</p>", "<p>"};
        for (size_t i = 0; i < COUNT(tags); i++)
            code =
                str_replace(arena, code, str_of(tags[i]), str_is(str_of(tags[i]), "</p>\n<p>") ? S("\n\n") : S("\n"));
    }
    const bool is_encoded = str_has(modes, "e") || str_is(call_html(&call, "escaped"), "true");
    code = is_encoded ? entities_decode(arena, code, ENTITIES_TERMINATED) : as_typed(arena, code);
    if (str_has(modes, "i") || str_is(call_html(&call, "inline"), "true")) {
        buf_text(out, "<code>");
        buf_html(out, code);
        buf_text(out, "</code>");
    } else {
        put_code(out, language, code);
    }
}

// Returns where reading goes on.
static size_t scan_text(Scanner *scanner, const Token *text)
{
    const Str html = scanner->splice.source;
    for (size_t at = text->start; (at = str_find_char(str_slice(html, 0, text->end), at, '[')) != NOT_FOUND; at++) {
        Shortcode shortcode;
        if (!shortcode_read(&scanner->reader, at, &shortcode) || !is_code_shortcode(scanner->page, html, &shortcode))
            continue;
        if (shortcode.escaped && at > scanner->splice.copied) {
            Buf *out = splice_cut(&scanner->splice, at - 1, shortcode.end + 1);
            buf_text(out, "&#91;");
            buf_html(out, as_typed(out->arena, str_slice(html, at + 1, shortcode.end)));
            return shortcode.end + 1;
        }
        put_shortcode(scanner->page, splice_cut(&scanner->splice, at, shortcode.end), &shortcode);
        at = shortcode.end - 1;
        if (shortcode.end > text->end)
            return shortcode.end;
    }
    return text->end;
}

// People wrap a code shortcode in `pre` to keep the editor away from it.
static bool put_wrapped_shortcode(Page *page, Buf *out, Str inside)
{
    ShortcodeReader reader = {.arena = page->arena, .text = str_trim(inside)};
    Shortcode shortcode;
    if (!str_starts(reader.text, "[") || !shortcode_read(&reader, 0, &shortcode) || shortcode.end != reader.text.len ||
        !is_code_shortcode(page, reader.text, &shortcode))
        return false;
    put_shortcode(page, out, &shortcode);
    return true;
}

// WP-Syntax, CodeColorer and Crayon show what was typed, unless an attribute says that it is encoded.
static bool is_literal(Arena *arena, const Token *opener, Str inside)
{
    const Str classes = markup_attribute(arena, opener->content, "class");
    const Str language = markup_attribute(arena, opener->content, "lang");
    if (str_is(markup_attribute(arena, opener->content, "escaped"), "true") || str_has(classes, "decode:true") ||
        str_starts_nocase(str_trim(inside), "<code"))
        return false;
    const bool is_human_language = str_has(language, "-") || str_in(language, "en de fr es zh ja");
    return (language.len && !is_human_language) || str_has(classes, "lang:");
}

// SyntaxHighlighter's script shows the element's source, tags and all.
static bool brush_is_markup(Arena *arena, const Token *opener)
{
    const Str classes = markup_attribute(arena, opener->content, "class");
    const size_t at = str_find(classes, 0, S("brush:"));
    return at != NOT_FOUND && str_in(first_word(str_from(classes, at + strlen("brush:"))), "html xhtml xml php");
}

static void put_block(Page *page, Buf *out, const Token *opener, Str inside)
{
    if (put_wrapped_shortcode(page, out, inside))
        return;
    buf_format(out, "<pre%.*s>", STR_ARG(opener->content));
    if (is_literal(page->arena, opener, inside))
        buf_html(out, as_typed(page->arena, inside));
    else if (token_opens(opener, "pre"))
        put_preformatted(out, inside, brush_is_markup(page->arena, opener));
    else
        put_code_lines(out, inside);
    buf_text(out, "</pre>");
}

// WordPress shows [[gallery]] as [gallery], in code too.
static Str without_escapes(Arena *arena, Str code)
{
    Splice splice = splice_new(arena, code);
    ShortcodeReader reader = {.arena = arena, .text = code};
    for (size_t at = 0; (at = str_find(code, at, S("[["))) != NOT_FOUND; at++) {
        Shortcode shortcode;
        if (shortcode_read(&reader, at + 1, &shortcode) && shortcode.escaped && is_core_shortcode(shortcode.name)) {
            buf_add(splice_cut(&splice, at, shortcode.end + 1), str_slice(code, at + 1, shortcode.end));
            at = shortcode.end;
        }
    }
    return splice_finish(&splice);
}

static size_t scan_element(Scanner *scanner, const Token *opener)
{
    Arena *arena = scanner->page->arena;
    const Tag tag = opener->name.len >= strlen("pre") ? tag_named(opener->name) : TAG_UNKNOWN;
    const Token closer = prose_closer(&scanner->prose, opener, tag);
    if (closer.kind != TOKEN_CLOSE)
        return opener->end;
    if (tag != TAG_PRE && tag != TAG_CODE)
        return closer.end;
    const Str inside = str_slice(scanner->splice.source, opener->end, closer.start);
    // One that holds another was never closed, and the end tag is the other's.
    if (tag == TAG_CODE && str_find_nocase(inside, 0, "<code") != NOT_FOUND)
        return opener->end;
    const bool literal = tag == TAG_CODE && is_literal(arena, opener, inside);
    if (tag == TAG_CODE && !literal && !holds_only_code(inside))
        return opener->end;
    Buf *out = splice_cut(&scanner->splice, opener->start, closer.end);
    if (tag == TAG_PRE || (literal ? str_has(str_trim(inside), "\n") : has_several_lines(inside))) {
        put_block(scanner->page, out, opener, without_escapes(arena, inside));
    } else if (!put_wrapped_shortcode(scanner->page, out, inside)) {
        buf_add(out, str_slice(scanner->splice.source, opener->start, opener->end));
        (literal ? buf_html : buf_add)(out, literal ? as_typed(arena, inside) : without_escapes(arena, inside));
        buf_text(out, "</code>");
    }
    return closer.end;
}

Str protect_code(Page *page, Str content)
{
    if (!str_has(content, "[/") && str_find_nocase(content, 0, "</pre") == NOT_FOUND &&
        str_find_nocase(content, 0, "</code") == NOT_FOUND)
        return content;
    Scanner scanner = {
        page, splice_new(page->arena, content), {.html = content}, {.arena = page->arena, .text = content}};
    for (size_t at = 0; at < content.len;) {
        const Token token = markup_token(content, at);
        at = token.kind == TOKEN_TEXT   ? scan_text(&scanner, &token)
             : token.kind == TOKEN_OPEN ? scan_element(&scanner, &token)
                                        : token.end;
    }
    return splice_finish(&scanner.splice);
}
