#include "wordpress/use.h"

#include "html/entities.h"
#include "wordpress/blocks.h"
#include "wordpress/deferred.h"
#include "wordpress/former_codes.h"
#include "wordpress/shortcodes.h"

RuleSubject use_subject(const Use *use)
{
    if (use->node->kind == STORED_BLOCK)
        return RULES_FOR_BLOCKS;
    return use_is_shortcode(use) ? RULES_FOR_SHORTCODES : RULES_FOR_ELEMENTS;
}

Str use_html(const Use *use, const char *paths)
{
    Str html = S("");
    for (Str rest = str_of(paths); rest.len && html.len == 0;)
        html = str_trim(value_text(value_find(use->attributes, str_next_word(&rest))));
    return html;
}

Str use_text(const Use *use, const char *paths)
{
    return entities_decode(use->page->arena, use_html(use, paths), ENTITIES_TERMINATED);
}

Str use_content_text(const Use *use)
{
    return markup_plain_text(use->page->arena, html_as_stored(use->page->arena, use->content));
}

Html use_content(const Use *use)
{
    return use_is_shortcode(use) ? expand_shortcodes(use->page, use->content) : use->content;
}

Html use_stored(const Use *use, Str html)
{
    Page *page = use->page;
    const Html rendered = render_blocks(page, stored_parse(page, page_prepare_stored(page, html), SYNTAX_OF_A_BODY));
    return use_is_shortcode(use) ? expand_shortcodes(page, rendered) : rendered;
}

Str use_label(const Use *use)
{
    if (str_is(use->name, MENU_ENTRY))
        return S("an entry of a menu");
    switch (use_subject(use)) {
    case RULES_FOR_BLOCKS: return str_format(use->page->arena, "the block %.*s%s", SNIPPET(use->name));
    case RULES_FOR_SHORTCODES: return str_format(use->page->arena, "[%.*s%s]", SNIPPET(use->name));
    default: return str_format(use->page->arena, "the Elementor widget \"%.*s%s\"", SNIPPET(use->name));
    }
}

void use_drop(const Use *use)
{
    page_omit(use->page, OMITTED_DECLARED, use->node, use->last);
}

Warning use_warning(const Use *use, WarningCode code)
{
    return use_is_shortcode(use) ? warning_of_shortcode(code, use->name) : warning_new(code, use->name);
}

WarningCode use_dropped_code(const Use *use)
{
    static const WarningCode CODES[] = {[RULES_FOR_BLOCKS] = WARN_DROPPED_BLOCK,
                                        [RULES_FOR_SHORTCODES] = WARN_DROPPED_SHORTCODE,
                                        [RULES_FOR_ELEMENTS] = WARN_DROPPED_ELEMENT};
    return CODES[use_subject(use)];
}

// Attributes are not quoted, since a form's may hold an e-mail address and a gate's a password.
static void warn_of(const Use *use, WarningCode code, WarningCause cause, const char *why)
{
    const Str label = use_label(use);
    Warning warning = use_warning(use, code);
    warning.former = former_code(use->node, code);
    warning.cause = cause;
    warn_with(use->page->warnings, warning, "%.*s %s", STR_ARG(label), why);
}

void use_report_widget(const Use *use, WarningCode code)
{
    page_omit(use->page, OMITTED_REPORTED, use->node, use->last);
    warn_of(use, code, CAUSE_WIDGET, "is left out");
}

void use_report(const Use *use, WarningCode code, const char *why)
{
    page_omit(use->page, OMITTED_REPORTED, use->node, use->last);
    warn_of(use, code, CAUSE_OTHER, why);
}

void use_hide(const Use *use, WarningCode code, const char *why)
{
    page_omit(use->page, OMITTED_HIDDEN, use->node, use->last);
    warn_of(use, code, CAUSE_OTHER, why);
}
