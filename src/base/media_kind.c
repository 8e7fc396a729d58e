#include "base/media_kind.h"

#include "base/path.h"
#include "base/url.h"

MediaKind media_kind(Arena *arena, Str url)
{
    const Str extension = str_lower(arena, path_extension(url_split(url).path));
    if (str_in(extension, "jpg jpeg jpe png gif webp avif bmp tif tiff ico heic svg"))
        return KIND_IMAGE;
    if (str_in(extension, "mp3 ogg oga flac m4a wav"))
        return KIND_AUDIO;
    if (str_in(extension, "mp4 m4v webm ogv flv mov"))
        return KIND_VIDEO;
    return KIND_OTHER;
}

bool is_picture_size(Str text)
{
    const Str width = str_cut(&text, 'x');
    return str_all(width, is_digit) && str_all(text, is_digit);
}
