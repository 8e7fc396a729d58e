// The custom fields that the mapping's `body.fields` puts after a post's body.
#pragma once

#include "wordpress/page.h"

// Shortcodes are not yet expanded in either. The result lives in the page's arena.
Html with_body_fields(Page *page, Html body);
