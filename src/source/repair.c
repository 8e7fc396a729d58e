#include "source/repair.h"

#include "base/limits.h"
#include "html/entities.h"
#include "html/markup.h"
#include "source/fields.h"
#include "source/leaf.h"
#include "source/prologue.h"

enum { CHANNEL_DEPTH = 2, RECORD_DEPTH = 3, LOOKAHEAD = 256, FARTHEST_SIGHT = 1 << 20 };

static const char BATCH_START[] =
    "<channel xmlns:wp='urn:wp' xmlns:content='urn:content' xmlns:excerpt='urn:excerpt' xmlns:dc='urn:dc' "
    "xmlns:wxr2md='urn:wxr2md'>";

bool repairer_open(Repairer *repairer, Arena *arena, Stream stream, Error *error)
{
    *repairer = (Repairer){.file = stream.name, .error = error, .depth = CHANNEL_DEPTH};
    return window_open(&repairer->window, arena, stream, &repairer->repairs, error) &&
           prologue_skip(&repairer->window, stream.name, error);
}

void repairer_close(Repairer *repairer)
{
    window_close(&repairer->window);
}

static void write_tag(Buf *out, const char *start, const XmlName *name, const char *end)
{
    buf_text(out, start);
    buf_add(out, xml_name(name));
    buf_text(out, end);
}

static void close_to(Repairer *repairer, size_t depth, Buf *out)
{
    for (; repairer->depth > depth; repairer->depth--)
        write_tag(out, "</", &repairer->open[repairer->depth], ">");
}

static void open_at_next_depth(Repairer *repairer, const XmlName *name, Buf *out)
{
    repairer->open[++repairer->depth] = *name;
    if (repairer->depth == RECORD_DEPTH) {
        repairer->record_start = out->len;
        repairer->seen = (SeenFields){0};
    }
    write_tag(out, "<", name, " line='");
    buf_int(out, repairer->depth == RECORD_DEPTH ? (int64_t)window_line(&repairer->window) : 0, 1);
    buf_text(out, "'>");
}

static bool is_in_item(const Repairer *repairer)
{
    return repairer->depth >= RECORD_DEPTH && str_is(xml_name(&repairer->open[RECORD_DEPTH]), "item");
}

// An item that lacks its end, and also what tells whether it is public, cannot be converted.
static void abandon_record(Repairer *repairer, Buf *out)
{
    const SeenFields *seen = &repairer->seen;
    if (is_in_item(repairer) && (!seen->status || (repairer->saw_password && !seen->password)))
        buf_text(out, "<" BROKEN_ITEM "/>");
    close_to(repairer, CHANNEL_DEPTH, out);
}

static void open_container(Repairer *repairer, const XmlTag *tag, size_t depth, Buf *out)
{
    if (depth <= CHANNEL_DEPTH)
        return;
    if (repairer->depth != depth - 1)
        window_note(&repairer->window, REPAIR_MISMATCHED_TAG);
    if (depth == RECORD_DEPTH && repairer->depth >= RECORD_DEPTH)
        abandon_record(repairer, out);
    close_to(repairer, depth - 1, out);
    if (!tag->empty && repairer->depth == depth - 1)
        open_at_next_depth(repairer, &tag->name, out);
}

// Items before any other `<rss` show that the export has not ended, whatever a closing tag says.
static bool items_follow(Repairer *repairer)
{
    Window *window = &repairer->window;
    for (size_t at = 0; repairer->next_item < window_position(window); at++) {
        at = window_find(window, at, S("<"), FARTHEST_SIGHT);
        const Str ahead = at == NOT_FOUND ? S("") : str_from(window_peek(window, at + strlen("<item>")), at);
        if (at == NOT_FOUND || str_starts(ahead, "<rss"))
            return false;
        if (str_is(ahead, "<item>"))
            repairer->next_item = window_position(window) + at;
    }
    return true;
}

static void close_container(Repairer *repairer, const XmlTag *tag, size_t depth, Buf *out)
{
    const bool ends_export = depth > 0 && depth <= CHANNEL_DEPTH && !items_follow(repairer);
    const bool is_open = depth > CHANNEL_DEPTH && depth <= repairer->depth &&
                         str_eq(xml_name(&repairer->open[depth]), xml_name(&tag->name));
    if (ends_export ? repairer->depth > CHANNEL_DEPTH : !is_open || depth < repairer->depth)
        window_note(&repairer->window, REPAIR_MISMATCHED_TAG);
    if (ends_export)
        abandon_record(repairer, out);
    else if (is_open)
        close_to(repairer, depth - 1, out);
    repairer->between_documents = ends_export;
}

static void copy_term_attribute(Buf *out, const XmlTag *tag, const char *name)
{
    const Str value = markup_attribute(out->arena, tag->attributes, name);
    size_t at = 0;
    while (at < value.len && rune_is_xml(utf8_at(value, at)))
        utf8_next(value, &at);
    buf_attribute(out, name, str_slice(value, 0, at));
}

// Only an item has these, so at the channel's level they show that an `<item>` was lost.
static bool implies_item(const XmlTag *tag)
{
    const Str name = xml_name(&tag->name);
    return str_starts(name, "wp:post_") || str_in(name, "guid dc:creator content:encoded");
}

// A second title, with a second id after it, shows that both `</item>` and `<item>` were lost.
static bool starts_another_item(Repairer *repairer, const XmlTag *tag)
{
    if (!str_is(xml_name(&tag->name), "title") || !repairer->seen.title || !repairer->seen.id || !is_in_item(repairer))
        return false;
    repairer->seen.title = repairer->seen.id = false; // so that no stretch is searched twice
    const size_t end = window_find(&repairer->window, 0, S("</item>"), FARTHEST_SIGHT);
    return window_find(&repairer->window, 0, S("<wp:post_id"), end == NOT_FOUND ? FARTHEST_SIGHT : end) != NOT_FOUND;
}

static void note_field(Repairer *repairer, Str name)
{
    SeenFields *seen = &repairer->seen;
    seen->title = seen->title || str_is(name, "title");
    seen->id = seen->id || str_is(name, "wp:post_id");
    seen->status = seen->status || str_is(name, "wp:status");
    seen->password = seen->password || str_is(name, "wp:post_password");
    repairer->saw_password = repairer->saw_password || seen->password;
    if (repairer->depth == CHANNEL_DEPTH && str_is(name, SNAPSHOT_FIELD))
        repairer->is_snapshot = true;
}

static bool copy_field(Repairer *repairer, const XmlTag *tag, Buf *out)
{
    if (repairer->depth == CHANNEL_DEPTH ? implies_item(tag) : starts_another_item(repairer, tag)) {
        window_note(&repairer->window, REPAIR_MISMATCHED_TAG);
        abandon_record(repairer, out);
        open_at_next_depth(repairer, &(XmlName){"item", strlen("item")}, out);
    }
    note_field(repairer, xml_name(&tag->name));
    const size_t start = out->len;
    const bool has_room = repairer->depth == CHANNEL_DEPTH || start - repairer->record_start < LIMIT_ITEM_BYTES;
    write_tag(out, "<", &tag->name, "");
    if (tag->attributes.len && str_is(xml_name(&tag->name), "category")) { // for others the window may have moved
        copy_term_attribute(out, tag, "domain");
        copy_term_attribute(out, tag, "nicename");
    }
    buf_char(out, '>');
    const LeafResult result =
        leaf_copy(&repairer->window, &repairer->prefixes, tag, has_room ? LIMIT_FIELD_BYTES : 0, out);
    write_tag(out, "</", &tag->name, ">");
    if (tag->foreign || result != LEAF_WHOLE)
        out->len = start;
    if (!tag->foreign && result == LEAF_TOO_LONG)
        write_tag(out, "<" OVERSIZED_FIELD ">", &tag->name, "</" OVERSIZED_FIELD ">");
    if (result == LEAF_MIXED_UP && is_in_item(repairer))
        buf_text(out, "<" BROKEN_ITEM "/>");
    return result != LEAF_CUT_OFF;
}

// Notices that a server prints into an export are HTML, and their tags may never close.
static bool is_stray_html(const XmlTag *tag)
{
    return str_in(xml_name(&tag->name), "br b p div font span a hr meta table tr td th pre strong html head body h1");
}

static bool take_tag(Repairer *repairer, const XmlTag *tag, Buf *out)
{
    const Str name = xml_name(&tag->name);
    // `image` holds fields in a channel; in an item it is some plugin's field.
    const size_t depth =
        str_is(name, "image") && !tag->closes && repairer->depth > CHANNEL_DEPTH ? 0 : tag_container_depth(tag);
    repairer->saw_wordpress = repairer->saw_wordpress || str_starts(name, "wp:");
    if (tag->undeclared)
        window_note(&repairer->window, REPAIR_PREFIX);
    window_skip(&repairer->window, tag->length);
    if (tag->closes)
        close_container(repairer, tag, depth, out);
    else if (depth)
        open_container(repairer, tag, depth, out);
    else if (!str_starts(name, "wp:") && is_stray_html(tag))
        window_note(&repairer->window, REPAIR_STRAY_TEXT);
    else
        return copy_field(repairer, tag, out);
    return true;
}

// A comment that never ends must not take the following items with it.
static size_t comment_length(Window *window, Str text)
{
    if (!str_starts(text, "<!--") && !str_starts(text, "<?"))
        return 0;
    const Str start = str_starts(text, "<?") ? S("<?") : S("<!--");
    const Str end = str_starts(text, "<?") ? S("?>") : S("-->");
    // XML allows no `--` in a comment, so another opener shows that this one lost its end.
    const size_t next = window_find(window, 2, start, FARTHEST_SIGHT);
    const size_t at = window_find(window, 2, end, next == NOT_FOUND ? FARTHEST_SIGHT : next);
    return at == NOT_FOUND ? 0 : at + end.len;
}

// False at the end of the stream.
static bool step(Repairer *repairer, Buf *out)
{
    Window *window = &repairer->window;
    const Str text = window_peek(window, LOOKAHEAD);
    size_t length = str_skip(text, 0, is_space);
    XmlTag tag;
    if (text.len == 0)
        return false;
    if (length == 0 && tag_read(window, 0, &repairer->prefixes, &tag))
        return take_tag(repairer, &tag, out);
    if (length == 0)
        length = comment_length(window, window_peek(window, LOOKAHEAD));
    if (length == 0) {
        window_note(window, REPAIR_STRAY_TEXT);
        const Str stray = window_peek(window, LOOKAHEAD);
        length = str_slice(stray, 0, str_find_char(stray, 1, '<')).len;
    }
    window_skip(window, length);
    return true;
}

static void end_document(Repairer *repairer)
{
    if (!repairer->saw_wordpress && !repairer->cut_off_line)
        error_set(repairer->error,
                  "%.*s: this is an ordinary RSS feed, which lacks most of a site. In WordPress, choose Tools > Export "
                  "> All content.",
                  STR_ARG(repairer->file));
    repairer->ended = repairer->cut_off_line || !epilogue_skip(&repairer->window);
}

bool repairer_next(Repairer *repairer, size_t usual_size, Buf *batch)
{
    if (repairer->ended || failed(repairer->error))
        return false;
    if (repairer->between_documents) {
        repairer->document++;
        repairer->is_snapshot = false;
    }
    repairer->between_documents = false;
    buf_text(batch, BATCH_START);
    const size_t start = batch->len;
    while (!repairer->between_documents && (repairer->depth > CHANNEL_DEPTH || batch->len - start < usual_size)) {
        if (step(repairer, batch))
            continue;
        Window *window = &repairer->window;
        window_skip(window, window_peek(window, LIMIT_FIELD_BYTES).len);
        repairer->cut_off_line = window_line(window);
        batch->len = repairer->depth > CHANNEL_DEPTH ? repairer->record_start : batch->len;
        repairer->between_documents = true;
    }
    buf_text(batch, "</channel>");
    if (repairer->between_documents)
        end_document(repairer);
    return !failed(repairer->error);
}
