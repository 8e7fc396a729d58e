#include "site/languages.h"

enum { MOST_LANGUAGES = 50 };

typedef struct {
    size_t start, end; // NOT_FOUND if there is no marker
    Str code;          // empty in one that closes a passage
} Marker;

static Marker next_marker(Str text, size_t from)
{
    static const char *const FORMS[][2] = {{"[", "]"}, {"{", "}"}, {"<!--", "-->"}};
    for (size_t colon = from; (colon = str_find_char(text, colon, ':')) != NOT_FOUND; colon++) {
        if (!is_one_of(str_at(text, colon - 1), "[{-"))
            continue;
        const size_t end = str_skip(text, colon + 1, is_alpha);
        const Str code = str_slice(text, colon + 1, end);
        if (code.len == 1 || code.len > 3)
            continue;
        for (size_t i = 0; i < COUNT(FORMS); i++)
            if (str_ends(str_slice(text, from, colon), FORMS[i][0]) && str_starts(str_from(text, end), FORMS[i][1]))
                return (Marker){colon - strlen(FORMS[i][0]), end + strlen(FORMS[i][1]), code};
    }
    return (Marker){NOT_FOUND, NOT_FOUND, S("")};
}

static bool starts_with_marker(Str text)
{
    const size_t start = str_skip(text, 0, is_space);
    const Marker first = next_marker(str_slice(text, start, start + strlen("<!--:eng-->")), 0);
    return first.start == 0 && first.code.len;
}

// Code has the same signs, as in `params[:id]`. So a marker that is not at the start must be closed, and must be
// neither a subscript nor after the start of any code.
static bool is_multilingual(Str text)
{
    if (starts_with_marker(text))
        return true;
    const Marker first = next_marker(text, 0);
    if (first.code.len == 0)
        return false;
    const Str before = str_slice(text, 0, first.start);
    const bool is_subscript =
        text.ptr[first.start] == '[' && (is_name_char(str_last(before)) || is_one_of(str_last(before), "])"));
    if (is_subscript || str_has(before, "<code") || str_has(before, "<pre") || str_has(before, "[code") ||
        str_has(before, "[sourcecode") || str_has(before, "`"))
        return false;
    Marker marker = first;
    while (marker.code.len)
        marker = next_marker(text, marker.end);
    return marker.start != NOT_FOUND && text.ptr[marker.start] == text.ptr[first.start];
}

static bool has_passage(Str text, Marker marker, Marker next)
{
    return marker.code.len && str_trim(str_slice(text, marker.end, next.start)).len;
}

static Str language_to_write(Str text, Str wanted)
{
    wanted = str_slice(wanted, 0, str_find_any(wanted, 0, "-_"));
    Str first = S("");
    for (Marker marker = next_marker(text, 0); marker.start != NOT_FOUND;) {
        const Marker next = next_marker(text, marker.end);
        if (has_passage(text, marker, next)) {
            if (str_eq_nocase(marker.code, wanted))
                return wanted;
            first = str_or(first, marker.code);
        }
        marker = next;
    }
    return first;
}

static void add_language(Arena *arena, Strs *codes, Str code)
{
    if (codes && codes->len < MOST_LANGUAGES && !strs_contain(codes, code))
        PUSH(arena, codes, str_copy(arena, code));
}

Str text_in_language(Arena *arena, Str text, Str wanted, Strs *others)
{
    if (!is_multilingual(text))
        return text;
    const Str language = language_to_write(text, wanted);
    Buf out = buf_new(arena);
    Marker marker = next_marker(text, 0);
    buf_add(&out, str_slice(text, 0, marker.start));
    while (marker.start != NOT_FOUND) {
        const Marker next = next_marker(text, marker.end);
        if (marker.code.len == 0 || str_eq_nocase(marker.code, language))
            buf_add(&out, str_slice(text, marker.end, next.start));
        else if (has_passage(text, marker, next))
            add_language(arena, others, marker.code);
        marker = next;
    }
    return buf_str(&out);
}

bool item_is_multilingual(const Item *item)
{
    for (size_t i = 0; i < item->terms.len; i++)
        if (is_multilingual(item->terms.items[i].name))
            return true;
    for (size_t i = 0; i < item->meta.len; i++)
        if (starts_with_marker(item->meta.items[i].value))
            return true;
    return is_multilingual(item->title) || is_multilingual(item->excerpt) || is_multilingual(item->content);
}

void item_choose_language(Arena *arena, Item *item, Str wanted, Strs *others)
{
    const Item stored = *item;
    item->title = text_in_language(arena, stored.title, wanted, others);
    item->excerpt = text_in_language(arena, stored.excerpt, wanted, others);
    item->content = text_in_language(arena, stored.content, wanted, others);
    item->terms.items = NEW_ARRAY(arena, ItemTerm, stored.terms.len);
    item->terms.capacity = stored.terms.len;
    for (size_t i = 0; i < stored.terms.len; i++) {
        item->terms.items[i] = stored.terms.items[i];
        item->terms.items[i].name = text_in_language(arena, stored.terms.items[i].name, wanted, NULL);
    }
    item->meta.items = NEW_ARRAY(arena, Meta, stored.meta.len);
    item->meta.capacity = stored.meta.len;
    for (size_t i = 0; i < stored.meta.len; i++) {
        Meta meta = stored.meta.items[i];
        // A cut in serialised data could damage it.
        if (starts_with_marker(meta.value))
            meta.value = text_in_language(arena, meta.value, wanted, others);
        item->meta.items[i] = meta;
    }
}

Str languages_listed(Arena *arena, const Strs *codes)
{
    Strs sorted = {0};
    for (size_t i = 0; i < codes->len; i++)
        PUSH(arena, &sorted, codes->items[i]);
    SORT(&sorted, str_compare_items);
    Buf list = buf_new(arena);
    for (size_t i = 0; i < sorted.len; i++)
        buf_format(&list, "%s%.*s", i ? ", " : "", STR_ARG(sorted.items[i]));
    return buf_str(&list);
}

// Menus' entries, files' captions, patterns and the like.
static void note_supporting_items(Site *site, Error *error)
{
    Arena scratch = {0};
    for (size_t i = 0; i < site->posts.all.len; i++, arena_reset(&scratch)) {
        const Post *post = site->posts.all.items[i];
        const bool is_supporting =
            post->fate == FATE_ATTACHMENT ||
            (post->fate == FATE_OTHER_TYPE && item_type_named(&site->mapping->plugins, post->type));
        Item item;
        if (!post->is_multilingual || !is_supporting || post->span.length == 0 ||
            !site_read_all_languages(site, &scratch, post, &item, error))
            continue;
        Strs others = {0};
        item_choose_language(&scratch, &item, site->blog.language, &others);
        for (size_t j = 0; j < others.len; j++)
            add_language(&site->arena, &site->blog.other_languages, others.items[j]);
    }
    arena_free(&scratch);
}

void languages_finish(Site *site, Warnings *warnings, Error *error)
{
    Arena *arena = &site->arena;
    Blog *blog = &site->blog;
    for (size_t i = 0; i < site->terms.all.len; i++) {
        TermRecord *record = &site->terms.all.items[i]->record;
        record->name = str_trim(text_in_language(arena, record->name, blog->language, &blog->other_languages));
        record->description = text_in_language(arena, record->description, blog->language, &blog->other_languages);
    }
    note_supporting_items(site, error);
    if (blog->other_languages.len)
        warn(warnings, WARN_OTHER_LANGUAGES, NO_SUBJECT,
             "the site's title, terms, menus or captions in these languages are left out: %.*s",
             STR_ARG(languages_listed(arena, &blog->other_languages)));
}
