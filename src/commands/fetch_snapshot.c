// Takes the snapshot step by step, and puts it in the folder only at the end, so that a failure leaves the last one.
#include "base/url.h"
#include "commands/fetch_parts.h"
#include "platform/clock.h"
#include "platform/io.h"
#include "source/snapshot_writer.h"

#include <errno.h>

enum { LONGEST_LACK = 600, COPIED_AT_ONCE = 256 * 1024 };

void taking_lacks(Taking *taking, LackCause cause, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Str sentence = str_vformat(taking->arena, format, arguments);
    va_end(arguments);
    PUSH(taking->arena, &taking->fetch->lacks, printable(taking->arena, sentence, LONGEST_LACK));
    if (cause == LACK_FAILED)
        taking->fetch->is_incomplete = true;
}

void taking_note_unread(Taking *taking, const char *list)
{
    if (!strs_contain(&taking->unread, str_of(list)))
        PUSH(taking->arena, &taking->unread, str_of(list));
}

static void note_file_failure(Taking *taking)
{
    error_set(&taking->fetch->error, "cannot keep the snapshot in %s: %s", temporary_folder(), strerror(errno));
}

void taking_store(Taking *taking, int fd, Str xml)
{
    if (!write_all(fd, xml))
        note_file_failure(taking);
}

Str taking_recall(Taking *taking, Arena *scratch, int fd, FilePart part)
{
    Str xml = S("");
    if (!read_part(scratch, fd, part.offset, part.length, &xml))
        note_file_failure(taking);
    return xml;
}

Str taking_author_login(const Taking *taking, const Value *record)
{
    const AuthorRecord *author = map_get(&taking->authors_by_id, value_find_text(record, "author"));
    return author ? author->login : S("");
}

static const Value *read_index(Taking *taking)
{
    const Str url = rest_index_url(taking->arena, &taking->api.root);
    const RestAnswer answer = rest_ask(&taking->client, taking->arena, url, SHAPE_INDEX);
    if (answer.json)
        return answer.json;
    taking_note_unread(taking, "settings");
    // Many sites block the index on purpose in the web server, since it names their plugins.
    taking_lacks(taking, rest_is_denied(&answer) ? LACK_NOT_OFFERED : LACK_FAILED,
                 "The site's name, time zone and front page could not be fetched: %.*s.", STR_ARG(answer.fault));
    return NULL;
}

static Str web_address_or(Str url, Str otherwise)
{
    return url_is_web(url) ? url : otherwise;
}

static Channel channel_of(Taking *taking, const Value *index, Date start)
{
    const Date by_server = date_parse(taking->api.date);
    Str site = taking->api.site;
    str_take_suffix(&site, "/");
    // WordPress.com calls it URL.
    const Str home = web_address_or(str_or(value_find_text(index, "home"), value_find_text(index, "URL")), site);
    return (Channel){.title = value_find_text(index, "name"),
                     .description = value_find_text(index, "description"),
                     .language = taking->api.language,
                     .date = date_format(taking->arena, by_server.known ? by_server : start, S("%a, %d %b %Y %T %z")),
                     .link = home,
                     .blog_url = home,
                     .site_url = web_address_or(value_find_text(index, "url"), home)};
}

static const Value *list_of_texts(Arena *arena, const Strs *texts)
{
    Value *list = value_list(arena);
    for (size_t i = 0; i < texts->len; i++)
        value_append(arena, list, value_string(arena, texts->items[i]));
    return list;
}

static void add_front_page(Taking *taking, Value *facts, const Value *index)
{
    Arena *arena = taking->arena;
    const Str front = value_find_text(index, "show_on_front");
    if (front.len) {
        value_add(arena, facts, S("show_on_front"), value_string(arena, front));
        value_add(arena, facts, S("page_on_front"), value_number(arena, value_find_text(index, "page_on_front")));
        value_add(arena, facts, S("page_for_posts"), value_number(arena, value_find_text(index, "page_for_posts")));
    } else if (taking->page_at_home.len) {
        // An older WordPress does not say, but its front page has the site's address.
        value_add(arena, facts, S("show_on_front"), value_string(arena, S("page")));
        value_add(arena, facts, S("page_on_front"), value_number(arena, taking->page_at_home));
    }
}

static const Value *facts_of(Taking *taking, const Value *index, const Value *redirects)
{
    Arena *arena = taking->arena;
    Value *facts = value_map(arena);
    value_add(arena, facts, S("version"), value_int(arena, 1));
    value_add(arena, facts, S("complete"), value_bool(!taking->fetch->is_incomplete));
    value_add(arena, facts, S("lacks"), list_of_texts(arena, &taking->fetch->lacks));
    value_add(arena, facts, S("types"), list_of_texts(arena, &taking->whole_types));
    value_add(arena, facts, S("unread"), list_of_texts(arena, &taking->unread));
    add_front_page(taking, facts, index);
    value_add(arena, facts, S("timezone"), value_nonempty(arena, value_find_text(index, "timezone_string")));
    value_add(arena, facts, S("gmt_offset"), value_number(arena, value_find_text(index, "gmt_offset")));
    value_add(arena, facts, S("redirects"), redirects);
    return facts;
}

static const Value *find_redirects(Taking *taking)
{
    const FoundRedirects found =
        links_find_redirects(&taking->links, &taking->client, &taking->fetch->options->progress);
    if (found.unanswered)
        taking_lacks(taking, LACK_NOT_OFFERED, "Where %zu of the posts' links lead is not known.", found.unanswered);
    taking->fetch->counts.redirects = value_len(found.list);
    return found.list;
}

static void copy_items(Taking *taking, int fd)
{
    Arena scratch = {0};
    FilePart part = {.length = COPIED_AT_ONCE};
    for (; part.length == COPIED_AT_ONCE && !failed(&taking->fetch->error); part.offset += part.length) {
        arena_reset(&scratch);
        const Str xml = taking_recall(taking, &scratch, taking->items_fd, part);
        taking_store(taking, fd, xml);
        part.length = xml.len;
    }
    arena_free(&scratch);
}

static void write_snapshot(Taking *taking, const Channel *channel, const Value *facts)
{
    Fetch *fetch = taking->fetch;
    const int fd = open_private_file(taking->arena);
    if (fd < 0) {
        note_file_failure(taking);
        return;
    }
    Buf xml = buf_new(taking->arena);
    snapshot_put_head(&xml, channel, facts);
    for (size_t i = 0; i < taking->authors.len; i++)
        snapshot_put_author(&xml, taking->authors.items[i]);
    for (size_t i = 0; i < taking->terms.len; i++)
        snapshot_put_term(&xml, taking->terms.items[i]);
    taking_store(taking, fd, buf_str(&xml));
    copy_items(taking, fd);
    xml.len = 0;
    snapshot_put_end(&xml);
    taking_store(taking, fd, buf_str(&xml));
    if (!failed(&fetch->error))
        folder_write_durably(&fetch->folder, SNAPSHOT_FILE, (Content){.fd = &fd}, &fetch->error);
    file_close(fd);
}

static void take_snapshot(Taking *taking)
{
    Fetch *fetch = taking->fetch;
    const Date start = {.local = clock_calendar_s(), .known = true};
    if (!rest_discover(&taking->client, fetch->options->site, &taking->api, &fetch->error))
        return;
    taking->links = (SiteLinks){.arena = taking->arena, .site = taking->api.site};
    taking_list_posts(taking);
    if (failed(&fetch->error))
        return;
    const Value *index = read_index(taking);
    const Channel channel = channel_of(taking, index, start);
    taking->links.home = channel.blog_url;
    taking_add_exported_ids(taking);
    taking_list_the_rest(taking);
    taking_get_bodies(taking);
    if (failed(&fetch->error))
        return;
    const Value *redirects = find_redirects(taking);
    write_snapshot(taking, &channel, facts_of(taking, index, redirects));
}

StepStatus fetch_snapshot(Fetch *fetch)
{
    Taking taking = {.fetch = fetch, .arena = &fetch->arena};
    taking.client = rest_open(taking.arena, &fetch->options->downloads);
    taking.items_fd = open_private_file(taking.arena);
    taking.comments_fd = open_private_file(taking.arena);
    if (taking.items_fd < 0 || taking.comments_fd < 0)
        note_file_failure(&taking);
    else
        take_snapshot(&taking);
    file_close(taking.items_fd);
    file_close(taking.comments_fd);
    rest_close(&taking.client);
    return failed(&fetch->error) ? STATUS_FAILED : STATUS_DONE;
}
