// Reads the pages that a login meets. It goes by their markup and never by their words, which are in the site's
// language. These are pure functions, whose results live in the arena.
#pragma once

#include "base/buf.h"

typedef struct {
    bool has_login_form;
    Str action;        // of that form, as an absolute URL
    Str hidden_fields; // of that form, URL-encoded, each followed by `&`
    Str admin_url;     // if that form names the dashboard's address
    bool form_has_captcha;

    bool asks_for_code;    // a second factor
    bool is_challenge;     // a check for robots that stands in the place of the site's page
    bool is_error_page;    // WordPress's own
    Str complaint;         // what WordPress says is wrong with a login
    Str logout_url;        // with its nonce
    Str wordpress_address; // the folder of WordPress's own files, if the page links to one
} LoginPage;

LoginPage login_page_read(Arena *arena, Str url, Str html);
void add_form_field(Buf *form, Str name, Str value); // as in `hidden_fields`
