#include "base/date.h"

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, DAYS_BEFORE_1970 = 719162 };

static const char *const MONTHS[] = {"January", "February", "March",     "April",   "May",      "June",
                                     "July",    "August",   "September", "October", "November", "December"};
static const char *const WEEKDAYS[] = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};

typedef struct {
    int64_t year, month, day, hour, minute, second;
} Civil;

static int64_t days_before_year(int64_t year)
{
    const int64_t past = year - 1;
    return past * 365 + past / 4 - past / 100 + past / 400;
}

static int64_t days_in_month(int64_t year, int64_t month)
{
    if (month == 2)
        return 28 + days_before_year(year + 1) - days_before_year(year) - 365;
    return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

// Up to `most` digits after any separators; -1 if there are none.
static int64_t take_number(Str *text, const char *separators, size_t most)
{
    size_t start = 0;
    while (!is_digit(str_at(*text, start)))
        if (!is_one_of(str_at(*text, start++), separators))
            return -1;
    int64_t number = 0;
    size_t end = start;
    for (; end < start + most && is_digit(str_at(*text, end)); end++)
        number = number * 10 + (text->ptr[end] - '0');
    *text = str_from(*text, end);
    return number;
}

static int64_t take_month_name(Str *text)
{
    const Str word = str_next_word(text);
    for (size_t i = 0; i < COUNT(MONTHS); i++)
        if (str_eq_nocase(str_slice(word, 0, 3), (Str){MONTHS[i], 3}))
            return (int64_t)i + 1;
    return -1;
}

static int64_t at_least_zero(int64_t number)
{
    return number < 0 ? 0 : number;
}

static int32_t take_offset(Str text)
{
    if (text.len == 0)
        return 0;
    text = str_from(text, str_find_any(text, 0, "+-"));
    const int64_t sign = str_starts(text, "-") ? -1 : 1;
    const int64_t hours = at_least_zero(take_number(&text, "+-", 2));
    const int64_t minutes = at_least_zero(take_number(&text, ":", 2));
    return hours < 24 && minutes < 60 ? (int32_t)(sign * (hours * HOUR + minutes * MINUTE)) : 0;
}

Date date_parse(Str text)
{
    Civil c;
    text = str_trim(text);
    if (str_skip(text, 0, is_digit) >= 4) {
        c.year = take_number(&text, "", 4);
        c.month = take_number(&text, "-/.", 2);
        c.day = take_number(&text, "-/.", 2);
    } else {
        text = str_from(text, str_skip(text, 0, is_alpha));
        c.day = take_number(&text, ", ", 2);
        c.month = take_month_name(&text);
        c.year = take_number(&text, " ", 4);
    }
    c.hour = at_least_zero(take_number(&text, " T", 2));
    c.minute = at_least_zero(take_number(&text, ":", 2));
    c.second = at_least_zero(take_number(&text, ":", 2));
    if (c.year < 1000 || c.month < 1 || c.month > 12 || c.day < 1 || c.day > days_in_month(c.year, c.month) ||
        c.hour > 23 || c.minute > 59 || c.second > 60)
        return (Date){0};
    int64_t days = days_before_year(c.year) + c.day - 1 - DAYS_BEFORE_1970;
    for (int64_t month = 1; month < c.month; month++)
        days += days_in_month(c.year, month);
    return (Date){days * DAY + c.hour * HOUR + c.minute * MINUTE + c.second, take_offset(text), true};
}

static Civil civil_of(int64_t seconds_since_year_one)
{
    const int64_t time = seconds_since_year_one % DAY;
    int64_t days = seconds_since_year_one / DAY;
    Civil c = {days / 366 + 1, 1, 1, time / HOUR, time % HOUR / MINUTE, time % MINUTE};
    while (days_before_year(c.year + 1) <= days)
        c.year++;
    for (days -= days_before_year(c.year); days >= days_in_month(c.year, c.month); c.month++)
        days -= days_in_month(c.year, c.month);
    c.day += days;
    return c;
}

static void add_three(Buf *out, int64_t first, int64_t second, int64_t third, char separator)
{
    buf_int(out, first, 2);
    buf_char(out, separator);
    buf_int(out, second, 2);
    buf_char(out, separator);
    buf_int(out, third, 2);
}

static void add_offset(Buf *out, int32_t offset, const char *separator)
{
    buf_char(out, offset < 0 ? '-' : '+');
    buf_int(out, abs(offset) / HOUR, 2);
    buf_text(out, separator);
    buf_int(out, abs(offset) % HOUR / MINUTE, 2);
}

void buf_date(Buf *out, Date date, Str format)
{
    const int64_t seconds = date.local + (int64_t)DAYS_BEFORE_1970 * DAY;
    const Civil c = civil_of(seconds);
    const char *weekday = WEEKDAYS[seconds / DAY % 7];
    for (size_t at = 0; at < format.len; at++) {
        switch (format.ptr[at] == '%' ? str_at(format, ++at) : '\0') {
        case 'Y': buf_int(out, c.year, 4); break;
        case 'y': buf_int(out, c.year % 100, 2); break;
        case 'm': buf_int(out, c.month, 2); break;
        case 'd': buf_int(out, c.day, 2); break;
        case 'e': buf_int(out, c.day, 1); break;
        case 'H': buf_int(out, c.hour, 2); break;
        case 'M': buf_int(out, c.minute, 2); break;
        case 'S': buf_int(out, c.second, 2); break;
        case 'B': buf_text(out, MONTHS[c.month - 1]); break;
        case 'b': buf_add(out, (Str){MONTHS[c.month - 1], 3}); break;
        case 'A': buf_text(out, weekday); break;
        case 'a': buf_add(out, (Str){weekday, 3}); break;
        case 'F': add_three(out, c.year, c.month, c.day, '-'); break;
        case 'T': add_three(out, c.hour, c.minute, c.second, ':'); break;
        case 's': buf_int(out, date_instant(date), 1); break;
        case 'z': add_offset(out, date.offset, ""); break;
        case ':':
            add_offset(out, date.offset, ":");
            at++;
            break;
        default: buf_add(out, str_slice(format, at, at + 1));
        }
    }
}

Str date_format(Arena *arena, Date date, Str format)
{
    Buf out = buf_new(arena);
    buf_date(&out, date, format);
    return buf_str(&out);
}

bool date_format_is_valid(Str format)
{
    for (size_t at = 0; (at = str_find_char(format, at, '%')) != NOT_FOUND; at += 2)
        if (!is_one_of(str_at(format, at + 1), "YymdeHMSbBaAFTsz%") && !str_starts(str_from(format, at), "%:z"))
            return false;
    return str_has(format, "%");
}

Date date_from_pair(Str local_text, Str gmt_text, bool *knows_offset)
{
    enum { WIDEST_OFFSET = 15 * HOUR };
    Date local = date_parse(local_text);
    const Date gmt = date_parse(gmt_text);
    const int64_t offset = local.local - date_instant(gmt);
    *knows_offset = gmt.known && (!local.known || (offset >= -WIDEST_OFFSET && offset <= WIDEST_OFFSET));
    if (local.known && *knows_offset)
        local.offset = (int32_t)((offset + (offset < 0 ? -MINUTE : MINUTE) / 2) / MINUTE * MINUTE);
    return local.known ? local : gmt;
}
