#include "wordpress/use.h"

#include "html/entities.h"
#include "wordpress/deferred.h"

Str use_html(const Use *use, const char *paths)
{
    Str html = S("");
    for (Str rest = str_of(paths); rest.len && html.len == 0;)
        html = str_trim(value_text(value_find(use->attributes, str_next_word(&rest))));
    return html;
}

Str use_text(const Use *use, const char *paths)
{
    return entities_decode(use->page->arena, use_html(use, paths), ENTITIES_TERMINATED);
}

Str use_content_text(const Use *use)
{
    return markup_plain_text(use->page->arena, html_as_stored(use->page->arena, use->content));
}
