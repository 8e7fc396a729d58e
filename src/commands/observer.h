// Lets a command see what the shared steps pass by and do not keep. One thread at a time calls it, and what it is
// shown lasts only for the call.
#pragma once

#include "commands/context.h"
#include "formats/redirects.h"

struct Observer {
    void *context;
    void (*see_item)(void *context, Arena *scratch, const Item *item); // of an export, whole, whatever its status
    void (*see_redirects)(void *context, const Redirects *redirects);
};
