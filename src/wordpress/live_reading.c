#include "wordpress/live_reading.h"

#include "base/unicode.h"
#include "base/url.h"
#include "html/entities.h"
#include "html/markup.h"
#include "wordpress/classifier.h"
#include "wordpress/conventions.h"
#include "wordpress/live_mentions.h"

#include <utf8proc.h>

static const char FURNITURE[] =
    "sharedaddy sd-sharing-enabled jetpack-likes-widget-wrapper addtoany_share_save_container a2a_kit "
    "heateor_sss_sharing_container swp_social_panel dpsp-content-wrapper sharethis-inline-share-buttons ssba "
    "shareaholic-canvas printfriendly jp-relatedposts yarpp-related crp_related rp4wp-related-posts related_post_wrap "
    "ez-toc-container toc_container lwptoc screen-reader-text sr-only visually-hidden";

static const char SMILIES[] = ":D :-D :P :-P :o :-o :x :-x 8O 8-O 8-) :mrgreen: :neutral: :twisted: :arrow: :shock: "
                              ":smile: :cool: :evil: :grin: :idea: :oops: :razz: :roll: :wink: :cry: :eek: :lol: :mad: "
                              ":sad:";

// What holds for all that is in an element.
typedef struct {
    size_t element;
    bool is_in_link, is_aside, is_in_embed;
} Open;

typedef struct {
    Reading reading;
    VEC(Open) open;
    Buf entity;
    Unit next;          // what is known of the unit to come
    size_t piece_first; // the first unit of the piece that is being read
    bool is_in_word;
    bool never_closes[TAG_COUNT];
} Scanner;

bool is_known_furniture(Str attributes)
{
    Str classes = S("");
    Str id = S("");
    markup_find_attribute(attributes, "class", &classes);
    markup_find_attribute(attributes, "id", &id);
    return classes_have(classes, FURNITURE) || classes_have(id, FURNITURE);
}

static Open innermost(const Scanner *scanner)
{
    if (scanner->open.len == 0)
        return (Open){0};
    return LAST(&scanner->open);
}

static Unit *add_unit(Scanner *scanner, UnitKind kind, Range source)
{
    const Open open = innermost(scanner);
    Unit unit = scanner->next;
    unit.kind = kind;
    unit.source = source;
    unit.letters = scanner->reading.letters.len;
    unit.is_in_link = open.is_in_link;
    unit.is_aside = open.is_aside;
    unit.is_in_embed = open.is_in_embed;
    PUSH(scanner->reading.arena, &scanner->reading.units, unit);
    scanner->next = (Unit){.line = unit.line, .piece = unit.piece};
    return &LAST(&scanner->reading.units);
}

static void end_word(Scanner *scanner)
{
    if (!scanner->is_in_word)
        return;
    Unit *word = &LAST(&scanner->reading.units);
    word->hash = hash_bytes(str_from(buf_str(&scanner->reading.letters), word->letters));
    scanner->is_in_word = false;
}

static void end_piece(Scanner *scanner, size_t end, size_t next_start)
{
    end_word(scanner);
    for (size_t i = scanner->piece_first; i < scanner->reading.units.len; i++)
        scanner->reading.units.items[i].piece.to = end;
    scanner->piece_first = scanner->reading.units.len;
    scanner->next.starts_piece = true;
    scanner->next.piece.from = next_start;
}

// Thai to Myanmar, Khmer, kana and ideographs.
static bool is_written_without_spaces(Rune rune)
{
    return (rune >= 0x0E00 && rune <= 0x109F) || (rune >= 0x1780 && rune <= 0x17FF) ||
           (rune >= 0x2E80 && rune <= 0xA4CF) || (rune >= 0xF900 && rune <= 0xFAFF) ||
           (rune >= 0xFF66 && rune <= 0xFF9F) || (rune >= 0x20000 && rune <= 0x3FFFF);
}

// A soft hyphen, and the marks that choose how an emoji looks.
static bool is_invisible(Rune rune)
{
    return rune == 0xAD || rune == 0x20E3 || (rune >= 0xFE00 && rune <= 0xFE0F);
}

static void read_rune(Scanner *scanner, Rune rune, Range source)
{
    enum { MULTIPLICATION_SIGN = 0xD7 };
    if (is_invisible(rune))
        return;
    if (rune == MULTIPLICATION_SIGN)
        rune = 'x';
    if (rune <= 0 || !rune_is_alnum(rune)) {
        end_word(scanner);
        scanner->next.opens_bracket = rune == '[' || (rune == '/' && scanner->next.opens_bracket);
        if (rune == ']')
            scanner->next.closed_bracket = true;
        return;
    }
    const bool stands_alone = is_written_without_spaces(rune);
    if (stands_alone)
        end_word(scanner);
    if (!scanner->is_in_word)
        add_unit(scanner, UNIT_WORD, source);
    scanner->is_in_word = true;
    LAST(&scanner->reading.units).source.to = source.to;
    buf_rune(&scanner->reading.letters, utf8proc_tolower(rune));
    if (stands_alone)
        end_word(scanner);
}

// The length of letters that WordPress turns into a sign or a face; 0 if none start here.
static size_t sign_length(Str text)
{
    enum { LONGEST_SMILEY = 9 };
    if (str_starts(text, "(tm)"))
        return strlen("(tm)");
    if (!is_one_of(text.ptr[0], ":8"))
        return 0;
    size_t end = 1;
    while (end < LONGEST_SMILEY && (is_alpha(str_at(text, end)) || is_one_of(str_at(text, end), ":-")))
        end++;
    if (str_starts(text, "8-)"))
        end = strlen("8-)");
    if (is_digit(str_at(text, end)) || !str_in(str_slice(text, 0, end), SMILIES))
        return 0;
    return end;
}

static Rune next_rune(Scanner *scanner, Str text, size_t *at)
{
    scanner->entity.len = 0;
    if (text.ptr[*at] == '&')
        *at += entity_decode(&scanner->entity, str_from(text, *at), ENTITIES_IN_TEXT);
    if (scanner->entity.len)
        return utf8_at(buf_str(&scanner->entity), 0);
    return utf8_next(text, at);
}

static void read_text(Scanner *scanner, const Token *token)
{
    const Str text = str_slice(scanner->reading.source, 0, token->end);
    for (size_t at = token->start; at < text.len;) {
        const size_t start = at;
        if (!scanner->is_in_word || text.ptr[at] == '(')
            at += sign_length(str_from(text, at));
        if (at > start) {
            end_word(scanner);
        } else if (text.ptr[at] == '\n') {
            at = str_skip(text, at, is_space);
            end_piece(scanner, start, at);
            if (str_count(str_slice(text, start, at), '\n') > 1)
                scanner->next.line++;
        } else {
            const Rune rune = next_rune(scanner, text, &at);
            read_rune(scanner, rune, (Range){start, at});
        }
    }
}

static bool is_placeholder(Str url)
{
    const Str name = str_from(url, str_find_last(url, '/') + 1);
    return url.len == 0 || str_starts(url, "data:") || str_starts(url, "about:") || str_has(url, "lazy") ||
           name_has_word(name, "blank placeholder spacer pixel transparent loading") || str_starts(name, "1x1");
}

static Str address_in_data(Arena *arena, Str attributes)
{
    Attribute attribute;
    while (markup_next_attribute(&attributes, &attribute)) {
        Str value = entities_decode(arena, attribute.value, ENTITIES_IN_ATTRIBUTE);
        const Str url = str_next_word(&value);
        if (str_starts(attribute.name, "data-") && (url_is_web(url) || str_starts(url, "/")))
            return url;
    }
    return S("");
}

// Lazy loaders put a placeholder into `src`, and the address into an attribute of their own.
static Str address_of(Arena *arena, Str attributes)
{
    static const char *const NAMES[] = {"data-src", "data-lazy-src", "data-original", "src", "data"};
    Str url = S("");
    for (size_t i = 0; i < COUNT(NAMES) && url.len == 0; i++)
        url = str_trim(markup_attribute(arena, attributes, NAMES[i]));
    if (is_placeholder(url))
        return str_or(address_in_data(arena, attributes), url);
    return url;
}

static void read_medium(Scanner *scanner, const Token *token, UnitKind kind, Str classes)
{
    const Str url = address_of(scanner->reading.arena, token->content);
    if (url.len == 0 || classes_have(classes, WORDPRESS_CONVENTIONS.emoji))
        return;
    scanner->next.line++;
    Unit *unit = add_unit(scanner, kind, (Range){token->start, token->end});
    unit->piece = unit->source;
    unit->url = url;
    unit->hash = file_name_hash(scanner->reading.arena, url);
    scanner->next.line++;
    scanner->piece_first = scanner->reading.units.len;
}

static void open_element(Scanner *scanner, const Token *token, Tag tag, Str classes)
{
    Reading *reading = &scanner->reading;
    Open open = innermost(scanner);
    Str href = S("");
    if (tag == TAG_A && markup_find_attribute(token->content, "href", &href))
        open.is_in_link = true;
    if (str_starts(href, "#") || is_known_furniture(token->content) || tag == TAG_VIDEO || tag == TAG_AUDIO ||
        classes_have(classes, WORDPRESS_CONVENTIONS.line_numbers) ||
        classes_have(classes, WORDPRESS_CONVENTIONS.ornament) ||
        classes_have(classes, WORDPRESS_CONVENTIONS.after_link))
        open.is_aside = true;
    if (tag == TAG_BLOCKQUOTE || classes_mention(classes, "embed oembed gist video player"))
        open.is_in_embed = true;
    open.element = reading->elements.len;
    const Container element = {.tag = tag,
                               .attributes = token->content,
                               .source = {token->start, token->end},
                               .inside = {token->end, token->end},
                               .is_top_level = scanner->open.len == 0};
    PUSH(reading->arena, &reading->elements, element);
    PUSH(reading->arena, &scanner->open, open);
}

// An element that is never closed holds nothing.
static void close_element(Scanner *scanner, const Token *token, Tag tag)
{
    enum { MOST_LEFT_OPEN = 16 };
    for (size_t depth = scanner->open.len; depth > 0 && scanner->open.len - depth < MOST_LEFT_OPEN; depth--) {
        Container *element = &scanner->reading.elements.items[scanner->open.items[depth - 1].element];
        if (element->tag != tag)
            continue;
        element->inside.to = token->start;
        element->source.to = token->end;
        scanner->open.len = depth - 1;
        return;
    }
}

// Returns where reading goes on.
static size_t read_tag(Scanner *scanner, const Token *token)
{
    const Tag tag = tag_named(token->name);
    if (ELEMENTS[tag].is_block)
        scanner->next.line++;
    if (token->kind == TOKEN_CLOSE) {
        close_element(scanner, token, tag);
        return token->end;
    }
    Str classes = S("");
    markup_find_attribute(token->content, "class", &classes);
    if (tag == TAG_IMG || tag == TAG_VIDEO || tag == TAG_AUDIO || tag == TAG_SOURCE)
        read_medium(scanner, token, UNIT_FILE, classes);
    else if (tag == TAG_IFRAME || tag == TAG_EMBED || tag == TAG_OBJECT)
        read_medium(scanner, token, UNIT_PLAYER, classes);
    if (!ELEMENTS[tag].is_void)
        open_element(scanner, token, tag, classes);
    if (!ELEMENTS[tag].holds_raw_text || tag == TAG_XMP || scanner->never_closes[tag])
        return token->end;
    const Token closer = markup_find_close(scanner->reading.source, token->end, token->name);
    if (closer.kind == TOKEN_CLOSE)
        return closer.start;
    scanner->never_closes[tag] = true;
    return token->end;
}

Reading reading_of(Arena *arena, Str html)
{
    Scanner scanner = {.reading = {.arena = arena, .source = html, .letters = buf_new(arena)},
                       .entity = buf_new(arena),
                       .next.starts_piece = true};
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (token.kind == TOKEN_TEXT) {
            read_text(&scanner, &token);
            continue;
        }
        end_piece(&scanner, token.start, token.end);
        if (token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE)
            at = read_tag(&scanner, &token);
        end_piece(&scanner, at, at);
    }
    end_piece(&scanner, html.len, html.len);
    return scanner.reading;
}

static size_t letters_before(const Reading *reading, size_t unit)
{
    if (unit < reading->units.len)
        return reading->units.items[unit].letters;
    return reading->letters.len;
}

Str reading_letters(const Reading *reading, Range units)
{
    return str_slice(buf_str(&reading->letters), letters_before(reading, units.from),
                     letters_before(reading, units.to));
}

static size_t units_before(const Reading *reading, size_t at)
{
    size_t low = 0;
    for (size_t high = reading->units.len; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (reading->units.items[middle].source.from < at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Range reading_units_in(const Reading *reading, Range source)
{
    return (Range){units_before(reading, source.from), units_before(reading, source.to)};
}

Range reading_line_at(const Reading *reading, size_t first)
{
    size_t end = first;
    while (end < reading->units.len && reading->units.items[end].line == reading->units.items[first].line)
        end++;
    return (Range){first, end};
}

uint64_t reading_hash(const Reading *reading, Range units)
{
    uint64_t hash = 0;
    for (size_t i = units.from; i < units.to; i++)
        hash = hashes_join(hash, reading->units.items[i].hash);
    return hash;
}
