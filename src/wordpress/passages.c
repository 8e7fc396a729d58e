#include "wordpress/passages.h"

#include "wordpress/render.h"

Str excerpt_text(const Resolver *resolver, const Item *item)
{
    Arena *arena = resolver->arena;
    Page page = {.arena = arena,
                 .site = resolver->site,
                 .post = resolver->post,
                 .item = item,
                 .warnings = resolver->warnings,
                 .error = resolver->error};
    return render_excerpt(&page);
}

bool item_hides_something(const Resolver *resolver, const Item *item)
{
    Arena *arena = resolver->arena;
    Warnings warnings = {.arena = arena};
    Error error = {.arena = arena};
    Page page = {.arena = arena,
                 .site = resolver->site,
                 .post = resolver->post,
                 .item = item,
                 .warnings = &warnings,
                 .error = &error};
    render_post(&page);
    return failed(&error) || page_hides_something(&page);
}
