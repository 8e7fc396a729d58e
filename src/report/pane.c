#include "report/pane.h"

#include "base/limits.h"
#include "document/part.h"
#include "document/styles.h"
#include "html/entities.h"

enum { MOST_MARKS_OF_A_WARNING = 50, LONGEST_ATTRIBUTE = 2000, FIRST_IDEOGRAPH = 0x2E80, LAST_IDEOGRAPH = 0x9FFF };

typedef struct {
    size_t warning, from;
    Str text; // see PART_SPOT_START
} OpenSpot;

typedef struct {
    Pane pane;
    const Conventions *conventions;
    Error *error;
    VEC(OpenSpot) open, texts;
    size_t depth;
} Reader;

static void read_html(Reader *reader, Html html);
static void read_children(Reader *reader, const Node *parent);

bool pane_has_mark(const Pane *pane, size_t warning)
{
    return warning < pane->mark_counts.len && pane->mark_counts.items[warning] > 0;
}

void pane_mark(Pane *pane, size_t warning, size_t from, size_t to)
{
    while (pane->mark_counts.len <= warning)
        PUSH(pane->arena, &pane->mark_counts, 0);
    if (pane->mark_counts.items[warning]++ < MOST_MARKS_OF_A_WARNING)
        PUSH(pane->arena, &pane->marks, (PaneMark){warning, from, to});
}

void pane_name_file(Pane *pane, size_t token, Str file)
{
    PaneToken *element = &pane->tokens.items[token];
    if (element->kind != PANE_OPEN && element->kind != PANE_OBJECT)
        return;
    Buf attributes = buf_new(pane->arena);
    buf_add(&attributes, element->text);
    buf_attribute(&attributes, "data-file", file);
    element->text = buf_str(&attributes);
}

static size_t add_token(Pane *pane, PaneTokenKind kind, Tag tag, Str text)
{
    const size_t index = pane->tokens.len;
    PUSH(pane->arena, &pane->tokens, (PaneToken){.kind = kind, .tag = tag, .text = text, .end = index + 1});
    return index;
}

static bool is_in_word(Rune rune)
{
    if (rune < 0x80)
        return is_alnum((char)rune);
    return (rune < FIRST_IDEOGRAPH || rune > LAST_IDEOGRAPH) && rune_is_alnum(rune);
}

static void add_text(Pane *pane, Str text)
{
    for (size_t at = 0; at < text.len;) {
        const size_t start = at;
        const Rune first = utf8_next(text, &at);
        const bool is_blank = is_space(text.ptr[start]) || first == RUNE_NBSP;
        if (is_blank)
            at = str_skip(text, at, is_space);
        const bool is_word = is_in_word(first);
        for (size_t next = at; is_word && next < text.len && is_in_word(utf8_next(text, &next));)
            at = next;
        add_token(pane, is_blank ? PANE_SPACE : PANE_WORD, TAG_UNKNOWN, str_slice(text, start, at));
    }
}

static void close_element(Pane *pane, size_t opener)
{
    const size_t closer = add_token(pane, PANE_CLOSE, pane->tokens.items[opener].tag, S(""));
    pane->tokens.items[closer].end = opener;
    pane->tokens.items[opener].end = closer + 1;
}

static size_t add_text_in(Pane *pane, Tag tag, Str text)
{
    const size_t opener = add_token(pane, PANE_OPEN, tag, S(""));
    add_text(pane, text);
    close_element(pane, opener);
    return opener;
}

static Str kept_attributes(Arena *arena, const Node *element)
{
    Buf out = buf_new(arena);
    Attribute attribute;
    for (Str rest = element->attributes; markup_next_attribute(&rest, &attribute);) {
        const Str name = str_lower(arena, attribute.name);
        if (str_in(name, "href src alt colspan rowspan start dir lang") && attribute.value.len <= LONGEST_ATTRIBUTE)
            buf_attribute(&out, str_terminated(arena, name),
                          entities_decode(arena, attribute.value, ENTITIES_IN_ATTRIBUTE));
    }
    return buf_str(&out);
}

// What they hold is no text of the post.
static bool is_object(Tag tag)
{
    return tag == TAG_IFRAME || tag == TAG_VIDEO || tag == TAG_AUDIO || tag == TAG_OBJECT || tag == TAG_SCRIPT ||
           tag == TAG_STYLE || tag == TAG_SVG || ELEMENTS[tag].is_void;
}

static bool is_unseen(const Reader *reader, const Node *element)
{
    const bool has_unseen_text = ELEMENTS[element->tag].holds_raw_text && !is_object(element->tag) &&
                                 element->tag != TAG_XMP && element->tag != TAG_TEXTAREA;
    if (element->tag == TAG_TEMPLATE || has_unseen_text)
        return true;
    if (element->attributes.len == 0)
        return false;
    const CommonAttributes common = common_attributes(reader->conventions, element);
    return common.hidden && classes_have(common.id, reader->conventions->editor_ids);
}

// Such as the end of `List<String>`. Its element may hold all the rest of the paragraph, which is not its spot.
static bool is_text_taken_for_tag(const Node *element)
{
    if (element->tag != TAG_UNKNOWN || str_find_any(element->name, 0, ":-") != NOT_FOUND)
        return false;
    for (const Node *outer = element->parent; outer; outer = outer->parent)
        if (outer->tag == TAG_MATH)
            return false;
    return true;
}

static Tag written_tag(Tag tag)
{
    if (tag == TAG_FORM)
        return TAG_DIV;
    return tag == TAG_UNKNOWN || tag == TAG_MATH || tag == TAG_MARK || tag == TAG_BUTTON ? TAG_SPAN : tag;
}

static void read_element(Reader *reader, const Node *element)
{
    Pane *pane = &reader->pane;
    const Tag tag = element->tag;
    size_t first = 0;
    if (is_unseen(reader, element)) {
        first = add_token(pane, PANE_SPACE, TAG_UNKNOWN, S(""));
    } else if (tag == TAG_INPUT || tag == TAG_SELECT || tag == TAG_CANVAS || tag == TAG_MAP) {
        first = add_token(pane, PANE_LABEL, tag, str_format(pane->arena, "<%s>", ELEMENTS[tag].name));
    } else if (tag == TAG_XMP || tag == TAG_TEXTAREA) {
        first = add_text_in(pane, tag == TAG_XMP ? TAG_PRE : TAG_CODE, element->text);
    } else if (is_text_taken_for_tag(element)) {
        first = add_token(pane, PANE_LABEL, tag, str_format(pane->arena, "<%.*s>", STR_ARG(element->name)));
        read_children(reader, element);
    } else if (is_object(tag)) {
        first = add_token(pane, PANE_OBJECT, tag, kept_attributes(pane->arena, element));
    } else {
        first = add_token(pane, PANE_OPEN, written_tag(tag), kept_attributes(pane->arena, element));
        read_children(reader, element);
        close_element(pane, first);
    }
    pane->tokens.items[first].node = element;
}

static void end_spot(Reader *reader, size_t warning)
{
    for (size_t i = reader->open.len; i-- > 0;) {
        if (reader->open.items[i].warning != warning)
            continue;
        pane_mark(&reader->pane, warning, reader->open.items[i].from, reader->pane.tokens.len);
        reader->open.items[i] = LAST(&reader->open);
        reader->open.len--;
        return;
    }
}

static void read_part(Reader *reader, const Node *node)
{
    Pane *pane = &reader->pane;
    const Part *part = node->part;
    const size_t first = pane->tokens.len;
    switch (part->kind) {
    case PART_SPOT_START:
        if (part->text.len)
            PUSH(pane->arena, &reader->texts, (OpenSpot){part->warning, first, part->text});
        else
            PUSH(pane->arena, &reader->open, (OpenSpot){.warning = part->warning, .from = first});
        return;
    case PART_SPOT_END: end_spot(reader, part->warning); return;
    case PART_STORED_TAG: add_token(pane, PANE_LABEL, TAG_UNKNOWN, part->text); return;
    case PART_TEMPLATE:
    case PART_FOOTNOTE:
        add_token(pane, PANE_OPEN, part->kind == PART_FOOTNOTE ? TAG_SMALL : TAG_SPAN, S(""));
        add_text(pane, part->kind == PART_FOOTNOTE ? S(" (") : S(""));
        read_html(reader, part->content);
        add_text(pane, part->kind == PART_FOOTNOTE ? S(")") : S(""));
        close_element(pane, first);
        break;
    default: add_text_in(pane, TAG_CODE, part->text); break;
    }
    pane->tokens.items[first].node = node;
}

static void read_children(Reader *reader, const Node *parent)
{
    if (++reader->depth > 2 * (size_t)LIMIT_HTML_DEPTH)
        error_set(reader->error, "its HTML is nested more than %d deep", LIMIT_HTML_DEPTH);
    for (const Node *node = parent->first; node && !failed(reader->error); node = node->next) {
        if (node->kind == NODE_TEXT)
            add_text(&reader->pane, node->text);
        else if (node->kind == NODE_ELEMENT)
            read_element(reader, node);
        else if (node->kind == NODE_PART)
            read_part(reader, node);
    }
    reader->depth--;
}

static void read_html(Reader *reader, Html html)
{
    Warnings unheard = {.arena = reader->pane.arena};
    const Node *root = dom_parse(reader->pane.arena, html, &unheard, reader->error);
    if (root)
        read_children(reader, root);
}

// Past the words from `from` on that spell the start of the text, which loses them. Spaces and tags do not count.
static size_t match_text(const Pane *pane, size_t from, Str *text)
{
    size_t end = from;
    for (size_t i = from; i < pane->tokens.len && text->len; i++) {
        const PaneToken *token = &pane->tokens.items[i];
        if (token->kind != PANE_WORD)
            continue;
        if (!str_has_prefix(*text, token->text))
            break;
        *text = str_from(*text, token->text.len);
        do
            *text = str_from(*text, str_skip(*text, 0, is_space));
        while (str_take_prefix(text, "\xC2\xA0"));
        end = i + 1;
    }
    return end;
}

bool pane_mark_text(Pane *pane, size_t warning, Str text)
{
    // A warning may cut its quotation in a word.
    const bool is_cut = str_take_suffix(&text, "…");
    text = str_trim(text);
    for (size_t i = 0; i < pane->tokens.len; i++) {
        if (pane->tokens.items[i].kind != PANE_WORD)
            continue;
        Str rest = text;
        const size_t end = match_text(pane, i, &rest);
        if (end > i && (rest.len == 0 || (is_cut && !str_has(rest, " ")))) {
            pane_mark(pane, warning, i, end);
            return true;
        }
    }
    return false;
}

Pane pane_of(Arena *arena, Html html, const Conventions *conventions, Error *error)
{
    Reader reader = {.pane = {.arena = arena}, .conventions = conventions, .error = error};
    read_html(&reader, html);
    if (failed(error))
        return (Pane){.arena = arena};
    for (size_t i = 0; i < reader.open.len; i++)
        pane_mark(&reader.pane, reader.open.items[i].warning, reader.open.items[i].from, reader.open.items[i].from);
    for (size_t i = 0; i < reader.texts.len; i++) {
        const OpenSpot *spot = &reader.texts.items[i];
        Str text = markup_plain_text(arena, spot->text);
        pane_mark(&reader.pane, spot->warning, spot->from, match_text(&reader.pane, spot->from, &text));
    }
    return reader.pane;
}
