// The audit's walk over stored nodes, their attributes, and the patterns that they name.
#include "base/limits.h"
#include "wordpress/attachments.h"
#include "wordpress/auditor.h"

enum { MOST_DEPTH = 8, MOST_BINDINGS = 8 };

typedef struct {
    Auditor *auditor;
    HtmlField field;
    Str path;      // of the value that is being walked; empty for a body
    Holder *owner; // of that value, which answers for all in it; NULL for a body
    size_t outer_shortcodes;
} Walk;

static void walk_children(Walk *walk, const StoredNode *parent, Holder *holder);

static void walk_text(Auditor *auditor, const StoredNode *root, Holder *holder, Str path, Holder *owner)
{
    if (auditor->depth == MOST_DEPTH)
        return;
    auditor->depth++;
    Walk walk = {auditor, {.source = root->source}, path, owner, auditor->shortcodes.len};
    walk_children(&walk, root, holder);
    auditor->depth--;
}

// Page builders write quotes and brackets in a shortcode's attributes as percent escapes.
static Str without_escapes(Arena *arena, const Holder *holder, Str text)
{
    if (!holder->node || holder->node->kind != STORED_SHORTCODE)
        return text;
    static const char *const ESCAPES[] = {"%22", "%91", "%92", "%93"};
    for (size_t i = 0; i < COUNT(ESCAPES); i++)
        text = str_replace(arena, text, str_of(ESCAPES[i]), S(" "));
    return text;
}

static void audit_prose(Auditor *auditor, const Piece *piece, Holder *holder)
{
    Page *page = &auditor->page;
    Str text = without_escapes(page->arena, holder, piece->text);
    if (holder->node && holder->node->kind == STORED_ELEMENT)
        text = page_prepare_stored(page, text);
    // It may have been written as it is, tags and entities included.
    if (str_find_any(text, 0, "<&") != NOT_FOUND && !str_has(text, "</") &&
        audit_output_has_text(&auditor->output, text))
        return;
    const size_t open_shortcodes = auditor->shortcodes.len;
    walk_text(auditor, stored_parse(page, text, SYNTAX_OF_A_BODY), holder, piece->path, holder);
    auditor->shortcodes.len = open_shortcodes;
}

static void report_missing_upload(Auditor *auditor, const Piece *piece, Holder *holder)
{
    if (piece->attachment && !attachment_is_public(piece->attachment))
        report_closed_upload(auditor, holder, piece->path);
    else
        report_upload(auditor, holder, piece->path, piece->text);
}

void audit_pieces(Auditor *auditor, const Pieces *pieces, Holder *holder)
{
    for (size_t i = 0; i < pieces->len && !holder->is_reported && !auditor->open; i++) {
        const Piece *piece = &pieces->items[i];
        if (piece->kind == CONTENT_PROSE)
            audit_prose(auditor, piece, holder);
        else if (piece->kind == CONTENT_UPLOAD && !audit_output_has_piece(&auditor->output, piece))
            report_missing_upload(auditor, piece, holder);
    }
}

// Most of WordPress's own blocks have only numbers and single words, and parsing JSON is slow.
static bool may_have_content(const StoredNode *node)
{
    if (node->arguments.len == 0)
        return false;
    return node->kind != STORED_BLOCK || !node->encloses || str_find_char(node->name, 0, '/') != NOT_FOUND ||
           str_find_any(node->arguments, 0, " /") != NOT_FOUND ||
           str_skip_plain(node->arguments, 0) < node->arguments.len;
}

static bool has_picture_tag(const StoredNode *node)
{
    for (const StoredNode *child = node->first; child; child = child->next)
        if (child->kind == STORED_TEXT && (str_has(child->source, " src=") || str_has(child->source, " href=")))
            return true;
    return false;
}

static void audit_attributes(Auditor *auditor, const StoredNode *node, Holder *holder)
{
    if (!may_have_content(node))
        return;
    const Rule *rule = node_rule(auditor, node);
    // A form's attributes name it, and the form has a warning of its own.
    if (rule_shows_nothing(rule) || (node->kind == STORED_BLOCK && name_has_word(node->name, "form")))
        return;
    const Value *attributes = node_attributes(auditor->page.arena, node);
    Pieces pieces = pieces_of_attributes(&auditor->page, node->name, attributes, rule);
    // Where stored HTML names the files, it is what visitors got. After an import an id may be another file's.
    const bool ignores_ids = pieces.len && has_picture_tag(node);
    size_t kept = 0;
    for (size_t i = 0; i < pieces.len; i++)
        if (!ignores_ids || !pieces.items[i].attachment)
            pieces.items[kept++] = pieces.items[i];
    pieces.len = kept;
    audit_pieces(auditor, &pieces, holder);
}

static void audit_pattern(Auditor *auditor, const StoredNode *block, const Holder *outer)
{
    Page *page = &auditor->page;
    const Value *attributes = node_attributes(page->arena, block);
    const Post *pattern = site_item(page->site, value_find_text(attributes, "ref"), "wp_block");
    Item item;
    if (!pattern || !pattern->published)
        return;
    // Whatever it hides of that which follows it, it hides each time.
    if (!set_add(page->arena, &auditor->audited_items, pattern->key) && !page_hides_something(auditor->rendered))
        return;
    if (!page_pull(page, pattern, &item)) {
        auditor->quotes_nothing = true;
        return;
    }
    Holder *holder = NEW(page->arena, Holder);
    *holder = (Holder){.label = str_format(page->arena, "reusable block %.*s", STR_ARG(pattern->id)), .outer = outer};
    const Value *outer_overrides = auditor->overrides;
    auditor->overrides = value_member(attributes, S("content"));
    walk_text(auditor, stored_parse(page, item.content, SYNTAX_OF_A_BODY), holder, S(""), NULL);
    auditor->overrides = outer_overrides;
}

// All the nodes in a value share one warning.
static Holder *holder_for(const Walk *walk, const StoredNode *node, const Holder *outer)
{
    Holder *holder = NEW(walk->auditor->page.arena, Holder);
    *holder = (Holder){.node = node, .outer = outer};
    holder->is_reported = walk->owner && walk->owner->is_reported;
    return holder;
}

// One that left no omission never ran.
static void note_paywall(Auditor *auditor, const StoredNode *node)
{
    if (!node->encloses && !node->stays_text && may_be_gate(auditor, node))
        auditor->quotes_nothing = true;
}

// The stored HTML of a block that is bound to a custom field only holds the place of that field's value.
static void audit_bindings(Auditor *auditor, const StoredNode *block, Holder *holder)
{
    Page *page = &auditor->page;
    const Value *bindings = value_find(node_attributes(page->arena, block), S("metadata.bindings"));
    holder->is_unquotable = true; // WordPress shows only the fields that a plugin registered for it.
    for (size_t i = 0; i < value_len(bindings) && i < MOST_BINDINGS; i++) {
        const Str key = value_find_text(value_at(bindings, i), "args.key");
        const Str text = str_trim(item_meta(page->item, str_terminated(page->arena, key)));
        Pieces pieces = {0};
        PUSH(page->arena, &pieces,
             (Piece){.kind = content_kind(page->arena, ROLE_TEXT, text), .path = key, .text = text});
        if (!str_starts(key, "_"))
            audit_pieces(auditor, &pieces, holder);
    }
}

static bool is_overridden(const Auditor *auditor, const StoredNode *block)
{
    return auditor->overrides &&
           value_member(auditor->overrides,
                        value_find_text(node_attributes(auditor->page.arena, block), "metadata.name"));
}

static Str code_attribute(const Auditor *auditor, const StoredNode *block)
{
    if (!str_has(block->arguments, "\"code\"") || !str_has(block->name, "code"))
        return S("");
    return value_find_text(node_attributes(auditor->page.arena, block), "code");
}

static void walk_block(Walk *walk, const StoredNode *block, const Holder *outer)
{
    Auditor *auditor = walk->auditor;
    Holder *holder = holder_for(walk, block, outer);
    if (str_has(block->arguments, "\"bindings\"")) {
        audit_bindings(auditor, block, holder);
        return;
    }
    if (is_overridden(auditor, block))
        return;
    // A highlighter stores buttons and colours around a copy of the code that is in its attributes.
    const Str code = code_attribute(auditor, block);
    if (code.len) {
        audit_code(auditor, &(HtmlField){.source = code}, code, holder, S("code"));
        return;
    }
    note_paywall(auditor, block);
    audit_attributes(auditor, block, holder);
    walk_children(walk, block, holder);
    if (str_is(block->name, "block"))
        audit_pattern(auditor, block, holder);
    if (walk->owner && holder->is_reported)
        walk->owner->is_reported = true;
}

static void open_shortcode(Walk *walk, const StoredNode *shortcode, const Holder *outer)
{
    Auditor *auditor = walk->auditor;
    Holder *holder = holder_for(walk, shortcode, outer);
    note_paywall(auditor, shortcode);
    if (!shortcode->stays_text)
        audit_attributes(auditor, shortcode, holder);
    if (!shortcode->encloses)
        return;
    if (auditor->shortcodes.len < LIMIT_SHORTCODE_DEPTH)
        PUSH(auditor->page.arena, &auditor->shortcodes, holder);
    else
        auditor->quotes_nothing = true;
}

static void close_shortcode(Auditor *auditor, const StoredNode *end)
{
    for (size_t i = auditor->shortcodes.len; i > 0; i--) {
        if (str_eq(auditor->shortcodes.items[i - 1]->node->name, end->name)) {
            auditor->shortcodes.len = i - 1;
            return;
        }
    }
}

// The innermost shortcode answers for the text that it encloses in its own block.
static Holder *holder_of_text(const Walk *walk, Holder *block)
{
    const Auditor *auditor = walk->auditor;
    if (auditor->shortcodes.len <= walk->outer_shortcodes)
        return block;
    Holder *shortcode = LAST(&auditor->shortcodes);
    if (shortcode->outer == block && !shortcode->node->stays_text)
        return shortcode;
    return block;
}

// An omission may end inside a block, and so the blocks in one are still walked.
static void walk_children(Walk *walk, const StoredNode *parent, Holder *holder)
{
    Auditor *auditor = walk->auditor;
    for (const StoredNode *node = parent->first; node && !has_missed_enough(auditor); node = node->next) {
        if (is_omitted(auditor, node)) {
            if (auditor->open && node->first)
                walk_children(walk, node, holder_for(walk, node, holder));
            continue;
        }
        switch (node->kind) {
        case STORED_BLOCK: walk_block(walk, node, holder); break;
        case STORED_SHORTCODE: open_shortcode(walk, node, holder); break;
        case STORED_SHORTCODE_END: close_shortcode(auditor, node); break;
        case STORED_TEXT:
            audit_html(auditor, &walk->field, node->source, holder_of_text(walk, holder), walk->path);
            break;
        case STORED_CODE:
        case STORED_FORMULA:
        case STORED_DISPLAY_FORMULA:
            if (!node->stays_text)
                audit_code(auditor, &walk->field, node->inside, holder_of_text(walk, holder), walk->path);
            break;
        case STORED_FOOTNOTE:
            if (!node->stays_text)
                audit_prose(auditor, &(Piece){.text = node->inside}, holder_of_text(walk, holder));
            break;
        default: break;
        }
    }
}

void audit_nodes(Auditor *auditor, const StoredNode *root, Holder *holder)
{
    walk_text(auditor, root, holder, S(""), NULL);
}
