// Asks for each post by itself, since plugins draw a post wrongly when others were drawn before it in the same request.
#include "base/url.h"
#include "commands/fetch_parts.h"
#include "source/rest_records.h"
#include "source/snapshot_writer.h"

enum { POSTS_AT_ONCE = 24, FAILURES_NAMED = 50 };

typedef struct {
    Taking *taking;
    Arena scratch;
    Str first_fault;
    size_t without_body;
} Bodies;

static void add_terms(const Taking *taking, Arena *scratch, Item *item, const Value *record)
{
    for (size_t t = 0; t < taking->taxonomies.len; t++) {
        const ApiTaxonomy *taxonomy = taking->taxonomies.items[t];
        const Value *ids = value_member(record, taxonomy->field);
        for (size_t i = 0; i < value_len(ids); i++) {
            const TermRecord *term = map_get(&taxonomy->terms, value_text(value_at(ids, i)));
            if (term)
                PUSH(scratch, &item->terms, (ItemTerm){term->taxonomy, term->slug, term->name});
        }
    }
}

static void store_item(Bodies *bodies, Item *item, const char *answer)
{
    Taking *taking = bodies->taking;
    PUSH(&bodies->scratch, &item->meta, (Meta){S("_wxr2md_answer"), str_of(answer)});
    Buf xml = buf_new(&bodies->scratch);
    snapshot_open_item(&xml, item);
    const FileParts *comments = str_is(str_of(answer), "shown") ? map_get(&taking->comments, item->id) : NULL;
    for (size_t i = 0; comments && i < comments->len; i++) {
        buf_add(&xml, taking_recall(taking, &bodies->scratch, taking->comments_fd, comments->items[i]));
        taking->fetch->counts.comments++;
    }
    snapshot_close_item(&xml);
    taking_store(taking, taking->items_fd, buf_str(&xml));
}

static bool is_at_home(const Taking *taking, const Item *item)
{
    const Url link = url_split(item->link);
    return str_is(item->type, "page") && item->link.len && link.query.len == 0 &&
           str_eq(str_trim_chars(link.path, "/"), str_trim_chars(url_split(taking->links.home).path, "/"));
}

static void take_record(Bodies *bodies, const Wanted *wanted, const Value *record)
{
    Taking *taking = bodies->taking;
    FetchCounts *counts = &taking->fetch->counts;
    Item item = item_of_post(&bodies->scratch, record, wanted->type->name);
    item.creator = taking_author_login(taking, record);
    add_terms(taking, &bodies->scratch, &item, record);
    links_add_known(&taking->links, &bodies->scratch, item.link);
    links_add_body(&taking->links, &bodies->scratch, item.content, item.link);
    if (is_at_home(taking, &item))
        taking->page_at_home = wanted->listed.id;
    if (item.has_password) {
        counts->protected ++;
        store_item(bodies, &item, "protected");
    } else if (value_is(value_find(record, S("content.rendered")), VALUE_STRING)) {
        counts->shown++;
        store_item(bodies, &item, "shown");
    } else {
        // An empty body would say that visitors saw none of the post.
        bodies->without_body++;
        store_item(bodies, &item, "failed");
    }
}

static void take_answer(Bodies *bodies, const Wanted *wanted, const RestAnswer *answer)
{
    Taking *taking = bodies->taking;
    FetchCounts *counts = &taking->fetch->counts;
    Item item = wanted->listed;
    if (answer->json && rest_id(answer->json) == str_int_or(item.id, 0)) {
        take_record(bodies, wanted, answer->json);
    } else if (rest_is_refusal(answer) && !str_is(answer->error_code, "rest_no_route")) {
        counts->refused++;
        store_item(bodies, &item, "refused");
    } else {
        const Str fault = str_or(answer->fault, S("the server answered with another post"));
        if (counts->failed++ == 0)
            bodies->first_fault = str_copy(taking->arena, fault);
        if (counts->failed <= FAILURES_NAMED)
            taking_lacks(taking, LACK_FAILED, "The body of %.*s %.*s could not be fetched: %.*s.", STR_ARG(item.type),
                         STR_ARG(item.id), STR_ARG(fault));
        store_item(bodies, &item, "failed");
    }
}

// A refusal says something of one post only while the API answers other questions.
static void check_api_is_open(Bodies *bodies)
{
    Taking *taking = bodies->taking;
    const Str url = rest_url(&bodies->scratch, &taking->api.root, rest_core_route("types"), S(""));
    const RestAnswer answer = rest_ask(&taking->client, &bodies->scratch, url, SHAPE_TABLE);
    if (!answer.json)
        error_set(&taking->fetch->error,
                  "the REST API of %.*s stopped answering: %.*s. If it limits requests, try --download-delay 1000.",
                  STR_ARG(taking->api.site), STR_ARG(answer.fault));
}

static void get_some(Bodies *bodies, const Wanted *wanted, size_t count)
{
    Taking *taking = bodies->taking;
    Arena *scratch = &bodies->scratch;
    RestAnswer answers[POSTS_AT_ONCE];
    for (size_t i = 0; i < count; i++) {
        RestRoute route = wanted[i].type->route;
        route.base = str_format(scratch, "%.*s/%.*s", STR_ARG(route.base), STR_ARG(wanted[i].listed.id));
        answers[i] = (RestAnswer){.url = rest_url(scratch, &taking->api.root, route, S("")), .shape = SHAPE_RECORD};
    }
    rest_ask_all(&taking->client, scratch, answers, count);
    bool are_all_given = true;
    for (size_t i = 0; i < count; i++) {
        take_answer(bodies, &wanted[i], &answers[i]);
        are_all_given = are_all_given && answers[i].json;
    }
    if (!are_all_given)
        check_api_is_open(bodies);
}

void taking_get_bodies(Taking *taking)
{
    Fetch *fetch = taking->fetch;
    const Progress *progress = &fetch->options->progress;
    const size_t total = taking->wanted.len;
    Bodies bodies = {.taking = taking};
    for (size_t next = 0; next < total && !failed(&fetch->error); next += POSTS_AT_ONCE) {
        progress->show(progress->context, "Fetching", (double)next / (double)total);
        arena_reset(&bodies.scratch);
        get_some(&bodies, &taking->wanted.items[next], total - next < POSTS_AT_ONCE ? total - next : POSTS_AT_ONCE);
    }
    arena_free(&bodies.scratch);
    if (fetch->counts.failed > FAILURES_NAMED)
        taking_lacks(taking, LACK_FAILED, "%zu more bodies could not be fetched.",
                     fetch->counts.failed - FAILURES_NAMED);
    if (bodies.without_body)
        taking_lacks(taking, LACK_NOT_OFFERED, "The API gives no body for %zu of the items.", bodies.without_body);
    if (total && fetch->counts.failed == total)
        error_set(&fetch->error, "no post of %.*s could be fetched: %.*s", STR_ARG(taking->api.site),
                  STR_ARG(bodies.first_fault));
}
