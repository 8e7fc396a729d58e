#include "commands/previews.h"

#include "base/json.h"
#include "base/nesting.h"
#include "commands/preview_panes.h"
#include "html/entities.h"

// A post of more bytes than this is whole only in a report on few posts.
enum { LONGEST_POST = 1 << 20, FEW_POSTS = 20 };

static bool is_flagged(const Conversion *conversion)
{
    return conversion->warnings.list.len > 0;
}

static Value *preview_of_comment(const Conversion *conversion, MarkdownParser *parser,
                                 const ConvertedComment *converted, const Map *emails)
{
    Arena *arena = conversion->arena;
    const Comment *comment = converted->comment;
    Error error = {.arena = arena};
    Pane pane = pane_of_markdown(conversion, parser, converted->markdown, &error);
    for (size_t i = converted->first_warning; i < converted->warnings_end; i++)
        pane_mark(&pane, i, 0, pane.tokens.len);
    const Str author = without_emails(arena, emails, entities_decode(arena, comment->author, ENTITIES_TERMINATED));
    bool knows_offset;
    const Date date = date_from_pair(comment->date, comment->date_gmt, &knows_offset);
    Value *fields = value_map(arena);
    value_add(arena, fields, S("author"), value_string(arena, author));
    value_add(arena, fields, S("date"), value_string(arena, date.known ? date_format(arena, date, DATE_DAY) : S("")));
    value_add(arena, fields, S("html"), value_string(arena, pane_html(&pane)));
    value_add(arena, fields, S("is_flagged"), value_bool(pane.marks.len > 0));
    return fields;
}

typedef struct {
    Arena *arena;
    Value *all, *flagged;
} CommentLists;

// As deep as thread_nest goes.
static void list_comments(const CommentLists *lists, const Value *thread, int64_t depth)
{
    for (size_t i = 0; i < value_len(thread); i++) {
        const Value *nested = value_at(thread, i);
        Value *comment = value_map(lists->arena);
        for (Str keys = S("author date html"), key; (key = str_next_word(&keys)).len;)
            value_add(lists->arena, comment, key, value_member(nested, key));
        value_add(lists->arena, comment, S("depth"), value_int(lists->arena, depth));
        value_append(lists->arena, lists->all, comment);
        if (value_is_true(value_member(nested, S("is_flagged"))))
            value_append(lists->arena, lists->flagged, comment);
        list_comments(lists, value_member(nested, S("replies")), depth + 1);
    }
}

static CommentLists comments_of(const Conversion *conversion, MarkdownParser *parser)
{
    Arena *arena = conversion->arena;
    const Map emails = commenters_emails(arena, &conversion->item);
    Thread thread = {0};
    for (size_t i = 0; i < conversion->converted_comments.len; i++) {
        const ConvertedComment *converted = &conversion->converted_comments.items[i];
        const Str parent = converted->comment->parent;
        PUSH(arena, &thread,
             (Threaded){converted->comment->id, str_is(parent, "0") ? S("") : parent,
                        preview_of_comment(conversion, parser, converted, &emails)});
    }
    const CommentLists lists = {arena, value_list(arena), value_list(arena)};
    list_comments(&lists, thread_nest(arena, &thread, S("replies")), 0);
    return lists;
}

typedef struct {
    Str original, converted, markdown, left_out;
    const Value *comments;
    bool is_whole;
} Shown;

static Str json_of(Arena *arena, const PostPanes *panes, Shown shown)
{
    Value *fields = value_map(arena);
    const Str left_out = str_trim(str_format(arena, "%.*s %.*s", STR_ARG(panes->caveat), STR_ARG(shown.left_out)));
    value_add(arena, fields, S("original"), value_string(arena, shown.original));
    value_add(arena, fields, S("converted"), value_string(arena, shown.converted));
    value_add(arena, fields, S("markdown"), value_string(arena, shown.markdown));
    value_add(arena, fields, S("comments"), shown.comments);
    value_add(arena, fields, S("original_from"),
              value_string(arena, panes->is_from_snapshot ? S("snapshot") : S("stored")));
    value_add(arena, fields, S("is_whole"), value_bool(shown.is_whole));
    PUSH(arena, &fields->members, (Member){S("left_out"), value_nonempty(arena, left_out)});
    Buf json = buf_new(arena);
    buf_json(&json, fields);
    return buf_str(&json);
}

static Str how_to_see_whole(Arena *arena, const Post *post)
{
    const char *what = "Only passages are shown, without the Markdown and the other comments.";
    if (!str_all(post->id, is_digit))
        return str_format(arena, "%s The whole post is in its file, after a run that is not a dry run.", what);
    return str_format(arena, "%s To see the whole post, leave out --report and run the same command with %.*s", what,
                      STR_ARG(preview_command(arena, post->id)));
}

static bool is_too_long(const Conversion *conversion)
{
    const size_t selected = conversion->resolver.site->mapping->select.include.ids.len;
    return conversion->text.len + conversion->comments.len > LONGEST_POST && (selected == 0 || selected > FEW_POSTS);
}

static PostPreview preview_of_post(const PreviewKeeper *keeper, const Conversion *conversion, MarkdownParser *parser)
{
    Arena *arena = conversion->arena;
    const Post *post = conversion->resolver.post;
    const bool is_full = atomic_load(is_flagged(conversion) ? &keeper->is_full_for_flagged : &keeper->is_full);
    PostPreview preview = {0};
    if (!post->published || (is_full && !is_flagged(conversion)))
        return preview;
    const PostPanes panes = panes_of_post(conversion, parser);
    const CommentLists comments = comments_of(conversion, parser);
    if (!is_full && !is_too_long(conversion))
        preview.whole = json_of(arena, &panes,
                                (Shown){.original = pane_html(&panes.original),
                                        .converted = pane_html(&panes.converted),
                                        .markdown = conversion->text,
                                        .comments = comments.all,
                                        .is_whole = true});
    if (is_flagged(conversion) || is_too_long(conversion))
        preview.passages = json_of(arena, &panes,
                                   (Shown){.original = pane_passages_html(&panes.original),
                                           .converted = pane_passages_html(&panes.converted),
                                           .left_out = how_to_see_whole(arena, post),
                                           .comments = comments.flagged});
    return preview;
}

typedef struct {
    const PreviewKeeper *keeper;
    const Conversion *conversion;
    MarkdownParser *parser;
    PostPreview preview;
} Previewing;

// The panes take more memory than the conversion did, and the steps that follow need it back.
static void preview_in_scratch(void *argument)
{
    Previewing *task = argument;
    Arena *arena = task->conversion->arena;
    Scratch scratch;
    scratch_open(&scratch, arena);
    Conversion conversion = *task->conversion;
    conversion.arena = &scratch.arena;
    const PostPreview made = preview_of_post(task->keeper, &conversion, task->parser);
    task->preview = (PostPreview){.whole = str_copy(arena, made.whole), .passages = str_copy(arena, made.passages)};
    scratch_close(&scratch);
}

PostPreview preview_make(const PreviewKeeper *keeper, const Conversion *conversion, MarkdownParser *parser)
{
    Arena *arena = conversion->arena;
    Previewing task = {.keeper = keeper, .conversion = conversion, .parser = parser};
    Budget left = {.allowed = conversion->budget.allowed - conversion->budget.spent};
    if (budget_run(&left, arena, preview_in_scratch, &task))
        return task.preview;
    const Shown nothing = {.left_out = S("This post is too large for a preview. A higher body.memory_mb gives it one."),
                           .comments = value_list(arena)};
    return (PostPreview){.passages = json_of(arena, &(PostPanes){.caveat = S("")}, nothing)};
}

void preview_keep(PreviewKeeper *keeper, Arena *arena, const Conversion *conversion, PostPreview preview)
{
    Previews *kept = keeper->kept;
    const Post *post = conversion->resolver.post;
    if (!post->published)
        return;
    const bool has_room = previews_have_room(kept, is_flagged(conversion));
    if (has_room && preview.whole.len) {
        previews_add(kept, arena, post->key, preview.whole);
    } else if (has_room || is_flagged(conversion)) {
        previews_add(kept, arena, post->key, preview.passages);
        kept->in_passages++;
    } else {
        kept->without_preview++;
    }
    atomic_store(&keeper->is_full, !previews_have_room(kept, false));
    atomic_store(&keeper->is_full_for_flagged, !previews_have_room(kept, true));
}
