#include "platform/http.h"

#include "platform/transport.h"

struct HttpClient {
    const DownloadOptions *options;
    Transport *transport;
};

HttpClient *http_open(Arena *arena, const DownloadOptions *options)
{
    HttpClient *client = NEW(arena, HttpClient);
    client->options = options;
    client->transport = transport_open(arena);
    return client;
}

void http_close(HttpClient *client)
{
    transport_close(client->transport);
}

Request *http_start(HttpClient *client, Arena *arena, Str url, void *owner, Str *refusal)
{
    Request *request = NEW(arena, Request);
    *refusal = request_begin(request, arena, client->options, url);
    if (refusal->len) {
        request_end(request);
        return NULL;
    }
    request->owner = owner;
    transport_start(client->transport, request);
    return request;
}

void http_skip_body(Request *request)
{
    request->skips_body = true;
}

void http_wait(HttpClient *client, int most_ms)
{
    transport_wait(client->transport, most_ms);
}

bool http_next_reply(HttpClient *client, Reply *reply)
{
    Request *request = transport_next_finished(client->transport);
    if (!request)
        return false;
    *reply = request_reply(request);
    reply->owner = request->owner;
    return true;
}

void http_end(HttpClient *client, Request *request)
{
    transport_stop(client->transport, request);
    request_end(request);
}

Str http_header(Str headers, const char *name)
{
    while (headers.len) {
        Str line = str_cut(&headers, '\n');
        if (str_is_nocase(str_cut(&line, ':'), name))
            return str_trim(line);
    }
    return S("");
}
