#include "wordpress/gates.h"

#include "wordpress/classifier.h"

static bool is_insider(const GateWords *gates, Str word)
{
    return names_match(&gates->audiences, word) || names_match(&gates->roles, word);
}

// As in `showifmember`, where `show` is followed by another qualifier and then by people.
static bool is_qualified_insider(const GateWords *gates, Str word)
{
    for (size_t i = 0; i < gates->qualifiers.len; i++) {
        const Str qualifier = gates->qualifiers.items[i];
        if (str_has_prefix(word, qualifier) && is_insider(gates, str_from(word, qualifier.len)))
            return true;
    }
    return false;
}

// It calls itself only for a word that then parts in two, so at most once.
static void add_word(Arena *arena, const GateWords *gates, Strs *words, Str word)
{
    for (size_t i = 0; i < gates->qualifiers.len; i++) {
        const Str qualifier = gates->qualifiers.items[i];
        if (qualifier.len >= word.len)
            continue;
        const Str head = str_slice(word, 0, word.len - qualifier.len);
        const Str tail = str_from(word, qualifier.len);
        if (str_eq(str_from(word, head.len), qualifier) && is_insider(gates, head)) {
            PUSH(arena, words, head);
            PUSH(arena, words, qualifier);
            return;
        }
        if (str_has_prefix(word, qualifier) && is_insider(gates, tail)) {
            PUSH(arena, words, qualifier);
            PUSH(arena, words, tail);
            return;
        }
    }
    for (Str verbs = S("show hide"); verbs.len;) {
        const Str verb = str_next_word(&verbs);
        if (str_has_prefix(word, verb) && is_qualified_insider(gates, str_from(word, verb.len))) {
            PUSH(arena, words, verb);
            add_word(arena, gates, words, str_from(word, verb.len));
            return;
        }
    }
    PUSH(arena, words, word);
}

Strs gate_words_of(Arena *arena, const GateWords *gates, Str name)
{
    const Strs plain = name_words(arena, name);
    Strs words = {0};
    for (size_t i = 0; i < plain.len; i++) {
        // Alone, `signed` says nothing of who may read.
        if (words.len && str_is(LAST(&words), "signed") && str_is(plain.items[i], "in"))
            LAST(&words) = S("signedin");
        else
            add_word(arena, gates, &words, plain.items[i]);
    }
    return words;
}

typedef enum { FOR_ANYONE, FOR_VISITORS, NOT_FOR_VISITORS } Addressee;

// A negation counts for the people who follow it: `not_logged_in` is for visitors, and `no_guests` is not.
static Addressee addressee_of(const GateWords *gates, const Strs *words)
{
    bool is_negated = false;
    Addressee addressee = FOR_ANYONE;
    for (size_t i = 0; i < words->len; i++) {
        const Str word = words->items[i];
        if (names_match(&gates->visitors, word))
            return is_negated ? NOT_FOR_VISITORS : FOR_VISITORS;
        if (is_negated && is_insider(gates, word))
            addressee = FOR_VISITORS;
        is_negated = is_negated || names_match(&gates->negations, word);
    }
    return addressee;
}

static bool plainly_gates(const GateWords *gates, const Strs *words)
{
    if (words_match(&gates->paywalls, words) || words_match(&gates->locks, words))
        return true;
    return strs_contain(words, S("only")) && words_name_insiders(gates, words) &&
           addressee_of(gates, words) == FOR_ANYONE;
}

NameSense words_sense(const GateWords *gates, const Strs *words)
{
    const Addressee addressee = addressee_of(gates, words);
    if (addressee == NOT_FOR_VISITORS || plainly_gates(gates, words))
        return NAME_IS_GATE;
    const NameSense unless_thing = words_match(&gates->things, words) ? NAME_IS_DOUBTFUL : NAME_IS_GATE;
    if (words_match(&gates->hiding, words)) {
        if (addressee == FOR_VISITORS || words_name_insiders(gates, words))
            return NAME_IS_GATE;
        return words_match(&gates->toggles, words) ? NAME_IS_OPEN : unless_thing;
    }
    if (addressee == FOR_VISITORS || words_match(&gates->groups, words))
        return NAME_IS_OPEN;
    if (words_match(&gates->audiences, words))
        return unless_thing;
    const bool is_qualified = words->len == 1 || words_match(&gates->qualifiers, words);
    return words_match(&gates->roles, words) && is_qualified ? unless_thing : NAME_IS_OPEN;
}

static bool says_little(const GateWords *gates, const Strs *words)
{
    for (size_t i = 0; i < words->len; i++)
        if (!names_match(&gates->qualifiers, words->items[i]) && !str_in(words->items[i], "text box"))
            return false;
    return true;
}

// `alumni_only` is for some people, though no list names them. `print_only` and `guests_only` are not.
static bool raises_doubt(const GateWords *gates, const Strs *words)
{
    if (words_match(&gates->things, words))
        return false;
    if (words_match(&gates->doubts, words))
        return true;
    if (words->len > 1 && names_match(&gates->times, LAST(words)) &&
        str_in(words->items[words->len - 2], "show display visible"))
        return true;
    return words->len > 1 && str_is(LAST(words), "only") && addressee_of(gates, words) == FOR_ANYONE &&
           !words_match(&gates->toggles, words) && !words_include(words, "desktop web screen sr read");
}

NameSense name_sense(Arena *arena, const GateWords *gates, Str name)
{
    const size_t slash = str_find_char(name, 0, '/');
    const Strs words = gate_words_of(arena, gates, slash == NOT_FOUND ? name : str_from(name, slash + 1));
    const NameSense sense = words_sense(gates, &words);
    if (sense == NAME_IS_OPEN && raises_doubt(gates, &words))
        return NAME_IS_DOUBTFUL;
    if (sense == NAME_IS_GATE || slash == NOT_FOUND || !says_little(gates, &words))
        return sense;
    // A plugin's own name counts for a block such as `restrict-it/content`, whose name says nothing more.
    const Strs all = gate_words_of(arena, gates, name);
    if (plainly_gates(gates, &all))
        return NAME_IS_GATE;
    return words_sense(gates, &all) == NAME_IS_GATE ? NAME_IS_DOUBTFUL : sense;
}

// `content_gate` says what it divides. `golden_gate`, `hide_divider` and `premium-shape-divider` do not.
static bool is_break_for_insiders(const GateWords *gates, const Strs *words)
{
    const Str last = LAST(words);
    const Strs before = {.items = words->items, .len = words->len - 1};
    if (!names_match(&gates->breaks, last) || words_match(&gates->parts, &before))
        return false;
    if (words_name_insiders(gates, &before) || plainly_gates(gates, &before))
        return true;
    return names_match(&gates->locks, last) && (before.len == 0 || words_match(&gates->qualifiers, &before));
}

GateReach lone_name_reach(Arena *arena, const GateWords *gates, Str name)
{
    const Strs words = gate_words_of(arena, gates, str_from(name, str_find_last(name, '/') + 1));
    if (words.len == 0 || words_sense(gates, &words) != NAME_IS_GATE || words_match(&gates->things, &words))
        return REACHES_NOTHING;
    if (words_match(&gates->paywalls, &words) || is_break_for_insiders(gates, &words))
        return REACHES_THE_END;
    const Str last = LAST(&words);
    if (names_match(&gates->starts, last))
        return plainly_gates(gates, &words) ? REACHES_THE_END : MAY_REACH_THE_END;
    if (str_is(last, "only"))
        return REACHES_THE_END_IF_EMPTY;
    return names_match(&gates->markers, last) ? MAY_REACH_THE_END : REACHES_NOTHING;
}

bool name_is_paywall(Arena *arena, const GateWords *gates, Str name)
{
    return lone_name_reach(arena, gates, name) == REACHES_THE_END;
}

Str name_before_ending(Str name, const Strs *endings)
{
    size_t start = name.len;
    while (start > 0 && is_alpha(name.ptr[start - 1]))
        start--;
    return names_match(endings, str_from(name, start)) ? str_slice(name, 0, start) : S("");
}

// A post has many classes, and these words are far quicker to look for than the gates' lists.
static bool class_has_cue(Str name)
{
    return name_has_word(name, "only hide hidden show visible paywall paywalled restricted protected gated");
}

bool class_may_gate(Arena *arena, const GateWords *gates, Str name)
{
    if (!class_has_cue(name))
        return false;
    const Strs words = gate_words_of(arena, gates, name);
    if (words.len == 0)
        return false;
    const Addressee addressee = addressee_of(gates, &words);
    if (words_include(&words, "hide hidden"))
        return addressee == FOR_VISITORS;
    if (addressee != FOR_ANYONE)
        return addressee == NOT_FOR_VISITORS;
    if (strs_contain(&words, S("only")))
        return words_sense(gates, &words) == NAME_IS_GATE;
    if (words_match(&gates->things, &words) || words_match(&gates->groups, &words))
        return false;
    if (words_include(&words, "show visible"))
        return words_match(&gates->audiences, &words);
    return str_is(LAST(&words), "content") || (words.len == 1 && words_match(&gates->paywalls, &words));
}

bool name_only_shows(Arena *arena, Str name)
{
    const Strs words = name_words(arena, str_from(name, str_find_last(name, '/') + 1));
    return words.len && str_in(LAST(&words), "show if when for only content display visible");
}

bool name_mentions_people(Arena *arena, const GateWords *gates, Str name)
{
    const Strs words = gate_words_of(arena, gates, name);
    return words_name_insiders(gates, &words) || words_match(&gates->visitors, &words);
}
