// A plugin's block that no rule knows.
#include "wordpress/elementor_stretch.h"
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

// Says where the text and pictures came from. NULL if there were none.
static const char *put_contents(const Use *use, const Pieces *pieces)
{
    StretchShown shown = {0};
    if (use->node->stretch && (use->node->encloses || pieces->len))
        shown = put_stretch(use->page, use->out, use->node->stretch, pieces);
    else
        shown.has_pieces = put_pieces(use->page, use->out, pieces);
    if (shown.has_pieces && shown.has_lines)
        return "in its attributes and in its part of the page's stored copy";
    if (shown.has_lines)
        return "in its part of the page's stored copy";
    return shown.has_pieces ? "in its attributes" : NULL;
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
    const char *source = put_contents(use, &pieces);
    if (source) {
        const bool may_lack_lines = use->node->stretch && use->node->stretch->may_lack_lines;
        Warning warning = use_warning(use, WARN_UNKNOWN_BLOCK);
        if (is_void)
            warning.former = WARN_DROPPED_BLOCK;
        warn_with(page->warnings, warning, "%.*s has no rule, so the text and pictures %s are shown%s",
                  STR_ARG(use_label(use)), source,
                  may_lack_lines ? "; it may have drawn more, which cannot be told from other widgets' text" : "");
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
