// Reports the Site Editor's templates that have text or pictures of their own, which visitors saw around a post and
// which no post holds. A warning names the template and never quotes it. Only the warnings outlast a call.
#pragma once

#include "wordpress/page.h"

void report_own_template(Page *page);                               // the one that was made or chosen for this post
void report_shared_templates(const Site *site, Warnings *warnings); // with the headers and footers
