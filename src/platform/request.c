#include "platform/request.h"

#include "base/path.h"
#include "base/url.h"
#include "platform/address_rule.h"
#include "platform/inflate.h"
#include "platform/io.h"

#include <errno.h>
#include <netdb.h>
#include <stdlib.h>
#include <unistd.h>

static curl_socket_t open_socket(void *context, curlsocktype purpose, struct curl_sockaddr *address)
{
    (void)purpose;
    Request *request = context;
    if (request->checks_address && !address_is_public(&address->addr)) {
        request->was_refused = true;
        return CURL_SOCKET_BAD;
    }
    return socket(address->family, address->socktype, address->protocol);
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is libcurl's
static size_t take_bytes(char *bytes, size_t size, size_t count, void *context)
{
    Request *request = context;
    if (request->skips_body)
        return 0;
    const size_t length = size * count;
    request->size += length;
    request->is_too_large = request->size > request->options->most_bytes;
    if (!request->is_too_large && !write_all(request->fd, (Str){bytes, length}))
        request->write_error = errno;
    return request->is_too_large || request->write_error ? 0 : length;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is libcurl's
static size_t take_header(char *bytes, size_t size, size_t count, void *context)
{
    Request *request = context;
    Str value = {bytes, size * count};
    // A proxy's answer and an interim one come first, with headers of their own.
    if (str_starts(value, "HTTP/"))
        request->headers = buf_new(request->arena);
    buf_add(&request->headers, value);
    if (str_is_nocase(str_cut(&value, ':'), "content-encoding"))
        request->encoding = str_copy(request->arena, str_lower(request->arena, str_trim(value)));
    return size * count;
}

static Str from_environment(const char *name, const char *other)
{
    return str_or(str_of(getenv(name)), str_of(other ? getenv(other) : NULL));
}

// libcurl would choose the same, but the address rule has to know.
static Str proxy_for(Str scheme, Str host)
{
    if (host_is_exempt(host, from_environment("no_proxy", "NO_PROXY")))
        return S("");
    return str_or(str_is(scheme, "https") ? from_environment("https_proxy", "HTTPS_PROXY")
                                          : from_environment("http_proxy", NULL),
                  from_environment("all_proxy", "ALL_PROXY"));
}

// The curl program reads these variables, but libcurl does not.
static void set_trusted_certificates(CURL *handle, Arena *arena)
{
    const Str bundle = from_environment("CURL_CA_BUNDLE", "SSL_CERT_FILE");
    if (bundle.len)
        curl_easy_setopt(handle, CURLOPT_CAINFO, str_terminated(arena, bundle));
}

static Str check_target(Arena *arena, Str host)
{
    struct addrinfo *addresses = NULL;
    if (getaddrinfo(str_terminated(arena, str_trim_chars(host, "[]")), NULL,
                    &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses) != 0)
        return S("its host is unknown here, so there is no telling where the proxy would connect");
    bool is_public = true;
    for (const struct addrinfo *address = addresses; address; address = address->ai_next)
        is_public = is_public && address_is_public(address->ai_addr);
    freeaddrinfo(addresses);
    return is_public ? S("") : PRIVATE_ADDRESS;
}

Endpoint endpoint_of(Arena *arena, Str url)
{
    Endpoint endpoint = {0};
    Str *const texts[] = {&endpoint.scheme, &endpoint.host, &endpoint.port, &endpoint.whole};
    const CURLUPart parts[] = {CURLUPART_SCHEME, CURLUPART_HOST, CURLUPART_PORT, CURLUPART_URL};
    CURLU *parsed = curl_url();
    const bool is_valid =
        parsed && url_is_web(url) && curl_url_set(parsed, CURLUPART_URL, str_terminated(arena, url), 0) == CURLUE_OK;
    for (size_t i = 0; is_valid && i < COUNT(parts); i++) {
        char *text = NULL;
        curl_url_get(parsed, parts[i], &text, parts[i] == CURLUPART_PORT ? CURLU_DEFAULT_PORT : 0);
        *texts[i] = str_copy(arena, str_of(text));
        curl_free(text);
    }
    curl_url_cleanup(parsed);
    return endpoint;
}

static bool stands_in_request(char c)
{
    return c > ' ' && c < 0x7F && !is_one_of(c, "\"<>\\`{|}");
}

Str request_begin(Request *request, Arena *arena, const DownloadOptions *options, Str url)
{
    *request =
        (Request){.arena = arena, .options = options, .fd = open_private_file(arena), .handle = curl_easy_init()};
    request->headers = buf_new(arena);
    if (request->fd < 0 || !request->handle)
        return str_format(arena, "cannot make a file in %s: %s", temporary_folder(), strerror(errno));
    Buf encoded = buf_new(arena);
    buf_add(&encoded, url_origin(url));
    buf_percent_encoded(&encoded, str_from(url, encoded.len), stands_in_request);
    const Endpoint target = endpoint_of(arena, buf_str(&encoded));
    const Endpoint origin = endpoint_of(arena, options->origin);
    if (target.whole.len == 0)
        return S("it is not a valid http or https URL");
    const bool is_origin = str_eq_nocase(target.host, origin.host) && str_eq(target.port, origin.port);
    const Str proxy = proxy_for(target.scheme, target.host);
    const Str refusal = proxy.len && !is_origin ? check_target(arena, target.host) : S("");
    request->checks_address = proxy.len == 0 && !is_origin;
    CURL *handle = request->handle;
    curl_easy_setopt(handle, CURLOPT_URL, str_terminated(arena, target.whole));
    curl_easy_setopt(handle, CURLOPT_PROXY, str_terminated(arena, proxy));
    curl_easy_setopt(handle, CURLOPT_NOPROXY, "");
    set_trusted_certificates(handle, arena);
    curl_easy_setopt(handle, CURLOPT_OPENSOCKETFUNCTION, open_socket);
    curl_easy_setopt(handle, CURLOPT_OPENSOCKETDATA, request);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, take_bytes);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, request);
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "wxr2md/" WXR2MD_VERSION);
    // Some servers compress unasked. libcurl would undo that, but would not notice a stream that is cut.
    curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "identity");
    curl_easy_setopt(handle, CURLOPT_HTTP_CONTENT_DECODING, 0L);
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, request);
    request->names_gzip_file = str_in(str_lower(arena, path_extension(url_split(url).path)), "gz tgz svgz");
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, options->timeout_s);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 100L);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, options->timeout_s);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT, options->timeout_s * 60);
    return refusal;
}

static Reply failure_of(const Request *request, Arena *arena, CURLcode result)
{
    if (request->was_refused && result == CURLE_COULDNT_CONNECT)
        return (Reply){.kind = REPLY_FAILED, .text = PRIVATE_ADDRESS};
    if (request->is_too_large)
        return (Reply){.kind = REPLY_FAILED, .text = S("it is larger than --download-limit")};
    if (request->write_error)
        return (Reply){
            .kind = REPLY_FAILED,
            .text = str_format(arena, "cannot write to %s: %s", temporary_folder(), strerror(request->write_error))};
    if (result == CURLE_SSL_CACERT_BADFILE)
        return (Reply){.kind = REPLY_FAILED,
                       .text = S("the trusted certificates cannot be read; check CURL_CA_BUNDLE and SSL_CERT_FILE")};
    const bool lasts = result == CURLE_COULDNT_RESOLVE_HOST || result == CURLE_PEER_FAILED_VERIFICATION ||
                       result == CURLE_UNSUPPORTED_PROTOCOL;
    return (Reply){.kind = lasts ? REPLY_FAILED : REPLY_TRY_LATER, .text = str_of(curl_easy_strerror(result))};
}

// Puts the plain body in the place of the compressed one. A file that is gzip itself is only checked.
static InflateResult decode_body(Request *request)
{
    if (request->names_gzip_file)
        return inflate_file(request->fd, -1, UINT64_MAX);
    const int packed = request->fd;
    request->fd = open_private_file(request->arena);
    InflateResult result = INFLATE_IO_FAILED;
    if (request->fd >= 0)
        result = inflate_file(packed, request->fd, request->options->most_bytes);
    request->is_too_large = result == INFLATE_TOO_LARGE;
    if (result == INFLATE_IO_FAILED)
        request->write_error = errno;
    close(packed);
    return result;
}

// Servers also put a character set or "binary" in that header, and say "gzip" of a body that they left plain.
static bool is_compressed(const Request *request)
{
    enum { SHORTEST_HEADER = 2 };
    if (request->size >= SHORTEST_HEADER && str_in(request->encoding, "gzip x-gzip"))
        return has_compression_header(request->fd);
    for (Str rest = request->encoding; rest.len;)
        if (str_in(str_trim(str_cut(&rest, ',')), "gzip x-gzip deflate br zstd compress x-compress"))
            return true;
    return false;
}

static Reply whole_reply(Request *request)
{
    enum { ENOUGH_TO_TELL_A_TYPE = 1024 };
    if (is_compressed(request)) {
        if (!str_in(request->encoding, "gzip x-gzip deflate"))
            return (Reply){.kind = REPLY_FAILED, .text = S("the server used an encoding other than gzip or deflate")};
        const InflateResult result = decode_body(request);
        if (result == INFLATE_DAMAGED)
            return (Reply){.kind = REPLY_TRY_LATER, .text = S("the server's compressed answer is cut off or damaged")};
        if (result != INFLATE_WHOLE)
            return failure_of(request, request->arena, CURLE_WRITE_ERROR);
    }
    char *type = NULL;
    curl_easy_getinfo(request->handle, CURLINFO_CONTENT_TYPE, &type);
    char start[ENOUGH_TO_TELL_A_TYPE];
    const ssize_t got = pread(request->fd, start, sizeof start, 0);
    if (got < 0)
        return failure_of(request, request->arena, CURLE_READ_ERROR);
    return (Reply){.kind = REPLY_WHOLE,
                   .content_type = str_copy(request->arena, str_of(type)),
                   .first_bytes = str_copy(request->arena, (Str){start, (size_t)got})};
}

static long requested_wait_ms(const Request *request)
{
    enum { SECONDS_IN_A_DAY = 86400 };
    curl_off_t seconds = 0;
    curl_easy_getinfo(request->handle, CURLINFO_RETRY_AFTER, &seconds);
    if (seconds < 0)
        return 0;
    if (seconds > SECONDS_IN_A_DAY)
        seconds = SECONDS_IN_A_DAY;
    return (long)seconds * 1000;
}

// libcurl works out no redirect for a transfer that was stopped.
static Str location_of(const Request *request)
{
    char *url = NULL;
    curl_easy_getinfo(request->handle, request->skips_body ? CURLINFO_EFFECTIVE_URL : CURLINFO_REDIRECT_URL, &url);
    const Str copy = str_copy(request->arena, str_of(url));
    if (!request->skips_body)
        return copy;
    const Str written = http_header(buf_str(&request->headers), "location");
    return written.len ? url_resolve(request->arena, copy, written) : written;
}

static Reply reply_with_status(Request *request, long status)
{
    const Str location = location_of(request);
    if (status / 100 == 3 && location.len)
        return (Reply){.kind = REPLY_REDIRECT, .text = location};
    if (status == 200 && request->skips_body)
        return (Reply){.kind = REPLY_WHOLE};
    if (status == 200)
        return whole_reply(request);
    Reply reply = {.kind = REPLY_FAILED,
                   .text = str_format(request->arena, "the server answered %ld", status),
                   .wait_ms = requested_wait_ms(request)};
    if (status == 404 || status == 410)
        reply.kind = REPLY_NOT_FOUND;
    else if (status == 408 || status == 429 || status >= 500)
        reply.kind = REPLY_TRY_LATER;
    return reply;
}

Reply request_reply(Request *request, CURLcode result)
{
    const bool was_stopped = request->skips_body && result == CURLE_WRITE_ERROR;
    if (result != CURLE_OK && !was_stopped)
        return failure_of(request, request->arena, result);
    long status = 0;
    curl_easy_getinfo(request->handle, CURLINFO_RESPONSE_CODE, &status);
    Reply reply = reply_with_status(request, status);
    reply.status = status;
    reply.headers = buf_str(&request->headers);
    reply.body_fd = request->fd;
    return reply;
}

void request_end(Request *request)
{
    curl_easy_cleanup(request->handle);
    if (request->fd >= 0)
        close(request->fd);
    *request = (Request){.fd = -1};
}
