#include "commands/conversion.h"

#include "base/limits.h"
#include "commands/dead_anchors.h"
#include "document/build.h"
#include "document/links.h"
#include "formats/comments.h"
#include "formats/front_matter.h"
#include "html/entities.h"
#include "html/markup.h"
#include "markdown/markdown.h"
#include "platform/folder.h"
#include "report/warning_kinds.h"
#include "site/addresses.h"
#include "site/private_comments.h"
#include "site/snapshot_lacks.h"
#include "wordpress/access_fields.h"
#include "wordpress/audit.h"
#include "wordpress/conventions.h"
#include "wordpress/live.h"
#include "wordpress/render.h"
#include "wordpress/site_editor.h"
#include "wordpress/translations.h"

static bool build_document(const Page *page, Html html, bool is_comment, Document *document)
{
    const BodyRules *rules = &page->site->mapping->body;
    const Post *post = page->post;
    const Dialect *dialect = dialect_named(rules->dialect);
    const BuildOptions options = {.arena = page->arena,
                                  .rules = rules,
                                  .warnings = page->warnings,
                                  .error = page->error,
                                  .conventions = &WORDPRESS_CONVENTIONS,
                                  .fragments = post->extra ? &post->extra->fragments : NULL,
                                  .post_id = post->id,
                                  .headings_get_ids = dialect->generates_heading_ids,
                                  .is_comment = is_comment};
    return !failed(page->error) && document_build(&options, html, document);
}

static Str write_document(const Page *page, const Document *document, Resolver *resolver, MarkdownParser *parser,
                          MarkdownTree *tree)
{
    const BodyRules *rules = &page->site->mapping->body;
    document_resolve(document, resolver);
    return markdown_write(
        &(MarkdownOptions){page->arena, rules, dialect_named(rules->dialect), parser, page->warnings, tree}, document);
}

static Str markdown_of_comment(const Page *page, Html html, Conversion *conversion, MarkdownParser *parser)
{
    Document document;
    if (!build_document(page, html, true, &document))
        return S("");
    return write_document(page, &document, &conversion->resolver, parser, &conversion->comment_tree);
}

// Strangers wrote them, so no warning quotes one, and one past a limit costs only its markup.
static Str convert_comment(Conversion *conversion, const Page *post_page, const Comment *comment, Str content,
                           MarkdownParser *parser)
{
    Arena *arena = conversion->arena;
    Warnings warnings = {.arena = arena};
    Error error = {.arena = arena};
    Page page = {.arena = arena,
                 .site = post_page->site,
                 .post = post_page->post,
                 .item = post_page->item,
                 .warnings = &warnings,
                 .error = &error};
    conversion->resolver.warnings = &warnings;
    Str markdown = markdown_of_comment(&page, render_comment(&page, content), conversion, parser);
    if (failed(&error)) {
        Buf text = buf_new(arena);
        buf_html(&text, markup_plain_text(arena, content));
        warn(&warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT, "%.*s", STR_ARG(error.message));
        error.message = S("");
        markdown = markdown_of_comment(&page, html_of(buf_str(&text)), conversion, parser);
    }
    conversion->resolver.warnings = &conversion->warnings;
    for (size_t i = 0; i < warnings.list.len; i++) {
        const Warning *warning = &warnings.list.items[i];
        const Str what =
            warning->code == WARN_DEAD_LINK ? warning->message : str_of(warning_kind(warning->code)->meaning);
        Warning of_post = warning_new(warning->code, NO_SUBJECT);
        of_post.link = warning->link;
        warn_with(&conversion->warnings, of_post, "comment %.*s%s: %.*s", SNIPPET(comment->id), STR_ARG(what));
    }
    return markdown;
}

// A pingback quotes the post that it came from, which may no longer be public.
static bool is_wanted(const Page *page, const Comment *comment)
{
    if (!str_ends(comment->type, "back"))
        return true;
    const Url url = url_split(comment->url);
    if (!page->site->mapping->pingbacks || !site_owns_host(page->site, url.host))
        return page->site->mapping->pingbacks;
    const Post *source = site_post_at(page->site, page->arena, &url);
    return source && source->published;
}

static void convert_comments(Conversion *conversion, const Page *page, MarkdownParser *parser)
{
    const Mapping *mapping = page->site->mapping;
    const Map emails = commenters_emails(conversion->arena, page->item);
    ConvertedComments comments = {0};
    for (size_t i = 0; i < page->item->comments.len && template_is_set(&mapping->comments_file); i++) {
        const Comment *comment = &page->item->comments.items[i];
        if (!is_wanted(page, comment))
            continue;
        const size_t first_warning = conversion->warnings.list.len;
        const Str content = without_emails(conversion->arena, &emails, comment->content);
        const Str markdown = convert_comment(conversion, page, comment, content, parser);
        PUSH(conversion->arena, &comments,
             (ConvertedComment){comment, markdown, first_warning, conversion->warnings.list.len});
    }
    if (template_is_set(&mapping->comments_file))
        warn_of_private_comments(page->item, &conversion->warnings);
    if (comments.len == 0)
        return;
    if (page->post->published)
        warn_of_suspect_comments(page->item, &conversion->warnings);
    conversion->comment_count = comments.len;
    conversion->comments_file = comments_file(conversion->arena, page->site, page->post, page->item, page->error);
    conversion->comments = comments_text(conversion->arena, conversion->comments_file, &comments, &emails);
    conversion->converted_comments = comments;
}

// They stood below the paywall, and discuss what it hides. The front matter may have counted them, so it starts again.
static void withhold_comments(Conversion *conversion, Item *item, Buf *text)
{
    Arena *arena = conversion->arena;
    warn(&conversion->warnings, WARN_MEMBERS_ONLY, NO_SUBJECT,
         "the comments below its paywall are left out (comments: %zu)", item->comments.len);
    item->comments.len = 0;
    conversion->item = *item;
    Resolver unheard = {.arena = arena,
                        .site = conversion->resolver.site,
                        .post = conversion->resolver.post,
                        .warnings = &(Warnings){.arena = arena},
                        .error = &conversion->error};
    *text = buf_new(arena);
    conversion->front_matter = front_matter_write(text, &unheard, item);
}

static void check_path(Conversion *conversion, Str path)
{
    if (!path_fits(path))
        error_set(&conversion->error, "\"%.*s%s\" is too long for a file, or is not inside the site", SNIPPET(path));
}

// The excerpt and the custom fields are rendered apart from the body, and only a warning tells what they hide.
static bool hides_something(const Page *page)
{
    const size_t *counts = page->warnings->counts;
    return page_hides_something(page) || counts[WARN_MEMBERS_ONLY] || counts[WARN_HIDDEN_FROM_VISITORS];
}

static void count_unlabelled_code(Block *block, void *count)
{
    if (block->kind == BLOCK_CODE && block->language.len == 0)
        (*(size_t *)count)++;
}

static void look_for_formula(Block *block, void *found)
{
    bool has_formula = block->kind == BLOCK_MATH;
    for (size_t i = 0; i < block->inlines.len && !has_formula; i++)
        has_formula = block->inlines.items[i].kind == INLINE_MATH;
    if (has_formula)
        *(bool *)found = true;
}

static Str read_markdown(void *parser, Arena *arena, Str markdown)
{
    return markdown_to_html(parser, arena, markdown);
}

static bool convert(Conversion *conversion, MarkdownParser *parser)
{
    Arena *arena = conversion->arena;
    const Site *site = conversion->resolver.site;
    const Post *post = conversion->resolver.post;
    Item item;
    if (!site_read(site, arena, post, &item, &conversion->error))
        return false;
    conversion->title = item_title(arena, &item);
    if (item.oversized.len)
        return FAIL(&conversion->error, "its field %.*s passes the limit of %d MB, or the item that of %d MB",
                    STR_ARG(item.oversized), LIMIT_FIELD_BYTES >> 20, LIMIT_ITEM_BYTES >> 20);
    if (post->lacks_body)
        return FAIL(&conversion->error, "the snapshot could not get its body. Run wxr2md fetch again.");
    if (!post->date.known && post->published)
        warn(&conversion->warnings, WARN_NO_DATE, NO_SUBJECT, "the export gives it no date");
    Page page = {.arena = arena,
                 .site = site,
                 .post = post,
                 .item = &item,
                 .warnings = &conversion->warnings,
                 .error = &conversion->error,
                 .markdown = {read_markdown, parser}};
    warn_of_access_signs(&page);
    const LiveVerdict verdict = live_compare(&page, &item);
    conversion->live = verdict.result;
    conversion->unseen = verdict.unseen;
    conversion->verdict = verdict;
    conversion->item = item;
    conversion->markdown_reader = page.markdown;
    Buf text = buf_new(arena);
    conversion->front_matter = front_matter_write(&text, &conversion->resolver, &item);
    const Html html = live_render(&page, &verdict);
    const bool hides_comments = post->published && page.has_paywall && !post->access.is_exempt;
    if (hides_comments && item.comments.len)
        withhold_comments(conversion, &item, &text);
    conversion->has_hidden_passage = report_other_languages(&conversion->resolver) || hides_something(&page);
    report_own_template(&page);
    Document document;
    const bool is_built = build_document(&page, html, false, &document);
    if (is_built) {
        document_visit(&document, look_for_formula, &conversion->has_formulas);
        document_visit(&document, count_unlabelled_code, &conversion->unlabelled_code);
        audit_post(&page, &document, buf_str(&text));
        conversion->body = write_document(&page, &document, &conversion->resolver, parser, &conversion->tree);
    }
    buf_repeat(&text, '\n', conversion->body.len > 0);
    buf_add(&text, conversion->body);
    conversion->text = buf_str(&text);
    convert_comments(conversion, &page, parser);
    if (post->published && !post->access.hides_comments && !hides_comments)
        conversion->may_lack_comments = verdict.may_lack_comments || site_lacks_list(site, "comments");
    if (is_built)
        conversion->absent_places = find_absent_places(conversion, &document);
    check_path(conversion, post->file);
    if (conversion->comments_file.len)
        check_path(conversion, conversion->comments_file);
    for (size_t i = 0; i < conversion->resolver.media.len; i++)
        check_path(conversion, conversion->resolver.media.items[i].file);
    return !failed(&conversion->error);
}

typedef struct {
    Conversion *conversion;
    MarkdownParser *parser;
} Task;

static void run_task(void *context)
{
    const Task *task = context;
    convert(task->conversion, task->parser);
}

static size_t memory_allowed(const Site *site, const Post *post)
{
    const size_t size = post->span.length + (post->witness ? post->witness->span.length : 0);
    const size_t least = site->mapping->body.memory_mb << 20;
    const size_t allowed = LIMIT_MEMORY_RATIO * size > least ? LIMIT_MEMORY_RATIO * size : least;
    if (!site_has_snapshot(site))
        return allowed;
    const size_t comparing = LIMIT_COMPARISON_RATIO * size;
    return allowed + (comparing < LIMIT_COMPARISON_BYTES ? comparing : LIMIT_COMPARISON_BYTES);
}

bool convert_post(Conversion *conversion, Arena *arena, const Site *site, const Post *post, MarkdownParser *parser)
{
    *conversion = (Conversion){.arena = arena, .warnings = {.arena = arena}, .error = {.arena = arena}};
    conversion->resolver = (Resolver){
        .arena = arena, .site = site, .post = post, .warnings = &conversion->warnings, .error = &conversion->error};
    conversion->tree.arena = arena;
    conversion->comment_tree.arena = arena;
    conversion->budget.allowed = memory_allowed(site, post);
    if (!budget_run(&conversion->budget, arena, run_task, &(Task){conversion, parser}))
        error_set(&conversion->error,
                  "it needs more than %zu MB of memory, which is the limit for a post of its size. To give it "
                  "more, run with --set body.memory_mb=%zu",
                  conversion->budget.allowed >> 20, 4 * (conversion->budget.allowed >> 20));
    return !failed(&conversion->error);
}
