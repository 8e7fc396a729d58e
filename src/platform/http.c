#include "platform/http.h"

#include "platform/request.h"

struct HttpClient {
    const DownloadOptions *options;
    CURLM *multi;
};

HttpClient *http_open(Arena *arena, const DownloadOptions *options)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
    HttpClient *client = NEW(arena, HttpClient);
    client->options = options;
    client->multi = curl_multi_init();
    if (!client->multi)
        out_of_memory();
    return client;
}

void http_close(HttpClient *client)
{
    curl_multi_cleanup(client->multi);
    curl_global_cleanup();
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
    curl_easy_setopt(request->handle, CURLOPT_PRIVATE, request);
    curl_multi_add_handle(client->multi, request->handle);
    return request;
}

void http_skip_body(Request *request)
{
    request->skips_body = true;
}

void http_wait(HttpClient *client, int most_ms)
{
    int running = 0;
    curl_multi_poll(client->multi, NULL, 0, most_ms, NULL);
    curl_multi_perform(client->multi, &running);
}

bool http_next_reply(HttpClient *client, Reply *reply)
{
    int left = 0;
    const CURLMsg *message = curl_multi_info_read(client->multi, &left);
    if (!message)
        return false;
    char *stored = NULL;
    curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &stored);
    Request *request = (void *)stored;
    *reply = request_reply(request, message->data.result);
    reply->owner = request->owner;
    return true;
}

void http_end(HttpClient *client, Request *request)
{
    curl_multi_remove_handle(client->multi, request->handle);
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
