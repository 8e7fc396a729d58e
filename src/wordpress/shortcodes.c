#include "wordpress/shortcodes.h"

#include "base/limits.h"
#include "html/entities.h"
#include "wordpress/handlers.h"
#include "wordpress/prose.h"

// No export says which plugins were active, so a plugin's name counts only in a shape that prose does not have.
typedef enum {
    ANY_SHAPE,
    ENCLOSING,
    WITH_ADDRESS, // a URL, a number or an attribute
    WITH_ID,
    BARE_AND_ENCLOSING, // `[note]` with attributes is a box
} Shape;

typedef struct {
    const char *names; // one that ends in `_` stands for all with that prefix
    Shape shape;
    void (*handle)(const Call *call);
} Handler;

static const Handler HANDLERS[] = {
    {"caption wp_caption", ANY_SHAPE, shortcode_caption},
    {"gallery slideshow", ANY_SHAPE, shortcode_gallery},
    {"audio video", ANY_SHAPE, shortcode_player},
    {"playlist", ANY_SHAPE, shortcode_playlist},
    {"embed", ANY_SHAPE, shortcode_embed},
    {"youtube vimeo gist tweet soundcloud googlemaps wpvideo videopress dailymotion slideshare instagram spotify "
     "embedyt iframe",
     WITH_ADDRESS, shortcode_service},
    {"efn_note note mfn modern_footnote ref footnote", BARE_AND_ENCLOSING, shortcode_footnote},
    {"members member members_only members_logged_in members_access restrict restricted private mepr-show mepr-hide "
     "mepr-active "
     "membership "
     "s2If wcm_restrict rcp_restrict swpm_protected logged_in loggedin um_loggedin groups_member wpmem_logged_in "
     "passster pms-restrict",
     ENCLOSING, shortcode_members_only},
    {"contact-form contact-form-7 gravityform wpforms ninja_form formidable", WITH_ADDRESS, shortcode_form},
    {"table", WITH_ID, shortcode_table},
    {"et_pb_ vc_ fusion_", ANY_SHAPE, shortcode_builder},
};

bool is_core_shortcode(Str name)
{
    return str_in(name, "caption wp_caption gallery audio video playlist embed");
}

// One word, and no ordinary one.
static bool is_id(Str text)
{
    return !str_has(text, " ") &&
           (is_digit(str_at(text, 0)) || str_find_any(text, 1, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") != NOT_FOUND);
}

static bool has_shape(const Shortcode *shortcode, Shape shape)
{
    const Str arguments = str_trim(shortcode->arguments);
    switch (shape) {
    case ENCLOSING: return shortcode->encloses;
    case WITH_ID: return str_starts(arguments, "id=");
    case WITH_ADDRESS: return shortcode->encloses || str_find_any(arguments, 0, "=/:") != NOT_FOUND || is_id(arguments);
    case BARE_AND_ENCLOSING: return shortcode->encloses && (arguments.len == 0 || !str_is(shortcode->name, "note"));
    default: return true;
    }
}

static const Handler *handler_for(const Shortcode *shortcode)
{
    enum { LONGEST_NAME = 64 };
    const Str name = shortcode->name;
    const Str family =
        str_slice(name, 0, str_starts(name, "et_pb_") ? strlen("et_pb_") : str_find_char(name, 0, '_') + 1);
    for (size_t i = 0; name.len <= LONGEST_NAME && i < COUNT(HANDLERS); i++)
        if (str_in(name, HANDLERS[i].names) || str_in(family, HANDLERS[i].names))
            return has_shape(shortcode, HANDLERS[i].shape) ? &HANDLERS[i] : NULL;
    return NULL;
}

Str call_html(const Call *call, const char *keys)
{
    Str html = S("");
    for (Str rest = str_of(keys); rest.len && html.len == 0;)
        html = str_trim(value_text(value_member(call->attributes, str_next_word(&rest))));
    return html;
}

Str call_text(const Call *call, const char *keys)
{
    return entities_decode(call->page->arena, call_html(call, keys), ENTITIES_TERMINATED);
}

Str call_content(const Call *call)
{
    return expand_shortcodes(call->page, call->content);
}

// Bracketed prose, SQL and TeX are common, so only what has a shortcode's own marks is reported.
static bool looks_like_shortcode(Str html, const Shortcode *shortcode)
{
    const Str arguments = str_slice(shortcode->arguments, 0, 100);
    const size_t key = str_skip(arguments, 0, is_space);
    const size_t key_end = str_skip(arguments, key, is_name_char);
    const bool has_pair = key > 0 && key_end > key && is_alpha(arguments.ptr[key]) && str_at(arguments, key_end) == '=';
    const bool stands_alone =
        str_ends(str_slice(html, 0, shortcode->start), "<p>") && str_starts(str_from(html, shortcode->end), "</p>");
    const bool is_identifier = arguments.len == 0 && (str_find_any(shortcode->name, 1, "_-") != NOT_FOUND ||
                                                      str_in(shortcode->name, "toc sitemap archives"));
    return is_alpha(shortcode->name.ptr[0]) &&
           (shortcode->encloses || has_pair || (stands_alone && (is_identifier || shortcode->self_closed)));
}

static const Value *decoded(Arena *arena, const Value *attributes)
{
    Value *texts = value_map(arena);
    for (size_t i = 0; i < value_len(attributes); i++)
        value_add(
            arena, texts, attributes->members.items[i].key,
            value_string(arena, entities_decode(arena, value_text(value_at(attributes, i)), ENTITIES_TERMINATED)));
    return texts;
}

static void run(Page *page, Buf *out, const Shortcode *shortcode, const Rule *rule, const Handler *handler)
{
    const Call call = {page, out, shortcode->name, shortcode_attributes(page->arena, shortcode->arguments),
                       shortcode->content};
    if (!call.attributes)
        error_set(page->error, "the shortcode [%.*s] has more than %d attributes", STR_ARG(call.name),
                  LIMIT_ATTRIBUTES);
    else if (!rule)
        handler->handle(&call);
    else if (rule->action == RULE_TEMPLATE)
        page_add_template(page, out, rule, call.name, decoded(page->arena, call.attributes), call_content(&call));
    else if (rule->action != RULE_DROP)
        buf_add(out, call_content(&call));
}

// Returns where reading goes on.
static size_t expand_one(Page *page, Splice *splice, Shortcode *shortcode)
{
    const Rule *rule = map_get(&page->site->mapping->shortcodes, shortcode->name);
    const Handler *handler = rule ? NULL : handler_for(shortcode);
    // By the grammar it runs to a later one's closer, and what lies between would be lost.
    if (handler && handler->shape == WITH_ADDRESS && str_trim(shortcode->arguments).len &&
        str_find(shortcode->content, 0, str_concat(page->arena, S("["), shortcode->name)) != NOT_FOUND)
        *shortcode = (Shortcode){.name = shortcode->name,
                                 .arguments = shortcode->arguments,
                                 .start = shortcode->start,
                                 .tag_end = shortcode->tag_end,
                                 .end = shortcode->tag_end};
    const Str tag = str_slice(splice->source, shortcode->start, shortcode->tag_end);
    if (!rule && !handler && looks_like_shortcode(splice->source, shortcode))
        warn(page->warnings, WARN_UNKNOWN_SHORTCODE, shortcode->name, "%.*s%s is left as text", SNIPPET(tag));
    if (rule ? rule->action == RULE_KEEP || rule->action == RULE_CODE : !handler)
        return shortcode->start + 1;
    if (shortcode->escaped && shortcode->start > splice->copied) {
        buf_add(splice_cut(splice, shortcode->start - 1, shortcode->end + 1),
                str_slice(splice->source, shortcode->start, shortcode->end));
        return shortcode->end + 1;
    }
    run(page, splice_cut(splice, shortcode->start, shortcode->end), shortcode, rule, handler);
    return shortcode->end;
}

// WordPress first takes a lone shortcode out of its paragraph. To a browser that changes nothing.
Str expand_shortcodes(Page *page, Str html)
{
    if (str_find_char(html, 0, '[') == NOT_FOUND)
        return html;
    if (page->shortcode_depth >= LIMIT_SHORTCODE_DEPTH) {
        error_set(page->error, "its shortcodes are nested more than %d deep", LIMIT_SHORTCODE_DEPTH);
        return S("");
    }
    page->shortcode_depth++;
    Splice splice = splice_new(page->arena, html);
    ShortcodeReader reader = {.arena = page->arena, .text = html};
    Prose prose = {.html = html};
    for (Token text; !failed(page->error) && prose_next(&prose, &text);) {
        const size_t at = str_find_char(str_slice(html, 0, text.end), text.start, '[');
        Shortcode shortcode;
        if (at != NOT_FOUND)
            prose.at = shortcode_read(&reader, at, &shortcode) ? expand_one(page, &splice, &shortcode) : at + 1;
    }
    page->shortcode_depth--;
    return splice_finish(&splice);
}
