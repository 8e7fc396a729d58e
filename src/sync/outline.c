#include "sync/outline.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/yaml.h"
#include "mapping/setting.h"
#include "sync/reading.h"

typedef VEC(size_t) Offsets;

static uint32_t cut_to(uint64_t hash, unsigned bits)
{
    return (uint32_t)(hash & ((1U << bits) - 1));
}

// The line that starts here, with its end. As in Markdown, a CR alone ends a line too.
static Str line_at(Str text, size_t start)
{
    enum { STEP = 512 }; // so that a text with no LF is not searched to its end for each line
    size_t end = start;
    for (size_t length = STEP; length == STEP; end += length) {
        Str ahead = str_slice(text, end, end + STEP);
        ahead = str_slice(ahead, 0, str_find_char(ahead, 0, '\n'));
        length = str_slice(ahead, 0, str_find_char(ahead, 0, '\r')).len;
    }
    if (str_starts(str_from(text, end), "\r\n"))
        end++;
    return str_slice(text, start, end + 1);
}

static bool is_blank(Str line)
{
    return str_skip(line, 0, is_space) == line.len;
}

// Removes the blank lines from the end of the text, and returns them.
static Str take_blank_lines(Str *text)
{
    const size_t last = str_trim_end(*text).len;
    const size_t end = last ? last + line_at(*text, last).len : 0;
    const Str blank = str_from(*text, end);
    *text = str_slice(*text, 0, end);
    return blank;
}

// Front matter

static bool starts_key(Str line, bool is_toml, bool is_in_table)
{
    if (is_toml)
        return line.ptr[0] == '[' || (!is_in_table && !is_space(line.ptr[0]) && str_has(line, "="));
    return !is_space(line.ptr[0]) && !is_one_of(line.ptr[0], "-]}");
}

// Returns the comments and blank lines that follow the last key.
static Str cut_keys(Arena *arena, Str text, bool is_toml, Passages *keys)
{
    size_t start = 0;
    size_t end = 0;
    bool is_in_table = false;
    for (size_t at = 0; at < text.len;) {
        const Str line = line_at(text, at);
        if (!is_blank(line) && line.ptr[0] != '#') {
            if (keys->len == 0 || starts_key(line, is_toml, is_in_table)) {
                Str rest = line;
                PUSH(arena, keys, (Passage){.gap = str_slice(text, end, at), .key = str_trim(str_cut(&rest, '='))});
                start = at;
            }
            is_in_table = is_in_table || line.ptr[0] == '[';
            end = at + line.len;
            LAST(keys).text = str_slice(text, start, end);
        }
        at += line.len;
    }
    return str_from(text, end);
}

static void hash_key(Arena *arena, Passage *key, uint64_t value)
{
    Buf both = buf_new(arena);
    buf_add(&both, key->key);
    buf_int(&both, cut_to(value, READING_BITS), 1);
    key->reading = cut_to(hash_bytes(buf_str(&both)), READING_BITS);
    key->spelling = cut_to(hash_bytes(key->key), KEY_BITS);
}

// False if YAML does not find the keys where the lines suggest them.
static bool read_yaml_keys(Arena *arena, Str text, const Passages *keys)
{
    Error error = {.arena = arena};
    const Setting *map = setting_parse(arena, S(""), text, &error);
    if (setting_len(map) != keys->len || (map && map->kind != SETTING_MAP))
        return false;
    for (size_t i = 0; map && i < keys->len; i++) {
        Passage *key = &keys->items[i];
        key->key = map->entries.items[i].key;
        hash_key(arena, key, reading_of_value(arena, setting_value(arena, map->entries.items[i].setting), key->text));
    }
    return true;
}

static bool take_known_keys(Arena *arena, const Value *map, const Passages *keys)
{
    if (!value_is(map, VALUE_MAP) || value_len(map) != keys->len || !yaml_reads_back(map))
        return false;
    for (size_t i = 0; i < keys->len; i++) {
        Passage *key = &keys->items[i];
        key->key = map->members.items[i].key;
        hash_key(arena, key, reading_of_value(arena, value_at(map, i), key->text));
    }
    return true;
}

static Str read_keys(Arena *arena, Str text, bool is_toml, const Value *known, Passages *keys)
{
    const Str rest = cut_keys(arena, text, is_toml, keys);
    for (size_t i = 0; is_toml && i < keys->len; i++)
        hash_key(arena, &keys->items[i], hash_bytes(str_trim(keys->items[i].text)));
    if (keys->len <= LIMIT_MERGED_KEYS &&
        (is_toml || take_known_keys(arena, known, keys) || read_yaml_keys(arena, text, keys)))
        return rest;
    keys->len = 0;
    PUSH(arena, keys, (Passage){.text = text});
    hash_key(arena, &LAST(keys), hash_bytes(text));
    return S("");
}

// The body

// cmark leaves no node for the definition of a link or a footnote. In this copy, which has the same lines, the first
// is a paragraph and the second an item of a list.
static Str with_definitions_as_blocks(Arena *arena, Str body, Offsets *line_starts)
{
    Splice splice = splice_new(arena, body);
    const bool may_define = str_has(body, "]:");
    for (size_t at = 0; at < body.len;) {
        const Str line = line_at(body, at);
        PUSH(arena, line_starts, at);
        const size_t colon = may_define ? str_find(line, 0, S("]:")) : NOT_FOUND;
        if (colon != NOT_FOUND && str_starts(line, "[^"))
            buf_text(splice_cut(&splice, at, at), "0)  ");
        if (colon != NOT_FOUND && str_has(str_slice(line, 0, colon), "["))
            buf_text(splice_cut(&splice, at + colon, at + colon + 2), "];");
        at += line.len;
    }
    return splice_finish(&splice);
}

typedef struct {
    Arena *arena;
    Str body;
    Offsets line_starts;
    size_t skipped_lines; // before those that were parsed
} Body;

// Where a table directly follows a paragraph, cmark-gfm gives the paragraph's line to the table, and none to the
// paragraph. A table's second row stands two lines below its first.
static int first_line(cmark_node *node)
{
    if (cmark_node_get_start_line(node) == 0)
        return cmark_node_get_start_line(cmark_node_next(node));
    cmark_node *previous = cmark_node_previous(node);
    if (!previous || cmark_node_get_start_line(previous) != 0)
        return cmark_node_get_start_line(node);
    cmark_node *second_row = cmark_node_next(cmark_node_first_child(node));
    return second_row ? cmark_node_get_start_line(second_row) - 2 : cmark_node_get_end_line(node) - 1;
}

static size_t start_of(const Body *body, cmark_node *node)
{
    const size_t line = node ? (size_t)first_line(node) - 1 + body->skipped_lines : NOT_FOUND;
    return line < body->line_starts.len ? body->line_starts.items[line] : body->body.len;
}

static Passages lines_of(Arena *arena, Str code)
{
    Passages lines = {0};
    size_t start = 0;
    for (size_t at = 0; at < code.len;) {
        const Str line = line_at(code, at);
        at += line.len;
        // A blank line goes with the next one, which saves a hash.
        if (is_blank(line))
            continue;
        const Str text = str_slice(code, start, at);
        PUSH(arena, &lines,
             (Passage){.text = text, .reading = cut_to(reading_of_code_line(arena, text), READING_BITS)});
        start = at;
    }
    return lines;
}

// One passage for each child of the node, which lies between `from` and `to`. Returns the blank lines after the last.
static Str cut_children(const Body *body, cmark_node *parent, size_t from, size_t to, Passages *passages)
{
    cmark_node *first = cmark_node_first_child(parent);
    size_t start = from;
    while (start < to && is_blank(line_at(body->body, start)))
        start += line_at(body->body, start).len;
    Str gap = str_slice(body->body, from, start);
    for (cmark_node *node = first; node; node = cmark_node_next(node)) {
        size_t end = start_of(body, cmark_node_next(node));
        end = end < start ? start : end;
        end = end > to ? to : end;
        Passage passage = {.gap = gap, .text = str_slice(body->body, start, end)};
        gap = take_blank_lines(&passage.text);
        passage.reading = cut_to(reading_of_block(body->arena, node), READING_BITS);
        PUSH(body->arena, passages, passage);
        start = end;
    }
    return first ? gap : str_slice(body->body, from, to);
}

static void cut_parts(const Body *body, cmark_node *node, Passage *block)
{
    const Str type = str_of(cmark_node_get_type_string(node));
    block->is_code = str_is(type, "code_block");
    if (block->is_code) {
        block->parts = lines_of(body->arena, block->text);
    } else if (block->text.len && str_in(type, "list table")) {
        const size_t from = (size_t)(block->text.ptr - body->body.ptr);
        cut_children(body, node, from, from + block->text.len, &block->parts);
    }
}

// The self-check read the body without the line ends around it, and these change nothing.
static Str as_self_check_reads_it(Str text)
{
    // cmark drops a byte order mark from the first line alone.
    if (!str_starts(text, "\n\xEF\xBB\xBF"))
        str_take_prefix(&text, "\n");
    if (text.len > 1 && !is_space(text.ptr[text.len - 2]))
        str_take_suffix(&text, "\n");
    return text;
}

static Outline cut_body(Arena *arena, MarkdownParser *parser, MarkdownTree *tree, Str text)
{
    Outline outline = {0};
    Body body = {.arena = arena, .body = text};
    const Str markdown = with_definitions_as_blocks(arena, text, &body.line_starts);
    const Str bare = as_self_check_reads_it(markdown);
    body.skipped_lines = str_starts(markdown, "\n") && bare.ptr != markdown.ptr;
    cmark_node *document = markdown_parse(parser, tree, bare);
    outline.ending = cut_children(&body, document, 0, text.len, &outline.blocks);
    cmark_node *node = cmark_node_first_child(document);
    for (size_t i = 0; i < outline.blocks.len; i++, node = cmark_node_next(node)) {
        Passage *block = &outline.blocks.items[i];
        block->spelling = cut_to(hash_bytes(str_trim_end(block->text)), SPELLING_BITS);
        cut_parts(&body, node, block);
    }
    markdown_finish(tree);
    return outline;
}

Outline outline_of_body(Arena *arena, MarkdownParser *parser, Str text)
{
    return cut_body(arena, parser, &(MarkdownTree){.arena = arena}, text);
}

Outline outline_of(Arena *arena, MarkdownParser *parser, Str text)
{
    return outline_with_hints(arena, parser, text, (OutlineHints){0});
}

Outline outline_with_hints(Arena *arena, MarkdownParser *parser, Str text, OutlineHints hints)
{
    const Str opening = line_at(text, 0);
    const Str fence = str_trim_end(opening);
    size_t end = str_in(fence, "--- +++") ? opening.len : text.len;
    while (end < text.len && !str_eq(str_trim_end(line_at(text, end)), fence))
        end += line_at(text, end).len;
    if (end == text.len)
        return outline_of_body(arena, parser, text);
    const size_t body_start = end + line_at(text, end).len;
    MarkdownTree own_tree = {.arena = arena};
    Outline outline = cut_body(arena, parser, hints.tree ? hints.tree : &own_tree, str_from(text, body_start));
    const Str rest =
        read_keys(arena, str_slice(text, opening.len, end), str_is(fence, "+++"), hints.front_matter, &outline.keys);
    outline.opening = opening;
    outline.closing = str_slice(text, end - rest.len, body_start);
    return outline;
}
