#include "commands/verify.h"

#include "base/path.h"
#include "commands/init_generators.h"
#include "platform/io.h"
#include "verify/limits.h"

// A server is asked for these as well, since no page may link to them.
static const char USUAL_FILES[] = "/404.html /robots.txt /sitemap-index.xml /sitemap_index.xml /feed.xml /index.xml "
                                  "/rss.xml /atom.xml /feed.json /index.json /search.json /search-index.json "
                                  "/search_index.json /llms-full.txt /__nuxt_content/blogs/sql_dump.txt "
                                  "/__nuxt_content/content/sql_dump.txt";

static void keep_address(void *state, Arena *scratch, const Redirect *redirect)
{
    (void)scratch;
    Verify *verify = state;
    Arena *arena = &verify->context.arena;
    Redirect kept = *redirect;
    kept.from = str_copy(arena, redirect->from);
    kept.to = str_copy(arena, redirect->to);
    PUSH(arena, &verify->expected.addresses, kept);
}

static void see_redirects(void *state, const Redirects *redirects)
{
    redirects_visit_unmoved(redirects, keep_address, state);
    redirects_visit(redirects, keep_address, state);
}

// The site was built from the tree as it is, so this comes before the dry run changes the manifest in memory.
static void list_public_posts(Verify *verify)
{
    Arena *arena = &verify->context.arena;
    const Posts *posts = &verify->load.site.posts.all;
    for (size_t i = 0; i < posts->len; i++) {
        const Post *post = posts->items[i];
        const bool is_converted = post->entry && post->entry->published;
        if (!post->published || (post->fate != FATE_CONVERT && !is_converted))
            continue;
        PUSH(arena, &verify->expected.posts,
             (PublicPost){.post = post,
                          .title = post->slug, // until its conversion tells
                          .file = is_converted ? post->entry->file : post->file,
                          .route = is_converted ? str_or(post->entry->route, post->route) : post->route,
                          .is_converted = is_converted});
    }
}

static void describe_public_posts(Verify *verify)
{
    Arena *arena = &verify->context.arena;
    const Report *report = &verify->context.report;
    Map by_key = {0};
    for (size_t i = 0; i < verify->expected.posts.len; i++)
        map_put(arena, &by_key, verify->expected.posts.items[i].post->key, &verify->expected.posts.items[i]);
    for (size_t i = 0; i < report->posts.len; i++) {
        PublicPost *post = map_get(&by_key, report->posts.items[i].post->key);
        if (post)
            post->title = str_or(report->posts.items[i].title, post->title);
        if (post && report->posts.items[i].failed)
            set_add(arena, &verify->expected.failed_routes, post->route);
    }
    for (size_t i = 0; i < verify->apply.gated_posts.len; i++) {
        PublicPost *post = map_get(&by_key, verify->apply.gated_posts.items[i]->key);
        if (post)
            post->hides_passage = true;
    }
}

static void note_dead_link(Expected *expected, Arena *arena, Str message)
{
    Str word = S("");
    while (message.len && !url_is_web(word))
        word = str_next_word(&message);
    if (!url_is_web(word))
        return;
    if (!str_take_suffix(&word, "…")) {
        set_add(arena, &expected->dead_links, reported_key(arena, word));
        return;
    }
    // The cut may have gone through an escape.
    word = str_slice(word, 0, str_find_char(word, word.len - 2, '%'));
    set_add(arena, str_has(word, "#") ? &expected->dead_links : &expected->dead_link_starts, reported_key(arena, word));
}

static void note_what_was_reported(Verify *verify)
{
    Arena *arena = &verify->context.arena;
    const Report *report = &verify->context.report;
    Expected *expected = &verify->expected;
    expected->dead_anchors = verify->apply.anchors.absent;
    for (size_t i = 0; i < report->warnings.len; i++)
        if (report->warnings.items[i].warning.code == WARN_DEAD_LINK)
            note_dead_link(expected, arena, report->warnings.items[i].warning.message);
    for (size_t i = 0; i < verify->apply.library.files.len; i++) {
        const MediaFile *file = verify->apply.library.files.items[i];
        if (file->state != MEDIA_MISSING && file->state != MEDIA_FAILED)
            continue;
        const Str page = file->user_count ? file->users[0]->route : S("/");
        set_add(arena, &expected->missing_media,
                reported_key(arena, built_resolve(arena, page, &(Scan){0}, file->ref.url)));
        if (file->ref.old_url.len)
            set_add(arena, &expected->missing_media, reported_key(arena, file->ref.old_url));
    }
}

static StepStatus run_dry(Verify *verify)
{
    Context *context = &verify->context;
    StepStatus status = load_open(&verify->load, context);
    if (status != STATUS_DONE)
        return status;
    if (verify->load.target.manifest.entries.len == 0) {
        error_set(&context->error, "nothing has been converted into %.*s. Name the site's folder with -o.",
                  STR_ARG(verify->options.output));
        return STATUS_REFUSED;
    }
    if (!spool_open(&verify->texts, &context->error) || !spool_open(&verify->built.letters, &context->error))
        return STATUS_FAILED;
    status = load_exports(&verify->load);
    if (status != STATUS_DONE)
        return status;
    status = plan_site(&verify->plan, &verify->load);
    if (status != STATUS_DONE)
        return status;
    list_public_posts(verify);
    return apply_site(&verify->apply, &verify->plan);
}

static void add_note(Verify *verify, Str note)
{
    PUSH(&verify->context.arena, &verify->findings.notes, printable(&verify->context.arena, note, LONGEST_PATH));
}

static void read_rules(Verify *verify)
{
    Arena *arena = &verify->context.arena;
    const Report *report = &verify->context.report;
    Folder folder = folder_new(verify->load.target.root, verify->load.target.fd);
    verify->rules = rules_read(arena, &folder, verify->options.mapping);
    folder_close(&folder);
    for (size_t i = 0; i < verify->rules.len; i++) {
        RuleFile *file = &verify->rules.items[i];
        file->is_as_wanted = true;
        for (size_t j = 0; j < report->other_files.len; j++)
            file->is_as_wanted = file->is_as_wanted && !str_eq(report->other_files.items[j].file, file->file);
    }
}

static void note_lack_of_host(Verify *verify, Str list)
{
    const KnownGenerator *generator = generator_named(verify->context.options->mapping->generator.name);
    add_note(verify, str_format(&verify->context.arena,
                                "no host serves the redirects yet: they are only in %.*s. Name your host's file in "
                                "wxr2md.yaml, as in \"redirects: {netlify: %s_redirects}\" (or nginx, apache, "
                                "cloudflare, vercel). Then convert and build again.",
                                STR_ARG(list), generator ? generator->served : ""));
}

static void note_unserved_rules(Verify *verify)
{
    Arena *arena = &verify->context.arena;
    const RuleFiles *rules = &verify->rules;
    if (rules->len == 1 && rules->items[0].format == REDIRECTS_JSON && rules->items[0].targets.len)
        note_lack_of_host(verify, rules->items[0].file);
    for (size_t i = 0; i < rules->len; i++) {
        const Str name = path_name(rules->items[i].file);
        if (!rules->items[i].is_as_wanted)
            add_note(verify, str_format(arena, "%.*s is not what a conversion would write now.",
                                        STR_ARG(rules->items[i].file)));
        const Location served = built_locate_route(&verify->built, arena, name);
        if (str_in(name, "_redirects .htaccess") && !built_find(&verify->built, arena, served))
            add_note(verify, str_format(arena,
                                        "the built folder has no %.*s, which is where hosts look for it. Have the "
                                        "generator copy %.*s there.",
                                        STR_ARG(name), STR_ARG(rules->items[i].file)));
    }
}

static bool read_server(Verify *verify, Str address)
{
    Arena *arena = &verify->context.arena;
    const Expected *expected = &verify->expected;
    DownloadOptions options = verify->options.downloads;
    options.origin = address;
    options.most_bytes = options.most_bytes < LIMIT_BUILT_BYTES ? options.most_bytes : LIMIT_BUILT_BYTES;
    Strs seeds = {0};
    for (size_t i = 0; i < expected->posts.len; i++)
        PUSH(arena, &seeds, url_from_path(arena, expected->posts.items[i].route));
    for (size_t i = 0; i < expected->addresses.len; i++) {
        PUSH(arena, &seeds, expected->addresses.items[i].from);
        PUSH(arena, &seeds, expected->addresses.items[i].to);
    }
    for (size_t i = 0; i < expected->withheld_files.len; i++)
        PUSH(arena, &seeds, expected->withheld_files.items[i].url);
    const Posts *posts = &verify->load.site.posts.all;
    for (size_t i = 0; i < posts->len; i++) {
        const Post *post = posts->items[i];
        if (post->published || (post->fate != FATE_WITHHELD && post->fate != FATE_CONVERT))
            continue;
        PUSH(arena, &seeds, url_split(post->link).path);
        PUSH(arena, &seeds, url_from_path(arena, post->route));
    }
    for (Str rest = str_of(USUAL_FILES); rest.len;)
        PUSH(arena, &seeds, str_next_word(&rest));
    return built_read_server(&verify->built, &options, &seeds);
}

static bool check_built_address(Verify *verify, Str built)
{
    Error *error = &verify->context.error;
    if (url_is_web(built))
        return !str_has(url_split(built).authority, "@") ||
               FAIL(error, "the address after --built must hold no user or password");
    const int fd = open_folder(str_terminated(error->arena, built));
    file_close(fd);
    return fd >= 0 || FAIL(error, "--built %.*s is no folder, and no http or https address. Build the site first.",
                           STR_ARG(built));
}

static bool check_site(Verify *verify, Str address)
{
    Built *built = &verify->built;
    if (url_is_web(address)) {
        if (!read_server(verify, address))
            return false;
    } else {
        read_rules(verify);
        if (!built_read_folder(built, address, verify->options.threads))
            return false;
        note_unserved_rules(verify);
    }
    check_posts(built, &verify->expected, &verify->load.target, verify->options.threads);
    check_addresses(built, &verify->expected);
    check_links(built, &verify->expected);
    check_withheld_files(built, &verify->expected);
    findings_sort(&verify->findings);
    return !failed(built->error);
}

StepStatus verify_run(Verify *verify, const Options *options, Str built)
{
    *verify = (Verify){.options = *options, .texts.fd = -1};
    verify->options.dry_run = true;
    verify->options.wants_details = true;
    verify->options.wants_previews = false;
    Context *context = &verify->context;
    context_open(context, &verify->options);
    verify->observer = (Observer){verify, verify_see_item, see_redirects};
    context->observer = &verify->observer;
    verify->secrets.arena = &context->arena;
    verify->findings = (Findings){.arena = &context->arena, .built = printable(&context->arena, built, LONGEST_PATH)};
    verify->built = (Built){.arena = &context->arena,
                            .site = &verify->load.site,
                            .secrets = &verify->secrets,
                            .rules = &verify->rules,
                            .findings = &verify->findings,
                            .error = &context->error,
                            .progress = options->progress,
                            .letters.fd = -1};
    if (!check_built_address(verify, built))
        return STATUS_REFUSED;
    const StepStatus status = run_dry(verify);
    if (status != STATUS_DONE)
        return status;
    const Blog *blog = &verify->load.site.blog;
    verify->findings.title = printable(&context->arena, str_or(blog->title, blog->identity), LONGEST_PATH);
    describe_public_posts(verify);
    note_what_was_reported(verify);
    verify_gather_withheld(verify);
    return !failed(&context->error) && check_site(verify, built) ? STATUS_DONE : STATUS_FAILED;
}

void verify_free(Verify *verify)
{
    built_close(&verify->built);
    spool_close(&verify->texts);
    if (verify->load.context)
        load_close(&verify->load);
    context_close(&verify->context);
}
