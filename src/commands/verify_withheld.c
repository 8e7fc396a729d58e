// What visitors could not see: the texts and files that no built site may have.
#include "commands/conversion.h"
#include "commands/verify.h"
#include "platform/pipeline.h"
#include "site/mentions.h"
#include "site/post_name.h"
#include "site/uploads.h"
#include "verify/letters.h"

// Revisions repeat their posts, and the others hold settings.
static const char TYPES_WITHOUT_PROSE[] = "revision customize_changeset custom_css oembed_cache wp_global_styles "
                                          "acf-field acf-field-group nav_menu_item wp_template wp_template_part";

static Str label_of_withheld(Arena *arena, const Comment *comment)
{
    const Str id = str_or(comment->id, S("?"));
    return str_format(arena, "%.*s (%s)", STR_ARG(id), comment->is_private ? "private" : "not approved");
}

// The spool leaves out comments that are not public, so each goes as a field, whose key names it if it is one of
// those.
void verify_see_item(void *state, Arena *scratch, const Item *item)
{
    Verify *verify = state;
    Item texts = {.id = item->id,
                  .type = item->type,
                  .slug = item->slug,
                  .status = item->has_password && str_is(item->status, "publish") ? S("protected") : item->status,
                  .title = item->title,
                  .content = item->content,
                  .excerpt = item->excerpt};
    for (size_t i = 0; i < item->comments.len; i++) {
        const Comment *comment = &item->comments.items[i];
        const Str key = comment_is_public(comment) ? S("") : label_of_withheld(scratch, comment);
        PUSH(scratch, &texts.meta, (Meta){key, comment->content});
    }
    Buf packed = buf_new(scratch);
    spool_pack(&packed, &texts);
    PUSH(&verify->context.arena, &verify->text_spans, (SpoolSpan){verify->texts.size, packed.len});
    spool_append(&verify->texts, buf_str(&packed), &verify->context.error);
}

// Where exports differ about a post, the version that the index kept decides.
static const Post *post_of(const Site *site, const Item *texts)
{
    const Post *first = site_item(site, texts->id, NULL);
    for (const Post *post = first; post; post = post->same_id)
        if (str_eq(post->slug, texts->slug))
            return post;
    return first;
}

static bool is_withheld(const Site *site, const Post *post, const Item *texts)
{
    if (!post)
        return !str_in(texts->status, "publish inherit");
    if (post->fate == FATE_ATTACHMENT)
        return false;
    const ItemType *type = item_type_named(&site->mapping->plugins, post->type);
    return !post->published || (type && type->is_personal && post->fate != FATE_CONVERT);
}

static void add_item_secrets(Verify *verify, Arena *scratch, const Item *texts)
{
    const Site *site = &verify->load.site;
    const Post *post = post_of(site, texts);
    const bool is_secret = is_withheld(site, post, texts);
    const Str status = post ? post->status : texts->status;
    const bool hides_comments = post && post->access.hides_comments;
    const Str name =
        hides_comments && !is_secret
            ? post_name(scratch, site, post)
            : str_format(scratch, "%.*s %.*s", STR_ARG(str_or(texts->type, S("post"))), STR_ARG(texts->id));
    if (is_secret && !str_in(texts->type, TYPES_WITHOUT_PROSE)) {
        // WordPress shows the title of a post that has a password, and most plugins that of one for members.
        const Str title = str_in(status, "protected restricted") ? S("") : texts->title;
        secrets_add(
            &verify->secrets, scratch,
            str_format(scratch, "%.*s<p>%.*s<p>%.*s", STR_ARG(title), STR_ARG(texts->excerpt), STR_ARG(texts->content)),
            str_format(scratch, "text of %.*s (%.*s)", STR_ARG(name), STR_ARG(status)));
    }
    for (size_t i = 0; i < texts->meta.len; i++) {
        const Meta *comment = &texts->meta.items[i];
        if (comment->key.len)
            secrets_add(&verify->secrets, scratch, comment->value,
                        str_format(scratch, "text of comment %.*s", STR_ARG(comment->key)));
        else if (is_secret || hides_comments)
            secrets_add(&verify->secrets, scratch, comment->value,
                        str_format(scratch, "text of a withheld comment on %.*s", STR_ARG(name)));
    }
}

static void mark_html_public(Verify *verify, Arena *scratch, Str html)
{
    secrets_mark_public(&verify->secrets, letters_of_html(scratch, html));
}

static void mark_item_public(Verify *verify, Arena *scratch, const Item *texts, const Map *gated)
{
    const Site *site = &verify->load.site;
    const Post *post = post_of(site, texts);
    if (is_withheld(site, post, texts) || str_is(texts->type, "revision"))
        return;
    mark_html_public(verify, scratch, texts->title);
    // What a reusable block holds is public only where a post shows it.
    if (!(post && set_has(gated, post->key)) && !str_is(texts->type, "wp_block")) {
        mark_html_public(verify, scratch, texts->excerpt);
        mark_html_public(verify, scratch, texts->content);
    }
    for (size_t i = 0; i < texts->meta.len && !(post && post->access.hides_comments); i++)
        if (texts->meta.items[i].key.len == 0)
            mark_html_public(verify, scratch, texts->meta.items[i].value);
}

static void mark_names_public(Verify *verify, Arena *scratch)
{
    const Site *site = &verify->load.site;
    mark_html_public(verify, scratch, site->blog.title);
    mark_html_public(verify, scratch, site->blog.description);
    for (size_t i = 0; i < site->terms.all.len; i++, arena_reset(scratch)) {
        mark_html_public(verify, scratch, site->terms.all.items[i]->record.name);
        mark_html_public(verify, scratch, site->terms.all.items[i]->record.description);
    }
    for (size_t i = 0; i < site->authors.all.len; i++, arena_reset(scratch))
        mark_html_public(verify, scratch, site->authors.all.items[i]->record.name);
    for (size_t i = 0; i < verify->expected.addresses.len; i++, arena_reset(scratch))
        mark_html_public(verify, scratch, percent_decode(scratch, verify->expected.addresses.items[i].from));
}

typedef struct {
    Verify *verify;
    MarkdownParser parser;
    size_t next;
} Converting;

typedef struct {
    Arena *arena;
    const Post *post;
    Str letters[3];
} Job;

static void *start(void *state, Arena *arena)
{
    Converting *converting = state;
    const Posts *posts = &converting->verify->load.site.posts.all;
    while (converting->next < posts->len) {
        const Post *post = posts->items[converting->next++];
        if (post->fate != FATE_CONVERT || !post->published)
            continue;
        Job *job = NEW(arena, Job);
        *job = (Job){.arena = arena, .post = post};
        return job;
    }
    return NULL;
}

static void work(void *state, void *argument)
{
    Converting *converting = state;
    Job *job = argument;
    Arena *arena = job->arena;
    Conversion conversion;
    if (!convert_post(&conversion, arena, &converting->verify->load.site, job->post, &converting->parser))
        return;
    job->letters[0] = letters_of(arena, without_escapes(arena, conversion.text));
    job->letters[1] = letters_of_html(arena, markdown_to_html(&converting->parser, arena, conversion.body));
    job->letters[2] = letters_of(arena, without_escapes(arena, conversion.comments));
}

static bool commit(void *state, void *argument)
{
    const Converting *converting = state;
    const Job *job = argument;
    for (size_t i = 0; i < COUNT(job->letters); i++)
        secrets_mark_public(&converting->verify->secrets, job->letters[i]);
    return true;
}

// The tree's own files do not say what is public: an edited one may have kept a passage that is hidden now.
static void mark_conversions_public(Verify *verify)
{
    Converting converting = {.verify = verify};
    markdown_parser_open(&converting.parser);
    pipeline_run(&(Stages){&converting, start, work, commit}, verify->options.threads);
    markdown_parser_close(&converting.parser);
}

static void add_reusable_blocks(Verify *verify, Arena *scratch, Str content, Str owner)
{
    const Site *site = &verify->load.site;
    const Str key = S("\"ref\":");
    for (size_t at = 0; (at = str_find(content, at, key)) != NOT_FOUND;) {
        at += key.len;
        const Post *block = site_item(site, str_slice(content, at, str_skip(content, at, is_digit)), "wp_block");
        Item item;
        if (block && block->span.length && site_read(site, scratch, block, &item, &verify->context.error))
            secrets_add(&verify->secrets, scratch, item.content, owner);
    }
}

// All of such a post is taken for secret, until its conversion shows which parts are not.
static Map add_hidden_passages(Verify *verify, Arena *scratch)
{
    Arena *arena = &verify->context.arena;
    Map gated = {0};
    for (size_t i = 0; i < verify->expected.posts.len; i++, arena_reset(scratch)) {
        const PublicPost *public = &verify->expected.posts.items[i];
        Item item;
        if (!public->hides_passage || set_has(&verify->expected.failed_routes, public->route) ||
            !site_read(&verify->load.site, scratch, public->post, &item, &verify->context.error))
            continue;
        set_add(arena, &gated, public->post->key);
        const Str name = post_name(scratch, &verify->load.site, public->post);
        const Str owner = str_format(scratch, "a hidden passage of %.*s", STR_ARG(name));
        secrets_add(&verify->secrets, scratch,
                    str_format(scratch, "%.*s<p>%.*s", STR_ARG(item.excerpt), STR_ARG(item.content)), owner);
        add_reusable_blocks(verify, scratch, item.content, owner);
    }
    return gated;
}

static void gather_texts(Verify *verify, Arena *scratch)
{
    Error *error = &verify->context.error;
    Item texts;
    for (size_t i = 0; i < verify->text_spans.len; i++, arena_reset(scratch))
        if (spool_read(&verify->texts, scratch, verify->text_spans.items[i], &texts, error))
            add_item_secrets(verify, scratch, &texts);
    const Map gated = add_hidden_passages(verify, scratch);
    secrets_index(&verify->secrets);
    verify->findings.checked.withheld_texts = verify->secrets.text_count;
    if (verify->secrets.is_full)
        built_note_unchecked(&verify->built, S("some withheld text"), S("is past the limit, and was not looked for"));
    if (verify->secrets.text_count == 0)
        return;
    for (size_t i = 0; i < verify->text_spans.len; i++, arena_reset(scratch))
        if (spool_read(&verify->texts, scratch, verify->text_spans.items[i], &texts, error))
            mark_item_public(verify, scratch, &texts, &gated);
    mark_names_public(verify, scratch);
    mark_conversions_public(verify);
}

static bool is_used_in_public(const MediaFile *file)
{
    for (size_t i = 0; i < file->user_count && i < USERS_LISTED; i++)
        if (file->users[i]->published)
            return true;
    return file->user_count == 0 || file->user_count > USERS_LISTED;
}

static void add_withheld_file(Verify *verify, Str url, const Post *attachment)
{
    Arena *arena = &verify->context.arena;
    const Str owner = str_format(arena, "the file of attachment %.*s", STR_ARG(attachment->key));
    PUSH(arena, &verify->expected.withheld_files, (WithheldFile){str_copy(arena, url), owner});
}

// Such a file would be where the mapping puts it, or where it was, if the uploads folder was copied whole.
static void gather_files(Verify *verify, Arena *scratch)
{
    Site *site = &verify->load.site;
    const Apply *apply = &verify->apply;
    Arena arena = {0};
    Map shown = {0};
    for (size_t i = 0; i < apply->library.files.len; i++) {
        const MediaFile *file = apply->library.files.items[i];
        if (is_used_in_public(file))
            set_add(&arena, &shown, upload_original(site, &arena, file->ref.upload));
    }
    mentions_finish(site, apply->gated_posts.items, apply->gated_posts.len, &verify->context.error);
    for (size_t i = 0; i < site->posts.all.len; i++, arena_reset(scratch)) {
        const Post *post = site->posts.all.items[i];
        if (!post->upload || !attachment_is_withheld(site, scratch, post) || set_has(&shown, post->upload->path) ||
            set_has(&shown, upload_original(site, scratch, post->upload->path)))
            continue;
        Resolver resolver = {.arena = scratch,
                             .site = site,
                             .warnings = &(Warnings){.arena = scratch},
                             .error = &(Error){.arena = scratch}};
        const Str url = resolve_url(&resolver, post->upload->url, USE_FILE).url;
        const Str old_url = url_site_relative(scratch, post->upload->url);
        add_withheld_file(verify, old_url, post);
        if (str_starts(url, "/") && !str_eq(percent_decode(scratch, url), percent_decode(scratch, old_url)))
            add_withheld_file(verify, url, post);
    }
    arena_free(&arena);
}

void verify_gather_withheld(Verify *verify)
{
    Arena scratch = {0};
    gather_texts(verify, &scratch);
    gather_files(verify, &scratch);
    arena_free(&scratch);
}
