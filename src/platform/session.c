#include "platform/session.h"

#include "platform/address_rule.h"
#include "platform/clock.h"
#include "platform/cookies.h"
#include "platform/pacing.h"
#include "platform/transport.h"

#include <errno.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>

struct Session {
    Arena *arena;
    const DownloadOptions *options;
    Endpoint origin;
    CookieJar cookies;
    Request request; // the last one
    void *body;      // its file, mapped, since an export may be larger than memory
    size_t body_size;
    int64_t ready_at;
};

Session *session_open(Arena *arena, const DownloadOptions *options)
{
    const Endpoint origin = endpoint_of(arena, options->origin);
    if (!str_is(origin.scheme, "https") && !host_is_loopback(arena, origin.host))
        return NULL;
    Session *session = NEW(arena, Session);
    *session = (Session){.arena = arena, .options = options, .origin = origin, .request = {.fd = -1}};
    return session;
}

static void end_request(Session *session)
{
    if (session->body)
        munmap(session->body, session->body_size);
    session->body = NULL;
    request_end(&session->request);
}

void session_close(Session *session)
{
    end_request(session);
}

bool session_reaches(const Session *session, Str url)
{
    const Endpoint target = endpoint_of(session->arena, url);
    return str_eq(target.scheme, session->origin.scheme) && str_eq_nocase(target.host, session->origin.host) &&
           str_eq(target.port, session->origin.port);
}

static void map_body(Session *session, SessionAnswer *answer)
{
    struct stat file;
    if (fstat(session->request.fd, &file) != 0 || file.st_size == 0)
        return;
    void *body = MAP_FAILED;
    errno = EFBIG;
    if ((uint64_t)file.st_size < SIZE_MAX / 2)
        body = mmap(NULL, (size_t)file.st_size, PROT_READ, MAP_PRIVATE, session->request.fd, 0);
    if (body == MAP_FAILED) {
        answer->failure = str_format(session->arena, "cannot read the answer back: %s", strerror(errno));
        return;
    }
    session->body = body;
    session->body_size = (size_t)file.st_size;
    answer->body = (Str){body, session->body_size};
}

static void wait_for_turn(Session *session)
{
    const int64_t wait_ms = session->ready_at - clock_now_ms();
    if (wait_ms > 0)
        poll(NULL, 0, (int)wait_ms);
    session->ready_at = clock_now_ms() + session->options->delay_ms;
}

// Each request has a connection of its own, so that a form is never sent again after an old connection has failed.
static void transfer(Arena *arena, Request *request)
{
    Transport *transport = transport_open(arena);
    transport_start(transport, request);
    while (!transport_next_finished(transport))
        transport_wait(transport, POLL_MS);
    transport_stop(transport, request);
    transport_close(transport);
}

static SessionAnswer send_request(Session *session, Str url, const Str *form)
{
    end_request(session);
    Request *request = &session->request;
    SessionAnswer answer = {.url = url, .failure = S("it is not on the host that was typed")};
    if (session_reaches(session, url))
        answer.failure = request_begin(request, session->arena, session->options, url);
    if (answer.failure.len)
        return answer;
    // A proxy only tunnels https, but it could read plain http, and its loopback is not this machine's.
    if (host_is_loopback(session->arena, session->origin.host))
        request->proxy = S("");
    request->cookies = cookies_for(&session->cookies, session->arena, request->target.whole);
    request->form = form;
    wait_for_turn(session);
    transfer(session->arena, request);
    cookies_take(&session->cookies, session->arena, request->target.whole, buf_str(&request->headers));
    const Reply reply = request_reply(request);
    answer.status = request->status;
    if (reply.kind == REPLY_REDIRECT)
        answer.redirect = reply.text;
    else if (request->result != TRANSFER_DONE || (answer.status == 200 && reply.kind != REPLY_WHOLE))
        answer.failure = reply.text;
    answer.is_too_large = request->is_too_large;
    map_body(session, &answer);
    return answer;
}

SessionAnswer session_get(Session *session, Str url)
{
    return send_request(session, url, NULL);
}

SessionAnswer session_post(Session *session, Str url, Str form)
{
    return send_request(session, url, &form);
}

bool session_has_cookie(const Session *session, const char *name_prefix)
{
    return cookies_have(&session->cookies, name_prefix);
}
