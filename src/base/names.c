#include "base/names.h"

static bool matches_around_stars(Str pattern, Str name)
{
    size_t star = str_find_char(pattern, 0, '*');
    if (star == NOT_FOUND)
        return str_eq(pattern, name);
    if (!str_has_prefix(name, str_slice(pattern, 0, star)))
        return false;
    size_t at = star;
    for (size_t next = str_find_char(pattern, star + 1, '*'); next != NOT_FOUND;
         next = str_find_char(pattern, star + 1, '*')) {
        const Str middle = str_slice(pattern, star + 1, next);
        if (middle.len)
            at = str_find(name, at, middle);
        if (at == NOT_FOUND)
            return false;
        at += middle.len;
        star = next;
    }
    const Str end = str_from(pattern, star + 1);
    return name.len >= at + end.len && str_eq(str_from(name, name.len - end.len), end);
}

bool name_matches(Str pattern, Str name)
{
    // A name meets hundreds of patterns, and nearly all of them differ from it at one of its ends.
    const char first = str_at(pattern, 0);
    const char last = str_last(pattern);
    if ((first != '*' && first != str_at(name, 0)) || (last != '*' && last != str_last(name)))
        return false;
    return matches_around_stars(pattern, name);
}

bool names_match(const Strs *patterns, Str name)
{
    for (size_t i = 0; i < patterns->len; i++)
        if (name_matches(patterns->items[i], name))
            return true;
    return false;
}

static bool starts_word(Str name, size_t at)
{
    const char previous = name.ptr[at - 1];
    const char c = name.ptr[at];
    if (is_digit(c) != is_digit(previous))
        return true;
    const char next = str_at(name, at + 1);
    return is_upper(c) && (!is_upper(previous) || (is_alpha(next) && !is_upper(next)));
}

static bool in_word(char c)
{
    return is_alnum(c) || !is_ascii(c);
}

Strs name_words(Arena *arena, Str name)
{
    Strs words = {0};
    for (size_t start = 0; start < name.len;) {
        size_t end = start + 1;
        if (in_word(name.ptr[start])) {
            while (in_word(str_at(name, end)) && !starts_word(name, end))
                end++;
            const Str word = str_lower(arena, str_slice(name, start, end));
            PUSH(arena, &words, word);
        }
        start = end;
    }
    return words;
}

bool words_match(const Strs *patterns, const Strs *words)
{
    for (size_t i = 0; i < words->len; i++)
        if (names_match(patterns, words->items[i]))
            return true;
    return false;
}

bool words_include(const Strs *words, const char *wanted)
{
    for (size_t i = 0; i < words->len; i++)
        if (str_in(words->items[i], wanted))
            return true;
    return false;
}
