#include "wordpress/audit_output.h"

#include "base/unicode.h"
#include "html/markup.h"
#include "wordpress/audit_letters.h"
#include "wordpress/pieces.h"

static void add_url(AuditOutput *output, Str url)
{
    if (url.len == 0 || (output->urls.len && LAST(&output->urls).ptr == url.ptr) || str_starts(url, "data:"))
        return;
    PUSH(output->arena, &output->urls, url);
    set_add(output->arena, &output->written_urls, url);
}

static void add_template_values(AuditOutput *output, const Insert *insert)
{
    for (size_t i = 0; i < insert->template->pieces.len; i++) {
        const Str value =
            value_as_text(output->arena, value_find(insert->fields, insert->template->pieces.items[i].name));
        buf_add(&output->text, markup_plain_text(output->arena, value));
        // A value may be a URL, or an id that a filter turns into one.
        for (Str rest = value, word; (word = str_next_word(&rest)).len;)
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
    buf_add(&output->text, block->text);
    if (block->kind == BLOCK_PLAYER)
        add_player(output, block->player);
    if (block->kind == BLOCK_PLAYER || block->text.len || block->inlines.len)
        output->shows_something = true;
    for (size_t i = 0; i < block->inlines.len; i++) {
        const Inline *run = &block->inlines.items[i];
        if (run->kind == INLINE_TEXT || run->kind == INLINE_MATH)
            buf_add(&output->text, run->text);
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
                            .text = buf_new(arena),
                            .letters = buf_new(arena),
                            .front_matter = front_matter,
                            .wanted = buf_new(arena)};
    document_visit(document, add_running_text, output);
}

static bool is_out_of_time(const AuditOutput *output)
{
    enum { MOST_READINGS = 400, GRACE_BYTES = 64 << 20 };
    return output->searched > GRACE_BYTES && (output->searched - GRACE_BYTES) / MOST_READINGS > output->letters.len;
}

// Nearly all text comes out in its stored order, though code or a caption may stand between two pieces.
static bool follows_in_order(AuditOutput *output, Str wanted)
{
    enum { OPENING_BYTES = 16, MOST_TRIES = 32 };
    const Str text = buf_str(&output->text);
    size_t at = output->followed;
    for (size_t tries = 0; tries < MOST_TRIES && at != NOT_FOUND; tries++) {
        const size_t length = match_letters(str_from(text, at), wanted);
        if (length != NOT_FOUND) {
            output->followed = at + length;
            return true;
        }
        at = str_find(text, at + 1, utf8_truncate(first_word(wanted), OPENING_BYTES));
    }
    return false;
}

bool audit_output_has_text(AuditOutput *output, Str text)
{
    if (!output->has_letters) {
        if (follows_in_order(output, text))
            return true;
        output->has_letters = true;
        add_letters(&output->letters, str_slice(buf_str(&output->text), 0, output->followed));
        output->cursor = output->letters.len;
        add_letters(&output->letters, str_from(buf_str(&output->text), output->followed));
    }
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

// Most addresses come out as they were stored, so the keys are made when one first does not.
static const Map *upload_keys(AuditOutput *output)
{
    Arena *arena = output->arena;
    if (output->has_upload_keys)
        return &output->uploads;
    output->has_upload_keys = true;
    for (size_t i = 0; i < output->urls.len; i++)
        set_add(arena, &output->uploads, upload_key(arena, output->urls.items[i]));
    for (Str rest = output->front_matter; rest.len;) {
        const Str line = str_cut(&rest, '\n');
        if (str_find_char(line, 0, '/') != NOT_FOUND)
            set_add(arena, &output->uploads, upload_key(arena, str_trim_chars(line, "\"', ")));
    }
    return &output->uploads;
}

bool audit_output_has_upload(AuditOutput *output, Str url)
{
    return set_has(&output->written_urls, url) || set_has(upload_keys(output), upload_key(output->arena, url));
}

bool audit_output_has_piece(AuditOutput *output, const Piece *upload)
{
    return audit_output_has_upload(output, upload->text) ||
           (upload->attachment && set_has(upload_keys(output), upload->attachment->id));
}
