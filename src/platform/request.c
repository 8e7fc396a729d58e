#include "platform/request.h"

#include "base/path.h"
#include "base/url.h"
#include "platform/address_rule.h"
#include "platform/clock.h"
#include "platform/inflate.h"
#include "platform/io.h"
#include "platform/transport.h"

#include <errno.h>
#include <netdb.h>
#include <stdlib.h>
#include <unistd.h>

bool request_may_connect(Request *request, const struct sockaddr *address)
{
    if (!request->checks_address || address_is_public(address))
        return true;
    request->was_refused = true;
    return false;
}

bool request_take_bytes(Request *request, Str bytes)
{
    if (request->skips_body)
        return false;
    request->size += bytes.len;
    request->is_too_large = request->size > request->options->most_bytes;
    if (!request->is_too_large && !write_all(request->fd, bytes))
        request->write_error = errno;
    return !request->is_too_large && !request->write_error;
}

void request_take_header(Request *request, Str line)
{
    // A proxy's answer and an interim one come first, with headers of their own.
    if (str_starts(line, "HTTP/")) {
        Str words = line;
        str_next_word(&words);
        request->status = (long)str_int_or(str_next_word(&words), 0);
        request->headers = buf_new(request->arena);
        request->content_type = S("");
        request->encoding = S("");
    }
    buf_add(&request->headers, line);
    const Str name = str_cut(&line, ':');
    if (str_is_nocase(name, "content-type"))
        request->content_type = str_copy(request->arena, str_trim(line));
    if (str_is_nocase(name, "content-encoding"))
        request->encoding = str_copy(request->arena, str_lower(request->arena, str_trim(line)));
}

static Str from_environment(const char *name, const char *other)
{
    return str_or(str_of(getenv(name)), str_of(other ? getenv(other) : NULL));
}

// The choice is curl's. It is made here because the address rule has to know it.
static Str proxy_for(Str scheme, Str host)
{
    if (host_is_exempt(host, from_environment("no_proxy", "NO_PROXY")))
        return S("");
    return str_or(str_is(scheme, "https") ? from_environment("https_proxy", "HTTPS_PROXY")
                                          : from_environment("http_proxy", NULL),
                  from_environment("all_proxy", "ALL_PROXY"));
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
    return url_is_web(url) ? transport_parse_url(arena, url) : (Endpoint){0};
}

static bool stands_in_request(char c)
{
    return c > ' ' && c < 0x7F && !is_one_of(c, "\"<>\\`{|}");
}

Str request_begin(Request *request, Arena *arena, const DownloadOptions *options, Str url)
{
    *request = (Request){.arena = arena, .options = options, .headers = buf_new(arena)};
    request->fd = open_private_file(arena);
    if (request->fd < 0)
        return str_format(arena, "cannot make a file in %s: %s", temporary_folder(), strerror(errno));
    Buf encoded = buf_new(arena);
    buf_add(&encoded, url_origin(url));
    buf_percent_encoded(&encoded, str_from(url, encoded.len), stands_in_request);
    const Endpoint target = endpoint_of(arena, buf_str(&encoded));
    const Endpoint origin = endpoint_of(arena, options->origin);
    if (target.whole.len == 0)
        return S("it is not a valid http or https URL");
    const bool is_origin = str_eq_nocase(target.host, origin.host) && str_eq(target.port, origin.port);
    request->target = target;
    request->proxy = proxy_for(target.scheme, target.host);
    request->certificates = from_environment("CURL_CA_BUNDLE", "SSL_CERT_FILE");
    request->checks_address = request->proxy.len == 0 && !is_origin;
    request->names_gzip_file = str_in(str_lower(arena, path_extension(url_split(url).path)), "gz tgz svgz");
    return request->proxy.len && !is_origin ? check_target(arena, target.host) : S("");
}

static Reply failure_of(const Request *request)
{
    Arena *arena = request->arena;
    if (request->was_refused && request->result == TRANSFER_NOT_CONNECTED)
        return (Reply){.kind = REPLY_FAILED, .text = PRIVATE_ADDRESS};
    if (request->is_too_large)
        return (Reply){.kind = REPLY_FAILED, .text = S("it is larger than --download-limit")};
    if (request->write_error)
        return (Reply){
            .kind = REPLY_FAILED,
            .text = str_format(arena, "cannot write to %s: %s", temporary_folder(), strerror(request->write_error))};
    if (request->result == TRANSFER_NO_CERTIFICATES)
        return (Reply){.kind = REPLY_FAILED,
                       .text = S("the trusted certificates cannot be read; check CURL_CA_BUNDLE and SSL_CERT_FILE")};
    const bool lasts = request->result == TRANSFER_FAILED_FOR_GOOD;
    return (Reply){.kind = lasts ? REPLY_FAILED : REPLY_TRY_LATER, .text = request->failure};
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
            return failure_of(request);
    }
    char start[ENOUGH_TO_TELL_A_TYPE];
    const ssize_t got = pread(request->fd, start, sizeof start, 0);
    if (got < 0)
        return (Reply){.kind = REPLY_TRY_LATER,
                       .text =
                           str_format(request->arena, "cannot read from %s: %s", temporary_folder(), strerror(errno))};
    return (Reply){.kind = REPLY_WHOLE,
                   .content_type = request->content_type,
                   .first_bytes = str_copy(request->arena, (Str){start, (size_t)got})};
}

static long requested_wait_ms(const Request *request)
{
    enum { SECONDS_IN_A_DAY = 86400 };
    const Str asked = http_header(buf_str(&request->headers), "retry-after");
    int64_t seconds = 0;
    if (asked.len && !str_to_int(asked, &seconds))
        seconds = transport_parse_date(request->arena, asked) - clock_calendar_s();
    if (seconds < 0)
        return 0;
    if (seconds > SECONDS_IN_A_DAY)
        seconds = SECONDS_IN_A_DAY;
    return (long)seconds * 1000;
}

static Str location_of(const Request *request)
{
    const Str written = http_header(buf_str(&request->headers), "location");
    return written.len ? url_resolve(request->arena, request->target.whole, written) : written;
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

Reply request_reply(Request *request)
{
    const bool was_stopped = request->skips_body && request->result == TRANSFER_STOPPED;
    if (request->result != TRANSFER_DONE && !was_stopped)
        return failure_of(request);
    Reply reply = reply_with_status(request, request->status);
    reply.status = request->status;
    reply.headers = buf_str(&request->headers);
    reply.body_fd = request->fd;
    return reply;
}

void request_end(Request *request)
{
    if (request->fd >= 0)
        close(request->fd);
    *request = (Request){.fd = -1};
}
