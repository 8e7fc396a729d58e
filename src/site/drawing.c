#include "site/drawing.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "html/markup.h"

#include <libxml/parser.h>

#define SVG_NAMESPACE "http://www.w3.org/2000/svg"
#define XLINK_NAMESPACE "http://www.w3.org/1999/xlink"

// Drawing programs keep their own notes in these, and browsers ignore them.
static const char EDITORS_NAMESPACES[] =
    "http://www.w3.org/1999/02/22-rdf-syntax-ns# http://purl.org/dc/elements/1.1/ http://creativecommons.org/ns# "
    "http://www.inkscape.org/namespaces/inkscape http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd "
    "http://www.bohemiancoding.com/sketch/ns http://www.serif.com/";

static const char ELEMENTS[] =
    "svg g defs symbol use switch view title desc metadata style path rect circle ellipse line polyline polygon image "
    "text tspan textPath marker pattern mask clipPath linearGradient radialGradient stop animate animateTransform "
    "animateMotion mpath set filter feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix "
    "feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR "
    "feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight "
    "feTile feTurbulence";

static const char ATTRIBUTES[] =
    "id class style type role focusable lang version baseProfile viewBox preserveAspectRatio width height x y z x1 y1 "
    "x2 y2 cx cy r rx ry fx fy fr dx dy d points pathLength transform transform-origin rotate offset opacity color "
    "fill stroke display visibility overflow mask filter font direction isolation mix-blend-mode paint-order "
    "vector-effect enable-background shape-rendering image-rendering letter-spacing word-spacing writing-mode "
    "dominant-baseline alignment-baseline baseline-shift lighting-color textLength lengthAdjust startOffset "
    "gradientUnits gradientTransform spreadMethod patternUnits patternContentUnits patternTransform maskUnits "
    "maskContentUnits mask-type clipPathUnits markerUnits markerWidth markerHeight refX refY orient filterUnits "
    "primitiveUnits in in2 result mode operator k1 k2 k3 k4 values tableValues slope intercept amplitude exponent "
    "stdDeviation edgeMode radius scale seed baseFrequency numOctaves stitchTiles xChannelSelector yChannelSelector "
    "order kernelMatrix divisor bias azimuth elevation surfaceScale diffuseConstant specularConstant specularExponent "
    "attributeType begin end dur from to by repeatCount repeatDur restart calcMode keyTimes keySplines keyPoints "
    "additive accumulate path";

static const char ATTRIBUTE_FAMILIES[] = "fill stroke stop flood clip color font text marker aria data";

static Str text_of(const xmlChar *text)
{
    return str_of((const char *)text);
}

static Str namespace_of(const xmlNs *space)
{
    if (!space)
        return S("");
    return text_of(space->href);
}

static bool is_within_drawing(Str url)
{
    if (str_take_prefix(&url, "data:image/"))
        return str_in(str_slice(url, 0, str_find_any(url, 0, ";,")), "png jpeg jpg gif webp avif");
    return str_starts(url, "#");
}

// A backslash could spell any of the words that are looked for.
static bool css_loads_nothing(Str css)
{
    if (str_has(css, "\\") || str_find_nocase(css, 0, "@import") != NOT_FOUND ||
        str_find_nocase(css, 0, "image-set") != NOT_FOUND)
        return false;
    for (size_t at = 0; (at = str_find_nocase(css, at, "url(")) != NOT_FOUND;) {
        at = str_skip(css, at + strlen("url("), is_space);
        if (is_one_of(str_at(css, at), "\"'"))
            at++;
        if (!is_within_drawing(str_from(css, at)))
            return false;
    }
    return true;
}

static bool is_plain_attribute(Str name)
{
    if (str_in(name, ATTRIBUTES))
        return true;
    const Str family = str_cut(&name, '-');
    return name.len && str_in(family, ATTRIBUTE_FAMILIES);
}

static Str content_of(Arena *scratch, const xmlNode *first_child)
{
    Buf text = buf_new(scratch);
    for (const xmlNode *child = first_child; child; child = child->next)
        if (child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE)
            buf_add(&text, text_of(child->content));
    return buf_str(&text);
}

static bool attribute_is_inert(Arena *scratch, const xmlAttr *attribute)
{
    const Str name = text_of(attribute->name);
    const Str space = namespace_of(attribute->ns);
    const Str value = content_of(scratch, attribute->children);
    if (str_is(name, "href") && (space.len == 0 || str_is(space, XLINK_NAMESPACE)))
        return is_within_drawing(value);
    if (str_eq(space, text_of(XML_XML_NAMESPACE)))
        return str_in(name, "space lang");
    if (space.len)
        return str_in(space, EDITORS_NAMESPACES);
    // An animation can give a value to any attribute that it names.
    if (str_is(name, "attributeName"))
        return is_plain_attribute(value);
    return is_plain_attribute(name) && css_loads_nothing(value);
}

static bool element_is_inert(Arena *scratch, const xmlNode *element)
{
    const Str name = text_of(element->name);
    const Str space = namespace_of(element->ns);
    if (space.len && !str_is(space, SVG_NAMESPACE))
        return str_in(space, EDITORS_NAMESPACES);
    for (const xmlAttr *attribute = element->properties; attribute; attribute = attribute->next)
        if (!attribute_is_inert(scratch, attribute))
            return false;
    if (str_is(name, "style"))
        return css_loads_nothing(content_of(scratch, element->children));
    return str_in(name, ELEMENTS);
}

// libxml2 refuses a document that is more than 256 elements deep, which bounds the recursion.
static bool nodes_are_inert(Arena *scratch, const xmlNode *first)
{
    for (const xmlNode *node = first; node; node = node->next) {
        bool is_inert =
            node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE || node->type == XML_COMMENT_NODE;
        if (node->type == XML_DTD_NODE)
            is_inert = node->children == NULL;
        else if (node->type == XML_ELEMENT_NODE)
            is_inert = element_is_inert(scratch, node) && nodes_are_inert(scratch, node->children);
        if (!is_inert)
            return false;
    }
    return true;
}

// In another encoding, a browser might find markup where this parse finds none.
static bool reads_as_utf8(Arena *scratch, Str svg)
{
    if (!utf8_valid(svg) || str_find_char(svg, 0, '\0') != NOT_FOUND)
        return false;
    str_take_prefix(&svg, "\xEF\xBB\xBF");
    if (!str_take_prefix(&svg, "<?xml"))
        return true;
    const Str encoding = markup_attribute(scratch, str_slice(svg, 0, str_find(svg, 0, S("?>"))), "encoding");
    return encoding.len == 0 || str_in(str_lower(scratch, encoding), "utf-8 us-ascii iso-8859-1");
}

bool drawing_is_inert(Arena *scratch, Str svg)
{
    if (svg.len == 0 || svg.len > LIMIT_FIELD_BYTES || !reads_as_utf8(scratch, svg))
        return false;
    xmlDoc *document = xmlReadMemory(svg.ptr, (int)svg.len, NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
    const bool is_inert = document && nodes_are_inert(scratch, document->children);
    xmlFreeDoc(document);
    return is_inert;
}
