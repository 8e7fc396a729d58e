#include "wordpress/access_fields.h"

#include "base/json.h"
#include "site/suspect_fields.h"
#include "site/suspect_names.h"
#include "site/terms.h"

enum { DEEPEST_PAGE = 64 }; // parents are followed no further, since an export's may form a ring

#define LOOK_AT_THE_POST \
    "Open the post on the old site without logging in; if it is closed, withhold such posts in the mapping: "

static Str quoted(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    buf_quoted(&out, text);
    return buf_str(&out);
}

// The keys of a rule that fits the items which the field closes.
static Str criterion_for(Arena *arena, Str suspect)
{
    const Str name = quoted(arena, suspect);
    const char *values = suspect_closes_when_off(arena, suspect) ? ", is: [\"0\", \"no\", \"off\"]" : "";
    return str_format(arena, "field: %.*s%s%s", SNIPPET(name), values);
}

static bool warn_of_own_fields(const Page *page)
{
    bool has_suspect = false;
    for (size_t i = 0; i < page->item->meta.len; i++) {
        const Meta *meta = &page->item->meta.items[i];
        const Str suspect = unexplained_suspect_in(page->arena, &page->site->mapping->plugins, meta, REACH_ITEM);
        if (suspect.len == 0)
            continue;
        has_suspect = true;
        const Str criterion = criterion_for(page->arena, suspect);
        warn(page->warnings, WARN_POSSIBLY_RESTRICTED, meta->key,
             "its custom field %.*s%s looks like an access rule. " LOOK_AT_THE_POST "restricted: [{%.*s}]",
             SNIPPET(suspect), STR_ARG(criterion));
    }
    return has_suspect;
}

static void warn_of_pages_above(const Page *page)
{
    const Post *above = page->post;
    for (size_t depth = 0; above->parent_id.len && depth < DEEPEST_PAGE; depth++) {
        above = site_item(page->site, above->parent_id, NULL);
        if (!above)
            return;
        const Str suspect = above->extra ? above->extra->suspect_field : S("");
        if (suspect.len == 0)
            continue;
        const Str criterion = criterion_for(page->arena, suspect);
        warn(page->warnings, WARN_POSSIBLY_RESTRICTED, suspect,
             "it is below page %.*s%s, whose custom field %.*s%s looks like an access rule. " LOOK_AT_THE_POST
             "restricted: [{%.*s, inherit: true}]",
             SNIPPET(above->id), SNIPPET(suspect), STR_ARG(criterion));
        return;
    }
}

// A rule that names a category takes in those below it, so this is the nearest with a sign. NULL if none has one.
static const Term *suspect_term_from(const Page *page, const Term *term)
{
    for (size_t depth = 0; term && depth < DEEPEST_TERM; depth++) {
        if (term->suspect_field.len || term->has_suspect_name)
            return term;
        term = term_parent(page->site, page->arena, term);
    }
    return NULL;
}

static void warn_of_term(const Page *page, const Term *term)
{
    const Str label = str_format(page->arena, "%.*s:%.*s", STR_ARG(term->record.taxonomy), STR_ARG(term->record.slug));
    const Str name = quoted(page->arena, label);
    Str sign = S("name");
    if (term->suspect_field.len)
        sign = str_concat(page->arena, S("custom field "), term->suspect_field);
    warn(page->warnings, WARN_POSSIBLY_RESTRICTED, label,
         "it is in %.*s%s, whose %.*s%s looks like an access rule. " LOOK_AT_THE_POST "restricted: [{term: %.*s%s}]",
         SNIPPET(label), SNIPPET(sign), SNIPPET(name));
}

static void warn_of_template(const Page *page)
{
    const Str file = str_trim(item_meta(page->item, "_wp_page_template"));
    if (file.len == 0 || !template_name_is_suspect(page->arena, &page->site->mapping->plugins, file))
        return;
    const Str name = quoted(page->arena, file);
    warn(page->warnings, WARN_POSSIBLY_RESTRICTED, NO_SUBJECT,
         "it has the template %.*s%s, whose name looks like an access rule. " LOOK_AT_THE_POST
         "restricted: [{field: _wp_page_template, is: %.*s%s}]",
         SNIPPET(file), SNIPPET(name));
}

void warn_of_access_signs(const Page *page)
{
    const Post *post = page->post;
    if (!post->published)
        return;
    const bool has_own = warn_of_own_fields(page);
    if (post->access.is_exempt)
        return;
    if (!has_own)
        warn_of_pages_above(page);
    warn_of_template(page);
    for (size_t i = 0; i < post->term_count; i++) {
        const Term *suspect = suspect_term_from(page, post->terms[i]);
        if (suspect)
            warn_of_term(page, suspect);
    }
}

void warn_of_pulled_access_fields(const Page *page, const Post *pulled, const Item *item)
{
    // A post that is converted has warnings of its own.
    if ((page->post && !page->post->published) || pulled->fate == FATE_CONVERT || pulled->access.is_exempt)
        return;
    for (size_t i = 0; i < item->meta.len; i++) {
        const Meta *meta = &item->meta.items[i];
        const Str suspect = unexplained_suspect_in(page->arena, &page->site->mapping->plugins, meta, REACH_ITEM);
        if (suspect.len == 0)
            continue;
        const Str criterion = criterion_for(page->arena, suspect);
        warn(page->warnings, WARN_POSSIBLY_RESTRICTED, meta->key,
             "it shows %.*s%s %.*s%s, whose custom field %.*s%s looks like an access rule. Open the post on the old "
             "site without logging in; if that part is missing, withhold such items in the mapping: "
             "restricted: [{%.*s}]",
             SNIPPET(pulled->type), SNIPPET(pulled->id), SNIPPET(suspect), STR_ARG(criterion));
    }
}
