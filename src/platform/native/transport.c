#include "platform/transport.h"

#include <curl/curl.h>

struct Transport {
    CURLM *multi;
};

Endpoint transport_parse_url(Arena *arena, Str url)
{
    Endpoint endpoint = {0};
    Str *const texts[] = {&endpoint.scheme, &endpoint.host, &endpoint.port, &endpoint.whole};
    const CURLUPart parts[] = {CURLUPART_SCHEME, CURLUPART_HOST, CURLUPART_PORT, CURLUPART_URL};
    CURLU *parsed = curl_url();
    const bool is_valid = parsed && curl_url_set(parsed, CURLUPART_URL, str_terminated(arena, url), 0) == CURLUE_OK;
    for (size_t i = 0; is_valid && i < COUNT(parts); i++) {
        char *text = NULL;
        curl_url_get(parsed, parts[i], &text, parts[i] == CURLUPART_PORT ? CURLU_DEFAULT_PORT : 0);
        *texts[i] = str_copy(arena, str_of(text));
        curl_free(text);
    }
    curl_url_cleanup(parsed);
    return endpoint;
}

int64_t transport_parse_date(Arena *arena, Str date)
{
    return curl_getdate(str_terminated(arena, date), NULL);
}

Transport *transport_open(Arena *arena)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
    Transport *transport = NEW(arena, Transport);
    transport->multi = curl_multi_init();
    if (!transport->multi)
        out_of_memory();
    return transport;
}

void transport_close(Transport *transport)
{
    curl_multi_cleanup(transport->multi);
    curl_global_cleanup();
}

static curl_socket_t open_socket(void *request, curlsocktype purpose, struct curl_sockaddr *address)
{
    (void)purpose;
    if (!request_may_connect(request, &address->addr))
        return CURL_SOCKET_BAD;
    return socket(address->family, address->socktype, address->protocol);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is libcurl's
static size_t take_bytes(char *bytes, size_t size, size_t count, void *request)
{
    return request_take_bytes(request, (Str){bytes, size * count}) ? size * count : 0;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is libcurl's
static size_t take_header(char *bytes, size_t size, size_t count, void *request)
{
    request_take_header(request, (Str){bytes, size * count});
    return size * count;
}

void transport_start(Transport *transport, Request *request)
{
    Arena *arena = request->arena;
    const long timeout_s = request->options->timeout_s;
    CURL *handle = curl_easy_init();
    if (!handle)
        out_of_memory();
    request->transfer = handle;
    curl_easy_setopt(handle, CURLOPT_PRIVATE, request);
    curl_easy_setopt(handle, CURLOPT_URL, str_terminated(arena, request->target.whole));
    curl_easy_setopt(handle, CURLOPT_PROXY, str_terminated(arena, request->proxy));
    curl_easy_setopt(handle, CURLOPT_NOPROXY, "");
    if (request->certificates.len)
        curl_easy_setopt(handle, CURLOPT_CAINFO, str_terminated(arena, request->certificates));
    if (request->cookies.len)
        curl_easy_setopt(handle, CURLOPT_COOKIE, str_terminated(arena, request->cookies));
    if (request->form)
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, str_terminated(arena, *request->form));
    curl_easy_setopt(handle, CURLOPT_OPENSOCKETFUNCTION, open_socket);
    curl_easy_setopt(handle, CURLOPT_OPENSOCKETDATA, request);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, request);
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, request);
    curl_easy_setopt(handle, CURLOPT_USERAGENT, USER_AGENT);
    // Some servers compress unasked. libcurl would undo that, but would not notice a stream that is cut.
    curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "identity");
    curl_easy_setopt(handle, CURLOPT_HTTP_CONTENT_DECODING, 0L);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, timeout_s);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, (long)LEAST_BYTES_PER_SECOND);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, timeout_s);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT, timeout_s * TIMEOUTS_IN_A_TRANSFER);
    curl_multi_add_handle(transport->multi, handle);
}

void transport_wait(Transport *transport, int most_ms)
{
    int running = 0;
    curl_multi_poll(transport->multi, NULL, 0, most_ms, NULL);
    curl_multi_perform(transport->multi, &running);
}

static TransferResult result_of(CURLcode code)
{
    switch (code) {
    case CURLE_OK: return TRANSFER_DONE;
    case CURLE_WRITE_ERROR: return TRANSFER_STOPPED;
    case CURLE_COULDNT_CONNECT: return TRANSFER_NOT_CONNECTED;
    case CURLE_SSL_CACERT_BADFILE: return TRANSFER_NO_CERTIFICATES;
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_UNSUPPORTED_PROTOCOL: return TRANSFER_FAILED_FOR_GOOD;
    default: return TRANSFER_FAILED_FOR_NOW;
    }
}

Request *transport_next_finished(Transport *transport)
{
    int left = 0;
    const CURLMsg *message = curl_multi_info_read(transport->multi, &left);
    if (!message)
        return NULL;
    char *stored = NULL;
    curl_easy_getinfo(message->easy_handle, CURLINFO_PRIVATE, &stored);
    Request *request = (void *)stored;
    request->result = result_of(message->data.result);
    request->failure = str_of(curl_easy_strerror(message->data.result));
    return request;
}

void transport_stop(Transport *transport, Request *request)
{
    curl_multi_remove_handle(transport->multi, request->transfer);
    curl_easy_cleanup(request->transfer);
    request->transfer = NULL;
}
