#include "site/pictures.h"

static void use_places(Resolver *resolver, const MediaPlaces *places)
{
    if (resolver->post && template_is_set(&places->file))
        resolver->picture_places = places;
}

void pictures_begin(Resolver *resolver)
{
    use_places(resolver, &resolver->site->mapping->media.images);
}

void pictures_end(Resolver *resolver)
{
    resolver->picture_places = NULL;
}

Str resolve_featured_image(Resolver *resolver, Str id)
{
    const MediaPlaces *places = &resolver->site->mapping->media.featured;
    // Other sites' previews link to it, and no redirect can lead to a relative URL, so a copy stays with the rest.
    if (template_is_set(&places->file) && !template_is_set(&places->url))
        resolve_attachment(resolver, id);
    use_places(resolver, places);
    const Str url = resolve_attachment(resolver, id);
    pictures_end(resolver);
    return url;
}
