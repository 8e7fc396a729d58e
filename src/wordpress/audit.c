#include "wordpress/audit.h"

#include "wordpress/auditor.h"

void audit_post(const Page *page, const Document *document, Str front_matter)
{
    Warnings unheard = {.arena = page->arena};
    Error error = {.arena = page->arena};
    Auditor auditor = {.rendered = page,
                       .page = {.arena = page->arena,
                                .site = page->site,
                                .post = page->post,
                                .item = page->item,
                                .warnings = &unheard,
                                .error = &error,
                                .undrawn_placeholders = page->undrawn_placeholders}};
    audit_output_open(&auditor.output, page->arena, document, front_matter);
    index_omissions(&auditor);

    // Where a builder's data was rendered, the body is only its copy, and the data is audited below.
    if (page->root->source.len)
        audit_nodes(&auditor, page->root, &(Holder){.label = S("the body")});
    auditor.open = NULL;
    auditor.shortcodes.len = 0;
    const bool has_builder_data = audit_builder_data(&auditor);
    audit_pulled_items(&auditor);
    if (!auditor.output.shows_something && !has_builder_data && !page_hides_something(page))
        audit_fields_of_empty_post(&auditor);
}
