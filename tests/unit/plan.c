// The planner as a table, and the promises that hold for every combination of its facts.
#include "sync/plan.h"
#include "check.h"
#include "sync/goals.h"

// What a path holds. For a regular file, this is also the hash.
typedef enum { NOTHING, A_LINK, OLD_TEXT, NEW_TEXT, EDITED, EMPTY, CUT_SHORT, HOLDING_COUNT } Holding;

// The manifest's entry always has the hash OLD_TEXT, and the path "old" unless the file stays at "new".
typedef enum { UNRECORDED, PUBLIC, PRIVATE, SPARED, RECORD_COUNT } Record;

typedef struct {
    Goal goal;
    EntryKind kind;
    Record record;
    Holding at_recorded;
    bool moves;
    Holding at_wanted;  // counts only if the file moves or is unrecorded
    bool same_output;   // as the last run's
    bool wants_private; // the new output is not published
    bool is_only_formatted, has_wanted_value;
    MergeResult merge;
    Policy policy;
} Situation;

typedef struct {
    Situation situation;
    const char *expected; // the action, and then the steps but for the removal of an incoming version
} Row;

#define FORCE .policy.edits = EDITS_OVERWRITE
#define KEEP .policy.edits = EDITS_KEEP
#define MERGE .policy.merges = true
#define MERGEABLE .merge = MERGE_CHANGES_TEXT
#define FORMATTED .is_only_formatted = true
#define PRUNE .policy.prunes = true
#define WRITE(record_, holding) .goal = GOAL_WRITE, .record = (record_), .at_recorded = (holding)
#define DROP(goal_, record_, holding) .goal = (goal_), .record = (record_), .at_recorded = (holding), .moves = true
#define MOVE_ONTO(holding) .moves = true, .at_wanted = (holding)
#define NEW_ONTO(holding) .goal = GOAL_WRITE, .at_wanted = (holding)

static const Row ROWS[] = {
    // The manifest does not know the file.
    {{NEW_ONTO(NOTHING)}, "created: write new"},
    {{NEW_ONTO(NEW_TEXT)}, "unchanged:"},
    {{NEW_ONTO(EDITED)}, "conflict: incoming new"},
    {{NEW_ONTO(A_LINK)}, "conflict: incoming new"},
    {{NEW_ONTO(EDITED), KEEP}, "kept:"},
    {{NEW_ONTO(EDITED), FORCE}, "updated: back-up new write new"},
    {{NEW_ONTO(A_LINK), FORCE}, "updated: write new"},

    // The file stays at its path.
    {{WRITE(PUBLIC, OLD_TEXT), .same_output = true}, "unchanged:"},
    {{WRITE(PUBLIC, OLD_TEXT)}, "updated: write new"},
    {{WRITE(PUBLIC, OLD_TEXT), FORCE}, "updated: write new"},
    {{WRITE(PUBLIC, NEW_TEXT)}, "unchanged:"},
    {{WRITE(PUBLIC, EDITED), .same_output = true}, "kept:"},
    {{WRITE(PUBLIC, NOTHING), .same_output = true}, "kept:"},
    {{WRITE(PUBLIC, EDITED)}, "conflict: incoming new"},
    {{WRITE(PUBLIC, NOTHING)}, "conflict: incoming new"},
    {{WRITE(PUBLIC, EDITED), KEEP}, "kept:"},
    {{WRITE(PUBLIC, EDITED), FORCE}, "updated: back-up new write new"},
    {{WRITE(PUBLIC, NOTHING), FORCE}, "created: write new"},
    {{WRITE(PRIVATE, NOTHING), .wants_private = true}, "created: write new"},

    // The file gets another path.
    {{WRITE(PUBLIC, OLD_TEXT), MOVE_ONTO(NOTHING)}, "moved: move old write new"},
    {{WRITE(PUBLIC, OLD_TEXT), MOVE_ONTO(NEW_TEXT)}, "moved: remove old"},
    {{WRITE(PUBLIC, NOTHING), MOVE_ONTO(NEW_TEXT)}, "unchanged:"},
    {{WRITE(PUBLIC, OLD_TEXT), MOVE_ONTO(EDITED), KEEP}, "conflict: incoming new"},
    {{WRITE(PUBLIC, OLD_TEXT), MOVE_ONTO(EDITED), FORCE}, "moved: back-up new move old write new"},
    {{WRITE(PUBLIC, EDITED), MOVE_ONTO(NOTHING)}, "conflict: incoming new"},
    {{WRITE(PUBLIC, EDITED), MOVE_ONTO(EDITED), FORCE}, "moved: back-up old back-up new move old write new"},

    // The post becomes private or public, and is still converted.
    {{WRITE(PUBLIC, OLD_TEXT), MOVE_ONTO(NOTHING), .wants_private = true}, "moved: move old write new"},
    {{WRITE(PUBLIC, EDITED), MOVE_ONTO(NOTHING), .wants_private = true, .same_output = true}, "conflict: incoming new"},
    {{WRITE(SPARED, EDITED), MOVE_ONTO(NOTHING), .wants_private = true, .same_output = true}, "kept:"},
    {{WRITE(PRIVATE, EDITED), MOVE_ONTO(NOTHING), KEEP}, "conflict: incoming new"},
    {{WRITE(PUBLIC, NOTHING), MOVE_ONTO(NOTHING), .wants_private = true}, "created: write new"},

    // There is no new output.
    {{DROP(GOAL_NONE, PUBLIC, OLD_TEXT), PRUNE, FORCE}, "none:"},
    {{DROP(GOAL_WITHDRAW, UNRECORDED, EDITED), FORCE}, "none:"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, OLD_TEXT)}, "removed: remove old"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, NOTHING)}, "removed: remove old"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, EDITED)}, "conflict:"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, EDITED), KEEP}, "kept:"},
    {{DROP(GOAL_WITHDRAW, SPARED, EDITED)}, "kept:"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, EDITED), FORCE}, "removed: back-up old remove old"},
    {{DROP(GOAL_PRUNE, PUBLIC, OLD_TEXT), FORCE}, "stale:"},
    {{DROP(GOAL_PRUNE, PUBLIC, OLD_TEXT), PRUNE}, "removed: remove old"},
    {{DROP(GOAL_PRUNE, PUBLIC, EDITED), PRUNE}, "stale:"},
    {{DROP(GOAL_PRUNE, PUBLIC, EDITED), PRUNE, FORCE}, "removed: back-up old remove old"},
    {{DROP(GOAL_DISCARD, PUBLIC, OLD_TEXT), .kind = ENTRY_DATA}, "removed: remove old"},
    {{DROP(GOAL_DISCARD, PUBLIC, EDITED), .kind = ENTRY_DATA}, "stale:"},

    // A power cut has damaged the file.
    {{NEW_ONTO(EMPTY)}, "updated: write new"},
    {{NEW_ONTO(CUT_SHORT)}, "updated: back-up new write new"},
    {{WRITE(PUBLIC, EMPTY), .same_output = true}, "updated: write new"},
    {{WRITE(PUBLIC, CUT_SHORT), .same_output = true}, "updated: back-up new write new"},
    {{WRITE(PUBLIC, NOTHING), MOVE_ONTO(EMPTY)}, "updated: write new"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, EMPTY)}, "removed: remove old"},

    // The two sides can be merged.
    {{WRITE(PUBLIC, EDITED), MERGEABLE}, "conflict: incoming new"},
    {{WRITE(PUBLIC, EDITED), MERGE}, "conflict: incoming new"},
    {{WRITE(PUBLIC, EDITED), MERGEABLE, MERGE}, "merged: write new"},
    {{WRITE(PUBLIC, EDITED), MERGEABLE, MERGE, KEEP}, "merged: write new"},
    {{WRITE(PUBLIC, EDITED), MERGEABLE, MERGE, FORCE}, "updated: back-up new write new"},
    {{WRITE(PUBLIC, EDITED), .merge = MERGE_KEEPS_TEXT, MERGE}, "kept:"},
    {{WRITE(PUBLIC, EDITED), MOVE_ONTO(NOTHING), MERGEABLE, MERGE}, "merged: move old write new"},
    {{WRITE(PUBLIC, EDITED), MOVE_ONTO(NOTHING), .merge = MERGE_KEEPS_TEXT, MERGE, .same_output = true},
     "moved: move old write new"},
    {{WRITE(PUBLIC, EDITED), MOVE_ONTO(EDITED), MERGEABLE, MERGE}, "conflict: incoming new"},
    {{WRITE(PUBLIC, EDITED), MERGEABLE, MERGE, .wants_private = true}, "conflict: incoming new"},
    {{WRITE(PUBLIC, EDITED), MOVE_ONTO(NOTHING), MERGEABLE, MERGE, .wants_private = true},
     "merged: move old write new"},
    {{WRITE(SPARED, EDITED), MOVE_ONTO(NOTHING), MERGEABLE, MERGE, .wants_private = true}, "conflict: incoming new"},

    // Only a formatter has changed the file.
    {{WRITE(PUBLIC, EDITED), FORMATTED}, "conflict: incoming new"},
    {{WRITE(PUBLIC, EDITED), MOVE_ONTO(NOTHING), FORMATTED, .wants_private = true},
     "moved: back-up old move old write new"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, EDITED), FORMATTED}, "removed: back-up old remove old"},
    {{DROP(GOAL_WITHDRAW, SPARED, EDITED), FORMATTED}, "kept:"},
    {{DROP(GOAL_PRUNE, PUBLIC, EDITED), FORMATTED, PRUNE}, "removed: back-up old remove old"},
    {{WRITE(PUBLIC, EDITED), .kind = ENTRY_DATA, FORMATTED, .has_wanted_value = true}, "unchanged:"},
    {{WRITE(PUBLIC, EDITED), .kind = ENTRY_DATA, FORMATTED}, "updated: write new"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, EDITED), .kind = ENTRY_COMMENTS, FORMATTED}, "removed: remove old"},

    // The file is media.
    {{NEW_ONTO(NOTHING), .kind = ENTRY_MEDIA}, "created: write new"},
    {{WRITE(PUBLIC, NOTHING), .kind = ENTRY_MEDIA}, "created: write new"},
    {{WRITE(PUBLIC, OLD_TEXT), .kind = ENTRY_MEDIA, FORCE}, "none:"},
    {{DROP(GOAL_DISCARD, PUBLIC, OLD_TEXT), .kind = ENTRY_MEDIA}, "removed: remove old"},
    {{DROP(GOAL_DISCARD, PUBLIC, EDITED), .kind = ENTRY_MEDIA, FORCE}, "stale:"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, OLD_TEXT), .kind = ENTRY_MEDIA}, "removed: remove old"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, EDITED), .kind = ENTRY_MEDIA}, "conflict:"},
    {{DROP(GOAL_WITHDRAW, PUBLIC, EDITED), .kind = ENTRY_MEDIA, KEEP}, "kept:"},
    {{DROP(GOAL_WITHDRAW, SPARED, EDITED), .kind = ENTRY_MEDIA}, "kept:"},
    {{DROP(GOAL_WITHDRAW, SPARED, EDITED), .kind = ENTRY_MEDIA, FORCE}, "removed: back-up old remove old"},
    {{DROP(GOAL_SUPERSEDE, PUBLIC, OLD_TEXT), .kind = ENTRY_MEDIA}, "removed: remove old"},
    {{DROP(GOAL_SUPERSEDE, PUBLIC, EDITED), .kind = ENTRY_MEDIA}, "removed: back-up old remove old"},
    {{DROP(GOAL_PRESERVE, PUBLIC, OLD_TEXT), .kind = ENTRY_MEDIA, PRUNE}, "kept:"},
};

static FileState state_of(Holding holding)
{
    if (holding == NOTHING)
        return (FileState){.kind = FILE_ABSENT};
    if (holding == A_LINK)
        return (FileState){.kind = FILE_OTHER};
    return (FileState){
        .kind = FILE_REGULAR, .hash = holding, .is_empty = holding == EMPTY, .is_cut_short = holding == CUT_SHORT};
}

static FilePlan plan_for(Arena *arena, Situation given)
{
    const Entry wanted = {.kind = given.kind,
                          .published = !given.wants_private,
                          .file = S("new"),
                          .hash = given.same_output ? OLD_TEXT : NEW_TEXT,
                          .media = S("a.png\n")};
    const Entry recorded = {.kind = given.kind,
                            .published = given.record == PUBLIC,
                            .is_spared = given.record == SPARED,
                            .file = given.moves ? S("old") : S("new"),
                            .hash = OLD_TEXT,
                            .media = S("b.png\na.png\n")};
    FileFacts facts = {
        .goal = given.goal, .at_wanted = state_of(given.at_wanted), .at_recorded = state_of(given.at_recorded)};
    facts.is_only_formatted = given.is_only_formatted;
    facts.has_wanted_value = given.has_wanted_value;
    facts.merge = given.merge;
    if (given.goal == GOAL_WRITE)
        facts.wanted = &wanted;
    if (given.record != UNRECORDED)
        facts.recorded = &recorded;
    if (facts.recorded && !given.moves)
        facts.at_wanted = facts.at_recorded;
    return plan_file(arena, &facts, given.policy);
}

static const char *describe(Arena *arena, const FilePlan *plan)
{
    static const char *const NAMES[] = {[STEP_BACK_UP] = "back-up",
                                        [STEP_MOVE] = "move",
                                        [STEP_WRITE] = "write",
                                        [STEP_REMOVE] = "remove",
                                        [STEP_WRITE_INCOMING] = "incoming"};
    Buf text = buf_new(arena);
    buf_format(&text, "%s:", action_name(plan->action));
    for (size_t i = 0; i < plan->step_count; i++)
        if (plan->steps[i].kind != STEP_REMOVE_INCOMING)
            buf_format(&text, " %s %.*s", NAMES[plan->steps[i].kind], STR_ARG(plan->steps[i].file));
    return str_terminated(arena, buf_str(&text));
}

static void each_row_gets_its_action_and_steps(void **state)
{
    Arena arena = {0};
    for (size_t i = 0; i < COUNT(ROWS); i++) {
        const FilePlan plan = plan_for(&arena, ROWS[i].situation);
        const char *actual = describe(&arena, &plan);
        if (strcmp(actual, ROWS[i].expected) != 0)
            fail_msg("row %zu gives \"%s\", not \"%s\"", i + 1, actual, ROWS[i].expected);
    }
    arena_free(&arena);
}

static void the_entry_describes_the_file_that_stays(void **state)
{
    Arena arena = {0};
    FilePlan plan = plan_for(&arena, (Situation){WRITE(PUBLIC, EDITED), MOVE_ONTO(NOTHING)});
    assert_text(&arena, plan.entry.file, "old");
    assert_text(&arena, plan.entry.media, "b.png\na.png\n");
    assert_int_equal(plan.entry.hash, OLD_TEXT);

    plan = plan_for(&arena, (Situation){WRITE(PUBLIC, EDITED), KEEP});
    assert_text(&arena, plan.entry.media, "a.png\nb.png\n");

    plan = plan_for(&arena, (Situation){WRITE(PUBLIC, EDITED), MOVE_ONTO(NOTHING), .wants_private = true, KEEP});
    assert_text(&arena, plan.entry.file, "old");
    assert_int_equal(plan.entry.hash, NEW_TEXT);
    assert_true(plan.entry.is_spared);
    assert_false(plan.entry.published);

    assert_false(plan_for(&arena, (Situation){NEW_ONTO(EDITED)}).is_recorded);
    assert_true(plan_for(&arena, (Situation){NEW_ONTO(EDITED), KEEP}).is_recorded);
    arena_free(&arena);
}

static void media_is_released_when_its_post_leaves_the_site(void **state)
{
    Arena arena = {0};
    Situation moving = {WRITE(PUBLIC, OLD_TEXT), MOVE_ONTO(NOTHING)};
    assert_false(plan_for(&arena, moving).releases_media);
    moving.wants_private = true;
    assert_true(plan_for(&arena, moving).releases_media);
    assert_true(plan_for(&arena, (Situation){DROP(GOAL_WITHDRAW, PUBLIC, OLD_TEXT)}).releases_media);
    assert_false(plan_for(&arena, (Situation){DROP(GOAL_WITHDRAW, PUBLIC, EDITED)}).releases_media);
    arena_free(&arena);
}

// Takes the next digit, in the given base, off a number that stands for a whole situation.
static unsigned take_digit(unsigned *number, unsigned base)
{
    const unsigned digit = *number % base;
    *number /= base;
    return digit;
}

// Returns false once the number is past the last situation.
static bool situation_numbered(unsigned number, Situation *given)
{
    static const Goal GOALS[] = {GOAL_NONE, GOAL_WRITE, GOAL_WITHDRAW, GOAL_DISCARD, GOAL_PRUNE, GOAL_PRESERVE};
    static const EditPolicy POLICIES[] = {EDITS_CONFLICT, EDITS_KEEP, EDITS_OVERWRITE};
    given->goal = GOALS[take_digit(&number, COUNT(GOALS))];
    given->kind = take_digit(&number, ENTRY_KIND_COUNT);
    given->record = take_digit(&number, RECORD_COUNT);
    given->at_recorded = take_digit(&number, HOLDING_COUNT);
    given->at_wanted = take_digit(&number, HOLDING_COUNT);
    given->moves = take_digit(&number, 2);
    given->same_output = take_digit(&number, 2);
    given->wants_private = take_digit(&number, 2);
    given->policy.edits = POLICIES[take_digit(&number, COUNT(POLICIES))];
    given->policy.prunes = take_digit(&number, 2);
    return number == 0;
}

static void check_edit_survives(const FilePlan *plan, Policy policy, const char *file)
{
    bool is_backed_up = false;
    for (size_t i = 0; i < plan->step_count; i++) {
        const Step step = plan->steps[i];
        const bool is_on_file = str_is(step.file, file);
        if (step.kind == STEP_BACK_UP && is_on_file)
            is_backed_up = true;
        // A move replaces what is at the wanted path, and the moved text is then written over.
        if (step.kind == STEP_MOVE || (is_on_file && (step.kind == STEP_WRITE || step.kind == STEP_REMOVE))) {
            assert_int_equal(policy.edits, EDITS_OVERWRITE);
            assert_true(is_backed_up);
        }
    }
}

static void no_situation_loses_an_edit(void **state)
{
    Arena arena = {0};
    Situation given = {0};
    for (unsigned number = 0; situation_numbered(number, &given); number++) {
        const FilePlan plan = plan_for(&arena, given);
        const bool is_recorded = given.record != UNRECORDED;
        if (is_recorded && given.at_recorded == EDITED)
            check_edit_survives(&plan, given.policy, given.moves ? "old" : "new");
        if ((!is_recorded || given.moves) && given.at_wanted == EDITED)
            check_edit_survives(&plan, given.policy, "new");
        assert_int_equal(action_changes(plan.action),
                         plan_has_step(&plan, STEP_WRITE) || plan_has_step(&plan, STEP_REMOVE));
        assert_int_equal(plan.action == ACTION_CONFLICT, plan.reason.len > 0);
        if (!plan_needs_disk(given.goal, given.policy))
            assert_int_equal(plan.step_count, 0);
        arena_reset(&arena);
    }
    arena_free(&arena);
}

static void comments_follow_their_post(void **state)
{
    const Post converted = {.fate = FATE_CONVERT, .published = true};
    const Post gone = {.fate = FATE_GONE};
    assert_int_equal(goal_of_comments(&converted, (PostOutput){.has_comments = true}, ACTION_CONFLICT), GOAL_WRITE);
    assert_int_equal(goal_of_comments(&converted, (PostOutput){0}, ACTION_UPDATED), GOAL_WITHDRAW);
    assert_int_equal(goal_of_comments(&converted, (PostOutput){.failed = true}, ACTION_NONE), GOAL_NONE);
    const Post private = {.fate = FATE_CONVERT, .entry = &(Entry){.published = true}};
    const PostOutput failure = {.failed = true, .had_comments_on_site = true};
    assert_int_equal(goal_of_post(&private, failure), GOAL_WITHDRAW);
    assert_int_equal(goal_of_comments(&private, failure, ACTION_REMOVED), GOAL_WITHDRAW);
    assert_int_equal(goal_of_comments(&gone, (PostOutput){0}, ACTION_STALE), GOAL_NONE);
    assert_int_equal(goal_of_comments(&gone, (PostOutput){0}, ACTION_REMOVED), GOAL_PRUNE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_gets_its_action_and_steps),
        cmocka_unit_test(the_entry_describes_the_file_that_stays),
        cmocka_unit_test(media_is_released_when_its_post_leaves_the_site),
        cmocka_unit_test(no_situation_loses_an_edit),
        cmocka_unit_test(comments_follow_their_post),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
