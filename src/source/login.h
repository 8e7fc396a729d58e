// Logs in to WordPress as a browser would, gets what Tools > Export gives, and logs out. A Login borrows its session;
// all else lives in the error's arena. Each failure sets the error to its cause and what to do about it.
#pragma once

#include "base/diagnostics.h"
#include "platform/session.h"
#include "source/login_page.h"

typedef struct {
    Session *session;
    Str site; // the address that the user typed
    Str user;
    Error *error;

    LoginPage form_page;
    Str admin_url;
    bool is_logged_in;
} Login;

// In this order. The password is sent once, whatever comes of it.
bool login_find_form(Login *login);
bool login_submit(Login *login, Str password);
bool login_get_export(Login *login, Str *export); // it is whole, and lasts until the session's next request
bool login_end(Login *login);                     // false if the site keeps the login open; it sets no error
