// A block of an unknown plugin that stores no HTML of its own.
#include "wordpress/handlers.h"

void put_unknown_block(const Use *use)
{
    if (use->node->encloses)
        html_add(use->out, use->content);
    else
        use_report(use, WARN_DROPPED_BLOCK, "is left out");
}
