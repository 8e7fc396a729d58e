// Rewrites every URL in a document for the new site. Code has none. Results live in the resolver's arena.
#pragma once

#include "document/tree.h"
#include "site/resolver.h"

void document_resolve(const Document *document, Resolver *resolver);
