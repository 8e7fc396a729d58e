#include "commands/previews.h"

#include "markdown/dialect.h"
#include "wordpress/render.h"

enum { FLAGGED_BYTES = 6 << 20, OTHER_BYTES = 3 << 20, LONGEST_PART = 40000, OVERHEAD = 2000 };

const Preview *preview_keep(PreviewBudget *spent, Arena *arena, const Conversion *conversion, MarkdownParser *parser)
{
    const bool is_flagged = conversion->warnings.list.len > 0 && spent->flagged_bytes < FLAGGED_BYTES;
    if (!conversion->resolver.post->published || (!is_flagged && spent->other_bytes >= OTHER_BYTES))
        return NULL;
    const Dialect *dialect = dialect_named(conversion->resolver.site->mapping->body.dialect);
    Str body = utf8_truncate(conversion->body, LONGEST_PART);
    if (dialect->file_link_suffix)
        body = str_replace(conversion->arena, body,
                           str_concat(conversion->arena, S(")"), str_of(dialect->file_link_suffix)), S(")"));
    Preview *preview = NEW(arena, Preview);
    *preview = (Preview){
        str_copy(arena, utf8_truncate(html_for_preview(conversion->arena, conversion->html), LONGEST_PART)),
        markdown_to_html(parser, arena, body), str_copy(arena, utf8_truncate(conversion->text, LONGEST_PART))};
    *(is_flagged ? &spent->flagged_bytes : &spent->other_bytes) +=
        preview->original.len + preview->converted.len + preview->markdown.len + OVERHEAD;
    return preview;
}
