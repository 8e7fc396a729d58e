#include "commands/fetch.h"

#include "platform/folder_list.h"
#include "platform/io.h"

#include <errno.h>

#define IGNORE_FILE S(".gitignore")
#define IGNORE_ALL S("# An export holds drafts, addresses and passwords. Keep it out of git.\n*\n")

static bool holds_other_things(Fetch *fetch)
{
    const FolderListing listing = folder_list(&fetch->folder, &fetch->arena, S(""));
    for (size_t i = 0; i < listing.files.len; i++) {
        const Str name = listing.files.items[i];
        if (!str_starts(name, ".") && !str_eq(name, SNAPSHOT_FILE) && !str_eq(name, EXPORT_FILE))
            return true;
    }
    return listing.folders.len > 0;
}

// Hiding a folder that has other uses, such as the root of a repository, from git and other users would do harm.
static StepStatus open_output(Fetch *fetch)
{
    const Str path = fetch->options->output;
    if (make_folders(&fetch->arena, path))
        fetch->folder_fd = open_folder(str_terminated(&fetch->arena, path));
    if (fetch->folder_fd < 0) {
        error_set(&fetch->error, "cannot make the folder %.*s: %s", STR_ARG(path), strerror(errno));
        return STATUS_FAILED;
    }
    fetch->folder = folder_new(path, fetch->folder_fd);
    if (!file_try_lock(fetch->folder_fd, LOCK_EXCLUSIVE)) {
        error_set(&fetch->error, "another run is using %.*s", STR_ARG(path));
        return STATUS_FAILED;
    }
    const Str ignored = folder_read(&fetch->folder, &fetch->arena, IGNORE_FILE);
    const bool is_ignored = str_has_word(ignored, S("*"));
    if (!is_ignored && (ignored.len || holds_other_things(fetch))) {
        error_set(&fetch->error,
                  "%.*s holds other files, and fetch would hide them from git and from other users; give it a "
                  "folder of its own with -o",
                  STR_ARG(path));
        return STATUS_REFUSED;
    }
    if (!folder_make_private(fetch->folder_fd))
        error_set(&fetch->error, "cannot make %.*s private: %s", STR_ARG(path), strerror(errno));
    else if (!is_ignored)
        folder_write_durably(&fetch->folder, IGNORE_FILE, (Content){.bytes = IGNORE_ALL}, &fetch->error);
    return failed(&fetch->error) ? STATUS_FAILED : STATUS_DONE;
}

// The export stays, since it can be converted without a snapshot, but it may now be newer than the one beside it.
static void tell_of_saved_export(Fetch *fetch)
{
    const char *snapshot = "there is no snapshot beside it";
    if (folder_has(&fetch->folder, &fetch->arena, SNAPSHOT_FILE))
        snapshot = "the snapshot beside it is still the earlier one";
    const Str cause = fetch->error.message;
    fetch->error.message = S("");
    error_set(&fetch->error, "the new export is saved in %.*s, but %s: %.*s", STR_ARG(fetch->options->output), snapshot,
              STR_ARG(cause));
}

StepStatus fetch_run(Fetch *fetch, const FetchOptions *options)
{
    *fetch = (Fetch){.options = options, .folder_fd = -1, .folder = folder_new(options->output, -1)};
    fetch->error.arena = &fetch->arena;
    StepStatus status = open_output(fetch);
    if (status == STATUS_DONE)
        status = fetch_export(fetch);
    if (status != STATUS_DONE)
        return status;
    status = fetch_snapshot(fetch);
    if (status != STATUS_DONE && options->user.len)
        tell_of_saved_export(fetch);
    return status;
}

void fetch_free(Fetch *fetch)
{
    folder_close(&fetch->folder);
    file_close(fetch->folder_fd);
    arena_free(&fetch->arena);
}
