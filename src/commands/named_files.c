// Finds the files that --force=IDS and --keep-edits=IDS name.
#include "base/path.h"
#include "commands/apply_parts.h"
#include "commands/plan.h"

typedef struct {
    const Plan *plan;
    Arena *arena;
    NamedFiles *named;
    const char *flag;
    EditPolicy edits;
    bool knows_all_paths; // if not, a name that fits nothing is passed over
} Naming;

static void name_in(const Naming *naming, Map *names, Str key, Str name)
{
    if (!policy_name(naming->arena, names, key, naming->edits))
        error_set(&naming->plan->context->error, "--force and --keep-edits both name %.*s; choose one", STR_ARG(name));
}

static void name_post(const Naming *naming, const Post *post, Str name)
{
    name_in(naming, &naming->named->by_post, post->key, name);
    if (!post->entry)
        return;
    // Where two posts share a file, the first policy stands.
    for (Str lines = post->entry->media; lines.len;)
        policy_name(naming->arena, &naming->named->by_media, str_cut(&lines, '\n'), naming->edits);
}

static bool name_posts(const Naming *naming, Str name)
{
    bool is_found = false;
    const Posts *posts = &naming->plan->site->posts.all;
    for (size_t i = 0; i < posts->len; i++) {
        const Post *post = posts->items[i];
        if (!post->entry && (post->fate == FATE_ATTACHMENT || post->fate == FATE_OTHER_TYPE))
            continue;
        if (str_eq(name, post->key) || str_eq(name, post->id)) {
            name_post(naming, post, name);
            is_found = true;
        }
    }
    return is_found;
}

static bool is_known_path(const Naming *naming, Str path)
{
    const Plan *plan = naming->plan;
    const Entries *entries = &plan->target->manifest.entries;
    for (size_t i = 0; i < entries->len; i++)
        if (str_eq(path, entries->items[i]->file))
            return true;
    for (size_t i = 0; i < plan->site->posts.all.len; i++)
        if (str_eq(path, plan->site->posts.all.items[i]->file))
            return true;
    if (mapping_writes_data_file(naming->arena, plan->site->mapping, path))
        return true;
    // Only its post's conversion tells where new comments go, so any data file in the site may be in their way.
    const Folder folder = target_folder(plan->target);
    return template_is_set(&plan->site->mapping->comments_file) && str_in(path_extension(path), "yaml json") &&
           path_is_contained(path) && folder_has(&folder, naming->arena, path);
}

static bool take_name(const Naming *naming, Str name)
{
    if (name.len == 0)
        return false;
    if (name_posts(naming, name))
        return true;
    if (!is_known_path(naming, name))
        return false;
    name_in(naming, &naming->named->by_path, name, name);
    return true;
}

static void take_list(const Naming *naming, Str list)
{
    // A path can have a comma of its own, and is then given alone.
    if (take_name(naming, list))
        return;
    while (list.len) {
        const Str name = str_trim(str_cut(&list, ','));
        if (!take_name(naming, name) && naming->knows_all_paths)
            error_set(&naming->plan->context->error,
                      "%s names \"%.*s\", which is neither a post's id nor the path, from the site's root, of a file "
                      "that wxr2md writes",
                      naming->flag, STR_ARG(name));
    }
}

static bool take_lists(const Plan *plan, bool knows_all_paths)
{
    Context *context = plan->context;
    const Options *options = context->options;
    // Keeping comes first, so that it wins for media which a kept post shares with a forced one.
    Naming naming = {plan, &context->arena, &plan->target->named, "--keep-edits", EDITS_KEEP, knows_all_paths};
    for (size_t i = 0; i < options->kept.len; i++)
        take_list(&naming, options->kept.items[i]);
    naming.flag = "--force";
    naming.edits = EDITS_OVERWRITE;
    for (size_t i = 0; i < options->forced.len; i++)
        take_list(&naming, options->forced.items[i]);
    return !failed(&context->error);
}

bool find_named_recorded_files(const Plan *plan)
{
    return take_lists(plan, false);
}

bool find_named_files(const Plan *plan)
{
    return take_lists(plan, true);
}
