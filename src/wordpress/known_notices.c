#include "wordpress/known_notices.h"

#include "html/markup.h"
#include "wordpress/live.h"

static const char NOTICE_NAMES[] =
    "members-access-error pmpro_content_message mepr-unauthorized-message rcp_restricted swpm-post-not-logged-in-msg "
    "swpm-post-no-access-msg wc-memberships-restriction-message wpmem_restricted_msg um-locked-content "
    "leaky_paywall_message_wrap wp-block-jetpack-subscriber-paywall jetpack-subscribe-paywall";

static bool opens_notice(Arena *arena, const Token *tag)
{
    Str classes = markup_attribute(arena, tag->content, "class");
    for (Str name; (name = str_next_word(&classes)).len;)
        if (str_in(name, NOTICE_NAMES))
            return true;
    const Str id = markup_attribute(arena, tag->content, "id");
    return id.len && str_in(id, NOTICE_NAMES);
}

bool body_is_known_notice(Arena *arena, Str html)
{
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        if (token.kind == TOKEN_OPEN && opens_notice(arena, &token))
            return str_trim(markup_plain_text(arena, str_slice(html, 0, token.start))).len == 0 &&
                   live_body_is_notice(arena, &(Item){0}, html);
        at = token.end;
    }
    return false;
}
