// A plugin's block that no rule knows.
#include "wordpress/handlers.h"
#include "wordpress/plugin_html.h"
#include "wordpress/put_pieces.h"

// Such a block lists posts or asks for input, and the text in its attributes only labels that.
static bool is_widget(Str name)
{
    return name_has_word(str_from(name, str_find_last(name, '/') + 1),
                         "form forms search login subscribe subscription subscriptions newsletter posts postgrid query "
                         "pagination share sharing cart checkout filter filters toc tableofcontents breadcrumbs");
}

void put_unknown_block(const Use *use)
{
    Page *page = use->page;
    const bool is_void = !use->node->encloses;
    Pieces pieces = {0};
    if (!is_void || !is_widget(use->name))
        pieces = pieces_to_show(page, use->name, use->attributes);
    if (pieces.has_hidden) {
        Warning warning = use_warning(use, WARN_MEMBERS_ONLY);
        warning.former = WARN_DROPPED_BLOCK;
        warn_with(page->warnings, warning,
                  "%.*s has attributes whose names say that they were hidden, and those are left out",
                  STR_ARG(use_label(use)));
    }
    if (put_pieces(page, use->out, &pieces)) {
        Warning warning = use_warning(use, WARN_UNKNOWN_BLOCK);
        if (is_void)
            warning.former = WARN_DROPPED_BLOCK;
        warn_with(page->warnings, warning, "%.*s has no rule, so the text and pictures in its attributes are shown",
                  STR_ARG(use_label(use)));
    } else if (is_void && name_is_decoration(use->name)) {
        use_drop(use);
    } else if (is_void) {
        use_report_widget(use, WARN_DROPPED_BLOCK);
    }
    html_add(use->out, use->content);
}

// Where a block stores something to read, other text in its attributes may be switched off, so the audit reports it.
void put_plugin_block(const Use *use)
{
    if (block_is_empty_shell(use) && !is_widget(use->name) && !name_is_decoration(use->name)) {
        put_unknown_block(use);
        return;
    }
    put_backgrounds(use);
    html_add(use->out, use->content);
}
