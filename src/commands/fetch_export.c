#include "commands/fetch.h"

#include "base/url.h"
#include "platform/password.h"
#include "source/login.h"

#include <stdlib.h>

static Str get_password(Fetch *fetch)
{
    enum { LONGEST_PROMPT = 300 };
    const Str given = str_of(getenv("WXR2MD_PASSWORD"));
    if (given.len)
        return given;
    const Str prompt = str_format(&fetch->arena, "Password of %.*s at %.*s:", STR_ARG(fetch->options->user),
                                  STR_ARG(url_origin(fetch->options->site)));
    return password_from_terminal(&fetch->arena,
                                  str_concat(&fetch->arena, printable(&fetch->arena, prompt, LONGEST_PROMPT), S(" ")));
}

static bool save_export(Fetch *fetch, Session *session, Str password)
{
    const FetchOptions *options = fetch->options;
    Login login = {.session = session, .site = options->site, .user = options->user, .error = &fetch->error};
    options->progress.show(options->progress.context, "Logging in", 0);
    if (!login_find_form(&login) || !login_submit(&login, password))
        return false;
    options->progress.show(options->progress.context, "Exporting", 0);
    Content export = {0};
    fetch->folder.has_private_files = true;
    const bool is_saved = login_get_export(&login, &export.bytes) &&
                          folder_write_durably(&fetch->folder, EXPORT_FILE, export, &fetch->error);
    fetch->is_still_logged_in = !login_end(&login);
    return is_saved;
}

StepStatus fetch_export(Fetch *fetch)
{
    if (fetch->options->user.len == 0)
        return STATUS_DONE;
    Session *session = session_open(&fetch->arena, &fetch->options->downloads);
    if (!session) {
        error_set(&fetch->error, "over plain http, others could read the password; give the site's https address");
        return STATUS_REFUSED;
    }
    const Str password = get_password(fetch);
    StepStatus status = STATUS_DONE;
    if (password.len == 0) {
        error_set(&fetch->error, "--user needs a password: set WXR2MD_PASSWORD, or type it when asked in a terminal");
        status = STATUS_REFUSED;
    } else if (!save_export(fetch, session, password)) {
        status = STATUS_FAILED;
    }
    session_close(session);
    return status;
}
