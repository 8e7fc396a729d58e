#include "wordpress/gates.h"

static bool only_qualifies(const GateWords *gates, const Strs *words)
{
    for (size_t i = 0; i < words->len; i++)
        if (!names_match(&gates->qualifiers, words->items[i]))
            return false;
    return true;
}

static bool words_gate(const GateWords *gates, const Strs *words)
{
    if (words_match(&gates->paywalls, words))
        return true;
    const bool names_people = words_match(&gates->audiences, words) || words_match(&gates->roles, words) ||
                              words_match(&gates->visitors, words);
    if (words_match(&gates->hiding, words))
        return names_people || !words_match(&gates->toggles, words);
    if (words_match(&gates->visitors, words) || words_match(&gates->things, words))
        return false;
    if (words_match(&gates->audiences, words))
        return true;
    return words_match(&gates->roles, words) && (words->len == 1 || words_match(&gates->qualifiers, words));
}

bool name_is_gate(Arena *arena, const GateWords *gates, Str name)
{
    const size_t slash = str_find_char(name, 0, '/');
    const Strs words = name_words(arena, slash == NOT_FOUND ? name : str_from(name, slash + 1));
    if (words_gate(gates, &words))
        return true;
    // A plugin's own name counts for a block such as `restrict-it/content`, whose name says nothing more.
    if (slash == NOT_FOUND || !only_qualifies(gates, &words))
        return false;
    const Strs all = name_words(arena, name);
    return words_gate(gates, &all);
}

bool name_is_paywall(Arena *arena, const GateWords *gates, Str name)
{
    const Strs words = name_words(arena, str_from(name, str_find_last(name, '/') + 1));
    return words_match(&gates->paywalls, &words) && !words_match(&gates->things, &words);
}

static bool is_switched_on(const Value *value)
{
    return str_in(value_text(value), "true yes on 1");
}

// As deep as the value, which has its limit.
static bool says_something(Arena *arena, const GateWords *gates, const Value *value)
{
    for (Str keys = S("enable enabled active"); keys.len;) {
        const Value *enabled = value_member(value, str_next_word(&keys));
        if (enabled && !is_switched_on(enabled))
            return false;
    }
    for (size_t i = 0; i < value_len(value); i++)
        if (says_something(arena, gates, value_at(value, i)))
            return true;
    const Str text = value_text(value);
    return text.len && !names_match(&gates->open_values, str_lower(arena, text));
}

// People are named by an identifier such as `logged_in`. A job title such as `Editor` starts with a capital.
static bool names_people(Arena *arena, const GateWords *gates, const Value *value)
{
    enum { LONGEST_LIST = 80 };
    for (size_t i = 0; value_is(value, VALUE_LIST) && i < value_len(value); i++)
        if (names_people(arena, gates, value_at(value, i)))
            return true;
    const Str text = value_text(value);
    if (text.len > LONGEST_LIST || str_at(text, 0) < 'a' || str_find_any(text, 0, " /.") != NOT_FOUND)
        return false;
    const Strs words = name_words(arena, text);
    return (words_match(&gates->audiences, &words) || words_match(&gates->roles, &words)) &&
           !words_match(&gates->visitors, &words) && !words_match(&gates->things, &words);
}

static bool hides_on_desktop(const GateWords *gates, const Strs *words)
{
    enum { MOST_WORDS = 4 };
    // A longer name, or one with another noun, hides only a part, as `hideIconOnDesktop` does.
    return words->len <= MOST_WORDS && strs_contain(words, S("desktop")) && words_match(&gates->hiding, words) &&
           !words_match(&gates->things, words);
}

AttributeSense attribute_sense(Arena *arena, const GateWords *gates, Str key, const Value *value)
{
    if (value_is_empty(value))
        return ATTRIBUTE_IS_OTHER;
    const Strs words = name_words(arena, key);
    const bool is_on = is_switched_on(value);
    if (is_on && hides_on_desktop(gates, &words))
        return ATTRIBUTE_HIDES_ON_DESKTOP;
    bool is_condition;
    if (words_match(&gates->things, &words))
        is_condition = false;
    else if (words_match(&gates->conditions, &words))
        is_condition = says_something(arena, gates, value) && !(is_on && strs_contain(&words, S("visibility")));
    else if (is_on)
        is_condition = (words_match(&gates->audiences, &words) || words_match(&gates->roles, &words) ||
                        words_match(&gates->visitors, &words)) &&
                       (strs_contain(&words, S("only")) || words_match(&gates->hiding, &words));
    else
        is_condition = (words_match(&gates->qualifiers, &words) || words_match(&gates->roles, &words)) &&
                       names_people(arena, gates, value);
    return is_condition ? ATTRIBUTE_IS_CONDITION : ATTRIBUTE_IS_OTHER;
}

bool key_may_be_condition(Arena *arena, const GateWords *gates, Str key)
{
    const Strs words = name_words(arena, key);
    return words_match(&gates->conditions, &words) || words_match(&gates->hiding, &words) ||
           words_match(&gates->audiences, &words);
}
