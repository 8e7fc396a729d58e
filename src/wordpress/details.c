#include "wordpress/details.h"

#include "wordpress/classifier.h"

// Each list is for a key's last word.
static const char WORD_KEYS[] =
    "q a feature features pros cons benefit benefits ingredient ingredients step steps item "
    "items list rows cell cells source plan role skill city country venue";
static const char FACT_KEYS[] = "email phone telephone tel date year price";
static const char FIGURE_KEYS[] = "number value amount quantity percent percentage score rating";

// In any other block, a number is more likely to say how many posts or slides to show.
static const char BLOCKS_OF_FIGURES[] = "counter counters countup stat stats statistic statistics fact facts funfact "
                                        "number numbers progress progressbar skill skills review rating recipe";
// With one of these, a key is about where a count starts, or about how something looks or works.
static const char OTHER_WORDS[] = "start starting from min max show hide enable format type style active default per "
                                  "icon image video data link duration speed width height size";

static Str last_word(Str key)
{
    Str last = S("");
    for (Str word; (word = name_next_word(&key)).len;)
        last = word;
    return last;
}

// The entries of a list go by the list's key.
static Str nearest_key(Str path)
{
    Str key = S("");
    while (path.len) {
        const Str step = str_cut(&path, '.');
        if (!str_all(step, is_digit))
            key = step;
    }
    return key;
}

static Str affix(const Value *parent, const char *word)
{
    for (size_t i = 0; value_is(parent, VALUE_MAP) && i < value_len(parent); i++) {
        const Member *member = &parent->members.items[i];
        if (value_is(member->value, VALUE_STRING) && name_has_word(last_word(member->key), word) &&
            !name_has_word(member->key, OTHER_WORDS))
            return member->value->text;
    }
    return S("");
}

Str detail_text(Arena *arena, Str name, Str path, const Value *parent, Str value)
{
    const Str key = nearest_key(path);
    const Str last = last_word(key);
    if (value.len == 0 || name_has_word(key, OTHER_WORDS) || str_find_any(value, 0, "{_") != NOT_FOUND)
        return S("");
    if (name_has_word(last, FIGURE_KEYS) && is_digit(value.ptr[0]) && name_has_word(name, BLOCKS_OF_FIGURES))
        return str_format(arena, "%.*s%.*s%.*s", STR_ARG(affix(parent, "prefix")), STR_ARG(value),
                          STR_ARG(affix(parent, "suffix")));
    // `0` and `1` are switches.
    if (name_has_word(last, FACT_KEYS) && value.len > 1 && str_find_any(value, 0, "0123456789@") != NOT_FOUND)
        return value;
    const bool is_cell = name_has_word(last, "rows cells") && value_is(parent, VALUE_LIST);
    if (name_has_word(last, WORD_KEYS) && (is_upper(value.ptr[0]) || !is_ascii(value.ptr[0]) || is_cell))
        return value;
    return S("");
}
