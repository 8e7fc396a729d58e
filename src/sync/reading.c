#include "sync/reading.h"

#include "base/json.h"
#include "base/map.h"
#include "platform/io.h"

#include <cmark-gfm-core-extensions.h>
#include <xxhash.h>

// Prettier rewrites code in these languages, and is free with these characters.
static const char PRETTIER_LANGUAGES[] = "js javascript jsx mjs cjs ts typescript tsx json jsonc json5 css scss less "
                                         "yaml yml html vue graphql handlebars hbs md markdown";
static const char PRETTIER_PUNCTUATION[] = "\"'\\;,()";

// markdownlint takes these from the end of a heading.
static const char HEADING_PUNCTUATION[] = ". , ; : ! 。 ， ； ： ！";

// Control characters cannot be mistaken for text.
enum { MARK_START = 1, MARK_END = 2, MARK_VALUE = 3 };

typedef struct {
    Buf out;
    bool is_space_due; // white space counts once, and only between two pieces of text
    bool has_text;     // since the last edge of a block or a line
} Reading;

// markdownlint puts angle brackets round a bare address, and takes a lone _ for a lone *.
static Str plain_word(Arena *arena, Str word)
{
    if (str_find_char(word, 0, '>') != NOT_FOUND && str_has(word, "<www."))
        return str_replace(arena, str_replace(arena, word, S("<"), S("")), S(">"), S(""));
    if (word.ptr[0] == '_' && str_trim_chars(word, "_").len == 0)
        return str_replace(arena, word, S("_"), S("*"));
    return word;
}

// Whether single spaces part its words, and plain_word changes none. Without a branch, the compiler takes many bytes at
// once.
static bool is_plain_prose(Str text)
{
    unsigned char is_odd = is_one_of(str_at(text, 0), "_<") || is_control(str_at(text, 0));
    for (size_t at = 1; at < text.len; at++) {
        const unsigned char c = (unsigned char)text.ptr[at];
        is_odd |= (unsigned char)((c < ' ') | (c == '<') | ((text.ptr[at - 1] == ' ') & ((c == ' ') | (c == '_'))));
    }
    return !is_odd;
}

static void put_text(Reading *reading, Str text)
{
    const bool is_plain = is_plain_prose(text);
    for (Str rest = text; rest.len;) {
        const size_t spaces = str_skip(rest, 0, is_space);
        const size_t end = is_plain ? str_trim_end(rest).len : str_skip(rest, spaces, is_not_space);
        reading->is_space_due = reading->is_space_due || spaces > 0;
        if (end <= spaces)
            return;
        if (reading->is_space_due && reading->has_text)
            buf_char(&reading->out, ' ');
        const Str words = str_slice(rest, spaces, end);
        buf_add(&reading->out, is_plain ? words : plain_word(reading->out.arena, words));
        reading->is_space_due = false;
        reading->has_text = true;
        rest = str_from(rest, end);
    }
}

static void put_value(Reading *reading, Str value)
{
    buf_add(&reading->out, value);
    buf_char(&reading->out, MARK_VALUE);
}

// markdownlint turns a tab into a space, and takes the prompt from a shell command.
static void put_code_line(Buf *out, Str line)
{
    line = str_trim_end(line);
    const size_t indent = str_skip(line, 0, is_space);
    buf_repeat(out, ' ', indent);
    line = str_from(line, indent);
    if (str_at(line, 0) == '$' && is_space(str_at(line, 1)))
        line = str_trim(str_from(line, 1));
    buf_add(out, str_replace(out->arena, line, S("\t"), S(" ")));
    buf_char(out, '\n');
}

// Prettier also writes .5 as 0.5, #FFF as #fff, and <br> as <br />.
static void put_code_as_prettier_keeps_it(Buf *out, Str code)
{
    for (size_t at = 0; at < code.len;) {
        const char c = code.ptr[at];
        const size_t word_end = str_skip(code, at, is_alnum);
        Str word = str_slice(code, at, word_end);
        const char before = str_at(code, at - 1);
        const bool is_whole_part = str_is(word, "0") && str_at(code, word_end) == '.';
        const bool closes_tag = c == '/' && str_at(code, at + 1) == '>';
        if (word.len == 0 && !is_space(c) && !is_one_of(c, PRETTIER_PUNCTUATION) && !closes_tag)
            buf_char(out, c);
        else if (before == '#')
            buf_add(out, str_lower(out->arena, word));
        else if (!is_whole_part)
            buf_add(out, word);
        at += word.len ? word.len : 1;
    }
}

static void put_code_block(Reading *reading, cmark_node *node)
{
    Str info = str_of(cmark_node_get_fence_info(node));
    put_value(reading, info);
    Str code = str_of(cmark_node_get_literal(node));
    if (str_in(str_next_word(&info), PRETTIER_LANGUAGES)) {
        put_code_as_prettier_keeps_it(&reading->out, code);
        return;
    }
    while (code.len)
        put_code_line(&reading->out, str_cut(&code, '\n'));
}

static void drop_heading_punctuation(Buf *out)
{
    for (Str marks = str_of(HEADING_PUNCTUATION); marks.len;) {
        const Str mark = str_next_word(&marks);
        if (!str_eq(str_from(buf_str(out), out->len - mark.len), mark))
            continue;
        out->len = str_trim_end(str_slice(buf_str(out), 0, out->len - mark.len)).len;
        marks = str_of(HEADING_PUNCTUATION);
    }
}

// markdownlint puts a bare address in angle brackets, which makes it a link.
static bool is_bare_address(cmark_node *node)
{
    if (cmark_node_get_type(node) != CMARK_NODE_LINK)
        return false;
    cmark_node *text = cmark_node_first_child(node);
    Str address = str_of(cmark_node_get_url(node));
    str_take_prefix(&address, "mailto:");
    return text && !cmark_node_next(text) && str_is(address, cmark_node_get_literal(text));
}

static void put_alignments(Reading *reading, cmark_node *table)
{
    const char *alignments = (const char *)cmark_gfm_extensions_get_table_alignments(table);
    put_value(reading, (Str){alignments, cmark_gfm_extensions_get_table_columns(table)});
}

static void put_details(Reading *reading, cmark_node *node)
{
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_CODE_BLOCK) {
        put_code_block(reading, node);
    } else if (type == CMARK_NODE_HEADING) {
        buf_int(&reading->out, cmark_node_get_heading_level(node), 1);
    } else if (type == CMARK_NODE_LIST) {
        buf_int(&reading->out, cmark_node_get_list_type(node), 1);
    } else if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
        put_value(reading, str_of(cmark_node_get_url(node)));
        put_value(reading, str_of(cmark_node_get_title(node)));
    } else if (str_is(str_of(cmark_node_get_type_string(node)), "table")) {
        put_alignments(reading, node);
    } else {
        put_text(reading, str_of(cmark_node_get_literal(node)));
    }
}

static void put_event(Reading *reading, cmark_node *node, cmark_event_type event)
{
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_SOFTBREAK) {
        put_text(reading, type == CMARK_NODE_TEXT ? str_of(cmark_node_get_literal(node)) : S(" "));
        return;
    }
    // markdownlint takes "* a *" for emphasis and closes it up, so the two read alike.
    if (type == CMARK_NODE_EMPH || type == CMARK_NODE_STRONG) {
        put_text(reading, event == CMARK_EVENT_EXIT ? S(" ") : S(""));
        put_text(reading, type == CMARK_NODE_EMPH ? S("*") : S("**"));
        put_text(reading, event == CMARK_EVENT_EXIT ? S("") : S(" "));
        return;
    }
    if (is_bare_address(node))
        return;
    if ((type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK || type == CMARK_NODE_LINEBREAK)
        reading->has_text = false;
    if (event == CMARK_EVENT_EXIT) {
        if (type == CMARK_NODE_HEADING)
            drop_heading_punctuation(&reading->out);
        buf_char(&reading->out, MARK_END);
        return;
    }
    buf_char(&reading->out, MARK_START);
    put_value(reading, str_of(cmark_node_get_type_string(node)));
    put_details(reading, node);
    buf_char(&reading->out, MARK_VALUE);
}

uint64_t reading_of_block(Arena *arena, cmark_node *block)
{
    Reading reading = {.out = buf_new(arena)};
    cmark_iter *walk = cmark_iter_new(block);
    for (cmark_event_type event; (event = cmark_iter_next(walk)) != CMARK_EVENT_DONE;)
        put_event(&reading, cmark_iter_get_node(walk), event);
    cmark_iter_free(walk);
    return hash_bytes(buf_str(&reading.out));
}

uint64_t reading_of_code_line(Arena *arena, Str line)
{
    Buf out = buf_new(arena);
    while (line.len)
        put_code_line(&out, str_cut(&line, '\n'));
    return hash_bytes(buf_str(&out));
}

uint64_t reading_of_value(Arena *arena, const Value *value, Str source)
{
    Buf out = buf_new(arena);
    buf_json(&out, value);
    // A # that is in no key or value starts a comment.
    if (str_count(source, '#') > str_count(buf_str(&out), '#'))
        buf_add(&out, source);
    return hash_bytes(buf_str(&out));
}

// The string that starts the text, with its quotes.
static Str json_string_at(Str text)
{
    size_t end = str_slice(text, 0, str_find_char(text, 1, '"')).len;
    if (text.ptr[end - 1] != '\\')
        return str_slice(text, 0, end + 1);
    end = 1;
    while (end < text.len && text.ptr[end] != '"')
        end += text.ptr[end] == '\\' ? 2 : 1;
    return str_slice(text, 0, end + 1);
}

// A tree of a large site's redirects would take more memory than all the rest of a run, so only strings are parsed.
static void hash_json(XXH3_state_t *state, Arena *scratch, Str text)
{
    Buf out = buf_new(scratch);
    for (size_t at = str_skip(text, 0, is_space); at < text.len; at = str_skip(text, at, is_space)) {
        if (text.ptr[at] != '"') {
            buf_char(&out, text.ptr[at++]);
            continue;
        }
        const Str string = json_string_at(str_from(text, at));
        Str value = str_slice(string, 1, string.len - 1);
        if (str_find_char(string, 0, '\\') != NOT_FOUND)
            value = str_or(value_text(json_parse(scratch, string).value), value);
        buf_char(&out, MARK_START);
        buf_add(&out, value);
        buf_char(&out, MARK_END);
        at += string.len;
    }
    XXH3_64bits_update(state, out.data, out.len);
}

static bool hash_json_file(XXH3_state_t *state, Arena *scratch, int fd)
{
    size_t step = (size_t)32 * 1024;
    for (uint64_t offset = 0;; arena_reset(scratch)) {
        Str text;
        if (!read_part(scratch, fd, offset, step, &text))
            return false;
        if (text.len < step) {
            hash_json(state, scratch, text);
            return true;
        }
        const Str lines = str_slice(text, 0, str_find_last(text, '\n') + 1);
        hash_json(state, scratch, lines);
        offset += lines.len;
        if (lines.len == 0)
            step *= 2;
    }
}

bool reading_of_json(Content json, uint64_t *hash)
{
    XXH3_state_t *state = XXH3_createState();
    if (!state)
        out_of_memory();
    XXH3_64bits_reset(state);
    Arena scratch = {0};
    bool is_whole = true;
    if (json.fd)
        is_whole = hash_json_file(state, &scratch, *json.fd);
    else
        hash_json(state, &scratch, json.bytes);
    *hash = XXH3_64bits_digest(state);
    XXH3_freeState(state);
    arena_free(&scratch);
    return is_whole;
}
