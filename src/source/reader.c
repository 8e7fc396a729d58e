#include "source/reader.h"

#include "html/entities.h"
#include "source/fields.h"

#include <libxml/parser.h>

enum { DEEPEST_ELEMENT = 8, LONGEST_NAME = 80, ATTRIBUTE_STRIDE = 5 };

// The record that an element's children fill; no table means that nobody reads them.
typedef struct {
    const FieldSpec *fields;
    void *record;
} Record;

typedef struct {
    Arena *arena;
    Batch *batch;
    Str input;
    Strs sections; // of CDATA, which libxml2 is not shown
    size_t next_section;
    Record targets[DEEPEST_ELEMENT];
    size_t depth;
    Item *item; // the open one
    bool is_broken;

    Str *field; // where the open element's text goes
    bool verbatim;
    Str text; // its only piece so far, or the joined ones
    Buf joined;
    Str password;
} Reader;

static Record open_record(Reader *reader, Str name)
{
    Arena *arena = reader->arena;
    Batch *batch = reader->batch;
    if (str_is(name, "item")) {
        PUSH(arena, &batch->items, (Item){0});
        reader->item = &LAST(&batch->items);
        return (Record){ITEM_FIELDS, reader->item};
    }
    if (str_in(name, "wp:author wp:wp_author")) {
        PUSH(arena, &batch->authors, (AuthorRecord){0});
        return (Record){AUTHOR_FIELDS, &LAST(&batch->authors)};
    }
    if (str_in(name, "wp:category wp:tag wp:term")) {
        const Str taxonomy = str_is(name, "wp:category") ? S("category")
                             : str_is(name, "wp:tag")    ? S("post_tag")
                                                         : S("");
        PUSH(arena, &batch->terms, (TermRecord){.taxonomy = taxonomy});
        return (Record){TERM_FIELDS, &LAST(&batch->terms)};
    }
    return (Record){0};
}

static Record open_part_of_item(Reader *reader, Str name)
{
    Item *item = reader->item;
    if (str_is(name, "wp:postmeta")) {
        PUSH(reader->arena, &item->meta, (Meta){0});
        return (Record){META_FIELDS, &LAST(&item->meta)};
    }
    if (str_is(name, "wp:comment")) {
        PUSH(reader->arena, &item->comments, (Comment){0});
        return (Record){COMMENT_FIELDS, &LAST(&item->comments)};
    }
    if (str_is(name, "category")) {
        PUSH(reader->arena, &item->terms, (ItemTerm){0});
        reader->field = &LAST(&item->terms).name;
        return (Record){ITEM_TERM_FIELDS, &LAST(&item->terms)};
    }
    if (str_is(name, "wp:post_password"))
        reader->field = &reader->password;
    return (Record){0};
}

static Record open_term_meta(Reader *reader, TermRecord *term)
{
    PUSH(reader->arena, &term->meta, (Meta){0});
    return (Record){META_FIELDS, &LAST(&term->meta)};
}

static Record open_comment_meta(Reader *reader, Comment *comment)
{
    PUSH(reader->arena, &comment->meta, (Meta){0});
    return (Record){META_FIELDS, &LAST(&comment->meta)};
}

static void read_attributes(Reader *reader, Record target, size_t count, const xmlChar **attributes)
{
    for (; count > 0; count--, attributes += ATTRIBUTE_STRIDE) {
        const Str value = {(const char *)attributes[3], (size_t)(attributes[4] - attributes[3])};
        const FieldSpec *spec = field_spec(target.fields, str_of((const char *)attributes[0]));
        if (spec)
            *field_in(target.record, spec) =
                str_copy(reader->arena, entities_decode(reader->arena, value, ENTITIES_TERMINATED));
        else if (target.fields == ITEM_FIELDS)
            reader->item->line = (size_t)str_int_or(value, 0);
    }
}

static void start_element(void *context, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri,
                          int namespace_count, const xmlChar **namespaces, int attribute_count, int defaulted_count,
                          const xmlChar **attributes)
{
    (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted_count;
    Reader *reader = context;
    char storage[LONGEST_NAME];
    Buf qualified = {.arena = reader->arena, .data = storage, .capacity = sizeof storage};
    if (prefix) {
        buf_text(&qualified, (const char *)prefix);
        buf_char(&qualified, ':');
    }
    buf_text(&qualified, (const char *)local);
    const Str name = buf_str(&qualified);

    const Record parent = reader->targets[reader->depth];
    const FieldSpec *spec = parent.fields ? field_spec(parent.fields, name) : NULL;
    Record target = {0};
    reader->field = spec ? field_in(parent.record, spec) : NULL;
    reader->verbatim = spec && spec->verbatim;
    if (reader->depth == 0)
        target = (Record){CHANNEL_FIELDS, &reader->batch->channel};
    else if (reader->item && str_is(name, OVERSIZED_FIELD)) // also in a comment or a custom field
        reader->field = &reader->item->oversized;
    else if (reader->item && str_is(name, BROKEN_ITEM))
        reader->is_broken = true;
    else if (!spec && parent.fields == CHANNEL_FIELDS)
        target = open_record(reader, name);
    else if (!spec && parent.fields == ITEM_FIELDS)
        target = open_part_of_item(reader, name);
    else if (parent.fields == TERM_FIELDS && str_is(name, "wp:termmeta"))
        target = open_term_meta(reader, parent.record);
    else if (parent.fields == COMMENT_FIELDS && str_is(name, "wp:commentmeta"))
        target = open_comment_meta(reader, parent.record);
    if (target.fields)
        read_attributes(reader, target, (size_t)attribute_count, attributes);
    reader->targets[++reader->depth] = target;
    reader->text = S("");
    reader->joined = buf_new(reader->arena);
}

static void end_element(void *context, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri)
{
    (void)local, (void)prefix, (void)uri;
    Reader *reader = context;
    const Str text = reader->text;
    if (reader->field == &reader->password)
        reader->item->has_password = reader->item->has_password || str_trim(text).len > 0;
    else if (reader->field && reader->field->len == 0)
        *reader->field = reader->verbatim ? text : str_trim(text);
    reader->field = NULL;
    if (reader->targets[reader->depth--].fields != ITEM_FIELDS)
        return;
    if (reader->is_broken) {
        PUSH(reader->arena, &reader->batch->broken_lines, reader->item->line);
        reader->batch->items.len--;
    }
    reader->item = NULL;
    reader->is_broken = false;
}

static void join_text(Reader *reader, Str piece)
{
    if (reader->joined.len == 0)
        buf_add(&reader->joined, reader->text);
    buf_add(&reader->joined, piece);
    reader->text = buf_str(&reader->joined);
}

static void add_text(void *context, const xmlChar *text, int length)
{
    Reader *reader = context;
    if (reader->field)
        join_text(reader, (Str){(const char *)text, (size_t)length});
}

static void add_cdata(void *context, const xmlChar *text, int length)
{
    (void)text, (void)length;
    Reader *reader = context;
    const Str section = reader->sections.items[reader->next_section++];
    if (reader->item && reader->field == &reader->item->title)
        reader->item->title_is_html = true;
    if (reader->item && reader->field == &reader->password && section.len)
        reader->item->has_password = true;
    if (reader->field && reader->text.len == 0)
        reader->text = with_plain_line_ends(reader->arena, section);
    else if (reader->field)
        join_text(reader, with_plain_line_ends(reader->arena, section));
}

// CDATA is most of an export, and libxml2 takes it a character at a time, though the repair has checked every one.
// So each section is set aside, and libxml2 gets one letter in its place.
static Str without_sections(Reader *reader, Str xml)
{
    Splice splice = splice_new(reader->arena, xml);
    for (size_t at = 0; (at = str_find(xml, at, S("<![CDATA["))) != NOT_FOUND;) {
        const size_t start = at + strlen("<![CDATA[");
        at = str_find(xml, start, S("]]>"));
        PUSH(reader->arena, &reader->sections, str_slice(xml, start, at));
        buf_char(splice_cut(&splice, start, at), 'x');
    }
    return splice_finish(&splice);
}

static int read_input(void *context, char *into, int most)
{
    Reader *reader = context;
    const Str piece = str_slice(reader->input, 0, (size_t)most);
    memcpy(into, piece.ptr, piece.len);
    reader->input = str_from(reader->input, piece.len);
    return (int)piece.len;
}

void reader_begin(void)
{
    xmlInitParser();
}

void reader_end(void)
{
    xmlCleanupParser();
}

bool reader_parse(Arena *arena, Str file, Str xml, Batch *batch, Error *error)
{
    *batch = (Batch){0};
    Reader reader = {.arena = arena, .batch = batch};
    reader.input = without_sections(&reader, xml);
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = start_element,
                             .endElementNs = end_element,
                             .characters = add_text,
                             .ignorableWhitespace = add_text,
                             .cdataBlock = add_cdata};
    // Never RECOVER, which loses data silently.
    xmlParserCtxt *parser = xmlCreateIOParserCtxt(&handler, &reader, read_input, NULL, &reader, XML_CHAR_ENCODING_NONE);
    if (!parser)
        out_of_memory();
    xmlCtxtUseOptions(parser, XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    if (xmlParseDocument(parser) != 0) {
        const xmlError *cause = xmlCtxtGetLastError(parser);
        error_set(error, "%.*s:%zu: the XML from here on cannot be repaired (%.*s)", STR_ARG(file),
                  batch->items.len ? LAST(&batch->items).line : 1,
                  STR_ARG(str_trim(str_of(cause ? cause->message : NULL))));
        batch->items.len -= reader.item != NULL;
    }
    xmlFreeParserCtxt(parser);
    return !failed(error);
}
