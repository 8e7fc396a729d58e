// Whatever a site answers: as the REST API's JSON, as a page in its place, as a login page, and as a snapshot's header.
#include "fuzz.h"
#include "source/login_page.h"
#include "source/rest_faults.h"
#include "source/rest_links.h"
#include "source/rest_records.h"
#include "source/snapshot.h"

#define SITE "https://blog.example.com"

static void require_printable(Str text)
{
    require(utf8_valid(text));
    for (size_t i = 0; i < text.len; i++)
        require(!is_control(text.ptr[i]));
}

static void read_record(Arena *arena, const Value *record)
{
    const Item post = item_of_post(arena, record, S("post"));
    require(utf8_valid(post.content) && utf8_valid(item_outline(arena, &post).title));
    snapshot_excerpt_is_automatic(arena, &post);
    require(utf8_valid(item_of_media(arena, record).attachment_url));
    require(utf8_valid(author_of_user(arena, record).name));
    require(utf8_valid(term_of_record(arena, record, S("category")).name));
    require(utf8_valid(comment_of_record(arena, record).content));
    rest_route_of(record);
}

static void read_json(Arena *arena, Str text, RestShape shape)
{
    const Value *json = rest_find_json(arena, text, shape);
    if (!json)
        return;
    if (rest_is_error(json))
        require_printable(fault_of_error(arena, 403, json));
    read_record(arena, json);
    for (size_t i = 0; i < value_len(json); i++)
        read_record(arena, value_at(json, i));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const Str text = {(const char *)data, size};
    const RestShape shapes[] = {SHAPE_LIST, SHAPE_RECORD, SHAPE_TABLE, SHAPE_INDEX};
    for (size_t i = 0; i < COUNT(shapes); i++)
        read_json(&arena, text, shapes[i]);

    RestAnswer answer = {.status = 200, .headers = text, .text = text};
    answer.firewall = firewall_named_by(&answer);
    require_printable(fault_of_page(&arena, &answer));
    rest_root_of_link(&arena, text, S(SITE));
    login_page_read(&arena, S(SITE "/wp-login.php"), text);

    const Str field = as_field(&arena, data, size);
    SiteLinks links = {.arena = &arena, .site = S(SITE), .home = S(SITE)};
    links_add_body(&links, &arena, field, S(SITE "/post/"));
    snapshot_parse_header(&arena, S("snapshot.xml"), field, &(SnapshotHeader){0}, &(Error){.arena = &arena});
    arena_free(&arena);
    return 0;
}
