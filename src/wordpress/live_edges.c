#include "wordpress/live_edges.h"

#include "base/unicode.h"
#include "html/elements.h"
#include "html/entities.h"
#include "html/markup.h"

// A tag, or a character that is not white space.
typedef struct {
    TokenKind kind;
    Tag tag;
    Rune rune;
    Range source;
} Atom;

typedef VEC(Atom) Atoms;

// Either end of a row of atoms, seen from outside.
typedef struct {
    Atoms *atoms;
    bool is_back;
} Edge;

static Rune without_typography(Rune rune)
{
    if (rune == '\'' || rune == '`' || rune == 0xAB || rune == 0xBB || (rune >= 0x2018 && rune <= 0x201F) ||
        rune == 0x2032 || rune == 0x2033)
        return '"';
    if (rune == 0x2013 || rune == 0x2014)
        return '-';
    if (rune == 0x2026)
        return '.';
    return rune;
}

static void add_characters(Arena *arena, Atoms *atoms, Str html, size_t from)
{
    Buf entity = buf_new(arena);
    for (size_t at = from; at < html.len;) {
        const size_t start = at;
        entity.len = 0;
        if (html.ptr[at] == '&')
            at += entity_decode(&entity, str_from(html, at), ENTITIES_IN_TEXT);
        Rune rune = utf8_at(buf_str(&entity), 0);
        if (at == start)
            rune = utf8_next(html, &at);
        if (rune > 0 && !rune_is_space(rune))
            PUSH(arena, atoms, (Atom){TOKEN_TEXT, TAG_UNKNOWN, without_typography(rune), {start, at}});
    }
}

static Atoms atoms_of(Arena *arena, Str html, size_t from, const Ranges *left_out)
{
    Atoms atoms = {0};
    for (size_t at = from; at < html.len;) {
        const Token token = markup_token(html, at);
        at = token.end;
        if (ranges_hold(left_out, token.start))
            continue;
        if (token.kind == TOKEN_TEXT)
            add_characters(arena, &atoms, str_slice(html, 0, token.end), token.start);
        else if (token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE)
            PUSH(arena, &atoms, (Atom){token.kind, tag_named(token.name), 0, {token.start, token.end}});
    }
    return atoms;
}

static const Atom *atom_at(Edge edge, size_t depth)
{
    if (edge.is_back)
        return &edge.atoms->items[edge.atoms->len - 1 - depth];
    return &edge.atoms->items[depth];
}

static void drop(Edge edge, size_t count)
{
    edge.atoms->len -= count;
    if (!edge.is_back && count > 0)
        edge.atoms->items += count;
}

// A line break, or a tag that belongs to an element outside.
static bool faces_outward(Edge edge, const Atom *atom)
{
    if (edge.is_back)
        return atom->tag == TAG_BR || (atom->kind == TOKEN_OPEN && !ELEMENTS[atom->tag].is_void);
    return atom->tag == TAG_BR || atom->kind == TOKEN_CLOSE;
}

static bool is_same(const Atom *a, const Atom *b)
{
    return a->kind == b->kind && a->tag == b->tag && a->rune == b->rune && !(a->rune > 0 && rune_is_alnum(a->rune));
}

// WordPress adds paragraphs and line breaks among the post's own atoms.
static void trim(Edge shown, Edge own)
{
    enum { MOST_ADDED = 8 };
    for (size_t i = 0; i < own.atoms->len; i++) {
        for (size_t depth = 0; depth < shown.atoms->len && depth < MOST_ADDED; depth++) {
            const Atom *atom = atom_at(shown, depth);
            if (is_same(atom, atom_at(own, i))) {
                drop(shown, depth + 1);
                break;
            }
            if (atom->tag != TAG_P && !faces_outward(shown, atom))
                break;
        }
    }
    while (shown.atoms->len && faces_outward(shown, atom_at(shown, 0)))
        drop(shown, 1);
}

Range drawing_within(Arena *arena, const Surroundings *surroundings)
{
    const Range range = surroundings->range;
    Atoms shown = atoms_of(arena, str_slice(surroundings->html, 0, range.to), range.from, surroundings->left_out);
    Atoms before = atoms_of(arena, surroundings->before, 0, &(Ranges){0});
    Atoms after = atoms_of(arena, surroundings->after, 0, &(Ranges){0});
    trim((Edge){&shown, false}, (Edge){&before, false});
    trim((Edge){&shown, true}, (Edge){&after, true});
    if (shown.len == 0)
        return (Range){range.from, range.from};
    return (Range){shown.items[0].source.from, LAST(&shown).source.to};
}
