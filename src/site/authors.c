#include "site/authors.h"

#include "base/url.h"
#include "html/entities.h"
#include "site/terms.h"
#include "source/fields.h"

// WXR has no author URL, but the comments that authors wrote carry it.
typedef struct {
    Str url, date;
} AuthorUrl;

static Author *author_named(Site *site, Str login)
{
    Author *author = map_get(&site->authors.by_name, login);
    if (!author) {
        author = NEW(&site->arena, Author);
        author->record.login = str_copy(&site->arena, login);
        map_put(&site->arena, &site->authors.by_name, author->record.login, author);
        PUSH(&site->arena, &site->authors.all, author);
    }
    return author;
}

void authors_add(Site *site, const AuthorRecord *record)
{
    Arena *arena = &site->arena;
    const Str login = str_or(record->login, record->name);
    if (login.len == 0)
        return;
    Author *author = author_named(site, login);
    for (const FieldSpec *spec = AUTHOR_FIELDS; spec->element.len; spec++) {
        Str *field = field_in(&author->record, spec);
        if (field_of(record, spec).len && !str_eq(*field, field_of(record, spec)))
            *field = str_copy(arena, field_of(record, spec));
    }
    void **by_email =
        map_slot(arena, &site->authors.urls, str_concat(arena, S("email:"), str_lower(arena, record->email)));
    if (record->email.len && !*by_email)
        *by_email = NEW(arena, AuthorUrl);
}

static void note_url(Site *site, Str key, const Comment *comment)
{
    Arena *arena = &site->arena;
    AuthorUrl *known = map_get(&site->authors.urls, key);
    if (!known) {
        known = NEW(arena, AuthorUrl);
        map_put(arena, &site->authors.urls, str_copy(arena, key), known);
    }
    const int order = str_compare(comment->date, known->date);
    if (order > 0 || (order == 0 && str_compare(comment->url, known->url) > 0))
        *known = (AuthorUrl){str_copy(arena, comment->url), str_copy(arena, comment->date)};
}

void authors_note_item(Site *site, Arena *scratch, const Item *item, Post *post)
{
    if (item->creator.len)
        post->author = author_named(site, item->creator);
    for (size_t i = 0; i < item->comments.len; i++) {
        const Comment *comment = &item->comments.items[i];
        if (!comment_is_public(comment) || !url_is_web(comment->url) || str_ends(comment->type, "back"))
            continue;
        const Str by_email = str_concat(scratch, S("email:"), str_lower(scratch, comment->email));
        if (str_int_or(comment->user_id, 0) > 0)
            note_url(site, str_concat(scratch, S("id:"), comment->user_id), comment);
        else if (map_get(&site->authors.urls, by_email))
            note_url(site, by_email, comment);
    }
}

static Str url_of(Site *site, const AuthorRecord *record)
{
    Arena *arena = &site->arena;
    const AuthorUrl *known = map_get(&site->authors.urls, str_concat(arena, S("id:"), record->id));
    known =
        known ? known : map_get(&site->authors.urls, str_concat(arena, S("email:"), str_lower(arena, record->email)));
    const Url url = url_split(known ? known->url : S(""));
    const bool is_home = site_owns_host(site, url.host) && url.query.len == 0 &&
                         str_eq(str_trim_chars(url.path, "/"), str_trim_chars(url_split(site->blog.home).path, "/"));
    return is_home ? S("/") : known ? known->url : S("");
}

// People log in with their e-mail address, and WordPress then shows it as their name.
static Str public_name(Site *site, Str name)
{
    name = entities_decode(&site->arena, name, ENTITIES_TERMINATED);
    const size_t at = str_find_char(name, 1, '@');
    return site->mapping->writes_emails || str_find_char(name, at, '.') == NOT_FOUND ? name : str_slice(name, 0, at);
}

// Cut short, two addresses may be alike.
static Str public_login(Site *site, const Map *namesakes, const AuthorRecord *record)
{
    const Str login = public_name(site, record->login);
    const Author *first = map_get(namesakes, login);
    if (!first || &first->record == record)
        return login;
    return str_format(&site->arena, "%.*s-%04x", STR_ARG(login), (unsigned)(hash_bytes(record->login) & 0xFFFF));
}

static const Value *fields_of(Site *site, const Map *namesakes, const Author *author)
{
    Arena *arena = &site->arena;
    const Value *changes = value_member(site->mapping->authors, author->record.login);
    const Str new_login = value_find_text(changes, "login");
    const Author *merged = map_get(&site->authors.by_name, new_login);
    const AuthorRecord *record = merged ? &merged->record : &author->record;
    const Value *layers[] = {merged ? value_member(site->mapping->authors, new_login) : NULL, changes};
    Value *fields = value_map(arena);
    value_add(arena, fields, S("login"), value_string(arena, public_login(site, namesakes, record)));
    value_add(arena, fields, S("name"), value_string(arena, public_name(site, str_or(record->name, record->login))));
    value_add(arena, fields, S("first_name"), value_nonempty(arena, public_name(site, record->first_name)));
    value_add(arena, fields, S("last_name"), value_nonempty(arena, public_name(site, record->last_name)));
    value_add(arena, fields, S("email"), site->mapping->writes_emails ? value_nonempty(arena, record->email) : NULL);
    value_add(arena, fields, S("url"), value_nonempty(arena, url_of(site, record)));
    for (size_t i = 0; i < COUNT(layers); i++)
        value_merge(arena, fields, layers[i]);
    return fields;
}

static int compare_logins(const void *a, const void *b)
{
    return str_compare((*(const Author *const *)a)->record.login, (*(const Author *const *)b)->record.login);
}

void authors_finish(Site *site)
{
    SORT(&site->authors.all, compare_logins);
    // Some exports name the creator by display name or e-mail address, and list the author by login.
    for (size_t i = 0; i < site->authors.all.len; i++) {
        Author *author = site->authors.all.items[i];
        const Str other_names[] = {author->record.name, author->record.email};
        for (size_t j = 0; j < COUNT(other_names); j++) {
            Author *unlisted = map_get(&site->authors.by_name, other_names[j]);
            if (!unlisted || unlisted->record.name.len || unlisted == author)
                continue;
            author->has_published = author->has_published || unlisted->has_published;
            unlisted->has_published = false;
            map_put(&site->arena, &site->authors.by_name, other_names[j], author);
        }
    }
    Map namesakes = {0};
    for (size_t i = site->authors.all.len; i-- > 0;)
        if (site->authors.all.items[i]->has_published)
            map_put(&site->arena, &namesakes, public_name(site, site->authors.all.items[i]->record.login),
                    site->authors.all.items[i]);
    for (size_t i = 0; i < site->authors.all.len; i++)
        site->authors.all.items[i]->fields = fields_of(site, &namesakes, site->authors.all.items[i]);
}

static bool names_author(const Site *site, const Strs *names, Str creator)
{
    const Author *author = map_get(&site->authors.by_name, creator);
    for (size_t i = 0; author && i < names->len; i++)
        if (map_get(&site->authors.by_name, names->items[i]) == author)
            return true;
    return false;
}

// Several authors can share a display name, and then the post may be by any of them.
static bool may_name_author(const Site *site, const Strs *names, Str creator)
{
    const Author *author = map_get(&site->authors.by_name, creator);
    const bool is_login = author && str_eq(author->record.login, creator);
    for (size_t i = 0; author && !is_login && i < names->len; i++) {
        const Author *named = map_get(&site->authors.by_name, names->items[i]);
        if (named && str_eq(named->record.name, creator))
            return true;
    }
    return names_author(site, names, creator);
}

void authors_select_posts(Site *site, Error *error)
{
    const Strs *included = &site->mapping->select.include.authors;
    const Strs *excluded = &site->mapping->select.exclude.authors;
    if (included->len == 0 && excluded->len == 0)
        return;
    Arena scratch = {0};
    for (size_t i = 0; i < site->posts.all.len; i++, arena_reset(&scratch)) {
        Post *post = site->posts.all.items[i];
        Item item;
        if (post->fate != FATE_CONVERT || !site_read(site, &scratch, post, &item, error))
            continue;
        const bool is_included = included->len == 0 || names_author(site, included, item.creator);
        if (!is_included || may_name_author(site, excluded, item.creator))
            post->fate = FATE_UNSELECTED;
    }
    arena_free(&scratch);
}

const Value *author_fields(const Site *site, Str creator)
{
    const Author *author = map_get(&site->authors.by_name, creator);
    return author ? author->fields : NULL;
}

Str author_route(const Site *site, Arena *arena, const Author *author)
{
    return archive_route(site, arena,
                         (ItemTerm){S("author"), slugify(arena, value_find_text(author->fields, "login")),
                                    value_find_text(author->fields, "name")});
}
