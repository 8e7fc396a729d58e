// What an existing site still needs, and what is worth knowing about a new one.
#include "commands/init_parts.h"

void list_changes(Init *init)
{
    if (init->zone.guess.len)
        PUSH(&init->context.arena, &init->notes, init->zone.guess);
}
