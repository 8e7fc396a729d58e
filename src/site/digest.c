#include "site/digest.h"

#include "base/path.h"
#include "base/url.h"
#include "html/entities.h"
#include "site/languages.h"
#include "site/mentions.h"
#include "site/signs.h"
#include "site/suspect_fields.h"
#include "site/terms.h"

enum { LONGEST_SLUG = 150 };

Str safe_segment(Arena *arena, Str encoded)
{
    const Str text = utf8_repair(arena, percent_decode(arena, encoded));
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_skip(text, at, is_name_char)) < text.len;) {
        const size_t start = at;
        const Rune rune = utf8_next(text, &at);
        if (rune_is_space(rune) || (rune < 0x80 && !is_one_of((char)rune, ".~+,@=")))
            buf_char(splice_cut(&splice, start, at), '-');
    }
    return path_safe_name(arena, splice_finish(&splice), LONGEST_SLUG);
}

static Str name_of(Arena *arena, const Item *item)
{
    Str name = S("");
    for (Str rest = item->slug; rest.len;)
        name = str_or(safe_segment(arena, str_cut(&rest, '/')), name);
    if (name.len == 0)
        name = path_safe_name(arena, slugify(arena, item_title(arena, item)), LONGEST_SLUG);
    // Generators read dots as languages or versions, and skip names that start with an underscore.
    name = str_replace(arena, name, S("."), S("-"));
    while (is_one_of(str_at(name, 0), "_-"))
        name = str_from(name, 1);
    return name;
}

static bool has_term(Arena *arena, const Item *item, const Strs *wanted)
{
    for (size_t i = 0; i < item->terms.len; i++) {
        const ItemTerm term = term_as_meant(arena, &item->terms.items[i]);
        for (size_t j = 0; j < wanted->len; j++)
            if (term_is_named(term, wanted->items[j]))
                return true;
    }
    return false;
}

static bool is_selected(Arena *arena, const Selection *select, const Item *item, const Post *post)
{
    const Criteria *in = &select->include;
    const Criteria *out = &select->exclude;
    const bool in_period = (!select->since.known || (post->date.known && post->date.local >= select->since.local)) &&
                           (!select->until.known || (post->date.known && post->date.local <= select->until.local));
    return in_period && (in->ids.len == 0 || strs_contain(&in->ids, post->id)) && !strs_contain(&out->ids, post->id) &&
           (in->terms.len == 0 || has_term(arena, item, &in->terms)) &&
           (out->terms.len == 0 || !has_term(arena, item, &out->terms));
}

static Fate fate_of(Arena *arena, const Selection *select, const Item *item, const Post *post)
{
    if (str_is(post->type, "attachment"))
        return FATE_ATTACHMENT;
    if (!strs_contain(&select->types, post->type))
        return FATE_OTHER_TYPE;
    if (!strs_contain(&select->statuses, post->status))
        return FATE_WITHHELD;
    return is_selected(arena, select, item, post) ? FATE_CONVERT : FATE_UNSELECTED;
}

bool post_is_newly_restricted(const Post *post)
{
    const bool is_open_upload = str_is(post->type, "attachment") && str_in(post->status, "inherit none");
    return post->access.is_restricted && (post->published || is_open_upload);
}

void post_restrict(Arena *arena, const Mapping *mapping, const Item *item, Post *post)
{
    post->status = S("restricted");
    post->published = false;
    post->fate = fate_of(arena, &mapping->select, item, post);
}

static Post post_of(Arena *arena, const Mapping *mapping, const Item *item)
{
    const Str status = str_or(str_lower(arena, item->status), S("none"));
    Post post = {
        .id = str_is(item->id, "0") ? S("") : item->id,
        .type = str_or(item->type, S("post")),
        .status = item->has_password && str_is(status, "publish") ? S("protected") : status,
        // The bin renames a post, which is still the one that an older export shows as public.
        .slug = str_slice(item->slug, 0, str_is(status, "trash") ? str_find(item->slug, 0, S("__trashed")) : NOT_FOUND),
        .name = str_is(item->type, "attachment") ? S("") : name_of(arena, item),
        .link = entities_decode(arena, item->link, ENTITIES_TERMINATED),
        .guid = entities_decode(arena, item->guid, ENTITIES_TERMINATED),
        .parent_id = str_is(item->parent, "0") ? S("") : item->parent,
        .order = (int32_t)str_int_or(item->order, 0),
    };
    bool ignored;
    post.date = date_from_pair(item->date, date_parse(item->date_gmt).known ? item->date_gmt : item->pub_date,
                               &post.knows_offset);
    post.modified = date_from_pair(item->modified, item->modified_gmt, &ignored);
    post.published = str_is(post.status, "publish");
    post.is_multilingual = item_is_multilingual(item);
    post.fate = fate_of(arena, &mapping->select, item, &post);
    post.access = item_access(arena, &mapping->plugins.restrictions, item);
    if (post_is_newly_restricted(&post))
        post_restrict(arena, mapping, item, &post);
    return post;
}

// A post keeps the anchors that others link to, and the index is how it learns of them.
static void find_fragment_links(Arena *arena, Digest *digest, Str content)
{
    for (size_t at = 0; (at = str_find(content, at, S("href="))) != NOT_FOUND;) {
        at += strlen("href=");
        const char quote = str_at(content, at);
        const size_t end =
            quote == '"' || quote == '\'' ? str_find_char(content, ++at, quote) : str_find_any(content, at, " >");
        Str fragment = str_slice(content, at, end);
        const Str url = str_cut(&fragment, '#');
        if (url.len && fragment.len)
            PUSH(arena, &digest->fragment_links,
                 (FragmentLink){entities_decode(arena, url, ENTITIES_IN_ATTRIBUTE), percent_decode(arena, fragment)});
        at = end;
    }
}

// A parent may be withheld, and so be absent from the spool when its children are converted. Posts have no children.
static Str suspect_field_of_parent(Arena *arena, const Mapping *mapping, const Item *item, const Post *post)
{
    if (str_in(post->type, "post attachment") || post->fate == FATE_OTHER_TYPE || post->access.is_exempt)
        return S("");
    return first_unexplained_suspect(arena, &mapping->plugins, item->meta.items, item->meta.len, REACH_CHILDREN);
}

// The spool lacks these comments, so no later step could find the files that they show.
static void find_mentions_in_private_comments(Arena *arena, Digest *digest, const Item *item)
{
    for (size_t i = 0; i < item->comments.len; i++)
        if (item->comments.items[i].is_private)
            mentions_find(arena, &(Item){.content = item->comments.items[i].content}, &digest->withheld_mentions);
}

Digest digest_batch(Arena *arena, const Site *site, const Batch *batch)
{
    const Mapping *mapping = site->mapping;
    Digest digest = {.batch = batch, .posts = NEW_ARRAY(arena, Post, batch->items.len), .packed = buf_new(arena)};
    digest.suspect_fields = NEW_ARRAY(arena, Str, batch->items.len);
    digest.signs_seen = NEW_ARRAY(arena, bool, mapping->plugins.restrictions.signs.len);
    for (size_t i = 0; i < batch->items.len; i++) {
        const Item *item = &batch->items.items[i];
        Post *post = &digest.posts[i];
        *post = post_of(arena, mapping, item);
        digest.suspect_fields[i] = suspect_field_of_parent(arena, mapping, item, post);
        const size_t start = digest.packed.len;
        Item kept = *item;
        if (post->published && post->access.hides_comments) {
            kept.comments.len = 0;
            kept.private_comments = (CommentGroup){0};
            kept.suspect_comments = (CommentGroup){0};
        }
        spool_pack(&digest.packed, &kept);
        signs_find(&mapping->plugins.restrictions, item, digest.signs_seen);
        post->checksum = (uint32_t)hash_bytes(str_from(buf_str(&digest.packed), start));
        const bool is_page = post->fate == FATE_CONVERT || post->fate == FATE_UNSELECTED;
        // A rule may draw on any item that visitors could see.
        const ItemType *type = is_page ? NULL : item_type_named(&mapping->plugins, post->type);
        const bool may_be_drawn_on = post->fate == FATE_ATTACHMENT || (post->published && !(type && type->is_personal));
        if (!is_page && !may_be_drawn_on)
            digest.packed.len = start;
        post->span = (SpoolSpan){start, digest.packed.len - start};
        if (post->span.length == 0 && hides_its_media(site, post))
            mentions_find(arena, item, &digest.withheld_mentions);
        find_mentions_in_private_comments(arena, &digest, item);
        if (post->published && post->span.length && str_has(item->content, "#"))
            find_fragment_links(arena, &digest, item->content);
    }
    return digest;
}
