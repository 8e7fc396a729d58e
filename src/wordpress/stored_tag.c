#include "wordpress/stored_tag.h"

#include "base/json.h"
#include "wordpress/classifier.h"
#include "wordpress/gate_attributes.h"
#include "wordpress/shortcode_syntax.h"

enum { LONGEST_VALUE = 300, MOST_ATTRIBUTES = 40 };

static const char PRIVATE_WORDS[] =
    "password passwords pass passcode pwd pin secret token key apikey auth credentials license email emails mail "
    "mailto to cc bcc recipient recipients webhook redirect success thankyou thanks confirmation coupon "
    "admin internal private";

// A list or map may hold entries that are switched off, unless it is only a list of ids.
static bool is_flat(const Value *value)
{
    for (size_t i = 0; i < value_len(value); i++)
        if (!value_is(value, VALUE_LIST) || !value_is(value_at(value, i), VALUE_NUMBER))
            return false;
    return true;
}

static bool may_show(const Page *page, const Member *attribute, TagDetail detail)
{
    const GateWords *gates = &page->site->mapping->plugins.gates;
    const Str key = attribute->key;
    const Str text = value_text(attribute->value);
    if (detail == TAG_OF_A_FORM && !name_has_word(key, "id title"))
        return false;
    const bool may_hold_gate = str_has(text, "[/") || str_has(text, "<!--");
    return is_flat(attribute->value) && text.len <= LONGEST_VALUE && !str_has(text, "@") && !may_hold_gate &&
           !name_has_word(key, PRIVATE_WORDS) && !key_holds_hidden_content(page->arena, gates, key) &&
           !key_may_be_condition(page->arena, gates, key) && !path_holds_note(page->arena, gates, key);
}

static void put_shortcode(Buf *out, const Page *page, const StoredNode *node, TagDetail detail)
{
    const Value *attributes = detail == TAG_NAME_ONLY ? NULL : shortcode_attributes(page->arena, node->arguments);
    buf_format(out, "[%.*s", STR_ARG(node->name));
    for (size_t i = 0; i < value_len(attributes) && i < MOST_ATTRIBUTES; i++) {
        const Member *attribute = &attributes->members.items[i];
        const Str value = may_show(page, attribute, detail) ? value_text(attribute->value) : S("…");
        if (str_all(attribute->key, is_digit))
            buf_format(out, " %.*s", STR_ARG(value));
        else
            buf_format(out, " %.*s=\"%.*s\"", STR_ARG(attribute->key), STR_ARG(value));
    }
    buf_text(out, value_len(attributes) > MOST_ATTRIBUTES ? " …]" : "]");
}

static void put_block(Buf *out, const Page *page, const StoredNode *node, TagDetail detail)
{
    const Value *attributes = detail == TAG_NAME_ONLY ? NULL : json_parse(page->arena, node->arguments).value;
    Value *shown = value_map(page->arena);
    for (size_t i = 0; i < value_len(attributes) && i < MOST_ATTRIBUTES; i++) {
        const Member *attribute = &attributes->members.items[i];
        value_add(page->arena, shown, attribute->key,
                  may_show(page, attribute, detail) ? attribute->value : value_string(page->arena, S("…")));
    }
    buf_format(out, "<!-- wp:%.*s ", STR_ARG(node->name));
    if (value_len(shown)) {
        buf_json(out, shown);
        buf_text(out, value_len(attributes) > MOST_ATTRIBUTES ? " … " : " ");
    }
    buf_text(out, node->encloses ? "-->" : "/-->");
}

Str stored_tag(Page *page, const StoredNode *node, TagDetail detail)
{
    Buf out = buf_new(page->arena);
    if (node->kind == STORED_SHORTCODE)
        put_shortcode(&out, page, node, detail);
    else if (node->kind == STORED_BLOCK)
        put_block(&out, page, node, detail);
    else
        buf_format(&out, "Elementor: %.*s", STR_ARG(node->name));
    return buf_str(&out);
}
