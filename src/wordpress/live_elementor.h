// Takes what visitors did not get out of an Elementor page's data and its stored copy, which the item then holds. They
// live in the page's arena.
//
// A page loses each element that Elementor did not draw for visitors, and each passage of a widget that they did not
// get. If the API answers with the stored copy instead, the page is cut only if that copy was.
#pragma once

#include "wordpress/live.h"
#include "wordpress/live_review.h"

// `copy` is the review of the stored copy, which has been run, and `output` what the page is rendered as.
LiveVerdict conclude_elementor_page(Review *copy, Str output, Item *item);

// For a page that cannot be checked. `copy` has only been opened.
LiveVerdict recall_elementor_page(Review *copy, Str output, Item *item, Str unseen);
