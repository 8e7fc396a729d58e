// Which addresses a download may reach. An export's URLs are untrusted, and must not lead into the user's own
// network. These are pure functions.
#pragma once

#include "base/str.h"

#include <sys/socket.h>

bool address_is_public(const struct sockaddr *address);

// Whether the host names this machine by itself, without a name server's word for it.
bool host_is_loopback(Arena *arena, Str host);

// Whether a `no_proxy` list exempts the host.
bool host_is_exempt(Str host, Str no_proxy);
