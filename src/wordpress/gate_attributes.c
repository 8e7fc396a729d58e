#include "wordpress/gate_attributes.h"

#include "site/suspect_fields.h"
#include "wordpress/classifier.h"
#include "wordpress/gates.h"
#include "wordpress/use.h"

typedef struct {
    Arena *arena;
    const GateWords *gates;
    Strs words; // of its key
    Bearer bearer;
} Key;

static bool key_has(const Key *key, const char *words)
{
    return words_include(&key->words, words);
}

bool is_switched_on(const Value *value)
{
    return str_in(value_text(value), "true yes on 1");
}

// This and the next are as deep as the value, which has its limit.
static bool says_something(const Key *key, const Value *value)
{
    for (Str names = S("enable enabled active"); names.len;) {
        const Value *enabled = value_member(value, str_next_word(&names));
        if (enabled && !is_switched_on(enabled))
            return false;
    }
    for (size_t i = 0; i < value_len(value); i++)
        if (says_something(key, value_at(value, i)))
            return true;
    const Str text = value_text(value);
    return text.len && !names_match(&key->gates->open_values, str_lower(key->arena, text));
}

// Whether it names those who alone are shown something, or the visitors from whom something is hidden.
static bool names_audience(const Key *key, const Value *value)
{
    enum { LONGEST_LIST = 80 };
    for (size_t i = 0; (value_is(value, VALUE_LIST) || key_has(key, "rule rules")) && i < value_len(value); i++)
        if (names_audience(key, value_at(value, i)))
            return true;
    const Str text = value_text(value);
    // A job title such as `Editor` starts with a capital.
    const bool may_be_job = str_at(text, 0) < 'a' && !key_has(key, "to for from show hide");
    if (text.len == 0 || text.len > LONGEST_LIST || may_be_job || str_find_any(text, 0, " /.") != NOT_FOUND)
        return false;
    const GateWords *gates = key->gates;
    const Strs words = name_words(key->arena, text);
    if (words_match(&gates->visitors, &words) || words_match(&gates->negations, &words))
        return words_match(&gates->hiding, &key->words);
    return words_name_insiders(gates, &words) && !words_match(&gates->things, &words) &&
           !words_match(&gates->groups, &words);
}

static bool hides_on_desktop(const Key *key)
{
    enum { MOST_WORDS = 4 }; // A longer name hides only a part.
    return key->words.len <= MOST_WORDS && key_has(key, "desktop") && words_match(&key->gates->hiding, &key->words);
}

// Whether the word may be a plugin's prefix, since it names nothing that a block has or does.
static bool may_be_prefix(const GateWords *gates, Str word)
{
    return key_role(ROLE_UNKNOWN, word) == ROLE_UNKNOWN && !names_match(&gates->parts, word) &&
           !names_match(&gates->scales, word) && !names_match(&gates->toggles, word);
}

static bool is_plugins_hiding_switch(const Key *key)
{
    return key->words.len == 2 && may_be_prefix(key->gates, key->words.items[0]) &&
           !name_is_decoration(key->bearer.name);
}

// `hideBlock` and `isPrivate` are about the whole block, and `hideCaption` is not.
static bool switch_restricts(const Key *key)
{
    const GateWords *gates = key->gates;
    const Str last = LAST(&key->words);
    const bool is_about_whole =
        str_in(last, "hidden private locked protected premium") || (key_has(key, "hide") && str_in(last, "hide block"));
    if (is_about_whole)
        return key->words.len == 1 || key_has(key, "is block") || !str_in(last, "hide hidden") ||
               is_plugins_hiding_switch(key);
    if (words_match(&gates->visitors, &key->words))
        return words_match(&gates->hiding, &key->words);
    return words_name_insiders(gates, &key->words) &&
           (key_has(key, "only require requires required") || words_match(&gates->hiding, &key->words));
}

static bool switched_off_restricts(const Key *key)
{
    if (words_match(&key->gates->visitors, &key->words))
        return key_has(key, "show visible display");
    return str_in(LAST(&key->words), "visible visibility") && (key->words.len == 1 || key_has(key, "is block"));
}

static bool is_schedule(const Key *key, const Value *value)
{
    const bool is_edge = key_has(key, "show hide visible display") && key_has(key, "from until after before start end");
    if (!is_edge && !key_has(key, "schedule scheduled scheduling expire expires expiry expiration embargo"))
        return false;
    for (size_t i = 0; value_is(value, VALUE_MAP) && i < value_len(value); i++)
        if (date_parse(value_text(value_at(value, i))).known)
            return says_something(key, value);
    return date_parse(value_text(value)).known;
}

// An id or a slug, or a list of them. A pricing table's plans are maps.
static bool holds_ranks(const Key *key, const Value *value)
{
    if (value_is(value, VALUE_LIST))
        return value_len(value_at(value, 0)) == 0 && holds_ranks(key, value_at(value, 0));
    const Str text = value_text(value);
    return text.len && str_find_any(text, 0, " /.%") == NOT_FOUND && !str_in(text, "true yes on") &&
           !names_match(&key->gates->grades, str_lower(key->arena, text));
}

static bool bearer_has_own_ranks(const Key *key)
{
    const GateWords *gates = key->gates;
    const Str name = key->bearer.name;
    const Strs words = name_words(key->arena, str_from(name, str_find_last(name, '/') + 1));
    return words_match(&gates->things, &words) || words_match(&gates->scales, &words) ||
           words_match(&gates->ranks, &words);
}

static bool is_heading_level(Str word, const Value *value)
{
    return str_is(word, "level") && str_in(value_text(value), "1 2 3 4 5 6");
}

// A plugin adds `acmePlans` to any block, and has plain `plans` on a wrapper of its own.
static bool asks_for_rank(const Key *key, const Value *value)
{
    const size_t length = key->words.len - (str_in(LAST(&key->words), "id ids") ? 1 : 0);
    if (length == 0 || !names_match(&key->gates->ranks, key->words.items[length - 1]))
        return false;
    if (length == 1 &&
        (!key->bearer.is_unknown_wrapper || is_heading_level(LAST(&key->words), value) || bearer_has_own_ranks(key)))
        return false;
    for (size_t i = 0; i + 1 < length; i++)
        if (!may_be_prefix(key->gates, key->words.items[i]))
            return false;
    return !key_has(key, "min max") && holds_ranks(key, value) && says_something(key, value);
}

// As deep as the value, which has its limit.
static bool has_gating_class(const Key *key, const Value *value)
{
    for (size_t i = 0; value_is(value, VALUE_LIST) && i < value_len(value); i++)
        if (has_gating_class(key, value_at(value, i)))
            return true;
    for (Str classes = value_text(value), name; (name = str_next_word(&classes)).len;)
        if (class_may_gate(key->arena, key->gates, name))
            return true;
    return false;
}

// Such a map lists who sees the block, as `{"loggedOut": false}` does.
static bool turns_visitors_off(const Key *key, const Value *value)
{
    for (size_t i = 0;
         value_is(value, VALUE_MAP) && key_has(key, "show visible visibility display") && i < value_len(value); i++) {
        const Strs words = name_words(key->arena, value->members.items[i].key);
        if (str_is(value_text(value_at(value, i)), "false") && words_match(&key->gates->visitors, &words) &&
            !words_match(&key->gates->hiding, &words))
            return true;
    }
    return false;
}

// A form's field and a message have such names too, and theirs hold words to read.
static bool is_access_rule(const Key *key, const Value *value)
{
    if (key_has(key, "show placeholder field message notice") || str_has(value_text(value), " "))
        return false;
    const bool is_lock =
        str_in(LAST(&key->words), "lock gate protection") && is_switched_on(value_member(value, S("enabled")));
    const bool is_password = str_is(LAST(&key->words), "password");
    if (key_has(key, "password") && (!is_password || is_switched_on(value)))
        return false;
    return is_lock || (words_speak_of_access(&key->words) && says_something(key, value));
}

static bool is_condition(const Key *key, const Value *value)
{
    const GateWords *gates = key->gates;
    const bool is_on = is_switched_on(value);
    if (str_is(value->text, "false"))
        return switched_off_restricts(key);
    if (turns_visitors_off(key, value))
        return true;
    if (words_match(&gates->conditions, &key->words))
        return says_something(key, value) && !(is_on && key_has(key, "visibility"));
    if (is_access_rule(key, value) || asks_for_rank(key, value))
        return true;
    if (is_on)
        return switch_restricts(key);
    if (key_has(key, "class classes"))
        return has_gating_class(key, value);
    const bool is_positional = key->words.len == 1 && is_digit(key->words.items[0].ptr[0]);
    const bool may_name_audience = is_positional || key_has(key, "rule rules hide who") ||
                                   words_match(&gates->qualifiers, &key->words) ||
                                   words_match(&gates->roles, &key->words);
    const bool is_login_state = str_in(value_text(value), "logged_in logged-in loggedIn loggedin");
    return ((may_name_audience || is_login_state) && names_audience(key, value)) || is_schedule(key, value);
}

// On a menu's entry, `menu` and `item` name the whole and no part of it.
static Strs telling_words(Arena *arena, Bearer bearer, Str key)
{
    Strs words = name_words(arena, key);
    if (!str_is(bearer.name, MENU_ENTRY))
        return words;
    size_t kept = 0;
    for (size_t i = 0; i < words.len; i++)
        if (!str_in(words.items[i], "menu item"))
            words.items[kept++] = words.items[i];
    words.len = kept;
    return words;
}

AttributeSense attribute_sense(Arena *arena, const GateWords *gates, Bearer bearer, Str key, const Value *value)
{
    // The parts of a measure are the commonest of all keys, and need no look at their words.
    if (value_is_empty(value) || str_in(key, "unit size top right bottom left isLinked"))
        return ATTRIBUTE_IS_OTHER;
    const Key named = {arena, gates, telling_words(arena, bearer, key), bearer};
    if (named.words.len == 0 || words_match(&gates->things, &named.words))
        return ATTRIBUTE_IS_OTHER;
    if (is_switched_on(value) && hides_on_desktop(&named))
        return ATTRIBUTE_HIDES_ON_DESKTOP;
    return is_condition(&named, value) ? ATTRIBUTE_IS_CONDITION : ATTRIBUTE_IS_OTHER;
}

bool attribute_names_rank_or_time(Arena *arena, const GateWords *gates, Str key, const Value *value)
{
    const Key named = {.arena = arena, .gates = gates, .words = name_words(arena, key)};
    if (named.words.len != 1)
        return false;
    if (words_match(&gates->times, &named.words))
        return date_parse(value_text(value)).known;
    return (words_match(&gates->ranks, &named.words) || key_has(&named, "role group groups product")) &&
           says_something(&named, value);
}

bool key_may_be_condition(Arena *arena, const GateWords *gates, Str key)
{
    const Strs words = name_words(arena, key);
    return words_match(&gates->conditions, &words) || words_match(&gates->hiding, &words) ||
           words_match(&gates->locks, &words) || words_match(&gates->audiences, &words);
}

static bool ends_in_note(const GateWords *gates, const Strs *words)
{
    return words->len && names_match(&gates->notes, LAST(words));
}

bool path_holds_note(Arena *arena, const GateWords *gates, Str path)
{
    while (path.len) {
        const Strs words = name_words(arena, str_cut(&path, '.'));
        if (ends_in_note(gates, &words))
            return true;
    }
    return false;
}

bool key_holds_hidden_content(Arena *arena, const GateWords *gates, Str key)
{
    const Strs words = gate_words_of(arena, gates, key);
    if (ends_in_note(gates, &words) && words_match(&gates->staff, &words))
        return true;
    return words.len > 1 && words_sense(gates, &words) != NAME_IS_OPEN &&
           str_in(LAST(&words), "content text body html message note file url download video image");
}

bool map_holds_hidden_content(Arena *arena, const GateWords *gates, Str key, const Value *map)
{
    bool has_content = false;
    for (size_t i = 0; value_is(map, VALUE_MAP) && i < value_len(map) && !has_content; i++)
        has_content = str_in(map->members.items[i].key, "content text body html message");
    if (!has_content)
        return false;
    // A `customer` or a `member` is someone whom the block presents.
    const Strs words = gate_words_of(arena, gates, key);
    return words_sense(gates, &words) == NAME_IS_GATE && (words.len > 1 || !words_match(&gates->roles, &words));
}
