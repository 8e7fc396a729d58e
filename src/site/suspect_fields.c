#include "site/suspect_fields.h"

#include "base/names.h"
#include "source/php.h"

enum { LONGEST_NAME = 80, LONGEST_BUNDLE = 4096, MOST_SPACES_IN_RULE = 3 };

typedef enum {
    NAME_UNRELATED,
    NAME_VAGUE,       // the value must name an audience
    NAME_OF_A_SWITCH, // or else be on, or a number
    NAME_OF_ACCESS,   // any value counts that is not open
    NAME_OF_OPENNESS, // the value must be off
} NameKind;

// A name speaks of access if it has a word from each half of a row. The second may be NULL.
static const struct {
    const char *first, *second;
} ACCESS_NAMES[] = {
    {"restrict restricted restriction restrictions paywall paywalled gated membersonly memberonly subscribersonly",
     NULL},
    {"member members membership memberships subscriber subscribers subscription patron patrons supporter supporters "
     "vip premium paid login logged loggedin registered",
     "only require requires required access level levels tier tiers gate wall lock locked view read"},
    {"premium paid vip private protect protected protection locked lock gate exclusive",
     "content post page article is"},
    {"access", "level levels role roles plan plans group groups tier tiers rule rules control required user users"},
    {"allowed allow require requires required min minimum view viewable read reading visible visibility permitted",
     "role roles capability capabilities cap plan plans tier tiers groups users"},
    {"require requires required", "level levels product products purchase payment password auth authentication"},
    {"password", NULL},
    {"hide hidden", "guest guests visitors anonymous"},
    {"pay", "view read"},
    {"drip dripped ppv", NULL},
};

// With one of these, the value decides: it must name an audience.
static const char VAGUE_WORDS[] =
    "access visibility visible audience permission permissions privacy who view login to for";
static const char AUDIENCES[] =
    "member members subscriber subscribers patrons paid premium vip private restricted "
    "required protected logged loggedin login registered administrator editor customer staff";

// Alone after a plugin's prefix, these are a switch or a level.
static const char LAST_WORDS[] =
    "membership memberships members premium vip paid private locked protected protection access roles gate exclusive "
    "tier tiers capability capabilities";

// These make a field something that goes with a rule, such as its message, or a field about something else.
static const char OTHER_WORDS[] =
    "message msg notice text label title heading description excerpt teaser url link redirect color css class style "
    "icon "
    "image badge button template layout header footer sidebar menu comments token key secret nonce date time count "
    "price "
    "name email diet dietary age geo country countries shipping coupon wheelchair parking";

// These words have everyday meanings too, so they count only side by side at the end of a name. "_" stands for a
// plugin's prefix: an underscore and one word.
static const struct {
    const char *first, *second;
    NameKind kind;
} ENDINGS[] = {
    {"allowed permitted", "levels memberships", NAME_OF_ACCESS},
    {"allowed permitted min minimum", "level levels membership", NAME_OF_A_SWITCH},
    {"user users", "level levels group groups plan plans", NAME_OF_A_SWITCH},
    {"member members membership subscriber subscription", "groups plans", NAME_OF_A_SWITCH},
    {"_", "levels plans", NAME_OF_A_SWITCH},
    {"hide hidden", "post page article entry", NAME_OF_A_SWITCH},
    {"post page article entry", "hidden", NAME_OF_A_SWITCH},
    {"_ is post page article entry", "public", NAME_OF_OPENNESS},
};

// A plugin's field that lists these by id names who may read the post.
static const char HELD_BY_ID[] = "level levels plan plans tier tiers membership memberships";

// Levels, plans and pages that have nothing to do with readers.
static const char OTHER_MEASURES[] =
    "difficulty skill experience education fitness language spice recipe course job zoom map toc stock inventory "
    "floor floors house site meal lesson workout pricing payment hosting company profile phone address "
    "prev previous next related nav navigation breadcrumb breadcrumbs search sitemap";

static const char OFF_VALUES[] = "0 false no off";
static const char OPEN_VALUES[] = "0 -1 false no n off none null disabled default inherit global public everyone "
                                  "everybody anyone all free open visible show guest guests unrestricted unlocked";

static bool text_has_any(Arena *arena, Str text, const char *wanted)
{
    const Strs words = name_words(arena, text);
    return words_include(&words, wanted);
}

bool words_speak_of_access(const Strs *words)
{
    for (size_t i = 0; i < COUNT(ACCESS_NAMES); i++) {
        const char *second = ACCESS_NAMES[i].second;
        if (words_include(words, ACCESS_NAMES[i].first) && (!second || words_include(words, second)))
            return true;
    }
    return false;
}

bool value_is_open(Arena *arena, Str text)
{
    return text.len == 0 || str_in(str_lower(arena, text), OPEN_VALUES);
}

// A sentence, an address, or the key of a field's definition is no rule.
static bool is_closed_scalar(Arena *arena, Str text)
{
    if (is_undecoded(text))
        return true;
    return !value_is_open(arena, text) && !str_starts(text, "field_") && !str_has(text, "://") &&
           (str_count(text, ' ') <= MOST_SPACES_IN_RULE || str_has(text, ","));
}

// The parsers limit how deep a value is, and with it this recursion.
static bool is_closed(Arena *arena, const Value *value, NameKind kind)
{
    if (kind == NAME_OF_OPENNESS)
        return value_len(value) == 0 && str_in(str_lower(arena, str_trim(value_text(value))), OFF_VALUES);
    if (value_len(value) == 0) {
        const Str text = str_trim(value_text(value));
        if (!is_closed_scalar(arena, text))
            return false;
        const bool is_switch_or_level = str_in(str_lower(arena, text), "true yes on") || is_digit(text.ptr[0]);
        return kind == NAME_OF_ACCESS || (kind == NAME_OF_A_SWITCH && is_switch_or_level) ||
               text_has_any(arena, text, AUDIENCES);
    }
    bool closed = false;
    for (size_t i = 0; i < value->members.len; i++) {
        const Member *member = &value->members.items[i];
        const bool is_switch = str_in(member->key, "enable enabled active");
        if (is_switch && !is_closed_scalar(arena, value_text(member->value)))
            return false;
        if (!text_has_any(arena, member->key, OTHER_WORDS) && is_closed(arena, member->value, kind))
            closed = true;
    }
    return closed;
}

static NameKind kind_of_ending(Str name, const Strs *words)
{
    const bool lists_ids = words->len && str_in(LAST(words), "id ids");
    const size_t count = lists_ids ? words->len - 1 : words->len;
    if (count < 2)
        return NAME_UNRELATED;
    const Str first = words->items[count - 2];
    const Str second = words->items[count - 1];
    const bool follows_prefix = count == 2 && str_starts(name, "_");
    if (lists_ids && follows_prefix && str_in(second, HELD_BY_ID))
        return NAME_OF_A_SWITCH;
    // `hide_post_ids` is about other posts.
    if (lists_ids && str_in(first, "hide hidden"))
        return NAME_UNRELATED;
    for (size_t i = 0; i < COUNT(ENDINGS); i++)
        if (str_in(second, ENDINGS[i].second) &&
            (str_in(first, ENDINGS[i].first) || (follows_prefix && str_in(S("_"), ENDINGS[i].first))))
            return ENDINGS[i].kind;
    return NAME_UNRELATED;
}

static NameKind kind_of_everyday_name(Str name, const Strs *words)
{
    const NameKind kind = kind_of_ending(name, words);
    if (kind != NAME_UNRELATED && !words_include(words, OTHER_MEASURES))
        return kind;
    return words_include(words, VAGUE_WORDS) ? NAME_VAGUE : NAME_UNRELATED;
}

static NameKind kind_of_name(Arena *arena, Str name)
{
    if (name.len > LONGEST_NAME)
        return NAME_UNRELATED;
    const Strs words = name_words(arena, name);
    NameKind kind = NAME_UNRELATED;
    if (words_speak_of_access(&words))
        kind = NAME_OF_ACCESS;
    else if (words.len && str_in(LAST(&words), LAST_WORDS))
        kind = str_starts(name, "_") ? NAME_OF_ACCESS : NAME_OF_A_SWITCH; // An owner's own field has no underscore.
    else
        kind = kind_of_everyday_name(name, &words);
    if (kind != NAME_UNRELATED && words_include(&words, OTHER_WORDS))
        return NAME_UNRELATED;
    return kind;
}

Str suspect_in(Arena *arena, const PluginRules *rules, const Meta *meta)
{
    if (names_match(&rules->settings, meta->key))
        return S("");
    const NameKind kind = kind_of_name(arena, meta->key);
    const bool may_be_bundle = meta->value.len <= LONGEST_BUNDLE && is_undecoded(meta->value);
    if (kind == NAME_UNRELATED && !may_be_bundle)
        return S("");
    const Parsed parsed = meta_decode(arena, meta->value);
    if (kind != NAME_UNRELATED && (parsed.status != PARSE_OK || is_closed(arena, parsed.value, kind)))
        return meta->key;
    // Many plugins keep all their settings for a post in one field.
    for (size_t i = 0; kind == NAME_UNRELATED && i < value_len(parsed.value); i++) {
        const Member *member = &parsed.value->members.items[i];
        if (!str_all(member->key, is_name_char))
            continue;
        const NameKind inner = kind_of_name(arena, member->key);
        if (inner != NAME_UNRELATED && is_closed(arena, member->value, inner))
            return str_format(arena, "%.*s.%.*s", STR_ARG(meta->key), STR_ARG(member->key));
    }
    return S("");
}

bool suspect_closes_when_off(Arena *arena, Str suspect)
{
    const Strs words = name_words(arena, suspect);
    return words.len && str_is(LAST(&words), "public") && !words_speak_of_access(&words);
}

Str unexplained_suspect_in(Arena *arena, const PluginRules *rules, const Meta *meta, Reach reach)
{
    const Str suspect = suspect_in(arena, rules, meta);
    if (suspect.len && restrictions_read_field(&rules->restrictions, meta->key, reach))
        return S("");
    return suspect;
}

Str first_unexplained_suspect(Arena *arena, const PluginRules *rules, const Meta *fields, size_t count, Reach reach)
{
    Str suspect = S("");
    for (size_t i = 0; i < count && suspect.len == 0; i++)
        suspect = unexplained_suspect_in(arena, rules, &fields[i], reach);
    return suspect;
}
