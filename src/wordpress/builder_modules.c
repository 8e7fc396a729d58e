#include "wordpress/builder_modules.h"

#include "base/json.h"
#include "base/unicode.h"
#include "base/url.h"
#include "wordpress/put_pieces.h"
#include "wordpress/shortcode_syntax.h"
#include "wordpress/shortcodes.h"

bool is_builder_name(Str name)
{
    return str_starts(name, "vc_") || str_starts(name, "et_pb_") || str_starts(name, "fusion_");
}

bool is_builder_column(const StoredNode *node)
{
    return node && node->kind == STORED_SHORTCODE && is_builder_name(node->name) &&
           (str_ends(node->name, "_column") || str_ends(node->name, "_column_inner"));
}

bool may_be_module(Str name, Str arguments)
{
    return shortcode_starts_with_pair(arguments) || shortcode_is_identifier(name, arguments);
}

static Str decoded(Arena *arena, Str text)
{
    return utf8_repair(arena, percent_decode(arena, text));
}

// WPBakery packs a link as `url:...|title:...`.
static const Value *unpacked_link(Arena *arena, Str packed)
{
    Value *link = value_map(arena);
    while (packed.len) {
        Str part = str_cut(&packed, '|');
        const Str key = str_cut(&part, ':');
        if (str_is(key, "url"))
            value_add(arena, link, S("link"), value_nonempty(arena, decoded(arena, part)));
        else if (str_is(key, "title"))
            value_add(arena, link, S("text"), value_nonempty(arena, decoded(arena, part)));
    }
    return link;
}

// It packs a list as percent-encoded JSON. Lists in lists are opened no deeper than `depth`.
static const Value *unpacked(Arena *arena, const Value *value, size_t depth)
{
    const Str text = value_text(value);
    if (depth == 0)
        return value;
    if (str_starts(text, "url:") || str_starts(text, "|title:"))
        return unpacked_link(arena, text);
    if (str_starts(text, "%5B%7B"))
        value = json_parse(arena, decoded(arena, text)).value;
    if (value_len(value) == 0)
        return value;
    Value *copy = value->kind == VALUE_MAP ? value_map(arena) : value_list(arena);
    for (size_t i = 0; i < value_len(value); i++) {
        const Value *member = unpacked(arena, value_at(value, i), depth - 1);
        if (value->kind == VALUE_MAP)
            value_add(arena, copy, value->members.items[i].key, member);
        else
            value_append(arena, copy, member);
    }
    return copy;
}

bool put_module(const Use *use, const StoredNode *column)
{
    enum { DEEPEST = 6 };
    Page *page = use->page;
    const Pieces pieces = pieces_to_show(page, use->name, unpacked(page->arena, use->attributes, DEEPEST));
    HtmlBuf shown = html_buf_new(page->arena);
    if (!put_pieces(page, &shown, &pieces) && html_is_empty(use->content)) {
        if (!name_is_decoration(use->name))
            return false;
        use_drop(use);
        return true;
    }
    Warning warning = use_warning(use, WARN_UNKNOWN_BLOCK);
    warning.former = WARN_UNKNOWN_SHORTCODE;
    warn_with(page->warnings, warning, "%.*s has no rule, so the text and pictures in it are shown",
              STR_ARG(use_label(use)));
    html_add(use->out, expand_shortcodes(page, html_buf_view(&shown)));
    // The modules in it count as the column's.
    page->node = column;
    put_element(use->out, "div", use_content(use));
    page->node = use->node;
    return true;
}
