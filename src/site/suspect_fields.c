#include "site/suspect_fields.h"

#include "base/names.h"
#include "source/php.h"

enum { LONGEST_NAME = 80, LONGEST_BUNDLE = 4096, MOST_SPACES_IN_RULE = 3 };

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

static const char OPEN_VALUES[] = "0 -1 false no n off none null disabled default inherit global public everyone "
                                  "everybody anyone all free open visible show guest guests unrestricted unlocked";

typedef enum { NAME_UNRELATED, NAME_VAGUE, NAME_OF_A_SWITCH, NAME_OF_ACCESS } NameKind;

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
    else if (words_include(&words, VAGUE_WORDS))
        kind = NAME_VAGUE;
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
