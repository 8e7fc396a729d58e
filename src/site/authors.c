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

// Co-Authors Plus keeps each guest as an item, which is in use even as a draft.
static void note_guest(Site *site, const Item *item, Post *post)
{
    Arena *arena = &site->arena;
    AuthorRecord *guest = NEW(arena, AuthorRecord);
    *guest = (AuthorRecord){
        .login = str_copy(arena, str_or(item_meta(item, "cap-user_login"), item->slug)),
        .email = str_copy(arena, item_meta(item, "cap-user_email")),
        .name = str_copy(arena, str_or(item_meta(item, "cap-display_name"), item->title)),
        .first_name = str_copy(arena, item_meta(item, "cap-first_name")),
        .last_name = str_copy(arena, item_meta(item, "cap-last_name")),
    };
    post_extra(site, post)->guest = guest;
}

void authors_note_item(Site *site, Arena *scratch, const Item *item, Post *post)
{
    if (str_is(post->type, "guest-author") && !str_is(post->status, "trash"))
        note_guest(site, item, post);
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

bool post_credits_author(const Post *post)
{
    return post->published && (post->fate != FATE_OTHER_TYPE || str_in(post->type, "post page"));
}

static bool names_coauthor(const Term *term)
{
    return str_is(term->record.taxonomy, "author") && str_starts(term->record.slug, "cap-");
}

// What precedes the login, the id and the e-mail address in a co-author's description; empty if it has another form.
static Str names_in_description(Str description, Str login)
{
    Str rest = str_trim_end(description);
    size_t space = str_find_last(rest, ' ');
    if (space != NOT_FOUND && str_has(str_from(rest, space), "@")) {
        rest = str_slice(rest, 0, space);
        space = str_find_last(rest, ' ');
    }
    if (space == NOT_FOUND || space <= login.len || !str_all(str_from(rest, space + 1), is_digit))
        return S("");
    const size_t end = space - login.len - 1;
    if (rest.ptr[end] != ' ' || !str_eq_nocase(str_slice(rest, end + 1, space), login))
        return S("");
    return str_slice(rest, 0, end);
}

static bool has_every_word(Str text, Str words)
{
    for (Str word; (word = str_next_word(&words)).len;)
        if (str_find(text, 0, word) == NOT_FOUND)
            return false;
    return true;
}

// The display name, the first name and the last are joined by spaces, and each may have spaces too. Visitors saw only
// the first of the three, so this is empty unless it is clear where that ends.
static Str display_name_among(Str names)
{
    enum { LONGEST_NAMES = 500 };
    if (names.len > LONGEST_NAMES)
        return S("");
    if (str_take_suffix(&names, "  "))
        return names;
    if (str_count(names, ' ') == 2)
        return str_cut(&names, ' ');
    for (size_t end = 0; (end = str_find_char(names, end + 1, ' ')) != NOT_FOUND;) {
        const Str display = str_slice(names, 0, end);
        const Str others = str_from(names, end + 1);
        const bool is_first_name = str_has_prefix(others, str_slice(names, 0, end + 1));
        if (str_has(others, " ") && (is_first_name || has_every_word(display, others)))
            return display;
    }
    return S("");
}

// An export lists only the accounts that have created a post, but the plugin keeps each name for its search.
static Str name_in_term(const Term *term)
{
    const Str name = display_name_among(names_in_description(term->record.description, term->record.name));
    return str_has(name, "@") ? S("") : str_trim(name);
}

// A co-author's term has the slug of a guest's item, or is named for an account.
static Author *author_of_term(Site *site, const Term *term)
{
    Author *author = map_get(&site->authors.by_term, term->record.slug);
    if (author)
        return author;
    author = map_get(&site->authors.by_name, term->record.name);
    if (!author)
        author = map_get(&site->authors.by_name, str_from(term->record.slug, strlen("cap-")));
    if (!author)
        author = author_named(site, term->record.name);
    if (author->record.name.len == 0)
        author->record.name = name_in_term(term);
    map_put(&site->arena, &site->authors.by_term, term->record.slug, author);
    return author;
}

static void add_coauthors(Site *site)
{
    Arena *arena = &site->arena;
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        const AuthorRecord *guest = post->extra ? post->extra->guest : NULL;
        if (!guest || guest->login.len == 0)
            continue;
        authors_add(site, guest);
        map_put(arena, &site->authors.by_term, percent_decode(arena, post->slug), author_named(site, guest->login));
    }
    for (size_t i = 0; i < site->posts.all.len; i++) {
        const Post *post = site->posts.all.items[i];
        for (size_t j = 0; j < post->term_count; j++) {
            if (!names_coauthor(post->terms[j]))
                continue;
            Author *author = author_of_term(site, post->terms[j]);
            if (post_credits_author(post))
                author->has_published = true;
        }
    }
}

void authors_finish(Site *site)
{
    add_coauthors(site);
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

static Strs coauthor_logins(const Site *site, Arena *arena, const Post *post)
{
    Strs logins = {0};
    for (size_t i = 0; i < post->term_count; i++) {
        if (!names_coauthor(post->terms[i]))
            continue;
        const Author *author = map_get(&site->authors.by_term, post->terms[i]->record.slug);
        PUSH(arena, &logins, author->record.login);
    }
    return logins;
}

static bool names_any_author(const Site *site, const Strs *names, const Strs *logins)
{
    for (size_t i = 0; i < logins->len; i++)
        if (names_author(site, names, logins->items[i]))
            return true;
    return false;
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
        const Strs coauthors = coauthor_logins(site, &scratch, post);
        const bool is_included = included->len == 0 || names_author(site, included, item.creator) ||
                                 names_any_author(site, included, &coauthors);
        if (!is_included || may_name_author(site, excluded, item.creator) ||
            names_any_author(site, excluded, &coauthors))
            post->fate = FATE_UNSELECTED;
    }
    arena_free(&scratch);
}

const Value *author_fields(const Site *site, Str creator)
{
    const Author *author = map_get(&site->authors.by_name, creator);
    return author ? author->fields : NULL;
}

const Value *post_byline(const Site *site, Arena *arena, const Post *post)
{
    const Strs coauthors = coauthor_logins(site, arena, post);
    const Str creator = post->author ? post->author->record.login : S("");
    Strs logins = {0};
    // No export holds their order, but the first that has an account is also the post's creator.
    if (coauthors.len == 0 || strs_contain(&coauthors, creator))
        PUSH(arena, &logins, creator);
    for (size_t i = 0; i < coauthors.len; i++)
        PUSH(arena, &logins, coauthors.items[i]);
    Value *byline = value_list(arena);
    Map listed = {0};
    for (size_t i = 0; i < logins.len; i++) {
        const Value *fields = author_fields(site, logins.items[i]);
        if (fields && set_add(arena, &listed, value_find_text(fields, "login")))
            value_append(arena, byline, fields);
    }
    return byline;
}

ItemTerm author_as_term(Arena *arena, const Value *fields)
{
    return (ItemTerm){S("author"), slugify(arena, value_find_text(fields, "login")), value_find_text(fields, "name")};
}

Str author_route(const Site *site, Arena *arena, const Author *author)
{
    return archive_route(site, arena, author_as_term(arena, author->fields));
}
