#include "wordpress/rule_values.h"

#include "base/limits.h"
#include "html/entities.h"
#include "source/php.h"
#include "wordpress/attachments.h"
#include "wordpress/deferred.h"

Html rule_content(const RuleValues *values)
{
    RuleContent *content = values->content;
    if (!content->is_known)
        content->html = html_trim(use_content(values->use));
    content->is_known = true;
    return content->html;
}

// A URL on a line of its own has become a part, and a part alone still makes the content more than empty.
static const Value *html_value(Arena *arena, Html html)
{
    Splice splice = splice_new(arena, html.text);
    for (size_t i = 0; i < html.part_count; i++) {
        const Part *part = html.parts[i].part;
        const StoredNode *node = deferred_node(part);
        const size_t at = html_before_part(html, i).at;
        if (part->kind == PART_LONE_URL)
            buf_html(splice_cut(&splice, at, at), part->text);
        else if (node && node->kind == STORED_LONE_URL)
            buf_add(splice_cut(&splice, at, at), node->source);
    }
    const Str text = str_trim(splice_finish(&splice));
    return value_nonempty(arena, text.len == 0 && html.part_count ? S(" ") : text);
}

// A field's name may hold dots itself, so the longest name that the item has wins.
static const Value *field_at(Page *page, const Item *item, Str path)
{
    for (size_t end = path.len; end != NOT_FOUND; end = str_find_last(str_slice(path, 0, end), '.')) {
        const Str stored = item_meta(item, str_terminated(page->arena, str_slice(path, 0, end)));
        if (stored.len == 0)
            continue;
        const Parsed parsed = meta_decode(page->arena, stored);
        if (parsed.status == PARSE_TOO_DEEP)
            error_set(page->error, "the custom field \"%.*s%s\" is nested more than %d deep", SNIPPET(path),
                      LIMIT_VALUE_DEPTH);
        if (value_len(parsed.value))
            page_expand(page, stored.len / 8); // Decoding it again and again takes time too.
        return value_find(parsed.value, str_from(path, end + 1));
    }
    return NULL;
}

static const Value *term_names(Arena *arena, const Item *item, Str taxonomy)
{
    Value *names = value_list(arena);
    for (size_t i = 0; i < item->terms.len; i++)
        if (str_eq(item->terms.items[i].taxonomy, taxonomy))
            value_append(arena, names, value_nonempty(arena, item->terms.items[i].name));
    return names;
}

static const Value *item_value(Page *page, const Post *post, const Item *item, Str name)
{
    Arena *arena = page->arena;
    if (!post)
        return NULL;
    if (str_take_prefix(&name, "meta."))
        return field_at(page, item, name);
    if (str_take_prefix(&name, "terms."))
        return term_names(arena, item, name);
    if (str_is(name, "id"))
        return value_nonempty(arena, post->id);
    if (str_is(name, "title"))
        return value_nonempty(arena, item->title);
    if (str_is(name, "content"))
        return value_nonempty(arena, item->content);
    if (str_is(name, "excerpt"))
        return value_nonempty(arena, item->excerpt);
    return value_nonempty(arena, post->upload ? post->upload->url : post->link);
}

static const Value *parent_value(const Use *use, Str path)
{
    Arena *arena = use->page->arena;
    if (!use->parent)
        return NULL;
    return value_find(use->parent->attributes, str_replace(arena, path, S("#"), str_format(arena, "%zu", use->index)));
}

static const Value *look_up(const Scope *scope, Str name)
{
    const RuleValues *values = scope->context;
    const Use *use = values->use;
    Str path = name;
    const Str family = str_cut(&path, '.');
    if (str_is(family, "attr"))
        return value_find(use->attributes, use_is_shortcode(use) ? str_lower(scope->arena, path) : path);
    if (str_is(family, "each"))
        return value_find(values->member, path);
    if (str_is(family, "item"))
        return item_value(use->page, values->post, values->item, path);
    if (str_is(family, "post"))
        return item_value(use->page, use->page->post, use->page->item, path);
    if (str_is(family, "meta"))
        return item_value(use->page, use->page->post, use->page->item, name);
    if (str_is(family, "parent"))
        return parent_value(use, path);
    if (str_is(name, "number"))
        return value_int(scope->arena, (int64_t)(values->member ? values->index : use->index) + 1);
    if (str_is(name, "content") || (str_is(name, "blocks") && use_is_shortcode(use)))
        return html_value(scope->arena, rule_content(values));
    if (str_is(name, "blocks"))
        return html_value(scope->arena, use->blocks);
    return value_string(scope->arena, use->name);
}

// The old URL, which is rewritten with all others.
static const Value *attachment_url(const Scope *scope, Str id)
{
    const RuleValues *values = scope->context;
    const Post *attachment = attachment_named(values->use->page, id);
    return attachment ? value_nonempty(scope->arena, attachment->upload->url) : NULL;
}

Scope rule_scope(const RuleValues *values)
{
    return (Scope){
        .arena = values->use->page->arena, .lookup = look_up, .attachment = attachment_url, .context = values};
}
