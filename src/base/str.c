#include "base/str.h"

#include "base/buf.h"
#include "base/lanes.h"

int hex_value(char c)
{
    if (is_digit(c))
        return c - '0';
    c = to_lower(c);
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

bool str_eq_nocase(Str a, Str b)
{
    if (a.len != b.len)
        return false;
    for (size_t i = 0; i < a.len; i++)
        if (a.ptr[i] != b.ptr[i] && to_lower(a.ptr[i]) != to_lower(b.ptr[i]))
            return false;
    return true;
}

int str_compare(Str a, Str b)
{
    const size_t common = a.len < b.len ? a.len : b.len;
    const int order = common ? memcmp(a.ptr, b.ptr, common) : 0;
    return order ? order : (a.len > b.len) - (a.len < b.len);
}

int str_compare_items(const void *a, const void *b)
{
    return str_compare(*(const Str *)a, *(const Str *)b);
}

// The first place from `from` on that has the needle's first byte and its last; or NOT_FOUND.
static size_t find_both_ends(Str s, size_t from, Str needle)
{
    const size_t last = needle.len - 1;
    const unsigned char first_byte = (unsigned char)needle.ptr[0];
    const unsigned char last_byte = (unsigned char)needle.ptr[last];
    for (; from + last + LANE_COUNT <= s.len; from += LANE_COUNT) {
        const LaneMask found =
            (lanes_load(s.ptr + from) == first_byte) & (lanes_load(s.ptr + from + last) == last_byte);
        if (lanes_any(found))
            return from + lanes_first(found);
    }
    for (; from + last < s.len; from++)
        if (s.ptr[from] == needle.ptr[0] && s.ptr[from + last] == needle.ptr[last])
            return from;
    return NOT_FOUND;
}

// For a needle whose first byte is common. Only memmem is linear whatever the text, so it takes over from many misses.
static size_t find_common(Str s, size_t from, Str needle)
{
    enum { FREE_MISSES = 8 };
    const size_t start = from;
    const size_t stride = LANE_COUNT + needle.len;
    for (size_t misses = 0; misses < FREE_MISSES || (misses - FREE_MISSES) * stride < from - start; misses++) {
        from = find_both_ends(s, from, needle);
        if (from == NOT_FOUND || memcmp(s.ptr + from, needle.ptr, needle.len) == 0)
            return from;
        from++;
    }
    const char *found = memmem(s.ptr + from, s.len - from, needle.ptr, needle.len);
    return found ? (size_t)(found - s.ptr) : NOT_FOUND;
}

size_t str_find(Str s, size_t from, Str needle)
{
    if (from >= s.len || needle.len == 0 || needle.len > s.len - from)
        return NOT_FOUND;
    if (needle.len == 1)
        return str_find_char(s, from, needle.ptr[0]);
    // Needles mostly hold rare punctuation, where nothing beats memchr. In markup, `<` is not rare.
    enum { PROBES = 3, GOOD_STRIDE = 64 };
    const size_t rare = needle.ptr[0] == '<' && is_punct(str_at(needle, 1));
    const size_t stride = GOOD_STRIDE + needle.len;
    for (size_t start = from, probes = 0; probes < PROBES || (probes - PROBES) * stride < from - start; probes++) {
        const size_t found = str_find_char(s, from + rare, needle.ptr[rare]);
        if (found == NOT_FOUND)
            return NOT_FOUND;
        from = found - rare;
        if (str_at(s, from + needle.len - 1) == str_last(needle) && str_has_prefix(str_from(s, from), needle))
            return from;
        from++;
    }
    return find_common(s, from, needle);
}

size_t str_find_nocase(Str s, size_t from, const char *needle)
{
    const Str wanted = str_of(needle);
    for (size_t at = from; at < s.len; at++) {
        if (!is_alpha(needle[0]) && (at = str_find_char(s, at, needle[0])) == NOT_FOUND)
            break;
        if (to_lower(s.ptr[at]) == to_lower(needle[0]) && str_eq_nocase(str_slice(s, at, at + wanted.len), wanted))
            return at;
    }
    return NOT_FOUND;
}

size_t str_find_any(Str s, size_t from, const char *set)
{
    bool wanted[256] = {false};
    for (; *set; set++)
        wanted[(unsigned char)*set] = true;
    for (size_t at = from; at < s.len; at++)
        if (wanted[(unsigned char)s.ptr[at]])
            return at;
    return NOT_FOUND;
}

size_t str_find_last(Str s, char c)
{
    size_t end = s.len;
    while (end >= LANE_COUNT && !lanes_any(lanes_load(s.ptr + end - LANE_COUNT) == (unsigned char)c))
        end -= LANE_COUNT;
    for (size_t at = end; at-- > 0;)
        if (s.ptr[at] == c)
            return at;
    return NOT_FOUND;
}

size_t str_count(Str s, char c)
{
    size_t count = 0;
    const size_t stride = (size_t)MOST_LANE_ADDITIONS * LANE_COUNT;
    for (; s.len >= stride; s = str_from(s, stride)) {
        Lanes counts = {0};
        for (size_t at = 0; at < stride; at += LANE_COUNT)
            counts -= (Lanes)(lanes_load(s.ptr + at) == (unsigned char)c);
        count += lanes_total(lanes_add((LaneSum){0}, counts));
    }
    for (size_t at = 0; (at = str_find_char(s, at, c)) != NOT_FOUND; at++)
        count++;
    return count;
}

size_t str_occurrences(Str s, Str needle)
{
    size_t count = 0;
    for (size_t at = 0; (at = str_find(s, at, needle)) != NOT_FOUND; at += needle.len)
        count++;
    return count;
}

Str str_trim_end(Str s)
{
    while (is_space(str_last(s)))
        s.len--;
    return s;
}

Str str_trim(Str s)
{
    return str_trim_end(str_from(s, str_skip(s, 0, is_space)));
}

// The set is no literal here, so is_one_of would call strlen for every byte.
static bool is_in_set(char c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set != '\0';
}

Str str_trim_chars(Str s, const char *set)
{
    while (s.len && is_in_set(s.ptr[0], set))
        s = str_from(s, 1);
    while (s.len && is_in_set(s.ptr[s.len - 1], set))
        s.len--;
    return s;
}

Str str_cut(Str *rest, char separator)
{
    const size_t at = str_find_char(*rest, 0, separator);
    const Str before = str_slice(*rest, 0, at);
    *rest = str_from(*rest, before.len + 1);
    return before;
}

Str str_next_word(Str *rest)
{
    const size_t start = str_skip(*rest, 0, is_space);
    size_t end = start;
    while (end < rest->len && !is_space(rest->ptr[end]))
        end++;
    const Str word = str_slice(*rest, start, end);
    *rest = str_from(*rest, end);
    return word;
}

bool str_has_word(Str words, Str word)
{
    for (size_t at = 0; word.len && (at = str_find_char(words, at, word.ptr[0])) != NOT_FOUND; at++) {
        const size_t end = at + word.len;
        if ((at == 0 || is_space(words.ptr[at - 1])) && (end == words.len || is_space(str_at(words, end))) &&
            str_eq(str_slice(words, at, end), word))
            return str_find_char(word, 0, ' ') == NOT_FOUND;
    }
    return false;
}

bool strs_contain(const Strs *list, Str s)
{
    for (size_t i = 0; i < list->len; i++)
        if (str_eq(list->items[i], s))
            return true;
    return false;
}

bool str_to_int(Str s, int64_t *number)
{
    enum { MAX_DIGITS = 18 };
    const bool negative = str_take_prefix(&s, "-");
    if (s.len > MAX_DIGITS || !str_all(s, is_digit))
        return false;
    int64_t value = 0;
    for (size_t i = 0; i < s.len; i++)
        value = value * 10 + (s.ptr[i] - '0');
    *number = negative ? -value : value;
    return true;
}

int64_t str_int_or(Str s, int64_t otherwise)
{
    int64_t number;
    return str_to_int(str_trim(s), &number) ? number : otherwise;
}

Str str_copy(Arena *arena, Str s)
{
    return s.len ? (Str){memcpy(arena_bytes(arena, s.len), s.ptr, s.len), s.len} : S("");
}

Str with_plain_line_ends(Arena *arena, Str s)
{
    if (str_find_char(s, 0, '\r') == NOT_FOUND)
        return s;
    return str_replace(arena, str_replace(arena, s, S("\r\n"), S("\n")), S("\r"), S("\n"));
}

Str str_share(Arena *arena, Str s, Str lasting)
{
    const size_t at = str_find(lasting, 0, s);
    return at == NOT_FOUND ? str_copy(arena, s) : str_slice(lasting, at, at + s.len);
}

const char *str_terminated(Arena *arena, Str s)
{
    return str_concat(arena, s, (Str){"", 1}).ptr;
}

Str str_lower(Arena *arena, Str s)
{
    unsigned char has_upper = 0; // without a branch, the compiler takes many bytes at once
    for (size_t at = 0; at < s.len; at++)
        has_upper |= (unsigned char)(s.ptr[at] - 'A') <= 'Z' - 'A';
    if (!has_upper)
        return s;
    char *lower = arena_bytes(arena, s.len);
    for (size_t i = 0; i < s.len; i++)
        lower[i] = to_lower(s.ptr[i]);
    return (Str){lower, s.len};
}

Str str_concat(Arena *arena, Str a, Str b)
{
    char *both = arena_bytes(arena, a.len + b.len);
    if (a.len)
        memcpy(both, a.ptr, a.len);
    if (b.len)
        memcpy(both + a.len, b.ptr, b.len);
    return (Str){both, a.len + b.len};
}

Str str_replace(Arena *arena, Str s, Str old, Str replacement)
{
    size_t at = str_find(s, 0, old);
    if (at == NOT_FOUND)
        return s;
    Splice splice = splice_new(arena, s);
    for (; at != NOT_FOUND; at = str_find(s, at + old.len, old))
        buf_add(splice_cut(&splice, at, at + old.len), replacement);
    return splice_finish(&splice);
}

Str str_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Str text = str_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

enum { LONGEST_NAME = 48 };

static size_t edit_distance(Str a, Str b)
{
    size_t row[LONGEST_NAME + 1];
    b = str_slice(b, 0, LONGEST_NAME);
    for (size_t j = 0; j <= b.len; j++)
        row[j] = j;
    for (size_t i = 0; i < a.len; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= b.len; j++) {
            const size_t replace = diagonal + (to_lower(a.ptr[i]) != b.ptr[j - 1]);
            const size_t insert = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = replace < insert ? replace : insert;
        }
    }
    return row[b.len];
}

Str str_nearest(Str s, const char *words)
{
    Str rest = str_of(words);
    Str best = {0};
    size_t least = SIZE_MAX;
    for (Str word = str_next_word(&rest); word.len; word = str_next_word(&rest)) {
        // No distance is over LONGEST_NAME, so a word that `s` begins wins over all others.
        const size_t handicap = str_has_prefix(word, s) ? 0 : LONGEST_NAME;
        const size_t distance = handicap + edit_distance(str_slice(s, 0, LONGEST_NAME), word);
        if (distance < least) {
            least = distance;
            best = word;
        }
    }
    return best;
}
