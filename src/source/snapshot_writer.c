#include "source/snapshot_writer.h"

#include "base/json.h"
#include "base/unicode.h"

typedef enum { IN_ELEMENT, IN_ATTRIBUTE, IN_CDATA } TextPlace;

static void put_text(Buf *out, Str text, TextPlace place)
{
    for (size_t at = 0; at < text.len;) {
        const Rune rune = utf8_next(text, &at);
        if (!rune_is_xml(rune))
            continue;
        // Only HTML goes into CDATA, and there the reference means the same.
        if (rune == '>' && (place != IN_CDATA || str_ends(buf_str(out), "]]")))
            buf_text(out, "&gt;");
        else if (rune == '<' && place != IN_CDATA)
            buf_text(out, "&lt;");
        else if (rune == '&' && place != IN_CDATA)
            buf_text(out, "&amp;");
        else if (rune == '"' && place == IN_ATTRIBUTE)
            buf_text(out, "&quot;");
        else
            buf_rune(out, rune);
    }
}

static void put_field(Buf *out, const char *name, Str text)
{
    buf_format(out, "<%s>", name);
    put_text(out, text, IN_ELEMENT);
    buf_format(out, "</%s>\n", name);
}

void snapshot_put_head(Buf *out, const Channel *channel, const Value *facts)
{
    buf_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<rss version=\"2.0\" xmlns:excerpt=\"http://wordpress.org/export/1.2/excerpt/\"\n"
                  " xmlns:content=\"http://purl.org/rss/1.0/modules/content/\"\n"
                  " xmlns:dc=\"http://purl.org/dc/elements/1.1/\" xmlns:wp=\"http://wordpress.org/export/1.2/\"\n"
                  " xmlns:wxr2md=\"urn:wxr2md:snapshot\">\n"
                  "<channel>\n");
    put_field(out, "title", channel->title);
    put_field(out, "link", channel->link);
    put_field(out, "description", channel->description);
    put_field(out, "pubDate", channel->date);
    put_field(out, "language", channel->language);
    put_field(out, "wp:wxr_version", S("1.2"));
    put_field(out, "wp:base_site_url", channel->site_url);
    put_field(out, "wp:base_blog_url", channel->blog_url);
    Buf json = buf_new(out->arena);
    buf_json(&json, facts);
    put_field(out, "wxr2md:snapshot", buf_str(&json));
}

void snapshot_put_author(Buf *out, const AuthorRecord *author)
{
    buf_text(out, "<wp:author>\n");
    put_field(out, "wp:author_id", author->id);
    put_field(out, "wp:author_login", author->login);
    put_field(out, "wp:author_display_name", author->name);
    buf_text(out, "</wp:author>\n");
}

void snapshot_put_term(Buf *out, const TermRecord *term)
{
    buf_text(out, "<wp:term>\n");
    put_field(out, "wp:term_id", term->id);
    put_field(out, "wp:term_taxonomy", term->taxonomy);
    put_field(out, "wp:term_slug", term->slug);
    put_field(out, "wp:term_parent", term->parent);
    put_field(out, "wp:term_name", term->name);
    put_field(out, "wp:term_description", term->description);
    buf_text(out, "</wp:term>\n");
}

static void put_item_term(Buf *out, const ItemTerm *term)
{
    buf_text(out, "<category domain=\"");
    put_text(out, term->taxonomy, IN_ATTRIBUTE);
    buf_text(out, "\" nicename=\"");
    put_text(out, term->slug, IN_ATTRIBUTE);
    buf_text(out, "\">");
    put_text(out, term->name, IN_ELEMENT);
    buf_text(out, "</category>\n");
}

void snapshot_open_item(Buf *out, const Item *item)
{
    // CDATA is how an export says that a title is HTML.
    buf_text(out, "<item>\n<title><![CDATA[");
    put_text(out, item->title, IN_CDATA);
    buf_text(out, "]]></title>\n");
    put_field(out, "link", item->link);
    put_field(out, "dc:creator", item->creator);
    put_field(out, "guid", item->guid);
    put_field(out, "content:encoded", item->content);
    put_field(out, "excerpt:encoded", item->excerpt);
    put_field(out, "wp:post_id", item->id);
    put_field(out, "wp:post_date", item->date);
    put_field(out, "wp:post_date_gmt", item->date_gmt);
    put_field(out, "wp:post_modified", item->modified);
    put_field(out, "wp:post_modified_gmt", item->modified_gmt);
    put_field(out, "wp:post_name", item->slug);
    put_field(out, "wp:status", item->status);
    put_field(out, "wp:post_parent", item->parent);
    put_field(out, "wp:menu_order", item->order);
    put_field(out, "wp:post_type", item->type);
    put_field(out, "wp:post_password", item->has_password ? S("unknown") : S(""));
    put_field(out, "wp:is_sticky", item->sticky);
    if (item->attachment_url.len)
        put_field(out, "wp:attachment_url", item->attachment_url);
    for (size_t i = 0; i < item->terms.len; i++)
        put_item_term(out, &item->terms.items[i]);
    for (size_t i = 0; i < item->meta.len; i++) {
        buf_text(out, "<wp:postmeta>\n");
        put_field(out, "wp:meta_key", item->meta.items[i].key);
        put_field(out, "wp:meta_value", item->meta.items[i].value);
        buf_text(out, "</wp:postmeta>\n");
    }
}

void snapshot_put_comment(Buf *out, const Comment *comment)
{
    buf_text(out, "<wp:comment>\n");
    put_field(out, "wp:comment_id", comment->id);
    put_field(out, "wp:comment_author", comment->author);
    put_field(out, "wp:comment_author_url", comment->url);
    put_field(out, "wp:comment_date", comment->date);
    put_field(out, "wp:comment_date_gmt", comment->date_gmt);
    put_field(out, "wp:comment_content", comment->content);
    put_field(out, "wp:comment_approved", comment->approved);
    put_field(out, "wp:comment_type", comment->type);
    put_field(out, "wp:comment_parent", comment->parent);
    put_field(out, "wp:comment_user_id", comment->user_id);
    buf_text(out, "</wp:comment>\n");
}

void snapshot_close_item(Buf *out)
{
    buf_text(out, "</item>\n");
}

void snapshot_put_end(Buf *out)
{
    buf_text(out, "</channel>\n</rss>\n");
}
