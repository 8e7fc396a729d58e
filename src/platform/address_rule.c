#include "platform/address_rule.h"

#include <arpa/inet.h>
#include <netinet/in.h>

typedef struct {
    uint8_t bytes[16];
    size_t bits;
} Network;

static const Network RESERVED_V4[] = {
    {{0}, 8},
    {{10}, 8},
    {{100, 64}, 10},
    {{127}, 8},
    {{169, 254}, 16},
    {{172, 16}, 12},
    {{192, 0, 0}, 24},
    {{192, 0, 2}, 24},
    {{192, 88, 99}, 24},
    {{192, 168}, 16},
    {{198, 18}, 15},
    {{198, 51, 100}, 24},
    {{203, 0, 113}, 24},
    {{224}, 3},
};

// These carry an IPv4 address, which decides.
static const struct {
    Network network;
    size_t offset;
} CARRIERS[] = {{{{[10] = 0xFF, 0xFF}, 96}, 12}, {{{0x00, 0x64, 0xFF, 0x9B}, 96}, 12}, {{{0x20, 0x02}, 16}, 2}};

static const Network GLOBAL_V6 = {{0x20}, 3};
static const Network RESERVED_V6[] = {{{0x20, 0x01}, 23}, {{0x20, 0x01, 0x0D, 0xB8}, 32}, {{0x3F, 0xFF}, 20}};

static bool is_within(const uint8_t *address, const Network *networks, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const size_t whole = networks[i].bits / 8;
        const size_t rest = networks[i].bits % 8;
        if (memcmp(address, networks[i].bytes, whole) == 0 &&
            (rest == 0 || (address[whole] ^ networks[i].bytes[whole]) >> (8 - rest) == 0))
            return true;
    }
    return false;
}

bool address_is_public(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET)
        return !is_within((const uint8_t *)&((const struct sockaddr_in *)address)->sin_addr, RESERVED_V4,
                          COUNT(RESERVED_V4));
    if (address->sa_family != AF_INET6)
        return false;
    const uint8_t *bytes = ((const struct sockaddr_in6 *)address)->sin6_addr.s6_addr;
    for (size_t i = 0; i < COUNT(CARRIERS); i++)
        if (is_within(bytes, &CARRIERS[i].network, 1))
            return !is_within(bytes + CARRIERS[i].offset, RESERVED_V4, COUNT(RESERVED_V4));
    return is_within(bytes, &GLOBAL_V6, 1) && !is_within(bytes, RESERVED_V6, COUNT(RESERVED_V6));
}

bool host_is_loopback(Arena *arena, Str host)
{
    uint8_t v4[4];
    if (inet_pton(AF_INET, str_terminated(arena, host), v4) == 1)
        return v4[0] == 127;
    return str_is(host, "[::1]") || str_is_nocase(host, "localhost");
}

bool host_is_exempt(Str host, Str no_proxy)
{
    host = str_trim_chars(host, "[].");
    while (no_proxy.len) {
        const Str domain = str_trim_chars(str_cut(&no_proxy, ','), " .[]");
        const size_t start = host.len - domain.len;
        if (str_is(domain, "*") ||
            (domain.len && domain.len <= host.len && str_eq_nocase(str_from(host, start), domain) &&
             (start == 0 || host.ptr[start - 1] == '.')))
            return true;
    }
    return false;
}
