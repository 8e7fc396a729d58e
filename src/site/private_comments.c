#include "site/private_comments.h"

#include "base/map.h"
#include "base/names.h"
#include "site/suspect_fields.h"

enum { LONGEST_NAME = 80, LONGEST_TOKEN = 64 };

// A name says that its comment is private with one of these, or with "only" after one of the readers.
static const char PRIVATE_WORDS[] =
    "private privately hidden hide secret confidential internal whisper restricted membersonly adminonly";
static const char READERS[] = "member members subscriber subscribers admin admins administrator administrators author "
                              "owner moderator moderators editor editors staff team user users loggedin in";

// Only these may follow. Any other word is what the field hides, as in `hide_avatar`.
static const char WORDS_FOR_THE_COMMENT[] = "comment reply review message note question answer is flag mode status "
                                            "visibility only from for to guests visitors public";
// Nor may the name be about a part of the comment, as `email_hidden` is.
static const char PARTS[] = "email mail name avatar url website phone ip location rating votes date badge attachment";

// With one of these last in the name, the value says who could read the comment.
static const char AUDIENCE_NAMES[] = "visibility privacy audience access status type";
static const char CLOSED_AUDIENCES[] = "private hidden internal confidential secret restricted";

typedef enum { COMMENT_OPEN, COMMENT_SUSPECT, COMMENT_PRIVATE } Privacy;

typedef VEC(Comment *) Comments;

static bool says_private_at(const Strs *words, size_t at)
{
    if (str_is(words->items[at], "only"))
        return at > 0 && str_in(words->items[at - 1], READERS);
    return str_in(words->items[at], PRIVATE_WORDS);
}

static bool name_says_private(const Strs *words)
{
    for (size_t i = words->len; i-- > 0;) {
        if (says_private_at(words, i))
            return true;
        if (!str_in(words->items[i], WORDS_FOR_THE_COMMENT))
            return false;
    }
    return false;
}

// One theme stores its writer's token in `private_mode`. But `secret` may hold any token, and `private_note` a remark.
static bool holds_token_of_reader(const Strs *words, Str value)
{
    return words_include(words, "private") && !words_include(words, "note message") && value.len <= LONGEST_TOKEN &&
           str_all(value, is_name_char);
}

static Privacy privacy_by_words(Arena *arena, const Strs *words, Str value)
{
    if (words->len == 0 || words_include(words, PARTS) || words_include(words, "not non never"))
        return COMMENT_OPEN;
    if (str_in(LAST(words), "public visible") && str_in(value, "0 false no off"))
        return words_include(words, "is comment") ? COMMENT_PRIVATE : COMMENT_SUSPECT;
    if (value_is_open(arena, value))
        return COMMENT_OPEN;
    if (str_in(LAST(words), AUDIENCE_NAMES) && str_in(value, CLOSED_AUDIENCES))
        return COMMENT_PRIVATE;
    const bool is_on = str_in(value, "true yes on") || str_all(value, is_digit) || str_in(value, CLOSED_AUDIENCES);
    if (name_says_private(words) && (is_on || holds_token_of_reader(words, value)))
        return COMMENT_PRIVATE;
    return is_on && words_include(words, "private") ? COMMENT_SUSPECT : COMMENT_OPEN;
}

static Privacy privacy_by_field(Arena *arena, const PluginRules *rules, const Meta *meta)
{
    if (meta->key.len > LONGEST_NAME || names_match(&rules->settings, meta->key))
        return COMMENT_OPEN;
    const Strs words = name_words(arena, meta->key);
    const Privacy privacy = privacy_by_words(arena, &words, str_lower(arena, str_trim(meta->value)));
    if (privacy == COMMENT_OPEN && suspect_in(arena, rules, meta).len)
        return COMMENT_SUSPECT;
    return privacy;
}

// The field that says most against publishing the comment; empty if it is open.
static Str gravest_field(Arena *arena, const PluginRules *rules, const Comment *comment, Privacy *privacy)
{
    Str field = S("");
    *privacy = COMMENT_OPEN;
    for (size_t i = 0; i < comment->meta.len; i++) {
        const Privacy by_field = privacy_by_field(arena, rules, &comment->meta.items[i]);
        if (by_field > *privacy) {
            *privacy = by_field;
            field = comment->meta.items[i].key;
        }
    }
    return field;
}

static Map replies_by_parent(Arena *arena, const Item *item)
{
    Map replies = {0};
    for (size_t i = 0; i < item->comments.len; i++) {
        Comment *comment = &item->comments.items[i];
        if (comment->parent.len == 0 || str_is(comment->parent, "0"))
            continue;
        void **slot = map_slot(arena, &replies, comment->parent);
        if (!*slot)
            *slot = NEW(arena, Comments);
        Comments *siblings = *slot;
        PUSH(arena, siblings, comment);
    }
    return replies;
}

typedef struct {
    Arena *arena;
    Comments marked;
    Buf ids; // of those that would have been published
} Marking;

static void add_id(Buf *ids, const Comment *comment)
{
    buf_text(ids, ids->len ? ", " : "");
    buf_add(ids, str_or(comment->id, S("?")));
}

static void mark(Marking *marking, Comment *comment)
{
    if (comment->is_private)
        return;
    if (comment_is_public(comment))
        add_id(&marking->ids, comment);
    comment->is_private = true;
    PUSH(marking->arena, &marking->marked, comment);
}

// Most plugins hide the replies too, and a reply often repeats what it answers.
static void mark_replies(Marking *marking, const Item *item)
{
    const Map replies = replies_by_parent(marking->arena, item);
    for (size_t i = 0; i < marking->marked.len; i++) {
        Comments *below = map_get(&replies, marking->marked.items[i]->id);
        if (!below)
            continue;
        for (size_t j = 0; j < below->len; j++)
            mark(marking, below->items[j]);
        below->len = 0; // Comments may share an id.
    }
}

typedef struct {
    const Comment *comment;
    Str field;
} SuspectComment;

typedef VEC(SuspectComment) SuspectComments;

static CommentGroup group_of_published(Arena *arena, const SuspectComments *suspects)
{
    Str field = S("");
    Buf ids = buf_new(arena);
    for (size_t i = 0; i < suspects->len; i++) {
        if (!comment_is_public(suspects->items[i].comment))
            continue;
        field = str_or(field, suspects->items[i].field);
        add_id(&ids, suspects->items[i].comment);
    }
    return (CommentGroup){field, buf_str(&ids)};
}

void mark_private_comments(Arena *arena, const PluginRules *rules, Item *item)
{
    Marking marking = {.arena = arena, .ids = buf_new(arena)};
    SuspectComments suspects = {0};
    Str private_field = S("");
    for (size_t i = 0; i < item->comments.len; i++) {
        Comment *comment = &item->comments.items[i];
        Privacy privacy;
        const Str field = gravest_field(arena, rules, comment, &privacy);
        if (privacy == COMMENT_SUSPECT)
            PUSH(arena, &suspects, (SuspectComment){comment, field});
        if (privacy == COMMENT_PRIVATE)
            private_field = str_or(private_field, field);
        if (privacy == COMMENT_PRIVATE || str_has(comment->type, "private") || str_is(comment->approved, "private"))
            mark(&marking, comment);
    }
    if (marking.marked.len)
        mark_replies(&marking, item);
    item->private_comments = (CommentGroup){private_field, buf_str(&marking.ids)};
    item->suspect_comments = group_of_published(arena, &suspects);
}

void warn_of_private_comments(const Item *item, Warnings *warnings)
{
    const CommentGroup *group = &item->private_comments;
    if (group->ids.len && group->field.len)
        warn(warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT,
             "comments that the custom field %.*s%s marks as private are left out, with the replies to them (ids: "
             "%.*s%s)",
             SNIPPET(group->field), SNIPPET(group->ids));
    else if (group->ids.len)
        warn(warnings, WARN_HIDDEN_FROM_VISITORS, NO_SUBJECT, "replies to private comments are left out (ids: %.*s%s)",
             SNIPPET(group->ids));
}

void warn_of_suspect_comments(const Item *item, Warnings *warnings)
{
    const CommentGroup *group = &item->suspect_comments;
    if (group->ids.len)
        warn(warnings, WARN_POSSIBLY_RESTRICTED, group->field,
             "the custom field %.*s%s of some comments looks like an access rule (ids: %.*s%s). Open the post on the "
             "old site without logging in; if they are not there, withhold its comments in the mapping: "
             "restricted: [{id: %.*s%s, then: hide-comments}]",
             SNIPPET(group->field), SNIPPET(group->ids), SNIPPET(item->id));
}
