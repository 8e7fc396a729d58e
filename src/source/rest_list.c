// The API counts pages from the start of the list, so a record that vanishes pulls another back onto a page that has
// been read. After each page, the one before it is therefore read again, and if that has changed the reading steps
// back. Lengths and totals could not tell, since plugins take records out of a page after it is counted.
#include "source/rest_list.h"

#include "base/map.h"

enum {
    LARGE_PAGE = 100,
    SMALL_PAGE = 10,
    SPARE_STEPS_BACK = 20,
    MOST_FAILURES_IN_A_ROW = 3,
    MOST_BARREN_PAGES = 500,
};

typedef struct {
    bool is_read;
    uint64_t hash; // of its ids
    size_t count;
    int64_t total, pages; // as the headers say; -1 if they do not
} Page;

typedef struct {
    RestClient *client;
    const RestRoot *root;
    const RestList *list;
    Arena arena, scratch;
    Map seen;
    size_t page_size;
    VEC(Page) pages; // those that the reading has passed
    int64_t page_count;
    size_t furthest, steps_back, failures_in_a_row, barren_pages;
    ListResult result;
} Listing;

static RestAnswer question_for(Listing *listing, size_t size, size_t number, const char *fields)
{
    const Str query =
        str_format(&listing->scratch, "per_page=%zu&page=%zu&orderby=id&order=asc&_fields=%s", size, number, fields);
    return (RestAnswer){.url = rest_url(&listing->scratch, listing->root, listing->list->route, query),
                        .shape = SHAPE_LIST};
}

static bool is_past_end(const RestAnswer *answer)
{
    return str_ends(answer->error_code, "invalid_page_number");
}

static void note_fault(Listing *listing, long status, Str fault)
{
    if (listing->result.end == LIST_WHOLE)
        listing->result = (ListResult){LIST_BROKEN, status, str_copy(&listing->arena, fault)};
}

static void take_records(Listing *listing, const Value *records)
{
    for (size_t i = 0; i < value_len(records); i++) {
        const Value *record = value_at(records, i);
        const Str id = value_find_text(record, "id");
        if (set_has(&listing->seen, id))
            continue;
        set_add(&listing->arena, &listing->seen, str_copy(&listing->arena, id));
        listing->barren_pages = 0;
        listing->list->take(listing->list->context, &listing->scratch, record);
    }
}

static Page read_page(Listing *listing, size_t number, bool takes_records)
{
    arena_reset(&listing->scratch);
    RestAnswer answer = question_for(listing, listing->page_size, number, takes_records ? listing->list->fields : "id");
    rest_ask_all(listing->client, &listing->scratch, &answer, 1);
    if (!answer.json && !is_past_end(&answer)) {
        note_fault(listing, answer.status, answer.fault);
        if (number == 1 && listing->seen.len == 0 && rest_is_refusal(&answer))
            listing->result.end = LIST_CLOSED;
        return (Page){0};
    }
    Buf ids = buf_new(&listing->scratch);
    for (size_t i = 0; i < value_len(answer.json); i++)
        buf_format(&ids, "%lld,", (long long)rest_id(value_at(answer.json, i)));
    if (takes_records)
        take_records(listing, answer.json);
    return (Page){.is_read = true,
                  .hash = hash_bytes(buf_str(&ids)),
                  .count = value_len(answer.json),
                  .total = str_int_or(http_header(answer.headers, "x-wp-total"), -1),
                  .pages = str_int_or(http_header(answer.headers, "x-wp-totalpages"), -1)};
}

// One record that the server cannot draw should not take its neighbours with it. False if none could be had.
static bool read_singly(Listing *listing, size_t number)
{
    RestAnswer answers[SMALL_PAGE];
    for (size_t i = 0; i < SMALL_PAGE; i++)
        answers[i] = question_for(listing, 1, (number - 1) * SMALL_PAGE + i + 1, listing->list->fields);
    rest_ask_all(listing->client, &listing->scratch, answers, SMALL_PAGE);
    bool has_any = false;
    for (size_t i = 0; i < SMALL_PAGE; i++) {
        take_records(listing, answers[i].json);
        has_any = has_any || answers[i].json;
    }
    return has_any;
}

// Whether the page before the one just read no longer holds what it did.
static bool has_shifted(Listing *listing)
{
    if (listing->pages.len == 0 || !LAST(&listing->pages).is_read)
        return false;
    const Page before = LAST(&listing->pages);
    const Page now = read_page(listing, listing->pages.len, false);
    return now.is_read && (now.hash != before.hash || (now.count == 0 && now.total != before.total));
}

// Each of these three returns whether there is more to read.
static bool pass_failed_page(Listing *listing, size_t number)
{
    if (listing->page_size == LARGE_PAGE)
        return false;
    if (read_singly(listing, number))
        listing->failures_in_a_row = 0;
    else
        listing->failures_in_a_row++;
    PUSH(&listing->arena, &listing->pages, (Page){0});
    if (listing->page_count < 0)
        return listing->failures_in_a_row == 0 && listing->barren_pages == 0;
    return listing->failures_in_a_row < MOST_FAILURES_IN_A_ROW && (int64_t)number < listing->page_count;
}

static bool step_back(Listing *listing)
{
    listing->pages.len--;
    if (++listing->steps_back <= SPARE_STEPS_BACK + 2 * listing->furthest)
        return true;
    note_fault(listing, 0, S("the list kept changing while it was read"));
    return false;
}

static bool read_next(Listing *listing)
{
    const size_t number = listing->pages.len + 1;
    if (number > listing->furthest) {
        listing->furthest = number;
        listing->barren_pages++;
    }
    const Page page = read_page(listing, number, true);
    if (!page.is_read)
        return pass_failed_page(listing, number);
    listing->failures_in_a_row = 0;
    listing->page_count = page.pages;
    if (has_shifted(listing))
        return step_back(listing);
    const bool repeats = number > 1 && page.count && page.hash == LAST(&listing->pages).hash;
    if (repeats || listing->barren_pages > MOST_BARREN_PAGES) {
        note_fault(listing, 0, S("the server gives the same page, whichever is asked for"));
        return false;
    }
    PUSH(&listing->arena, &listing->pages, page);
    if (page.pages < 0)
        return page.count > 0;
    return (int64_t)number < page.pages;
}

static void read_pages(Listing *listing, size_t page_size)
{
    const Progress *progress = listing->list->progress;
    listing->page_size = page_size;
    listing->page_count = -1;
    listing->pages.len = 0;
    listing->result = (ListResult){.end = LIST_WHOLE};
    while (read_next(listing))
        if (listing->page_count > 0)
            progress->show(progress->context, "Listing", (double)listing->pages.len / (double)listing->page_count);
}

ListResult rest_list(RestClient *client, Arena *arena, const RestRoot *root, const RestList *list)
{
    Listing listing = {.client = client, .root = root, .list = list};
    read_pages(&listing, LARGE_PAGE);
    // A large page can use up PHP's time or memory, or be more than a plugin allows.
    const long status = listing.result.status;
    if (listing.result.end == LIST_BROKEN && (status >= 500 || status == 400 || status == 200))
        read_pages(&listing, SMALL_PAGE);
    ListResult result = listing.result;
    result.fault = str_copy(arena, result.fault);
    arena_free(&listing.scratch);
    arena_free(&listing.arena);
    return result;
}
