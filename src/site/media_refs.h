// Decides where a media file goes, by the mapping's templates. Results live in the resolver's arena.
#pragma once

#include "site/resolver.h"

// Each adds the file to the resolver's media and returns its new URL.
Str refer_to_upload(Resolver *resolver, Str old_url, Str upload);
Str refer_to_other_file(Resolver *resolver, Str old_url, bool own);
Str refer_to_inline_image(Resolver *resolver, Str data_url); // empty unless it is a picture
