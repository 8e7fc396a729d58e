// The rule is a pure function: nothing here opens a socket.
#include "check.h"
#include "platform/address_rule.h"

#include <arpa/inet.h>

static bool is_public(Str text)
{
    char spelled[INET6_ADDRSTRLEN] = {0};
    memcpy(spelled, text.ptr, text.len);
    struct sockaddr_in v4 = {.sin_family = AF_INET};
    struct sockaddr_in6 v6 = {.sin6_family = AF_INET6};
    if (inet_pton(AF_INET, spelled, &v4.sin_addr) == 1)
        return address_is_public((const struct sockaddr *)&v4);
    assert_int_equal(inet_pton(AF_INET6, spelled, &v6.sin6_addr), 1);
    return address_is_public((const struct sockaddr *)&v6);
}

static void only_public_addresses_may_be_reached(void **state)
{
    Str refused = S("0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.255.0.9 169.254.169.254 172.16.0.1 172.31.255.255 "
                    "192.168.1.1 198.19.0.1 224.0.0.1 255.255.255.255 "
                    ":: ::1 fe80::1 fc00::1 fd12::1 ff02::1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::127.0.0.1 "
                    "64:ff9b::a00:1 2002:c0a8:101:: 2001:db8::1 2001::1");
    for (Str address; (address = str_next_word(&refused)).len;)
        if (is_public(address))
            fail_msg("%.*s counts as public", STR_ARG(address));
    Str allowed = S("1.2.3.4 100.128.0.1 172.15.255.255 172.32.0.1 192.169.0.1 223.1.1.1 2600::1 2a00:1::1 "
                    "::ffff:1.2.3.4 64:ff9b::102:304");
    for (Str address; (address = str_next_word(&allowed)).len;)
        if (!is_public(address))
            fail_msg("%.*s counts as private", STR_ARG(address));
    assert_false(address_is_public(&(struct sockaddr){.sa_family = AF_UNIX}));
}

static void no_proxy_names_hosts_and_their_subdomains(void **state)
{
    assert_true(host_is_exempt(S("a.Example.com"), S("other, .example.com")));
    assert_true(host_is_exempt(S("[::1]"), S("::1")) && host_is_exempt(S("a"), S("*")));
    assert_false(host_is_exempt(S("badexample.com"), S("example.com")) || host_is_exempt(S("a"), S("")));
}

static void loopback_is_told_without_a_name_server(void **state)
{
    Arena arena = {0};
    for (Str hosts = S("127.0.0.1 127.8.9.10 [::1] LocalHost"); hosts.len;)
        assert_true(host_is_loopback(&arena, str_next_word(&hosts)));
    for (Str hosts = S("127.example.com 127.0.0.1.example.com localhost.example.com 128.0.0.1 [::2]"); hosts.len;)
        assert_false(host_is_loopback(&arena, str_next_word(&hosts)));
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_public_addresses_may_be_reached),
                                       cmocka_unit_test(loopback_is_told_without_a_name_server),
                                       cmocka_unit_test(no_proxy_names_hosts_and_their_subdomains)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
