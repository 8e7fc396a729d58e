#include "mapping/edit.h"

#include "base/map.h"
#include "base/yaml.h"

enum { INDENT = 2 };

typedef struct {
    Arena *arena;
    Strs lines;
} Editor;

// The lines of a key and its value, or of the whole file.
typedef struct {
    Str key;
    const Setting *value; // NULL if the text lacks the key
    size_t first, end;
    size_t limit;        // where the next key starts, or its parent ends
    size_t inner_indent; // of what is in the value
} Span;

static size_t indent_of(Str line)
{
    size_t indent = 0;
    while (str_at(line, indent) == ' ')
        indent++;
    return indent;
}

static bool is_comment(Str line)
{
    return str_starts(str_trim(line), "#");
}

// The comment that ends the line, with its `#`; else empty.
static Str comment_of(Str line)
{
    char quote = '\0';
    for (size_t at = 0; at < line.len; at++) {
        const char c = line.ptr[at];
        const bool starts_word = at == 0 || is_one_of(line.ptr[at - 1], " \t[{,");
        if (quote == '"' && c == '\\')
            at++;
        else if (quote && c == quote)
            quote = '\0';
        else if (!quote && starts_word && is_one_of(c, "\"'"))
            quote = c;
        else if (!quote && c == '#' && (at == 0 || is_space(line.ptr[at - 1])))
            return str_from(line, at);
    }
    return S("");
}

static Str without_comment(Str line)
{
    return str_trim(str_slice(line, 0, line.len - comment_of(line).len));
}

static void add_lines(Arena *arena, Strs *lines, Str text, size_t indent)
{
    while (text.len) {
        Buf line = buf_new(arena);
        buf_repeat(&line, ' ', indent);
        buf_add(&line, str_cut(&text, '\n'));
        PUSH(arena, lines, buf_str(&line));
    }
}

static Str text_of(const Editor *editor)
{
    Buf out = buf_new(editor->arena);
    for (size_t i = 0; i < editor->lines.len; i++)
        buf_format(&out, "%.*s\n", STR_ARG(editor->lines.items[i]));
    return buf_str(&out);
}

static void replace_lines(Editor *editor, size_t first, size_t end, const Strs *replacement)
{
    Strs lines = {0};
    for (size_t i = 0; i < first; i++)
        PUSH(editor->arena, &lines, editor->lines.items[i]);
    for (size_t i = 0; i < replacement->len; i++)
        PUSH(editor->arena, &lines, replacement->items[i]);
    for (size_t i = end; i < editor->lines.len; i++)
        PUSH(editor->arena, &lines, editor->lines.items[i]);
    editor->lines = lines;
}

static Str line_at(const Editor *editor, size_t index)
{
    return index < editor->lines.len ? editor->lines.items[index] : S("");
}

// It is kept within the parent, since the key of an alias stands elsewhere.
static size_t line_of_key(const Span *parent, const SettingEntry *entry)
{
    const size_t line = (size_t)str_int_or(str_from(entry->key_place, str_find_last(entry->key_place, ':') + 1), 1) - 1;
    return line < parent->first ? parent->first : line < parent->end ? line : parent->end;
}

// NULL if the lines so far have a mistake, which the check at the end then finds too.
static const Setting *parse(const Editor *editor)
{
    return setting_parse(editor->arena, S(""), text_of(editor), &(Error){.arena = editor->arena});
}

static Span span_of_file(const Editor *editor)
{
    Span span = {.value = parse(editor), .end = editor->lines.len, .limit = editor->lines.len};
    if (setting_len(span.value))
        span.inner_indent = indent_of(line_at(editor, line_of_key(&span, &span.value->entries.items[0])));
    return span;
}

static Span span_of_key(const Editor *editor, const Span *parent, Str key)
{
    const size_t count = setting_len(parent->value);
    size_t index = 0;
    while (index < count && !str_eq(parent->value->entries.items[index].key, key))
        index++;
    Span span = {key, NULL, parent->end, parent->end, parent->end, parent->inner_indent + INDENT};
    if (index == count)
        return span;
    const SettingEntry *entry = &parent->value->entries.items[index];
    span.value = entry->setting;
    span.first = line_of_key(parent, entry);
    if (index + 1 < count)
        span.limit = line_of_key(parent, entry + 1);
    span.end = span.limit;
    // A comment that is not indented below the key belongs to what follows.
    for (; span.end > span.first + 1; span.end--) {
        const Str line = line_at(editor, span.end - 1);
        if (without_comment(line).len || (is_comment(line) && indent_of(line) > parent->inner_indent))
            break;
    }
    for (size_t i = span.end; i > span.first + 1; i--) {
        const Str line = line_at(editor, i - 1);
        if (without_comment(line).len)
            span.inner_indent = indent_of(line);
    }
    return span;
}

// Whether a line can be added to the value: it has its entries on lines of their own, or has none yet.
static bool is_open(const Editor *editor, const Span *span)
{
    const Str line = without_comment(line_at(editor, span->first));
    if (!span->value || !(str_ends(line, ":") || str_ends(line, ": !replace")))
        return false;
    for (size_t i = span->first + 1; i < span->end; i++) {
        const Str inner = without_comment(line_at(editor, i));
        if (inner.len)
            return setting_len(span->value) && !is_one_of(inner.ptr[0], "{[&*");
    }
    return true;
}

static Str printed(Arena *arena, Str key, const Setting *value)
{
    Buf text = buf_new(arena);
    setting_print(&text, setting_with(arena, NULL, key, value));
    return buf_str(&text);
}

// The comments of the old value go above the new one.
static void write_entry(Editor *editor, const Span *parent, const Span *span, Str entry)
{
    Strs lines = {0};
    if (!span->value && parent->key.len == 0 && span->first && line_at(editor, span->first - 1).len)
        PUSH(editor->arena, &lines, S(""));
    for (size_t i = span->first; i < span->end; i++)
        add_lines(editor->arena, &lines, comment_of(line_at(editor, i)), parent->inner_indent);
    add_lines(editor->arena, &lines, entry, parent->inner_indent);
    replace_lines(editor, span->first, span->end, &lines);
}

static Span span_at(const Editor *editor, const Strs *path)
{
    Span span = span_of_file(editor);
    for (size_t i = 0; i < path->len; i++)
        span = span_of_key(editor, &span, path->items[i]);
    return span;
}

static bool are_equal(Arena *arena, const Setting *a, const Setting *b)
{
    return a && str_eq(printed(arena, S("key"), a), printed(arena, S("key"), b));
}

// As deep as the settings, which have their limit.
static void write_changes(Editor *editor, Strs *path, const Setting *wanted)
{
    for (size_t i = 0; i < setting_len(wanted); i++) {
        const SettingEntry *entry = &wanted->entries.items[i];
        const Span parent = span_at(editor, path);
        const Span span = span_of_key(editor, &parent, entry->key);
        if (are_equal(editor->arena, span.value, entry->setting))
            continue;
        if (is_open(editor, &span) && entry->setting->kind == SETTING_MAP && span.value->kind != SETTING_LIST &&
            entry->setting->replaces == span.value->replaces) {
            PUSH(editor->arena, path, entry->key);
            write_changes(editor, path, entry->setting);
            path->len--;
        } else {
            write_entry(editor, &parent, &span, printed(editor->arena, entry->key, entry->setting));
        }
    }
}

// Adds the key to the path, and makes its value one that takes more lines.
static void open_key(Editor *editor, Strs *path, Str key)
{
    const Span parent = span_at(editor, path);
    const Span span = span_of_key(editor, &parent, key);
    PUSH(editor->arena, path, key);
    if (is_open(editor, &span))
        return;
    Buf bare = buf_new(editor->arena);
    buf_key(&bare, key);
    buf_text(&bare, span.value && span.value->replaces ? ": !replace" : ":");
    write_entry(editor, &parent, &span,
                setting_len(span.value) ? printed(editor->arena, key, span.value) : buf_str(&bare));
}

// What a comment says, without the remark that follows an entry in it.
static Str gist_of(Str comment)
{
    return without_comment(str_trim_chars(comment, "# "));
}

static void write_addition(Editor *editor, const Addition *addition)
{
    Arena *arena = editor->arena;
    Strs path = {0};
    open_key(editor, &path, addition->section);
    if (addition->list.len)
        open_key(editor, &path, addition->list);
    const Span span = span_at(editor, &path);
    Map present = {0};
    for (size_t i = span.first; i < span.limit; i++)
        if (is_comment(line_at(editor, i)))
            set_add(arena, &present, gist_of(line_at(editor, i)));
    Strs lines = {0};
    for (size_t i = 0; i < addition->lines.len; i++) {
        const Str line = addition->lines.items[i];
        if (!is_comment(line) || !set_has(&present, gist_of(line)))
            add_lines(arena, &lines, line, span.inner_indent);
    }
    replace_lines(editor, span.end, span.end, &lines);
}

// Whether all that is wanted is there. As deep as the settings.
static bool covers(Arena *arena, const Setting *found, const Setting *wanted)
{
    if (!found || wanted->kind == SETTING_SCALAR || (wanted->kind == SETTING_LIST && setting_len(wanted)))
        return are_equal(arena, found, wanted);
    for (size_t i = 0; i < setting_len(wanted); i++) {
        const SettingEntry *entry = &wanted->entries.items[i];
        if (!covers(arena, setting_member(found, entry->key), entry->setting))
            return false;
    }
    return true;
}

static void write_additions(Editor *editor, const Additions *additions)
{
    for (size_t i = 0; i < additions->len; i++)
        write_addition(editor, &additions->items[i]);
}

Str mapping_edit(Arena *arena, Str text, const Setting *wanted, const Additions *additions)
{
    text = with_plain_line_ends(arena, text);
    str_take_prefix(&text, "\xEF\xBB\xBF");
    // UTF-16 is written anew, without its comments.
    text = str_find_char(text, 0, '\0') == NOT_FOUND ? utf8_repair(arena, text) : S("");
    Editor editor = {.arena = arena};
    add_lines(arena, &editor.lines, text, 0);
    const Strs original = editor.lines;
    write_changes(&editor, &(Strs){0}, wanted);
    const bool is_changed = are_equal(arena, parse(&editor), wanted);
    write_additions(&editor, additions);
    if (is_changed && covers(arena, parse(&editor), wanted))
        return text_of(&editor);

    editor.lines = (Strs){0};
    for (size_t i = 0; i < original.len; i++)
        add_lines(arena, &editor.lines, printable(arena, comment_of(original.items[i]), SIZE_MAX), 0);
    Buf anew = buf_new(arena);
    setting_print(&anew, wanted);
    add_lines(arena, &editor.lines, buf_str(&anew), 0);
    write_additions(&editor, additions);
    return text_of(&editor);
}
