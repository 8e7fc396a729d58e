#include "wordpress/code.h"

#include "document/languages.h"
#include "html/entities.h"
#include "wordpress/handlers.h"
#include "wordpress/meaning.h"
#include "wordpress/preformatted.h"
#include "wordpress/put.h"

static const char CODE_SHORTCODES[] = "sourcecode source code crayon enlighter prism highlight";

// SyntaxHighlighter has a shortcode for each of its languages.
static const char LANGUAGE_SHORTCODES[] = "as3 actionscript3 arduino bash shell c cpp csharp c-sharp clojure "
                                          "coldfusion css delphi pascal diff patch erlang fsharp go "
                                          "golang groovy haskell html xhtml java javafx js jscript javascript matlab "
                                          "objc perl php plain text powershell ps py python "
                                          "r rails ruby rb scala sql swift vb vbnet xml xslt yaml";

// CodeColorer knows these as well.
static const char COLORER_LANGUAGES[] =
    "abap actionscript ada apache applescript asm asp autohotkey autoit awk batch bibtex c# c++ cfm cmake cobol coffee "
    "coffeescript cpp-qt cs d dart diff dos dot fortran gdb gettext glsl gnuplot html4strict html5 ini java5 jquery "
    "json "
    "julia kotlin latex lisp llvm lua make mxml mysql nasm nginx none nsis ocaml oracle8 oracle11 perl6 php-brief "
    "plsql "
    "postgresql postscript prolog properties reg robots rsplus rust sas sass scheme sh smalltalk smarty tcl tsql twig "
    "txt typescript vala vbscript verilog vhdl vim xpath yml";

static bool is_colorer_mode(char c)
{
    return is_one_of(to_lower(c), "iesnbwl");
}

// CodeColorer spells its modes and the language into the name, as in `ccie_php`. Other plugins' names start alike.
static bool is_colorer_shortcode(Arena *arena, const Shortcode *shortcode)
{
    Str language = shortcode->name;
    if (!str_take_prefix(&language, "cc"))
        return false;
    const Str modes = str_cut(&language, '_');
    if (modes.len && !str_all(modes, is_colorer_mode))
        return false;
    language = str_lower(arena, language);
    return language.len == 0 || str_in(language, LANGUAGE_SHORTCODES) || str_in(language, COLORER_LANGUAGES);
}

// A small letter switches a mode on and a capital switches it off. Either overrules the attribute.
static bool has_mode(Str modes, const char *on, const char *off, Str attribute)
{
    return str_has(modes, on) || (!str_has(modes, off) && str_in(attribute, "true on 1"));
}

static bool is_code_shortcode(const Page *page, Str text, const Shortcode *shortcode)
{
    if (!shortcode->encloses)
        return false;
    const Rule *rule = shortcode_rule(page->site->mapping, shortcode->name);
    if (rule && (rule->action == RULE_CODE || !rule->is_built_in))
        return rule->action == RULE_CODE;
    const char before = str_at(text, shortcode->start - 1);
    const bool may_be_index = shortcode->name.len == 1 && (is_alnum(before) || before == ']');
    if (str_is(shortcode->name, "highlight"))
        return str_has(shortcode->arguments, "lang");
    return is_colorer_shortcode(page->arena, shortcode) || str_in(shortcode->name, CODE_SHORTCODES) ||
           (str_in(shortcode->name, LANGUAGE_SHORTCODES) && !may_be_index);
}

// The flag that says whether a plugin encoded the code is unreliable, but raw angle brackets tell that it did not.
static Str as_typed(Arena *arena, Str code)
{
    return str_find_any(code, 0, "<>") == NOT_FOUND ? entities_decode(arena, code, ENTITIES_TERMINATED) : code;
}

// Editors curl the quotes around a language's name, and then they are part of the value.
static Str first_word(Str text)
{
    const size_t start = str_skip(text, 0, is_not_alpha);
    return str_slice(text, start, str_skip(text, start, in_language_name));
}

// The visual editor, or an exporter, may have turned its line ends into tags.
static Str with_line_ends(Arena *arena, Str code)
{
    static const char *const TAGS[][2] = {{"<br />\n", "\n"},    {"<br />", "\n"}, {"<br/>", "\n"}, {"<br>", "\n"},
                                          {"</p>\n<p>", "\n\n"}, {"</p>", "\n"},   {"<p>", "\n"}};
    if (!str_starts(code, "<br") && !str_starts(code, "</p>"))
        return code;
    for (size_t i = 0; i < COUNT(TAGS); i++)
        code = str_replace(arena, code, str_of(TAGS[i][0]), str_of(TAGS[i][1]));
    return code;
}

static Str language_of(Arena *arena, const Value *attributes, Str named)
{
    const Str given = str_or(str_trim(value_find_text(attributes, "language")),
                             str_or(str_trim(value_find_text(attributes, "lang")), value_find_text(attributes, "0")));
    return str_or(first_word(entities_decode(arena, given, ENTITIES_TERMINATED)), named);
}

static void put_shortcode(HtmlBuf *out, const StoredNode *node)
{
    Arena *arena = out->text.arena;
    const Value *attributes = shortcode_attributes(arena, node->arguments);
    Str named = node->name;
    Str modes = S("");
    if (str_take_prefix(&named, "cc"))
        modes = str_cut(&named, '_');
    else if (!str_in(named, LANGUAGE_SHORTCODES))
        named = S("");
    Str code = with_line_ends(arena, node->inside);
    if (has_mode(modes, "e", "E", value_find_text(attributes, "escaped")))
        code = entities_decode(arena, code, ENTITIES_TERMINATED);
    else if (!str_has(modes, "E"))
        code = as_typed(arena, code);
    if (has_mode(modes, "i", "I", value_find_text(attributes, "inline"))) {
        put_tags(out, "<code>");
        buf_html(&out->text, code);
        put_tags(out, "</code>");
    } else {
        put_code(out, language_of(arena, attributes, named), code);
    }
}

bool code_read_shortcode(const Page *page, Str text, size_t from, const Shortcode *shortcode, StoredNode *node)
{
    if (!is_code_shortcode(page, text, shortcode))
        return false;
    *node = (StoredNode){.kind = STORED_CODE,
                         .source = str_slice(text, shortcode->start, shortcode->end),
                         .name = shortcode->name,
                         .arguments = shortcode->arguments,
                         .inside = shortcode->content,
                         .code_form = CODE_SHORTCODE};
    if (shortcode->escaped && shortcode->start > from) {
        node->code_form = CODE_ESCAPED_SHORTCODE;
        node->inside = node->source;
        node->source = str_slice(text, shortcode->start - 1, shortcode->end + 1);
    }
    return true;
}

// People wrap a code shortcode in `pre` to keep the editor away from it.
static bool read_wrapped_shortcode(const Page *page, Str inside, StoredNode *node)
{
    ShortcodeReader reader = {.arena = page->arena, .text = str_trim(inside)};
    Shortcode shortcode;
    return str_starts(reader.text, "[") && shortcode_read(&reader, 0, &shortcode) && shortcode.end == reader.text.len &&
           code_read_shortcode(page, reader.text, 0, &shortcode, node);
}

// WP-Syntax, CodeColorer and Crayon show what was typed, unless an attribute says that it is encoded.
static bool is_literal(Arena *arena, Str attributes, Str inside)
{
    const Str classes = markup_attribute(arena, attributes, "class");
    const Str language = markup_attribute(arena, attributes, "lang");
    if (str_is(markup_attribute(arena, attributes, "escaped"), "true") || classes_have(classes, "decode:true") ||
        str_starts_nocase(str_trim(inside), "<code"))
        return false;
    const bool is_human_language = str_has(language, "-") || str_in(language, "en de fr es zh ja");
    return (language.len && !is_human_language) || str_has(classes, "lang:");
}

// SyntaxHighlighter's script shows the element's source, tags and all.
static bool brush_is_markup(Arena *arena, Str attributes)
{
    const Str classes = markup_attribute(arena, attributes, "class");
    const size_t at = str_find(classes, 0, S("brush:"));
    return at != NOT_FOUND && str_in(first_word(str_from(classes, at + strlen("brush:"))), "html xhtml xml php");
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

bool code_read_element(const Page *page, Str text, const Token *opener, const Token *closer, StoredNode *node)
{
    const Str source = str_slice(text, opener->start, closer->end);
    const Str inside = str_slice(text, opener->end, closer->start);
    bool is_block = token_opens(opener, "pre");
    bool may_be_prose = false;
    if (!is_block) {
        // One that holds another was never closed, and the end tag is the other's.
        if (str_find_nocase(inside, 0, "<code") != NOT_FOUND)
            return false;
        const bool literal = is_literal(page->arena, opener->content, inside);
        if (!literal && !holds_only_code(inside))
            return false;
        is_block = literal ? str_has(str_trim(inside), "\n") : has_several_lines(inside);
        may_be_prose = !is_block && !literal && str_has(inside, "\n");
    }
    if (read_wrapped_shortcode(page, inside, node)) {
        node->source = source;
        return true;
    }
    *node = (StoredNode){.kind = STORED_CODE,
                         .source = source,
                         .name = opener->name,
                         .arguments = opener->content,
                         .inside = inside,
                         .code_form = is_block ? CODE_BLOCK_ELEMENT : CODE_INLINE_ELEMENT};
    return !may_be_prose;
}

static void put_block_element(Buf *out, const StoredNode *node)
{
    const Str inside = without_escapes(out->arena, node->inside);
    buf_format(out, "<pre%.*s>", STR_ARG(node->arguments));
    if (is_literal(out->arena, node->arguments, inside))
        buf_html(out, as_typed(out->arena, inside));
    else if (str_is_nocase(node->name, "pre"))
        put_preformatted(out, inside, brush_is_markup(out->arena, node->arguments));
    else
        put_code_lines(out, inside);
    buf_text(out, "</pre>");
}

static void put_inline_element(Buf *out, const StoredNode *node)
{
    buf_format(out, "<code%.*s>", STR_ARG(node->arguments));
    if (is_literal(out->arena, node->arguments, node->inside))
        buf_html(out, as_typed(out->arena, node->inside));
    else
        buf_add(out, without_escapes(out->arena, node->inside));
    buf_text(out, "</code>");
}

void put_stored_code(HtmlBuf *out, const StoredNode *code)
{
    switch (code->code_form) {
    case CODE_SHORTCODE: put_shortcode(out, code); break;
    case CODE_ESCAPED_SHORTCODE: buf_html(&out->text, as_typed(out->text.arena, code->inside)); break;
    case CODE_BLOCK_ELEMENT: put_block_element(&out->text, code); break;
    case CODE_INLINE_ELEMENT: put_inline_element(&out->text, code); break;
    }
}
