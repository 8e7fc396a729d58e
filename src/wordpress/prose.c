#include "wordpress/prose.h"

enum { LONGEST_INLINE_CODE = 4000 };

static const Tag SKIPPED[PROSE_SKIPPED_KINDS] = {TAG_PRE,   TAG_CODE,     TAG_XMP, TAG_SCRIPT,
                                                 TAG_STYLE, TAG_TEXTAREA, TAG_SVG};

Token prose_closer(Prose *prose, const Token *opener, Tag tag)
{
    for (size_t i = 0; i < PROSE_SKIPPED_KINDS; i++) {
        if (SKIPPED[i] != tag)
            continue;
        if (prose->closers[i].start < opener->end)
            prose->closers[i] = markup_find_close(prose->html, opener->end, opener->name);
        return prose->closers[i];
    }
    return (Token){.kind = TOKEN_UNFINISHED};
}

bool prose_is_inline_code(const Prose *prose, const Token *opener, const Token *closer)
{
    const Str content = str_slice(prose->html, opener->end, closer->start);
    return content.len < LONGEST_INLINE_CODE && str_find_char(content, 0, '\n') == NOT_FOUND;
}
