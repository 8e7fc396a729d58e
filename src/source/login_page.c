#include "source/login_page.h"

#include "base/url.h"
#include "html/markup.h"

enum { LONGEST_PAGE = 2 << 20 };

// These are looked for in attributes.
#define CAPTCHA_MARKS "captcha turnstile altcha jetpack_protect"
#define CHALLENGE_MARKS "captcha turnstile challenge cf_chl"
#define CODE_MARKS "authcode wp-auth-nonce one-time-code two-factor two_factor twofactor 2fa mfa otp wfls-token"

static bool mentions(Str text, const char *marks)
{
    for (Str rest = str_of(marks); rest.len;) {
        const Str mark = str_next_word(&rest);
        if (str_find(text, 0, mark) != NOT_FOUND)
            return true;
    }
    return false;
}

// Values are left out, since a nonce or a user's name can spell anything.
static bool is_marked(Arena *arena, const Token *tag, const char *marks)
{
    static const char *const NAMES[] = {"name", "id", "class", "autocomplete"};
    for (size_t i = 0; i < COUNT(NAMES); i++)
        if (mentions(str_lower(arena, markup_attribute(arena, tag->content, NAMES[i])), marks))
            return true;
    return false;
}

// Moves `at` past the next opening tag, and past the source of a script, in which nothing is a tag.
static bool next_tag(Str html, size_t *at, Token *tag)
{
    while (*at < html.len) {
        *tag = markup_token(html, *at);
        *at = tag->end;
        if (token_opens(tag, "script"))
            *at = markup_find_close(html, *at, tag->name).end;
        if (tag->kind == TOKEN_OPEN)
            return true;
    }
    return false;
}

static Str inside_of(Str html, const Token *tag)
{
    return str_slice(html, tag->end, markup_find_close(html, tag->end, tag->name).start);
}

void add_form_field(Buf *form, Str name, Str value)
{
    buf_percent_encoded(form, name, is_name_char);
    buf_char(form, '=');
    buf_percent_encoded(form, value, is_name_char);
    buf_char(form, '&');
}

static void read_form(LoginPage *page, Arena *arena, Str action, Str html)
{
    Buf hidden = buf_new(arena);
    Str destination = S("");
    bool has_password = false;
    bool has_captcha = false;
    Token tag;
    for (size_t at = 0; next_tag(html, &at, &tag);) {
        has_captcha = has_captcha || is_marked(arena, &tag, CAPTCHA_MARKS);
        if (!token_opens(&tag, "input"))
            continue;
        page->asks_for_code = page->asks_for_code || is_marked(arena, &tag, CODE_MARKS);
        const Str name = markup_attribute(arena, tag.content, "name");
        const Str value = markup_attribute(arena, tag.content, "value");
        if (str_is_nocase(markup_attribute(arena, tag.content, "type"), "hidden"))
            add_form_field(&hidden, name, value);
        else if (str_is(name, "pwd"))
            has_password = true;
        if (str_is(name, "redirect_to"))
            destination = value;
    }
    if (!has_password)
        return;
    page->has_login_form = true;
    page->action = action;
    page->hidden_fields = buf_str(&hidden);
    page->form_has_captcha = has_captcha;
    if (str_ends(url_split(destination).path, "/wp-admin/"))
        page->admin_url = url_resolve(arena, action, destination);
}

static void read_link(LoginPage *page, Arena *arena, Str url, Str link)
{
    const Str query = url_split(link).query;
    if (str_is(url_parameter(query, "action"), "logout") && url_parameter(query, "_wpnonce").len)
        page->logout_url = url_resolve(arena, url, link);
    size_t end = str_find(link, 0, S("/xmlrpc.php"));
    if (end == NOT_FOUND)
        end = str_find(link, 0, S("/wp-includes/"));
    if (end != NOT_FOUND && page->wordpress_address.len == 0)
        page->wordpress_address = url_resolve(arena, url, str_slice(link, 0, end + 1));
}

LoginPage login_page_read(Arena *arena, Str url, Str html)
{
    html = str_copy(arena, str_slice(html, 0, LONGEST_PAGE));
    LoginPage page = {0};
    size_t forms_end = 0;
    bool has_complaint = false;
    Token tag;
    for (size_t at = 0; next_tag(html, &at, &tag);) {
        const Str id = markup_attribute(arena, tag.content, "id");
        if (token_opens(&tag, "form") && at >= forms_end && !page.has_login_form) {
            const Str form = inside_of(html, &tag);
            const Str action = str_or(markup_attribute(arena, tag.content, "action"), url);
            read_form(&page, arena, url_resolve(arena, url, action), form);
            forms_end = at + form.len;
        } else if (str_is(id, "login_error") && !has_complaint) {
            page.complaint = markup_plain_text(arena, inside_of(html, &tag));
            has_complaint = true;
        } else if (str_is(id, "error-page")) {
            page.is_error_page = true;
        }
        read_link(&page, arena, url,
                  str_or(markup_attribute(arena, tag.content, "href"), markup_attribute(arena, tag.content, "src")));
    }
    // The site's own pages may load a captcha too, for a contact form.
    const bool is_of_wordpress = page.is_error_page || mentions(html, "/wp-content/ /wp-includes/ /wp-admin/");
    page.is_challenge = !is_of_wordpress && mentions(str_lower(arena, html), CHALLENGE_MARKS);
    return page;
}
