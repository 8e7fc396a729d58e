// Reports the Site Editor's templates that have text or pictures of their own, which visitors saw around a post and
// which no post holds. A warning names the template and never quotes it. Only the warnings outlast a call.
//
// A template for one post is reported on that post, and any other once for the site. A theme's labels do not count, nor
// do hidden blocks, the inside of a list of posts or comments, or the templates for searches and missing pages.
#pragma once

#include "wordpress/page.h"

void report_own_template(Page *page);                               // the one that was made or chosen for this post
void report_shared_templates(const Site *site, Warnings *warnings); // with the headers and footers
