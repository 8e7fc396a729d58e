#include "source/fields.h"

#define FIELD(element, Record, member)                   \
    {                                                    \
        S_INIT(element), offsetof(Record, member), false \
    }
#define VERBATIM(element, Record, member)               \
    {                                                   \
        S_INIT(element), offsetof(Record, member), true \
    }
#define END                 \
    {                       \
        {NULL, 0}, 0, false \
    }

const FieldSpec CHANNEL_FIELDS[] = {
    FIELD("title", Channel, title),
    FIELD("description", Channel, description),
    FIELD("language", Channel, language),
    FIELD("link", Channel, link),
    FIELD("pubDate", Channel, date),
    FIELD("wp:base_site_url", Channel, site_url),
    FIELD("wp:base_blog_url", Channel, blog_url),
    FIELD(SNAPSHOT_FIELD, Channel, snapshot),
    END,
};

const FieldSpec AUTHOR_FIELDS[] = {
    FIELD("wp:author_id", AuthorRecord, id),
    FIELD("wp:author_login", AuthorRecord, login),
    FIELD("wp:author_email", AuthorRecord, email),
    FIELD("wp:author_display_name", AuthorRecord, name),
    FIELD("wp:author_first_name", AuthorRecord, first_name),
    FIELD("wp:author_last_name", AuthorRecord, last_name),
    END,
};

const FieldSpec TERM_FIELDS[] = {
    FIELD("wp:term_id", TermRecord, id),
    FIELD("wp:term_taxonomy", TermRecord, taxonomy),
    FIELD("wp:term_slug", TermRecord, slug),
    FIELD("wp:term_parent", TermRecord, parent),
    FIELD("wp:term_name", TermRecord, name),
    FIELD("wp:term_description", TermRecord, description),
    FIELD("wp:category_nicename", TermRecord, slug),
    FIELD("wp:category_parent", TermRecord, parent),
    FIELD("wp:cat_name", TermRecord, name),
    FIELD("wp:category_description", TermRecord, description),
    FIELD("wp:tag_slug", TermRecord, slug),
    FIELD("wp:tag_name", TermRecord, name),
    FIELD("wp:tag_description", TermRecord, description),
    END,
};

const FieldSpec ITEM_FIELDS[] = {
    FIELD("title", Item, title),
    FIELD("link", Item, link),
    FIELD("guid", Item, guid),
    FIELD("pubDate", Item, pub_date),
    FIELD("dc:creator", Item, creator),
    VERBATIM("content:encoded", Item, content),
    FIELD("excerpt:encoded", Item, excerpt),
    FIELD("wp:post_id", Item, id),
    FIELD("wp:post_date", Item, date),
    FIELD("wp:post_date_gmt", Item, date_gmt),
    FIELD("wp:post_modified", Item, modified),
    FIELD("wp:post_modified_gmt", Item, modified_gmt),
    FIELD("wp:post_name", Item, slug),
    FIELD("wp:post_parent", Item, parent),
    FIELD("wp:post_type", Item, type),
    FIELD("wp:status", Item, status),
    FIELD("wp:menu_order", Item, order),
    FIELD("wp:is_sticky", Item, sticky),
    FIELD("wp:attachment_url", Item, attachment_url),
    FIELD(OVERSIZED_FIELD, Item, oversized),
    END,
};

const FieldSpec ITEM_TERM_FIELDS[] = {
    FIELD("domain", ItemTerm, taxonomy),
    FIELD("nicename", ItemTerm, slug),
    FIELD("category", ItemTerm, name),
    END,
};

const FieldSpec META_FIELDS[] = {
    FIELD("wp:meta_key", Meta, key),
    VERBATIM("wp:meta_value", Meta, value),
    END,
};

const FieldSpec COMMENT_FIELDS[] = {
    FIELD("wp:comment_id", Comment, id),
    FIELD("wp:comment_author", Comment, author),
    FIELD("wp:comment_author_email", Comment, email),
    FIELD("wp:comment_author_url", Comment, url),
    FIELD("wp:comment_date", Comment, date),
    FIELD("wp:comment_date_gmt", Comment, date_gmt),
    VERBATIM("wp:comment_content", Comment, content),
    FIELD("wp:comment_approved", Comment, approved),
    FIELD("wp:comment_type", Comment, type),
    FIELD("wp:comment_parent", Comment, parent),
    FIELD("wp:comment_user_id", Comment, user_id),
    END,
};

const FieldSpec *field_spec(const FieldSpec *table, Str element)
{
    for (; table->element.len; table++)
        if (table->element.len == element.len && str_last(table->element) == str_last(element) &&
            str_eq(table->element, element))
            return table;
    return NULL;
}
