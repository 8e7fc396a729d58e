#include "source/login.h"

#include "base/json.h"
#include "base/url.h"
#include "html/markup.h"
#include "platform/pacing.h"
#include "source/export_bounds.h"

#define LOGIN_COOKIE "wordpress_logged_in_"
#define OTHER_WAYS "Download the export in a browser from Tools > Export, or make it with WP-CLI."

typedef struct {
    SessionAnswer answer;
    LoginPage page;
} Visit;

static Arena *arena_of(const Login *login)
{
    return login->error->arena;
}

// It stops at a redirect that leaves the host, and asks for every other with GET, so no form is sent twice.
static Visit follow(const Login *login, SessionAnswer answer)
{
    for (size_t count = 0; answer.redirect.len && session_reaches(login->session, answer.redirect); count++) {
        if (count == MOST_REDIRECTS)
            return (Visit){.answer = {.url = answer.url, .failure = S("it redirects in a loop")}};
        answer = session_get(login->session, answer.redirect);
    }
    Visit visit = {.answer = answer};
    if (!starts_as_export(answer.body))
        visit.page = login_page_read(arena_of(login), answer.url, answer.body);
    return visit;
}

static Visit visit_url(const Login *login, Str url)
{
    return follow(login, session_get(login->session, url));
}

static Str below(const Login *login, Str address, const char *name)
{
    Str folder = str_slice(address, 0, str_find_any(address, 0, "?#"));
    str_take_suffix(&folder, "/");
    return str_format(arena_of(login), "%.*s/%s", STR_ARG(folder), name);
}

static bool fail_for_other_host(const Login *login, Str url)
{
    return FAIL(login->error,
                "the login leads to %.*s%s, and the password goes only to the address that you typed. If that is your "
                "site, fetch it by that address. If it is a sign-in service, fetch cannot use it. " OTHER_WAYS,
                SNIPPET(url_origin(url)));
}

static bool is_blocked(const Visit *visit)
{
    const long status = visit->answer.status;
    return visit->page.is_challenge || status == 401 || status == 403 || status == 406 || status == 418 ||
           status == 429;
}

// Sets the error if something other than WordPress's login is in the way. `task` follows "cannot".
static bool meets_obstacle(const Login *login, const Visit *visit, const char *task)
{
    const SessionAnswer *answer = &visit->answer;
    if (answer->failure.len)
        error_set(login->error, "cannot %s: %.*s", task, STR_ARG(answer->failure));
    else if (answer->redirect.len)
        fail_for_other_host(login, answer->redirect);
    else if (is_blocked(visit))
        error_set(login->error,
                  "cannot %s: a firewall, a check for robots or the server's own password stands in the way (status "
                  "%ld). Have it let this machine through. " OTHER_WAYS,
                  task, answer->status);
    else if (answer->status >= 500)
        error_set(login->error, "cannot %s: the server answered %ld. Try again later. " OTHER_WAYS, task,
                  answer->status);
    return failed(login->error);
}

static Str address_in_api_index(const Login *login)
{
    const Visit index = visit_url(login, below(login, login->site, "?rest_route=/&_fields=url"));
    const Str json = str_from(index.answer.body, str_find(index.answer.body, 0, S("{\"")));
    return value_find_text(json_parse_prefix(arena_of(login), json).value, "url");
}

static Str address_in_home_page(const Login *login)
{
    return visit_url(login, login->site).page.wordpress_address;
}

bool login_find_form(Login *login)
{
    // WordPress may be in another folder than its home page.
    Str (*const finders[])(const Login *) = {address_in_api_index, address_in_home_page};
    Str address = login->site;
    Visit visit = visit_url(login, below(login, address, "wp-login.php"));
    for (size_t i = 0; i < COUNT(finders) && !visit.page.has_login_form && !visit.answer.failure.len; i++) {
        // The path alone counts, since the page may name a CDN, or the site with `www.` before it.
        const Str found = finders[i](login);
        const Str other = str_concat(arena_of(login), url_origin(login->site), url_split(found).path);
        if (found.len && !str_eq(below(login, other, ""), below(login, address, ""))) {
            address = other;
            visit = visit_url(login, below(login, address, "wp-login.php"));
        }
    }
    if (!visit.page.has_login_form) {
        if (meets_obstacle(login, &visit, "reach the login page"))
            return false;
        return FAIL(login->error,
                    "there is no login form at %.*s. If the address is right, a plugin has moved the login page: turn "
                    "that off for the fetch. " OTHER_WAYS,
                    STR_ARG(below(login, address, "wp-login.php")));
    }
    if (!session_reaches(login->session, visit.page.action))
        return fail_for_other_host(login, visit.page.action);
    login->form_page = visit.page;
    login->admin_url = visit.page.admin_url;
    if (!session_reaches(login->session, login->admin_url)) {
        login->admin_url = below(login, address, "wp-admin/");
        if (str_ends(url_split(visit.page.action).path, "/wp-login.php"))
            login->admin_url = url_resolve(arena_of(login), visit.page.action, S("wp-admin/"));
    }
    return true;
}

static bool fail_for_second_factor(const Login *login)
{
    return FAIL(login->error, "the site asks %.*s for a second factor, which fetch cannot give. " OTHER_WAYS,
                STR_ARG(login->user));
}

// The site's own words tell a wrong password from a locked account, but they might repeat the password.
static Str quoted_complaint(const Login *login, Str complaint, Str password)
{
    Arena *arena = arena_of(login);
    const Str as_shown = markup_plain_text(arena, password);
    if (complaint.len == 0 || str_find(complaint, 0, str_trim(password)) != NOT_FOUND ||
        str_find(complaint, 0, as_shown) != NOT_FOUND)
        return S("");
    return str_format(arena, " It says: \"%.*s%s\"", SNIPPET(complaint));
}

static bool fail_for_refusal(const Login *login, const Visit *visit, Str password)
{
    const LoginPage *page = &visit->page;
    if (page->asks_for_code)
        return fail_for_second_factor(login);
    const Str complaint = quoted_complaint(login, page->complaint, password);
    if (page->form_has_captcha || login->form_page.form_has_captcha)
        return FAIL(login->error,
                    "the login failed, and its form has a captcha, which only a person can answer. " OTHER_WAYS "%.*s",
                    STR_ARG(complaint));
    if (!page->has_login_form && meets_obstacle(login, visit, "log in"))
        return false;
    if (!page->has_login_form && complaint.len == 0)
        return FAIL(login->error,
                    "the site answered the password with a page that fetch does not know. Log in with a browser to see "
                    "what it asks for. " OTHER_WAYS);
    return FAIL(login->error,
                "the site did not accept the user name %.*s with that password. It must be the one for the login page, "
                "and not an application password.%.*s",
                STR_ARG(login->user), STR_ARG(complaint));
}

bool login_submit(Login *login, Str password)
{
    Buf form = buf_new(arena_of(login));
    buf_add(&form, login->form_page.hidden_fields);
    add_form_field(&form, S("log"), login->user);
    add_form_field(&form, S("pwd"), password);
    buf_text(&form, "wp-submit=1");
    const SessionAnswer answer = session_post(login->session, login->form_page.action, buf_str(&form));
    login->is_logged_in = session_has_cookie(login->session, LOGIN_COOKIE);
    if (login->is_logged_in)
        return true;
    // A site may rename that cookie, but only a user who is logged in is offered to log out.
    const Visit visit = follow(login, answer);
    login->is_logged_in = visit.page.logout_url.len || session_has_cookie(login->session, LOGIN_COOKIE);
    return login->is_logged_in || fail_for_refusal(login, &visit, password);
}

static bool fail_for_missing_export(const Login *login, const Visit *visit)
{
    const LoginPage *page = &visit->page;
    if (page->asks_for_code && !page->has_login_form)
        return fail_for_second_factor(login);
    // Shops and membership plugins send other users from the dashboard to a page of the site.
    const bool is_sent_away = visit->answer.status == 200 && !page->is_challenge &&
                              !str_ends(url_split(visit->answer.url).path, "/export.php");
    if (page->has_login_form && !page->logout_url.len)
        return FAIL(login->error, "the site took the password, and then asked for it again. A cache or a security "
                                  "plugin may be dropping the login's cookies. " OTHER_WAYS);
    if (is_sent_away)
        return FAIL(login->error,
                    "%.*s logged in, but may not export: the site sends that user to %.*s%s instead. Use an "
                    "administrator's account, or log in with a browser to see what that page asks for.",
                    STR_ARG(login->user), SNIPPET(url_split(visit->answer.url).path));
    if (page->is_error_page && visit->answer.status == 403)
        return FAIL(login->error, "%.*s logged in, but may not export. Use an administrator's account.",
                    STR_ARG(login->user));
    if (meets_obstacle(login, visit, "get the export"))
        return false;
    return FAIL(login->error, "Tools > Export gave something other than an export (status %ld). " OTHER_WAYS,
                visit->answer.status);
}

bool login_get_export(Login *login, Str *export)
{
    const Visit visit = visit_url(login, below(login, login->admin_url, "export.php?download=true&content=all"));
    const SessionAnswer *answer = &visit.answer;
    if (answer->is_too_large)
        return FAIL(login->error, "the export is larger than --download-limit");
    const bool broke_off = answer->status == 200 && answer->failure.len;
    if (!broke_off && !starts_as_export(answer->body))
        return fail_for_missing_export(login, &visit);
    if (broke_off || !ends_as_export(answer->body))
        return FAIL(login->error,
                    "the export was cut off after %zu bytes (%.*s), and is not saved. Try again, with a longer "
                    "--download-timeout or more time and memory for PHP, or make the export with WP-CLI.",
                    answer->body.len, STR_ARG(str_or(answer->failure, S("the server stopped before its end"))));
    *export = answer->body;
    return true;
}

bool login_end(Login *login)
{
    if (!login->is_logged_in)
        return true;
    // Without a nonce, WordPress asks whether that is meant, and gives a link that has one.
    const Str question = url_resolve(arena_of(login), login->form_page.action, S("?action=logout"));
    const Str link = visit_url(login, question).page.logout_url;
    if (link.len == 0)
        return false;
    const SessionAnswer answer = session_get(login->session, link);
    return answer.failure.len == 0 && answer.status < 400 && !session_has_cookie(login->session, LOGIN_COOKIE);
}
