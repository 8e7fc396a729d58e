#include "base/path.h"
#include "base/url.h"
#include "document/builder.h"
#include "html/entities.h"

// The last of a `srcset` is, by custom, the largest.
static Str last_candidate(Str srcset)
{
    Str url = S("");
    for (Str word; (word = str_next_word(&srcset)).len;)
        url = str_has(word, "/") || str_count(word, '.') > is_digit(word.ptr[0]) ? str_trim_chars(word, ",") : url;
    return url;
}

// Lazy loaders put a placeholder into `src`.
static Str source_of(Arena *arena, const Node *image)
{
    Str source = S("");
    const char *const lazy[] = {"data-src", "data-lazy-src", "data-original"};
    for (size_t i = 0; i < COUNT(lazy) && source.len == 0 && str_has(image->attributes, "data-"); i++)
        source = node_attribute(arena, image, lazy[i]);
    source = source.len ? source : node_attribute(arena, image, "src");
    if (source.len == 0 || str_starts(source, "data:"))
        source = str_or(
            last_candidate(str_or(node_attribute(arena, image, "data-srcset"), node_attribute(arena, image, "srcset"))),
            source);
    return str_starts(source, "data:") ? source : url_tidy(arena, source);
}

static Str number_or_nothing(Str text)
{
    return str_all(text, is_digit) ? text : S("");
}

typedef enum { PLACED_IN_LINE, PLACED_BESIDE, PLACED_APART } Placement;

static Placement placement_of(const Builder *builder, const Node *image)
{
    Arena *arena = builder->arena;
    const Str classes = node_classes(image);
    const Str css = node_attribute(arena, image, "style");
    const Str link_css = image->parent->tag == TAG_A ? node_attribute(arena, image->parent, "style") : S("");
    const Str side = str_or(str_or(css_property(css, "float"), css_property(link_css, "float")),
                            node_attribute(arena, image, "align"));
    if (classes_have(classes, builder->conventions->floated) || str_is_nocase(side, "left") ||
        str_is_nocase(side, "right"))
        return PLACED_BESIDE;
    if (classes_have(classes, builder->conventions->centred) || str_is_nocase(css_property(css, "display"), "block"))
        return PLACED_APART;
    return PLACED_IN_LINE;
}

void build_image(Builder *builder, Node *element, const Style *style)
{
    Arena *arena = builder->arena;
    const Str classes = node_classes(element);
    const Str alt = on_one_line(arena, node_attribute(arena, element, "alt"));
    const Str source = source_of(arena, element);
    if (classes_have(classes, builder->conventions->emoji)) {
        add_made_text(builder, alt, style);
        return;
    }
    if (source.len == 0) {
        warn(builder->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT, "an image without an address is left out%s%.*s%s",
             alt.len ? ": " : "", SNIPPET(alt));
        return;
    }
    Image *image = NEW(arena, Image);
    *image = (Image){{.url = source, .title = on_one_line(arena, node_attribute(arena, element, "title"))},
                     alt,
                     number_or_nothing(node_attribute(arena, element, "width")),
                     number_or_nothing(node_attribute(arena, element, "height"))};
    // Editors repeat the alt text as the title.
    image->source.title = str_eq(image->source.title, alt) ? S("") : image->source.title;
    const Placement placement = builder->heading ? PLACED_IN_LINE : placement_of(builder, element);
    if (placement == PLACED_APART)
        end_line(builder);
    add_inline(builder, (Inline){.kind = INLINE_IMAGE, .style = *style, .image = image});
    // Markdown has no floats, and the text would start beside the image's foot.
    if (placement == PLACED_APART || (placement == PLACED_BESIDE && builder->line.len == 1))
        end_line(builder);
}

static Str background_url(Arena *arena, Str css)
{
    const Str decoded = entities_decode(arena, css, ENTITIES_IN_ATTRIBUTE);
    const size_t start = str_find(decoded, str_find(decoded, 0, S("background")), S("url("));
    if (start == NOT_FOUND)
        return S("");
    Str url = str_trim(str_from(decoded, start + strlen("url(")));
    const char quote = str_at(url, 0);
    if (quote != '"' && quote != '\'')
        return str_trim(str_cut(&url, ')'));
    url = str_from(url, 1);
    return str_trim(str_cut(&url, quote));
}

// False if the post shows that picture already, or will as an image.
static bool is_new_picture(Builder *builder, const Node *element, Str url)
{
    const Node *root = element;
    while (root->parent)
        root = root->parent;
    for (const Node *node = root; node && builder->pictures_of != root; node = node_after(node, root))
        if (node->tag == TAG_IMG)
            set_add(builder->arena, &builder->pictures, source_of(builder->arena, node));
    builder->pictures_of = root;
    return !set_has(&builder->pictures, url);
}

// An element that holds nothing is there for its picture, unless that is a rule, a corner or a texture.
static bool is_there_for_its_background(Builder *builder, const Node *element, Str css, Str url)
{
    const bool is_tiled = str_has(css, "repeat") && !str_has(css, "no-repeat");
    const Str extension = str_lower(builder->arena, path_extension(url_split(url).path));
    return !is_tiled && str_in(extension, "jpg jpeg png webp avif") && !node_shows_something(element) &&
           is_new_picture(builder, element, url);
}

void build_background(Builder *builder, const Node *element, const CommonAttributes *common, const Style *style)
{
    const Str url = background_url(builder->arena, common->css);
    if (url.len == 0 || (!classes_have(common->classes, builder->conventions->background) &&
                         !is_there_for_its_background(builder, element, common->css, url)))
        return;
    Image *image = NEW(builder->arena, Image);
    image->source.url = url;
    add_inline(builder, (Inline){.kind = INLINE_IMAGE, .style = *style, .image = image});
    if (ELEMENTS[element->tag].is_block)
        end_line(builder);
}

bool is_caption(const Builder *builder, const Node *element, Str classes)
{
    return element->tag == TAG_FIGCAPTION || element->tag == TAG_CAPTION ||
           classes_have(classes, builder->conventions->caption);
}

static bool is_lone_image(const Block *block)
{
    return block->kind == BLOCK_PARAGRAPH && block->inlines.len == 1 && block->inlines.items[0].kind == INLINE_IMAGE;
}

// Where the mapping gives captions a form of their own, one image and its caption become a figure.
void build_figure(Builder *builder, Node *figure, const Style *style)
{
    Blocks *blocks = &builder->container->children;
    const size_t first = blocks->len;
    build_children(builder, figure, style);
    end_line(builder);
    const Node *last = figure->last;
    while (last && (node_is_blank(last) || (last->tag == TAG_P && !last->first)))
        last = last->previous;
    if (builder->options->rules->captions.kind == FORM_MARKDOWN || !last ||
        !is_caption(builder, last, node_classes(last)) || blocks->len != first + 2 ||
        !is_lone_image(blocks->items[first]) || blocks->items[first + 1]->kind != BLOCK_PARAGRAPH)
        return;
    Block *block = block_add(builder->arena, NULL, BLOCK_FIGURE);
    PUSH(builder->arena, &block->children, blocks->items[first]);
    PUSH(builder->arena, &block->children, blocks->items[first + 1]);
    if (!node_find(last, TAG_EM) && !node_find(last, TAG_I))
        runs_set_mark(builder->arena, &blocks->items[first + 1]->inlines, MARK_EMPHASIS, false);
    blocks->items[first] = block;
    blocks->len--;
}
