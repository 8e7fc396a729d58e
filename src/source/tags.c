#include "source/tags.h"

#include "html/markup.h"

enum { LONGEST_TAG = 8 * 1024 };

static void name_add(XmlName *name, Str part)
{
    part = str_slice(part, 0, sizeof name->text - name->len);
    memcpy(name->text + name->len, part.ptr, part.len);
    name->len += part.len;
}

static const char *usual_prefix(Str uri)
{
    if (str_has(uri, "wordpress.org/export/"))
        return str_has(uri, "/excerpt") ? "excerpt:" : "wp:";
    if (str_has(uri, "purl.org/rss/1.0/modules/content"))
        return "content:";
    if (str_is(uri, "urn:wxr2md:snapshot"))
        return "wxr2md:";
    return str_has(uri, "purl.org/dc/elements") ? "dc:" : NULL;
}

static size_t prefix_index(const Prefixes *prefixes, Str prefix)
{
    size_t index = 0;
    while (index < prefixes->len && !str_eq(xml_name(&prefixes->items[index].prefix), prefix))
        index++;
    return index;
}

// Returns the usual prefix of the default namespace, if the tag declares one of WXR's.
static const char *declare_prefixes(Prefixes *prefixes, Str attributes)
{
    const char *own = NULL;
    for (Attribute attribute; markup_next_attribute(&attributes, &attribute);) {
        if (str_is(attribute.name, "xmlns"))
            own = usual_prefix(attribute.value);
        if (!str_take_prefix(&attribute.name, "xmlns:"))
            continue;
        const size_t index = prefix_index(prefixes, attribute.name);
        if (index == MOST_PREFIXES)
            continue;
        prefixes->len += index == prefixes->len;
        prefixes->items[index].prefix.len = 0;
        name_add(&prefixes->items[index].prefix, attribute.name);
        prefixes->items[index].usual = usual_prefix(attribute.value);
    }
    return own;
}

static void name_tag(XmlTag *tag, Str written, Prefixes *prefixes)
{
    const char *usual = tag->attributes.len ? declare_prefixes(prefixes, tag->attributes) : NULL;
    const size_t colon = str_find_char(written, 0, ':');
    const Str local = str_from(written, colon + 1);
    tag->foreign = !is_alpha(str_at(local, 0)) || !str_all(local, is_name_char);
    if (colon != NOT_FOUND) {
        const Str prefix = str_slice(written, 0, colon);
        const size_t index = prefix_index(prefixes, prefix);
        tag->undeclared = index == prefixes->len;
        usual = tag->undeclared ? NULL : prefixes->items[index].usual;
        tag->foreign = tag->foreign || (!usual && !str_in(prefix, "wp content excerpt dc wxr2md"));
    }
    if (usual)
        name_add(&tag->name, str_of(usual));
    name_add(&tag->name, usual ? local : written);
}

static bool in_xml_name(char c)
{
    return is_name_char(c) || c == ':' || c == '.';
}

// The first `>` outside quotes; where a quote is never closed, the first at all.
static size_t tag_end(Str text, size_t at)
{
    size_t first = NOT_FOUND;
    for (char quote = '\0'; at < text.len && text.ptr[at] != '<'; at++) {
        const char c = text.ptr[at];
        if (c == '>' && !quote)
            return at;
        if (c == '>' && first == NOT_FOUND)
            first = at;
        if (quote ? c == quote : c == '"' || c == '\'')
            quote = (char)(quote ? '\0' : c);
    }
    return first;
}

bool tag_read(Window *window, size_t offset, Prefixes *prefixes, XmlTag *tag)
{
    const Str text = str_from(window_peek(window, offset + LONGEST_TAG), offset);
    const bool closes = str_at(text, 1) == '/';
    const size_t start = closes ? 2 : 1;
    const size_t name_end = str_skip(text, start, in_xml_name);
    const char after = str_at(text, name_end);
    if (str_at(text, 0) != '<' || !is_alpha(str_at(text, start)) || name_end - start > LONGEST_XML_NAME ||
        !(after == '>' || after == '/' || is_space(after)))
        return false;
    const size_t end = tag_end(text, name_end);
    if (end == NOT_FOUND)
        return false;
    tag->name.len = 0;
    tag->closes = closes;
    tag->empty = !closes && text.ptr[end - 1] == '/';
    tag->undeclared = false;
    tag->attributes = str_slice(text, name_end, end - tag->empty);
    tag->length = end + 1;
    name_tag(tag, str_slice(text, start, name_end), prefixes);
    return true;
}

size_t tag_container_depth(const XmlTag *tag)
{
    static const struct {
        Str name;
        size_t depth;
    } CONTAINERS[] = {
        {S_INIT("rss"), 1},
        {S_INIT("channel"), 2},
        {S_INIT("item"), 3},
        {S_INIT("wp:author"), 3},
        {S_INIT("wp:wp_author"), 3},
        {S_INIT("wp:category"), 3},
        {S_INIT("wp:tag"), 3},
        {S_INIT("wp:term"), 3},
        {S_INIT("image"), 3},
        {S_INIT("wp:postmeta"), 4},
        {S_INIT("wp:termmeta"), 4},
        {S_INIT("wp:comment"), 4},
        {S_INIT("wp:commentmeta"), 5},
    };
    for (size_t i = 0; i < COUNT(CONTAINERS); i++)
        if (str_eq(xml_name(&tag->name), CONTAINERS[i].name))
            return CONTAINERS[i].depth;
    return 0;
}

bool tag_closes(const XmlTag *tag, const XmlTag *opener)
{
    const Str name = xml_name(&opener->name);
    // A field that declared its namespace as the default closes with the local name alone.
    return tag->closes && (str_eq(xml_name(&tag->name), name) ||
                           str_eq(xml_name(&tag->name), str_from(name, str_find_char(name, 0, ':') + 1)));
}

size_t tag_plain_closer(Window *window, size_t offset, const XmlTag *opener)
{
    const Str name = xml_name(&opener->name);
    const size_t length = strlen("</") + name.len + strlen(">");
    const Str text = str_from(window_peek(window, offset + length), offset);
    const bool is_closer = text.len == length && text.ptr[0] == '<' && text.ptr[1] == '/' && str_last(text) == '>' &&
                           str_has_prefix(str_from(text, strlen("</")), name);
    return is_closer ? length : 0;
}

bool tag_is_wxr(const XmlTag *tag)
{
    const Str name = xml_name(&tag->name);
    return (!tag->foreign && str_has(name, ":")) || str_in(name, "item channel rss");
}

bool tag_is_rss(const XmlTag *tag)
{
    return str_in(xml_name(&tag->name), "title link guid pubDate category description language");
}
