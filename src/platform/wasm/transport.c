// Requests through Node: the other side is packaging/npm/lib/transport.js.
#include "platform/transport.h"

#include "platform/wasm/nodejs.h"

#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>

enum { MOST_EVENTS_AT_ONCE = 256 };

typedef struct {
    Request *request; // NULL if the slot is free
    bool has_finished, was_given;
} Slot;

// Node knows a transport by its number, and a request by its slot.
struct Transport {
    Arena *arena;
    Str number;
    VEC(Slot) slots;
};

typedef struct {
    struct addrinfo info;
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address;
} Found;

// An address that cannot be read is of no family, and so is not public.
static void parse_address(Arena *arena, Str text, Found *found)
{
    const char *written = str_terminated(arena, text);
    if (inet_pton(AF_INET, written, &found->address.v4.sin_addr) == 1)
        found->address.any.sa_family = AF_INET;
    else if (inet_pton(AF_INET6, written, &found->address.v6.sin6_addr) == 1)
        found->address.any.sa_family = AF_INET6;
    found->info.ai_addr = &found->address.any;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each C library names them in its own way.

// It gives the addresses alone.
int getaddrinfo(const char *host, const char *service, const struct addrinfo *hints, struct addrinfo **result)
{
    (void)service, (void)hints;
    Arena arena = {0};
    Str addresses = NODEJS_CALL(&arena, "resolve", str_of(host));
    const size_t count = addresses.len ? str_count(addresses, ' ') + 1 : 0;
    Found *found = count ? calloc(count, sizeof *found) : NULL;
    for (size_t i = 0; found && i < count; i++) {
        parse_address(&arena, str_cut(&addresses, ' '), &found[i]);
        found[i].info.ai_next = i + 1 < count ? &found[i + 1].info : NULL;
    }
    arena_free(&arena);
    *result = (struct addrinfo *)found;
    return found ? 0 : EAI_NONAME;
}

void freeaddrinfo(struct addrinfo *addresses)
{
    free(addresses);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

Endpoint transport_parse_url(Arena *arena, Str url)
{
    Str lines = NODEJS_CALL(arena, "parseUrl", url);
    Endpoint endpoint;
    endpoint.scheme = str_cut(&lines, '\n');
    endpoint.host = str_cut(&lines, '\n');
    endpoint.port = str_cut(&lines, '\n');
    endpoint.whole = lines;
    return endpoint;
}

int64_t transport_parse_date(Arena *arena, Str date)
{
    return str_int_or(NODEJS_CALL(arena, "parseDate", date), -1);
}

Transport *transport_open(Arena *arena)
{
    Transport *transport = NEW(arena, Transport);
    transport->arena = arena;
    transport->number = NODEJS_CALL(arena, "openTransport", S(USER_AGENT));
    return transport;
}

void transport_close(Transport *transport)
{
    NODEJS_CALL(transport->arena, "closeTransport", transport->number);
}

static size_t slot_of(const Transport *transport, const Request *request)
{
    size_t slot = 0;
    while (slot < transport->slots.len && transport->slots.items[slot].request != request)
        slot++;
    return slot;
}

static void finish(Slot *slot, TransferResult result, Str failure)
{
    slot->has_finished = true;
    slot->request->result = result;
    slot->request->failure = str_copy(slot->request->arena, failure);
}

// Node looks the host up no second time, so what is checked here is what it connects to.
static Str allowed_addresses(Request *request)
{
    Arena *arena = request->arena;
    Buf allowed = buf_new(arena);
    for (Str rest = NODEJS_CALL(arena, "resolve", str_trim_chars(request->target.host, "[]")); rest.len;) {
        const Str address = str_cut(&rest, ' ');
        Found found = {0};
        parse_address(arena, address, &found);
        if (request_may_connect(request, found.info.ai_addr))
            buf_format(&allowed, "%s%.*s", allowed.len ? " " : "", STR_ARG(address));
    }
    return buf_str(&allowed);
}

void transport_start(Transport *transport, Request *request)
{
    Arena *arena = request->arena;
    const size_t slot = slot_of(transport, NULL);
    if (slot == transport->slots.len)
        PUSH(transport->arena, &transport->slots, (Slot){0});
    transport->slots.items[slot] = (Slot){.request = request};
    const Str addresses = request->proxy.len ? S("") : allowed_addresses(request);
    if (request->proxy.len == 0 && addresses.len == 0) {
        const TransferResult result = request->was_refused ? TRANSFER_NOT_CONNECTED : TRANSFER_FAILED_FOR_GOOD;
        finish(&transport->slots.items[slot], result, S("Couldn't resolve host name"));
        return;
    }
    const int64_t timeout_s = request->options->timeout_s;
    NODEJS_CALL(arena, "startRequest", transport->number, nodejs_number(arena, (int64_t)slot), request->target.whole,
                addresses, request->proxy, request->certificates, request->cookies,
                request->form ? S("POST") : S("GET"), request->form ? *request->form : S(""),
                nodejs_number(arena, timeout_s), nodejs_number(arena, timeout_s * LEAST_BYTES_PER_SECOND),
                nodejs_number(arena, timeout_s * TIMEOUTS_IN_A_TRANSFER));
}

static TransferResult result_named(Str name)
{
    if (str_is(name, "done"))
        return TRANSFER_DONE;
    if (str_is(name, "no-certificates"))
        return TRANSFER_NO_CERTIFICATES;
    return str_is(name, "failed-for-good") ? TRANSFER_FAILED_FOR_GOOD : TRANSFER_FAILED_FOR_NOW;
}

// An event is its slot, its kind and its bytes, with a space after each of the first two.
static void take_event(Transport *transport, Str event)
{
    Slot *slot = &transport->slots.items[str_int_or(str_cut(&event, ' '), 0)];
    const Str kind = str_cut(&event, ' ');
    if (slot->has_finished)
        return;
    if (str_is(kind, "headers")) {
        while (event.len) {
            const Str line = str_slice(event, 0, str_find_char(event, 0, '\n') + 1);
            request_take_header(slot->request, line);
            str_cut(&event, '\n');
        }
    } else if (!str_is(kind, "bytes")) {
        finish(slot, result_named(kind), event);
    } else if (!request_take_bytes(slot->request, event)) {
        finish(slot, TRANSFER_STOPPED, S(""));
    }
}

static Slot *finished_slot(const Transport *transport)
{
    for (size_t i = 0; i < transport->slots.len; i++) {
        Slot *slot = &transport->slots.items[i];
        if (slot->has_finished && !slot->was_given)
            return slot;
    }
    return NULL;
}

void transport_wait(Transport *transport, int most_ms)
{
    Arena arena = {0};
    for (size_t i = 0; i < MOST_EVENTS_AT_ONCE && !finished_slot(transport); i++) {
        const Str event = NODEJS_CALL(&arena, "nextEvent", transport->number, nodejs_number(&arena, i ? 0 : most_ms));
        if (event.len == 0)
            break;
        take_event(transport, event);
        arena_reset(&arena);
    }
    arena_free(&arena);
}

Request *transport_next_finished(Transport *transport)
{
    Slot *slot = finished_slot(transport);
    if (!slot)
        return NULL;
    slot->was_given = true;
    return slot->request;
}

void transport_stop(Transport *transport, Request *request)
{
    const size_t slot = slot_of(transport, request);
    NODEJS_CALL(request->arena, "stopRequest", transport->number, nodejs_number(request->arena, (int64_t)slot));
    transport->slots.items[slot] = (Slot){0};
}
