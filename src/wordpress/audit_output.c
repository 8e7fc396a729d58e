#include "wordpress/audit_output.h"

#include "base/url.h"
#include "html/markup.h"
#include "wordpress/pieces.h"

// The length of the space, punctuation or invisible mark outside ASCII that starts at `at`; 0 if there is none.
static size_t foreign_gap_length(Str text, size_t at)
{
    const unsigned char first = (unsigned char)text.ptr[at];
    const unsigned char second = (unsigned char)str_at(text, at + 1);
    if (first == 0xC2) // U+0080 to U+00BF
        return 2;
    if ((first == 0xE2 && (second == 0x80 || second == 0x81)) || (first == 0xE3 && second == 0x80) ||
        (first == 0xEF && second == 0xBB)) // U+2000 to U+207F, U+3000 to U+303F, and the byte order mark
        return 3;
    return 0;
}

static void add_letters(Buf *out, Str text)
{
    // What each ASCII character counts as: itself in lower case, or nothing.
    static const char LETTERS[128] = "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                     "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                     "0123456789\0\0\0\0\0\0"
                                     "\0abcdefghijklmnopqrstuvwxyz\0\0\0\0\0"
                                     "\0abcdefghijklmnopqrstuvwxyz";
    char *to = buf_reserve(out, text.len);
    for (size_t at = 0; at < text.len; at++) {
        const char c = text.ptr[at];
        if (is_ascii(c)) {
            const char letter = LETTERS[(size_t)c];
            if (letter)
                *to++ = letter;
            continue;
        }
        const size_t gap = foreign_gap_length(text, at);
        if (gap)
            at += gap - 1;
        else
            *to++ = c;
    }
    out->len = (size_t)(to - out->data);
}

static void add_url(AuditOutput *output, Str url)
{
    if (url.len == 0 || (output->urls.len && LAST(&output->urls).ptr == url.ptr) || str_starts(url, "data:"))
        return;
    PUSH(output->arena, &output->urls, url);
    set_add(output->arena, &output->uploads, upload_key(output->arena, url));
}

static void add_template_values(AuditOutput *output, const Insert *insert)
{
    for (size_t i = 0; i < insert->template->pieces.len; i++) {
        Buf value = buf_new(output->arena);
        buf_value(&value, value_find(insert->fields, insert->template->pieces.items[i].name));
        add_letters(&output->letters, markup_plain_text(output->arena, buf_str(&value)));
        // A value may be a URL, or an id that a filter turns into one.
        for (Str rest = buf_str(&value), word; (word = str_next_word(&rest)).len;)
            if (str_has(word, "/") || is_digit(word.ptr[0]))
                add_url(output, str_trim_chars(word, ","));
    }
}

static void add_player(AuditOutput *output, const Player *player)
{
    for (size_t i = 0; i < player->sources.len; i++)
        add_url(output, player->sources.items[i].url);
    for (size_t i = 0; i < player->tracks.len; i++)
        add_url(output, player->tracks.items[i].source.url);
    add_url(output, player->poster.url);
    add_url(output, player->page);
}

static void add_running_text(Block *block, void *context)
{
    AuditOutput *output = context;
    add_letters(&output->letters, block->text);
    if (block->kind == BLOCK_PLAYER)
        add_player(output, block->player);
    if (block->kind == BLOCK_PLAYER || block->text.len || block->inlines.len)
        output->shows_something = true;
    for (size_t i = 0; i < block->inlines.len; i++) {
        const Inline *run = &block->inlines.items[i];
        if (run->kind == INLINE_TEXT || run->kind == INLINE_MATH)
            add_letters(&output->letters, run->text);
        else if (run->kind == INLINE_IMAGE)
            add_url(output, run->image->source.url);
        else if (run->kind == INLINE_INSERT)
            add_template_values(output, run->insert);
        if (run->style.link)
            add_url(output, run->style.link->url);
    }
}

static void add_labels(Block *block, void *context)
{
    AuditOutput *output = context;
    const Link *link = NULL;
    if (block->kind == BLOCK_PLAYER) {
        add_letters(&output->letters, block->player->attributes);
        for (size_t i = 0; i < block->player->tracks.len; i++)
            add_letters(&output->letters, block->player->tracks.items[i].attributes);
    }
    for (size_t i = 0; i < block->inlines.len; i++) {
        const Inline *run = &block->inlines.items[i];
        if (run->kind == INLINE_IMAGE) {
            add_letters(&output->letters, run->image->alt);
            add_letters(&output->letters, run->image->source.title);
        }
        if (run->style.link && run->style.link != link)
            add_letters(&output->letters, run->style.link->title);
        link = run->style.link;
    }
}

// Most posts need none of these, so they are added when some text is first missed.
static void add_asides(AuditOutput *output)
{
    output->has_asides = true;
    document_visit(output->document, add_labels, output);
    for (size_t i = 0; i < output->urls.len; i++)
        add_letters(&output->letters, output->urls.items[i]);
    add_letters(&output->letters, output->front_matter);
}

void audit_output_open(AuditOutput *output, Arena *arena, const Document *document, Str front_matter)
{
    *output = (AuditOutput){.arena = arena,
                            .document = document,
                            .letters = buf_new(arena),
                            .front_matter = front_matter,
                            .wanted = buf_new(arena)};
    document_visit(document, add_running_text, output);
    for (Str rest = front_matter; rest.len;) {
        const Str line = str_cut(&rest, '\n');
        if (str_find_char(line, 0, '/') != NOT_FOUND)
            set_add(arena, &output->uploads, upload_key(arena, str_trim_chars(line, "\"', ")));
    }
}

static bool is_out_of_time(const AuditOutput *output)
{
    enum { MOST_READINGS = 400, GRACE_BYTES = 64 << 20 };
    return output->searched > GRACE_BYTES && (output->searched - GRACE_BYTES) / MOST_READINGS > output->letters.len;
}

bool audit_output_has_text(AuditOutput *output, Str text)
{
    output->wanted.len = 0;
    add_letters(&output->wanted, text);
    const Str wanted = buf_str(&output->wanted);
    if (str_has_prefix(str_from(buf_str(&output->letters), output->cursor), wanted)) {
        output->cursor += wanted.len;
        return true;
    }
    if (is_out_of_time(output))
        return true;
    size_t found = str_find(buf_str(&output->letters), output->cursor, wanted);
    if (found != NOT_FOUND) {
        output->searched += found - output->cursor;
    } else {
        if (!output->has_asides)
            add_asides(output);
        output->searched += output->letters.len;
        found = str_find(buf_str(&output->letters), 0, wanted);
    }
    if (found == NOT_FOUND)
        return false;
    output->cursor = found + wanted.len;
    return true;
}

bool audit_output_has_upload(const AuditOutput *output, Str url)
{
    return set_has(&output->uploads, upload_key(output->arena, url));
}

bool audit_output_has_piece(const AuditOutput *output, const Piece *upload)
{
    return audit_output_has_upload(output, upload->text) ||
           (upload->attachment && set_has(&output->uploads, upload->attachment->id));
}
