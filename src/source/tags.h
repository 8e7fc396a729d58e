// Reads XML tags leniently and knows WXR's names under any prefix. An XmlTag is a copy, and stays valid
// when the window moves, except for its attributes.
#pragma once

#include "source/window.h"

enum { LONGEST_XML_NAME = 63, MOST_PREFIXES = 32 };

typedef struct {
    char text[LONGEST_XML_NAME + sizeof "content:"];
    size_t len;
} XmlName;

static inline Str xml_name(const XmlName *name)
{
    return (Str){name->text, name->len};
}

typedef struct {
    struct {
        XmlName prefix;
        const char *usual; // "wp:", "content:", "excerpt:", "dc:" or "wxr2md:"; NULL for other namespaces
    } items[MOST_PREFIXES];
    size_t len;
} Prefixes;

typedef struct {
    XmlName name; // with WXR's usual prefix
    Str attributes;
    size_t length;
    bool closes;
    bool empty;      // <name/>
    bool foreign;    // in no namespace of WXR's, or no valid name
    bool undeclared; // its prefix is
} XmlTag;

// False if the `<` that lies `offset` bytes ahead starts no tag. Remembers the prefixes that it declares.
bool tag_read(Window *window, size_t offset, Prefixes *prefixes, XmlTag *tag);

// How deep an element that holds others lies: 1 for rss, 2 for channel, and so on. 0 for a field.
size_t tag_container_depth(const XmlTag *tag);
bool tag_closes(const XmlTag *tag, const XmlTag *opener);

// The length of the opener's closing tag, if that lies `offset` bytes ahead as WordPress writes it; else 0. This spares
// tag_read two of the three tags that it would see for each field.
size_t tag_plain_closer(Window *window, size_t offset, const XmlTag *opener);

bool tag_is_wxr(const XmlTag *tag); // a name that no HTML has
bool tag_is_rss(const XmlTag *tag); // title, link and the like
