// A post's front matter, from the mapping's templates. Output goes to the caller's buffer; the media that it names
// go to the resolver.
#pragma once

#include "site/resolver.h"

const Value *front_matter_write(Buf *out, Resolver *resolver, const Item *item); // with its delimiters; gives the value
