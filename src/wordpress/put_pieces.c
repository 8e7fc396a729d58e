#include "wordpress/put_pieces.h"

#include "base/media_kind.h"
#include "base/path.h"
#include "base/url.h"
#include "document/providers.h"
#include "html/entities.h"
#include "wordpress/blocks.h"
#include "wordpress/paragraphs.h"

// How far apart in the list two pieces may be and still belong together.
enum { NEIGHBOURHOOD = 6, LONGEST_LINK_TEXT = 120 };

// The path without the words that say which part of a thing this is: `button` of `buttonText` and of `button.url`.
static Str thing_of(Str path)
{
    size_t end = 0;
    for (Str rest = path, word; (word = name_next_word(&rest)).len;)
        if (!name_has_word(word, "text label title name url link href src alt id value"))
            end = str_skip(path, (size_t)(word.ptr - path.ptr) + word.len, is_digit);
    if (str_at(path, end) == '.' && is_digit(str_at(path, end + 1)))
        end = str_skip(path, end + 1, is_digit);
    return str_slice(path, 0, end);
}

static bool takes_link(const Piece *piece)
{
    return piece->kind == CONTENT_PROSE && piece->role != ROLE_ALT && !piece->is_detail &&
           piece->text.len <= LONGEST_LINK_TEXT && !str_has(piece->text, "<a ");
}

static bool takes_alt(const Piece *piece)
{
    return piece->kind == CONTENT_UPLOAD;
}

// The piece nearby that names the same thing, or else the nearest in the same map; NOT_FOUND if there is neither.
static size_t find_companion(const Pieces *pieces, size_t index, bool (*suits)(const Piece *))
{
    const Piece *piece = &pieces->items[index];
    size_t sibling = NOT_FOUND;
    for (size_t distance = 1; distance <= NEIGHBOURHOOD; distance++) {
        const size_t sides[] = {index - distance, index + distance}; // Before the start, the first wraps past the end.
        for (size_t i = 0; i < COUNT(sides); i++) {
            if (sides[i] >= pieces->len || !suits(&pieces->items[sides[i]]))
                continue;
            const Piece *other = &pieces->items[sides[i]];
            if (str_eq(thing_of(other->path), thing_of(piece->path)))
                return sides[i];
            if (sibling == NOT_FOUND && other->parent == piece->parent)
                sibling = sides[i];
        }
    }
    return sibling;
}

static bool is_link(Arena *arena, const Piece *piece)
{
    return piece->kind == CONTENT_LINK ||
           (piece->kind == CONTENT_UPLOAD && media_kind(arena, piece->text) == KIND_OTHER);
}

Companions *pair_pieces(Arena *arena, const Pieces *pieces)
{
    Companions *companions = NEW_ARRAY(arena, Companions, pieces->len);
    for (size_t i = 0; i < pieces->len; i++) {
        const Piece *piece = &pieces->items[i];
        if (piece->kind == CONTENT_PROSE && piece->role == ROLE_ALT) {
            const size_t picture = find_companion(pieces, i, takes_alt);
            if (picture != NOT_FOUND)
                companions[picture].alt = markup_plain_text(arena, piece->text);
            companions[i].is_used = true;
        } else if (is_link(arena, piece)) {
            const size_t text = find_companion(pieces, i, takes_link);
            companions[i].is_used = text != NOT_FOUND && companions[text].link.len == 0;
            if (companions[i].is_used)
                companions[text].link = piece->text;
        }
    }
    return companions;
}

static void put_prose(Page *page, HtmlBuf *out, const Piece *piece, Str link)
{
    const Str stored = with_plain_line_ends(page->arena, piece->text);
    const Html html = render_blocks(page, stored_parse(page, stored, SYNTAX_OF_A_BODY));
    HtmlBuf line = html_buf_new(page->arena);
    if (piece->role == ROLE_TITLE && !str_starts(stored, "<h"))
        put_element(&line, "strong", html);
    else
        html_add(&line, html);
    if (link.len)
        put_link(out, link, html_buf_view(&line));
    else
        put_element(out, "div", add_paragraphs(page->arena, html_buf_view(&line)));
}

static void put_upload(Page *page, HtmlBuf *out, const Piece *piece, Str alt)
{
    const MediaKind kind = media_kind(page->arena, piece->text);
    Item item;
    put_tags(out, "<div>");
    if (kind == KIND_IMAGE) {
        if (alt.len == 0 && piece->attachment && page_pull(page, piece->attachment, &item))
            alt = markup_plain_text(page->arena, item_meta(&item, "_wp_attachment_image_alt"));
        put_image(out, piece->text, alt);
    } else if (kind_plays(kind) || embed_of(page->arena, piece->text).player.len) {
        put_embed(out, piece->text);
    } else {
        Buf name = buf_new(page->arena);
        buf_html(&name, percent_decode(page->arena, path_name(url_split(piece->text).path)));
        put_link(out, piece->text, html_of(buf_str(&name)));
    }
    put_tags(out, "</div>");
}

bool put_piece(Page *page, HtmlBuf *out, const Piece *piece, const Companions *companions)
{
    if (companions->is_used || piece->kind == CONTENT_LINK)
        return false;
    if (piece->kind == CONTENT_PROSE)
        put_prose(page, out, piece, companions->link);
    else
        put_upload(page, out, piece, companions->alt);
    return true;
}

bool put_pieces(Page *page, HtmlBuf *out, const Pieces *pieces)
{
    if (pieces->len == 0)
        return false;
    const Companions *companions = pair_pieces(page->arena, pieces);
    bool shows_something = false;
    for (size_t i = 0; i < pieces->len && !failed(page->error); i++)
        if (put_piece(page, out, &pieces->items[i], &companions[i]))
            shows_something = true;
    return shows_something;
}
