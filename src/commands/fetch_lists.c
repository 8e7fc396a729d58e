// Reads the API's lists: which posts there are, and all that belongs to them but their bodies.
#include "base/path.h"
#include "commands/fetch_parts.h"
#include "source/published_ids.h"
#include "source/rest_list.h"
#include "source/rest_records.h"
#include "source/snapshot_writer.h"

typedef struct {
    Taking *taking;
    const ApiType *type;
    ApiTaxonomy *taxonomy;
} Subject;

static ListResult read_list(Subject subject, RestRoute route, const char *fields,
                            void (*take)(void *context, Arena *scratch, const Value *record))
{
    Taking *taking = subject.taking;
    const RestList list = {route, fields, take, &subject, &taking->fetch->options->progress};
    return rest_list(&taking->client, taking->arena, &taking->api.root, &list);
}

static void note_end(Taking *taking, Str what, ListResult result)
{
    if (result.end == LIST_CLOSED)
        taking_lacks(taking, LACK_NOT_OFFERED, "The list of %.*s is closed to visitors: %.*s.", STR_ARG(what),
                     STR_ARG(result.fault));
    else if (result.end == LIST_BROKEN)
        taking_lacks(taking, LACK_FAILED, "The list of %.*s could not be read in full: %.*s.", STR_ARG(what),
                     STR_ARG(result.fault));
}

static void note_end_of(Taking *taking, const char *list, ListResult result)
{
    note_end(taking, str_of(list), result);
    if (result.end != LIST_WHOLE)
        taking_note_unread(taking, list);
}

// Menus, templates, patterns and fonts are WordPress's own equipment.
static bool is_equipment(Str name)
{
    return str_starts(name, "wp_") || str_in(name, "nav_menu nav_menu_item");
}

static void want(Taking *taking, const ApiType *type, Item listed)
{
    if (set_add(taking->arena, &taking->wanted_ids, listed.id))
        PUSH(taking->arena, &taking->wanted, (Wanted){type, listed});
}

static void take_post(void *context, Arena *scratch, const Value *record)
{
    const Subject *subject = context;
    Taking *taking = subject->taking;
    Item listed = item_of_post(scratch, record, subject->type->name);
    links_add_known(&taking->links, scratch, listed.link);
    want(taking, subject->type, item_outline(taking->arena, &listed));
}

void taking_list_posts(Taking *taking)
{
    Str first_fault = S("it offers no post type");
    for (size_t i = 0; i < value_len(taking->api.types); i++) {
        const Member *member = &taking->api.types->members.items[i];
        ApiType *type = NEW(taking->arena, ApiType);
        *type = (ApiType){member->key, rest_route_of(member->value)};
        if (is_equipment(type->name) || str_is(type->name, "attachment") || type->route.base.len == 0)
            continue;
        const ListResult result =
            read_list((Subject){taking, .type = type}, type->route, POST_FIELDS_IN_API, take_post);
        note_end(taking, str_format(taking->arena, "the type \"%.*s\"", STR_ARG(type->name)), result);
        if (result.end != LIST_CLOSED)
            PUSH(taking->arena, &taking->types, type);
        if (result.end == LIST_WHOLE)
            PUSH(taking->arena, &taking->whole_types, type->name);
        else if (taking->fetch->lacks.len == 1)
            first_fault = result.fault;
    }
    const bool lacks_something = taking->fetch->lacks.len > 0 || taking->whole_types.len == 0;
    if (taking->wanted.len == 0 && lacks_something && !strs_contain(&taking->whole_types, S("post")))
        error_set(&taking->fetch->error, "the REST API of %.*s %s: %.*s", STR_ARG(taking->api.site),
                  taking->fetch->is_incomplete ? "lists no posts" : "is closed to visitors", STR_ARG(first_fault));
}

// A plugin may leave out of its lists a post that visitors can read, or one that they are refused.
void taking_add_exported_ids(Taking *taking)
{
    Fetch *fetch = taking->fetch;
    if (!folder_has(&fetch->folder, taking->arena, EXPORT_FILE))
        return;
    Arena arena = {0};
    Error error = {.arena = &arena};
    const PublishedIds ids = published_ids(path_join(&arena, fetch->options->output, EXPORT_FILE), &error);
    for (size_t i = 0; i < ids.len; i++) {
        for (size_t t = 0; t < taking->types.len; t++) {
            const ApiType *type = taking->types.items[t];
            if (!str_eq(type->name, ids.items[i].type))
                continue;
            const Str id = str_format(taking->arena, "%lld", (long long)ids.items[i].id);
            want(taking, type, (Item){.id = id, .type = type->name, .status = S("publish")});
        }
    }
    if (failed(&error))
        taking_lacks(taking, LACK_FAILED, "Posts that no list holds may be missing, since %.*s cannot be read: %.*s",
                     STR_ARG(EXPORT_FILE), STR_ARG(error.message));
    arena_free(&arena);
}

static void take_author(void *context, Arena *scratch, const Value *record)
{
    Taking *taking = ((const Subject *)context)->taking;
    AuthorRecord *author = NEW(taking->arena, AuthorRecord);
    *author = author_of_user(taking->arena, record);
    PUSH(taking->arena, &taking->authors, author);
    map_put(taking->arena, &taking->authors_by_id, author->id, author);
    links_add_known(&taking->links, scratch, value_find_text(record, "link"));
}

static void list_authors(Taking *taking)
{
    ListResult result =
        read_list((Subject){.taking = taking}, rest_core_route("users"), AUTHOR_FIELDS_IN_API, take_author);
    // Many sites hide their users' names on purpose, with a firewall's page or a redirect to the home page.
    if (result.end == LIST_BROKEN && taking->authors.len == 0 && result.status >= 200 && result.status <= 406)
        result.end = LIST_CLOSED;
    note_end_of(taking, "authors", result);
}

static void take_term(void *context, Arena *scratch, const Value *record)
{
    const Subject *subject = context;
    Taking *taking = subject->taking;
    TermRecord *term = NEW(taking->arena, TermRecord);
    *term = term_of_record(taking->arena, record, subject->taxonomy->name);
    PUSH(taking->arena, &taking->terms, term);
    map_put(taking->arena, &subject->taxonomy->terms, term->id, term);
    links_add_known(&taking->links, scratch, value_find_text(record, "link"));
}

static void list_terms(Taking *taking, Str name, RestRoute route)
{
    ApiTaxonomy *taxonomy = NEW(taking->arena, ApiTaxonomy);
    *taxonomy = (ApiTaxonomy){.name = name, .field = route.base};
    PUSH(taking->arena, &taking->taxonomies, taxonomy);
    const size_t first = taking->terms.len;
    const ListResult result = read_list((Subject){taking, .taxonomy = taxonomy}, route, TERM_FIELDS_IN_API, take_term);
    note_end(taking, str_format(taking->arena, "the taxonomy \"%.*s\"", STR_ARG(name)), result);
    // Many plugins have a taxonomy that is always closed, and it must not keep the others from being written.
    if (result.end == LIST_BROKEN || (result.end == LIST_CLOSED && str_in(name, "category post_tag")))
        taking_note_unread(taking, "terms");
    for (size_t i = first; i < taking->terms.len; i++) {
        TermRecord *term = taking->terms.items[i];
        const TermRecord *parent = map_get(&taxonomy->terms, term->parent);
        term->parent = parent ? parent->slug : S("");
    }
}

static void list_taxonomies(Taking *taking)
{
    const Str url = rest_url(taking->arena, &taking->api.root, rest_core_route("taxonomies"), S(""));
    const RestAnswer answer = rest_ask(&taking->client, taking->arena, url, SHAPE_TABLE);
    if (!answer.json) {
        note_end(taking, S("taxonomies"),
                 (ListResult){rest_is_refusal(&answer) ? LIST_CLOSED : LIST_BROKEN, answer.status, answer.fault});
        taking_note_unread(taking, "terms");
    }
    for (size_t i = 0; i < value_len(answer.json); i++) {
        const Member *member = &answer.json->members.items[i];
        const RestRoute route = rest_route_of(member->value);
        if (!is_equipment(member->key) && route.base.len)
            list_terms(taking, member->key, route);
    }
}

static void take_media(void *context, Arena *scratch, const Value *record)
{
    Taking *taking = ((const Subject *)context)->taking;
    Item item = item_of_media(scratch, record);
    item.creator = taking_author_login(taking, record);
    links_add_known(&taking->links, scratch, item.link);
    links_add_known(&taking->links, scratch, item.attachment_url);
    Buf xml = buf_new(scratch);
    snapshot_open_item(&xml, &item);
    snapshot_close_item(&xml);
    taking_store(taking, taking->items_fd, buf_str(&xml));
    taking->fetch->counts.media++;
}

static void take_comment(void *context, Arena *scratch, const Value *record)
{
    Taking *taking = ((const Subject *)context)->taking;
    const Comment comment = comment_of_record(scratch, record);
    const Str post = value_find_text(record, "post");
    if (!comment_is_public(&comment) || !set_has(&taking->wanted_ids, post))
        return;
    FileParts *parts = map_get(&taking->comments, post);
    if (!parts) {
        parts = NEW(taking->arena, FileParts);
        map_put(taking->arena, &taking->comments, str_copy(taking->arena, post), parts);
    }
    Buf xml = buf_new(scratch);
    snapshot_put_comment(&xml, &comment);
    taking_store(taking, taking->comments_fd, buf_str(&xml));
    PUSH(taking->arena, parts, (FilePart){taking->comments_size, xml.len});
    taking->comments_size += xml.len;
}

void taking_list_the_rest(Taking *taking)
{
    const Subject subject = {.taking = taking};
    list_authors(taking);
    list_taxonomies(taking);
    note_end_of(taking, "media", read_list(subject, rest_core_route("media"), MEDIA_FIELDS_IN_API, take_media));
    note_end_of(taking, "comments",
                read_list(subject, rest_core_route("comments"), COMMENT_FIELDS_IN_API, take_comment));
}
