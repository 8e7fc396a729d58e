// Keeps git from committing the posts that are not public, before any of them is written.
#include "base/path.h"
#include "commands/apply_parts.h"
#include "site/place.h"
#include "sync/diff.h"

static bool ignores_everything(Str rules)
{
    bool ignores = false;
    while (rules.len) {
        const Str rule = str_trim(str_cut(&rules, '\n'));
        ignores = str_is(rule, "*") || (ignores && (!str_starts(rule, "!") || str_is(rule, "!.gitignore")));
    }
    return ignores;
}

// False if the folder has a .gitignore of its owner's that lets files through.
static bool ignore_all_in(Apply *apply, Arena *scratch, Str folder)
{
    Context *context = apply->context;
    const Str file = path_join(scratch, folder, S(".gitignore"));
    if (folder_has(&apply->folder, scratch, file))
        return ignores_everything(folder_read(&apply->folder, scratch, file));
    report_file(&context->report, file, ENTRY_DATA, ACTION_CREATED);
    Buf patch = buf_new(scratch);
    diff_write(&patch, (FileVersion){0}, (FileVersion){file, IGNORE_EVERYTHING});
    if (context->options->show_diff)
        context->options->show_diff(buf_str(&patch));
    target_ignore(apply->target, &apply->folder, folder, &context->error);
    return true;
}

bool hide_unpublished(Apply *apply)
{
    Context *context = apply->context;
    Arena scratch = {0};
    Map tried = {0};
    Map hidden = {0};
    for (size_t i = 0; i < apply->site->posts.all.len && !failed(&context->error); i++) {
        const Post *post = apply->site->posts.all.items[i];
        if (post->fate != FATE_CONVERT || post->published)
            continue;
        // A folder that is there for them is ignored whole; one of the site's own only below the status.
        const Str place = str_trim_chars(place_file(&scratch, apply->site, post, S("")), "/");
        const Str top = str_slice(place, 0, str_find_char(place, 0, '/'));
        if (set_has(&hidden, top) || !set_add(&scratch, &tried, place))
            continue;
        if (str_ends(top, "unpublished") && ignore_all_in(apply, &scratch, top))
            set_add(&scratch, &hidden, top);
        else if (!ignore_all_in(apply, &scratch, place))
            error_set(&context->error,
                      "%.*s/.gitignore would let git commit posts that are not public, so none is written. End it with "
                      "a line that says *.",
                      STR_ARG(place));
    }
    arena_free(&scratch);
    return !failed(&context->error);
}
