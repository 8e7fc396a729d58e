#include "site/suspect_names.h"

#include "base/names.h"
#include "base/path.h"
#include "site/suspect_fields.h"

// Blogs write about members, passwords and paywalls, so no word counts wherever it stands.
static const char ONLY_BEFORE_READERS[] = "only exclusive exclusively solo nur reserve reserved alleen somente apenas";
static const char ONLY_AFTER_READERS[] = "only exclusive";
static const char PREPOSITIONS[] = "for to fur fuer para per aux voor";

// These count only as the whole name: one of the first with one of the second.
static const char CLOSED_WORDS[] = "member members subscriber subscribers patron patrons vip premium paid private "
                                   "protected restricted locked gated paywalled";
static const char CONTENT_WORDS[] = "content post posts article articles area zone";

static const char LONE_WORDS[] = "membersonly memberonly subscribersonly paywalled";
static const char LONE_WORDS_OF_CATEGORIES[] = "premium restricted gated vip subscribers";
static const char LONE_WORDS_OF_TEMPLATES[] = "premium restricted gated vip private protected locked paywall loggedin";

// These say nothing of whom a template is for.
static const char TEMPLATE_WORDS[] = "template templates tpl page single wp custom php html full width fullwidth";

static bool is_reader(const GateWords *gates, Str word)
{
    return names_match(&gates->audiences, word) || names_match(&gates->roles, word) || str_is(word, "paid");
}

static Str word_at(const Strs *words, size_t at)
{
    return at < words->len ? words->items[at] : S("");
}

// As in `members-only-recipes`, `login-required` and `nur-fuer-mitglieder`.
static bool keeps_to_readers(const GateWords *gates, const Strs *words)
{
    for (size_t i = 0; i + 1 < words->len; i++) {
        const Str word = words->items[i];
        const Str next = str_is(words->items[i + 1], "in") ? word_at(words, i + 2) : words->items[i + 1];
        if (i > 0 && names_match(&gates->negations, words->items[i - 1]))
            continue;
        if (str_in(next, ONLY_AFTER_READERS) && is_reader(gates, word))
            return true;
        if (str_is(next, "required") && str_in(word, "login membership subscription"))
            return true;
    }
    const size_t after_only = str_in(word_at(words, 1), PREPOSITIONS) ? 2 : 1;
    return words->len == after_only + 1 && str_in(words->items[0], ONLY_BEFORE_READERS) &&
           is_reader(gates, words->items[after_only]);
}

static bool words_are_suspect(const GateWords *gates, const Strs *words, const char *lone_words)
{
    if (words->len == 1)
        return str_in(words->items[0], LONE_WORDS) || str_in(words->items[0], lone_words);
    if (words->len == 2 && str_in(words->items[0], CLOSED_WORDS) && str_in(words->items[1], CONTENT_WORDS))
        return true;
    return keeps_to_readers(gates, words);
}

// A taxonomy is read as a field would be, with the term for its value. A shop's `pa_` ones describe its goods.
static bool taxonomy_is_suspect(Arena *arena, const PluginRules *rules, const TermRecord *term)
{
    Str rest = term->slug;
    return !str_starts(term->taxonomy, "pa_") && !value_is_open(arena, str_cut(&rest, '-')) &&
           suspect_in(arena, rules, &(Meta){term->taxonomy, term->slug}).len > 0;
}

bool term_name_is_suspect(Arena *arena, const PluginRules *rules, const TermRecord *term)
{
    const Strs words = name_words(arena, term->slug);
    const char *lone_words = str_is(term->taxonomy, "category") ? LONE_WORDS_OF_CATEGORIES : "";
    const bool is_plugins = !str_in(term->taxonomy, "category post_tag");
    if (!words_are_suspect(&rules->gates, &words, lone_words) &&
        !(is_plugins && taxonomy_is_suspect(arena, rules, term)))
        return false;
    return !names_match(&rules->settings, term->slug) && !names_match(&rules->settings, term->taxonomy);
}

bool template_name_is_suspect(Arena *arena, const PluginRules *rules, Str file)
{
    const Strs all = name_words(arena, path_name(file));
    Strs words = {0};
    for (size_t i = 0; i < all.len; i++)
        if (!str_in(all.items[i], TEMPLATE_WORDS))
            PUSH(arena, &words, all.items[i]);
    const bool is_for_logged_in = str_is(word_at(&words, 0), "logged") && str_is(word_at(&words, 1), "in");
    const bool says_password = words_include(&words, "password") && words_include(&words, "protected");
    return (is_for_logged_in || says_password || words_are_suspect(&rules->gates, &words, LONE_WORDS_OF_TEMPLATES)) &&
           !names_match(&rules->settings, file);
}
