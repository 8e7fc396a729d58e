#include "wordpress/prose.h"

enum { LONGEST_INLINE_CODE = 4000 };

static const Tag SKIPPED[PROSE_SKIPPED_KINDS] = {TAG_PRE, TAG_CODE, TAG_SCRIPT, TAG_STYLE, TAG_TEXTAREA, TAG_SVG};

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

// A `code` that runs over lines and has not become a block was left open by mistake, and holds prose.
static bool hides_content(const Prose *prose, const Token *opener, const Token *closer, Tag tag)
{
    const Str content = str_slice(prose->html, opener->end, closer->start);
    return closer->kind == TOKEN_CLOSE &&
           (tag != TAG_CODE || (content.len < LONGEST_INLINE_CODE && str_find_char(content, 0, '\n') == NOT_FOUND));
}

bool prose_next(Prose *prose, Token *text)
{
    while (prose->at < prose->html.len) {
        const Token token = prose->at < prose->text_end
                                ? (Token){TOKEN_TEXT, S(""), str_slice(prose->html, prose->at, prose->text_end),
                                          prose->at, prose->text_end}
                                : markup_token(prose->html, prose->at);
        prose->at = token.end;
        if (token.kind == TOKEN_TEXT) {
            prose->text_end = token.end;
            *text = token;
            return true;
        }
        if (token.kind != TOKEN_OPEN || token.name.len < strlen("pre"))
            continue;
        const Tag tag = tag_named(token.name);
        const Token closer = prose_closer(prose, &token, tag);
        if (hides_content(prose, &token, &closer, tag))
            prose->at = closer.end;
    }
    return false;
}
