// What a site shows in the place of something that it keeps from visitors. It keeps no memory.
//
// Without an export, nothing tells an unknown plugin's notice from an author's words. So a post is only suspected: if
// it has a paywall's wording, ends with a plugin's box after an ellipsis, or is a short text that two other posts have
// too.
#pragma once

#include "wordpress/live_reading.h"

// Whether these units are few, and they or the markup around them speak of logging in, joining or paying.
bool reads_like_notice(const Reading *shown, Range units, Str html);

// The units of what looks like a notice, where no stored post tells which words are the author's. Empty if none does.
Range find_notice(const Reading *shown);
