// Suggests rules for the shortcodes and blocks that warnings name.
//
// No export says what a plugin drew or hid, so nearly every rule is the owner's choice. Even `keep` is, since it ends
// the only warning that a demo is missing. A rule is active only for a tag that lays out or styles the text in it, and
// only for the uses that have no attributes, in which content could be.
#include "base/names.h"
#include "report/suggestions.h"
#include "wordpress/gates.h"
#include "wordpress/handlers.h"
#include "wordpress/meaning.h"

static const char BOX_WORDS[] = "box column columns col row half third thirds fourth fourths quarter quarters fifth "
                                "fifths sixth sixths callout";
static const char STYLE_WORDS[] = "dropcap dropcaps highlight smallcaps";
static const char QUALIFIERS[] = "one two three four five first last left right info note tip warning alert success "
                                 "red orange yellow green blue purple pink grey gray black white light dark";

// What the warnings and the posts tell of one name.
typedef struct {
    Topic topic;
    Str name;
    size_t posts;
    const Post *last_post;
    bool is_left_as_text, is_left_out;
    bool has_other_fate; // some use of it is shown or hidden, which a rule for all of them would undo
    bool is_doubtful;    // some use of it may have been hidden
    bool encloses, has_bare_use;
} Name;

typedef VEC(Name *) Names;

// A key with a space, a comma or a star would stand for other names.
static bool can_be_a_key(Str name)
{
    for (size_t at = 0; at < name.len;) {
        const Rune rune = utf8_next(name, &at);
        if (!rune_is_alnum(rune) && !is_one_of(name.ptr[at - 1], "_-/.:"))
            return false;
    }
    return name.len > 0;
}

static void note_uses(Name *name, Arena *scratch, const Site *site, const Post *post)
{
    Item item;
    if (!post->span.length || !site_read(site, scratch, post, &item, &(Error){.arena = scratch}) ||
        str_find(item.content, 0, str_format(scratch, "[/%.*s]", STR_ARG(name->name))) == NOT_FOUND)
        return;
    name->encloses = true;
    if (str_find(item.content, 0, str_format(scratch, "[%.*s]", STR_ARG(name->name))) != NOT_FOUND)
        name->has_bare_use = true;
}

static void note_warning(Name *name, Arena *scratch, const Site *site, const ReportWarning *item)
{
    const Warning *warning = &item->warning;
    const bool is_text = warning->code == WARN_UNKNOWN_SHORTCODE;
    // One that is left out for a reason, such as a missing address, is converted where that reason does not hold.
    const bool is_dropped = (warning->code == WARN_DROPPED_BLOCK || warning->code == WARN_DROPPED_SHORTCODE) &&
                            warning->cause == CAUSE_WIDGET;
    if (warning->code == WARN_POSSIBLY_RESTRICTED)
        name->is_doubtful = true;
    else if (!is_text && !is_dropped)
        name->has_other_fate = true;
    if ((!is_text && !is_dropped) || item->is_allowed)
        return;
    name->is_left_as_text |= is_text;
    name->is_left_out |= is_dropped;
    if (!item->post || item->post == name->last_post)
        return;
    name->posts++;
    name->last_post = item->post;
    if (is_text && !name->has_bare_use)
        note_uses(name, scratch, site, item->post);
}

static int compare_names(const void *a, const void *b)
{
    const Name *left = *(Name *const *)a;
    const Name *right = *(Name *const *)b;
    if (left->posts != right->posts)
        return left->posts < right->posts ? 1 : -1;
    return str_compare(left->name, right->name);
}

static Names names_in(Arena *arena, const Report *report)
{
    Arena scratch = {0};
    Names names = {0};
    Map by_name[TOPIC_COUNT] = {0};
    for (size_t i = 0; i < report->warnings.len; i++, arena_reset(&scratch)) {
        const ReportWarning *item = &report->warnings.items[i];
        if (!can_be_a_key(item->warning.subject))
            continue;
        const Topic topic = item->warning.is_of_shortcode ? TOPIC_SHORTCODES : TOPIC_BLOCKS;
        Name *name = map_get(&by_name[topic], item->warning.subject);
        if (!name) {
            name = NEW(arena, Name);
            *name = (Name){.topic = topic, .name = item->warning.subject};
            map_put(arena, &by_name[topic], name->name, name);
            PUSH(arena, &names, name);
        }
        note_warning(name, &scratch, report->site, item);
    }
    arena_free(&scratch);
    SORT(&names, compare_names);
    return names;
}

// Whether it has one of these words, and none that could give it another purpose.
static bool is_named_only(Arena *arena, Str name, const char *telling)
{
    const Strs words = name_words(arena, name);
    bool tells = false;
    for (size_t i = 0; i < words.len; i++) {
        if (str_in(words.items[i], telling))
            tells = true;
        else if (!str_in(words.items[i], QUALIFIERS) && !str_all(words.items[i], is_digit))
            return false;
    }
    return tells;
}

typedef struct {
    const char *rule; // NULL if there is none to suggest
    const char *effect;
    bool is_active;
} Advice;

static Advice advice_for_text(Arena *arena, const Mapping *mapping, const Name *name)
{
    // Another rule would take the place of the one that converts its other uses.
    if (shortcode_rule(mapping, name->name) || shortcode_handler(name->name, S("")))
        return (Advice){0};
    if (name_sense(arena, &mapping->plugins.gates, name->name) != NAME_IS_OPEN)
        return (Advice){"hidden", "By its name it may have hidden text. This leaves it out, with all that it encloses.",
                        false};
    if (name->is_doubtful)
        return (Advice){"hidden",
                        "By its attributes it may have hidden text. This leaves it out, with all that it encloses.",
                        false};
    if (name->has_bare_use && is_named_only(arena, name->name, BOX_WORDS))
        return (Advice){"{html: \"<div>{content}</div>\", shape: bare}",
                        "It only lays text out, so the text stays and the tags go.", true};
    if (name->has_bare_use && is_named_only(arena, name->name, STYLE_WORDS))
        return (Advice){"{do: unwrap, shape: bare}", "It only styles text, so the text stays and the tags go.", true};
    if (name->encloses)
        return (Advice){"{do: unwrap, shape: enclosing}",
                        "Keeps only what it encloses. Right if visitors saw that text, and nothing else, in its place.",
                        false};
    return (Advice){"widget", "Takes the tag out, and warns that something is missing. Right if a plugin drew it.",
                    false};
}

static bool is_always_a_widget(const Rule *rule)
{
    return rule->action == RULE_WIDGET && rule->shape == SHAPE_ANY && !condition_is_set(&rule->when) &&
           !condition_is_set(&rule->unless);
}

static Advice advice_for(Arena *arena, const Mapping *mapping, const Name *name)
{
    if (name->has_other_fate)
        return (Advice){0};
    if (name->is_left_as_text)
        return advice_for_text(arena, mapping, name);
    const RuleSubject subject = name->topic == TOPIC_BLOCKS ? RULES_FOR_BLOCKS : RULES_FOR_SHORTCODES;
    if (!name->is_left_out || rule_in_table(&mapping->plugins.tables[RULES_OF_THE_MAPPING][subject], name->name))
        return (Advice){0};
    const Rule *built_in = rule_in_table(&mapping->plugins.tables[RULES_BUILT_IN][subject], name->name);
    if (built_in && is_always_a_widget(built_in))
        return (Advice){"drop", "It is left out already. This ends the warning.", false};
    // Any other built-in rule may show other uses.
    if (built_in || subject != RULES_FOR_BLOCKS)
        return (Advice){0};
    return (Advice){"{do: drop, unless: content}",
                    "It is left out where it stores no text. This drops every such use, with no warning.", false};
}

void suggest_rules(Arena *arena, const Report *report, Suggestions *suggestions)
{
    const Names names = names_in(arena, report);
    for (size_t i = 0; i < names.len; i++) {
        const Name *name = names.items[i];
        const Advice advice = advice_for(arena, report->site->mapping, name);
        if (!advice.rule)
            continue;
        Str remark = str_of(advice.effect);
        if (name->posts)
            remark = str_format(arena, "In %zu post%s. %s", name->posts, name->posts == 1 ? "" : "s", advice.effect);
        PUSH(arena, suggestions, (Suggestion){name->topic, name->name, str_of(advice.rule), remark, advice.is_active});
    }
}
