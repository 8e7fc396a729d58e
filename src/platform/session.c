#include "platform/session.h"

#include "platform/address_rule.h"
#include "platform/clock.h"
#include "platform/request.h"

#include <errno.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>

struct Session {
    Arena *arena;
    const DownloadOptions *options;
    Endpoint origin;
    CURLSH *cookies;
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
    curl_global_init(CURL_GLOBAL_DEFAULT);
    Session *session = NEW(arena, Session);
    *session = (Session){
        .arena = arena, .options = options, .origin = origin, .cookies = curl_share_init(), .request = {.fd = -1}};
    if (!session->cookies || curl_share_setopt(session->cookies, CURLSHOPT_SHARE, CURL_LOCK_DATA_COOKIE) != CURLSHE_OK)
        out_of_memory();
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
    curl_share_cleanup(session->cookies);
    curl_global_cleanup();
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
    void *body = mmap(NULL, (size_t)file.st_size, PROT_READ, MAP_PRIVATE, session->request.fd, 0);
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

static SessionAnswer send_request(Session *session, Str url, const char *form)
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
        curl_easy_setopt(request->handle, CURLOPT_PROXY, "");
    curl_easy_setopt(request->handle, CURLOPT_SHARE, session->cookies);
    curl_easy_setopt(request->handle, CURLOPT_COOKIEFILE, "");
    if (form)
        curl_easy_setopt(request->handle, CURLOPT_POSTFIELDS, form);
    wait_for_turn(session);
    const CURLcode result = curl_easy_perform(request->handle);
    const Reply reply = request_reply(request, result);
    curl_easy_getinfo(request->handle, CURLINFO_RESPONSE_CODE, &answer.status);
    if (reply.kind == REPLY_REDIRECT)
        answer.redirect = reply.text;
    else if (result != CURLE_OK || (answer.status == 200 && reply.kind != REPLY_WHOLE))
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
    return send_request(session, url, str_terminated(session->arena, form));
}

bool session_has_cookie(const Session *session, const char *name_prefix)
{
    enum { FIELDS_BEFORE_EXPIRY = 4 };
    struct curl_slist *cookies = NULL;
    if (session->request.handle)
        curl_easy_getinfo(session->request.handle, CURLINFO_COOKIELIST, &cookies);
    bool is_found = false;
    for (const struct curl_slist *cookie = cookies; cookie && !is_found; cookie = cookie->next) {
        Str fields = str_of(cookie->data);
        for (size_t i = 0; i < FIELDS_BEFORE_EXPIRY; i++)
            str_cut(&fields, '\t');
        // libcurl still lists a cookie that the last answer deleted.
        const int64_t expiry = str_int_or(str_cut(&fields, '\t'), 0);
        is_found = str_starts(fields, name_prefix) && (expiry == 0 || expiry > time(NULL));
    }
    curl_slist_free_all(cookies);
    return is_found;
}
