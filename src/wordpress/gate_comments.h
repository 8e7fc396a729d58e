// HTML comments such as `<!--paywall-->`, at which some plugins cut a post short as WordPress does at `<!--more-->`.
#pragma once

#include "wordpress/page.h"

void warn_of_gate_comments(Page *page, Str content);
