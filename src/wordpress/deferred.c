#include "wordpress/deferred.h"

#include "wordpress/put.h"

void put_deferred(HtmlBuf *out, const StoredNode *node)
{
    put_part(out, (Part){.kind = PART_DEFERRED, .deferred = node});
}

Str html_as_stored(Arena *arena, Html html)
{
    Splice splice = splice_new(arena, html.text);
    for (size_t i = 0; i < html.part_count; i++) {
        const StoredNode *node = deferred_node(html.parts[i].part);
        const size_t at = html_before_part(html, i).at;
        if (node && !node->stays_text)
            buf_add(splice_cut(&splice, at, at), node->source);
    }
    return splice_finish(&splice);
}
