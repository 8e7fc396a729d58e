#include "wordpress/spreadsheet.h"

#include "base/buf.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_STEPS = 4000000, MOST_DEPTH = 100, MOST_ARGUMENTS = 3, LETTERS = 26 };

typedef enum { RESULT_FAILED, RESULT_EMPTY, RESULT_NUMBER, RESULT_TRUTH, RESULT_TEXT } ResultKind;

typedef struct {
    ResultKind kind;
    double number; // 1 or 0 for a truth
    Str text;
} Result;

typedef struct {
    bool is_visited;
    Result result; // It counts as failed while it is being worked out, and so a cycle fails.
} Cell;

struct Sheet {
    Arena *arena;
    const Value *rows;
    Cell **cells;
    size_t steps, depth;
};

typedef struct {
    Sheet *sheet;
    Str rest;
    bool is_broken;
} Reader;

typedef struct {
    size_t row, column;
} Position;

// What SUM and its kin need to know of their numbers.
typedef struct {
    size_t count;
    double sum, product, least, most;
    bool has_failed;
} Totals;

static const Result FAILED = {.kind = RESULT_FAILED};

static Result read_comparison(Reader *reader);

static Result number(double value)
{
    return isfinite(value) ? (Result){.kind = RESULT_NUMBER, .number = value} : FAILED;
}

static Result truth(bool holds)
{
    return (Result){.kind = RESULT_TRUTH, .number = holds ? 1 : 0};
}

static bool is_numeric(Result result)
{
    return result.kind != RESULT_FAILED && result.kind != RESULT_TEXT;
}

// PHP writes fourteen digits, and so 0.1 + 0.2 shows as 0.3.
static Str text_of(Arena *arena, Result result)
{
    if (result.kind != RESULT_NUMBER)
        return result.text;
    return result.number == 0 ? S("0") : str_format(arena, "%.14G", result.number);
}

static bool spend(Sheet *sheet, size_t steps)
{
    if (sheet->steps <= MOST_STEPS)
        sheet->steps += steps;
    return sheet->steps <= MOST_STEPS;
}

static bool in_number(char c)
{
    return is_digit(c) || is_one_of(c, ".+-eE");
}

static Result literal(Arena *arena, Str text)
{
    const Str trimmed = str_trim(text);
    if (trimmed.len == 0)
        return (Result){.kind = RESULT_EMPTY};
    if (str_all(trimmed, in_number)) {
        char *end;
        const double value = strtod(str_terminated(arena, trimmed), &end);
        if (*end == '\0')
            return number(value);
    }
    return (Result){.kind = RESULT_TEXT, .text = text};
}

static Result cell_result(Sheet *sheet, Position at)
{
    const Value *row = value_at(sheet->rows, at.row);
    if (at.column >= value_len(row))
        return (Result){.kind = RESULT_EMPTY};
    Cell *cell = &sheet->cells[at.row][at.column];
    if (cell->is_visited)
        return cell->result;
    cell->is_visited = true;
    const Str text = value_text(value_at(row, at.column));
    if (!cell_is_formula(text)) {
        cell->result = literal(sheet->arena, text);
        return cell->result;
    }
    Reader reader = {.sheet = sheet, .rest = str_from(text, 1)};
    const Result result = read_comparison(&reader);
    if (!reader.is_broken && str_trim(reader.rest).len == 0)
        cell->result = result.kind == RESULT_EMPTY ? number(0) : result;
    return cell->result;
}

static void skip_spaces(Reader *reader)
{
    reader->rest = str_from(reader->rest, str_skip(reader->rest, 0, is_space));
}

static bool take(Reader *reader, const char *sign)
{
    skip_spaces(reader);
    return !reader->is_broken && str_take_prefix(&reader->rest, sign);
}

static Result give_up(Reader *reader)
{
    reader->is_broken = true;
    return FAILED;
}

// Such as B3 or $B$3. It takes nothing if none is there.
static bool take_position(Reader *reader, Position *at)
{
    enum { MOST_LETTERS = 3 };
    skip_spaces(reader);
    Str rest = reader->rest;
    str_take_prefix(&rest, "$");
    const Str letters = str_slice(rest, 0, str_skip(rest, 0, is_alpha));
    rest = str_from(rest, letters.len);
    str_take_prefix(&rest, "$");
    const Str digits = str_slice(rest, 0, str_skip(rest, 0, is_digit));
    const int64_t row = str_int_or(digits, 0);
    if (letters.len == 0 || letters.len > MOST_LETTERS || row < 1 || row > INT32_MAX)
        return false;
    size_t column = 0;
    for (size_t i = 0; i < letters.len; i++)
        column = column * LETTERS + (size_t)(to_lower(letters.ptr[i]) - 'a') + 1;
    *at = (Position){(size_t)row - 1, column - 1};
    reader->rest = str_from(rest, digits.len);
    return true;
}

static void add_to_totals(Totals *totals, Result result)
{
    if (result.kind == RESULT_FAILED)
        totals->has_failed = true;
    if (result.kind != RESULT_NUMBER)
        return;
    totals->least = totals->count ? fmin(totals->least, result.number) : result.number;
    totals->most = totals->count ? fmax(totals->most, result.number) : result.number;
    totals->product = totals->count ? totals->product * result.number : result.number;
    totals->sum += result.number;
    totals->count++;
}

static void put_in_order(size_t *low, size_t *high)
{
    const size_t first = *low;
    if (first <= *high)
        return;
    *low = *high;
    *high = first;
}

// Only the cells that exist are visited, however far the range reaches.
static void add_range(Sheet *sheet, Totals *totals, Position from, Position to)
{
    put_in_order(&from.row, &to.row);
    put_in_order(&from.column, &to.column);
    for (size_t row = from.row; row <= to.row && row < value_len(sheet->rows) && !totals->has_failed; row++) {
        const size_t width = value_len(value_at(sheet->rows, row));
        size_t column = from.column;
        for (; column <= to.column && column < width; column++)
            add_to_totals(totals, cell_result(sheet, (Position){row, column}));
        if (!spend(sheet, column - from.column + 1))
            totals->has_failed = true;
    }
}

static Result read_aggregate(Reader *reader, Str name)
{
    Totals totals = {0};
    do {
        Reader ahead = *reader;
        Position from;
        Position to;
        if (take_position(&ahead, &from) && take(&ahead, ":") && take_position(&ahead, &to)) {
            *reader = ahead;
            add_range(reader->sheet, &totals, from, to);
        } else {
            add_to_totals(&totals, read_comparison(reader));
        }
    } while (take(reader, ","));
    if (totals.has_failed)
        return FAILED;
    if (str_is(name, "sum"))
        return number(totals.sum);
    if (str_is(name, "product"))
        return number(totals.product);
    if (str_is(name, "min"))
        return number(totals.least);
    if (str_is(name, "max"))
        return number(totals.most);
    if (str_is(name, "count"))
        return number((double)totals.count);
    return totals.count ? number(totals.sum / (double)totals.count) : FAILED;
}

static Result rounded(Arena *arena, Str name, double value, double places)
{
    enum { MOST_PLACES = 15 };
    if (fabs(places) > (double)MOST_PLACES)
        return FAILED;
    const double scale = pow(10, trunc(places));
    // In binary, 1.005 is a little less than that. Fifteen digits give the decimal number back.
    const double scaled = strtod(str_terminated(arena, str_format(arena, "%.15g", fabs(value) * scale)), NULL);
    double whole = round(scaled);
    if (str_is(name, "roundup"))
        whole = ceil(scaled);
    else if (str_is(name, "rounddown"))
        whole = floor(scaled);
    return number(copysign(whole / scale, value));
}

static Result read_function(Reader *reader, Str name)
{
    if (str_in(name, "sum product min max count average mean"))
        return read_aggregate(reader, name);
    Result arguments[MOST_ARGUMENTS] = {0};
    size_t count = 0;
    do
        arguments[count++] = read_comparison(reader);
    while (count < MOST_ARGUMENTS && take(reader, ","));
    const double first = arguments[0].number;
    const double second = arguments[1].number;
    if (!is_numeric(arguments[0]))
        return FAILED;
    if (str_is(name, "if"))
        return first != 0 ? arguments[1] : arguments[2];
    if (count == MOST_ARGUMENTS || (count == 2 && !is_numeric(arguments[1])))
        return FAILED;
    if (str_in(name, "round roundup rounddown"))
        return rounded(reader->sheet->arena, name, first, second);
    if (count == 1 && str_is(name, "abs"))
        return number(fabs(first));
    if (count == 1 && str_is(name, "int"))
        return number(floor(first));
    if (count == 1 && str_is(name, "sqrt"))
        return number(sqrt(first));
    if (count == 2 && str_is(name, "power"))
        return number(pow(first, second));
    if (count == 2 && str_is(name, "mod") && second != 0)
        return number(first - second * floor(first / second));
    return FAILED;
}

// After the opening quote. Two quotes stand for one.
static Result read_string(Reader *reader)
{
    size_t end = str_find_char(reader->rest, 0, '"');
    while (end != NOT_FOUND && str_at(reader->rest, end + 1) == '"')
        end = str_find_char(reader->rest, end + 2, '"');
    if (end == NOT_FOUND)
        return give_up(reader);
    const Str text = str_replace(reader->sheet->arena, str_slice(reader->rest, 0, end), S("\"\""), S("\""));
    reader->rest = str_from(reader->rest, end + 1);
    return (Result){.kind = RESULT_TEXT, .text = text};
}

static bool in_decimal(char c)
{
    return is_digit(c) || c == '.';
}

static Result read_operand(Reader *reader)
{
    Position at;
    if (take(reader, "\""))
        return read_string(reader);
    if (take_position(reader, &at))
        return cell_result(reader->sheet, at);
    const Str digits = str_slice(reader->rest, 0, str_skip(reader->rest, 0, in_decimal));
    if (digits.len) {
        reader->rest = str_from(reader->rest, digits.len);
        const Result result = literal(reader->sheet->arena, digits);
        return result.kind == RESULT_NUMBER ? result : FAILED;
    }
    const Str name = str_slice(reader->rest, 0, str_skip(reader->rest, 0, is_alpha));
    reader->rest = str_from(reader->rest, name.len);
    if (!take(reader, "("))
        return give_up(reader);
    const Result result =
        name.len ? read_function(reader, str_lower(reader->sheet->arena, name)) : read_comparison(reader);
    return take(reader, ")") ? result : give_up(reader);
}

static Result calculate(Result left, char sign, Result right)
{
    if (!is_numeric(left) || !is_numeric(right))
        return FAILED;
    switch (sign) {
    case '+': return number(left.number + right.number);
    case '-': return number(left.number - right.number);
    case '*': return number(left.number * right.number);
    case '/': return right.number == 0 ? FAILED : number(left.number / right.number);
    default: return number(pow(left.number, right.number));
    }
}

// All recursion passes through here, whether by brackets, signs or references.
static Result read_signed(Reader *reader)
{
    Sheet *sheet = reader->sheet;
    if (sheet->depth == MOST_DEPTH || !spend(sheet, 1))
        return give_up(reader);
    sheet->depth++;
    Result result;
    if (take(reader, "-"))
        result = calculate(number(0), '-', read_signed(reader));
    else if (take(reader, "+"))
        result = read_signed(reader);
    else
        result = read_operand(reader);
    sheet->depth--;
    return take(reader, "%") ? calculate(result, '/', number(100)) : result;
}

static Result read_chain(Reader *reader, const char *signs, Result (*read_link)(Reader *))
{
    Result result = read_link(reader);
    for (skip_spaces(reader); !reader->is_broken && is_one_of(str_at(reader->rest, 0), signs); skip_spaces(reader)) {
        const char sign = reader->rest.ptr[0];
        reader->rest = str_from(reader->rest, 1);
        result = calculate(result, sign, read_link(reader));
    }
    return result;
}

static Result read_power(Reader *reader)
{
    return read_chain(reader, "^", read_signed);
}

static Result read_product(Reader *reader)
{
    return read_chain(reader, "*/", read_power);
}

// How a truth was spelled depends on the version of TablePress.
static bool has_text(Result result)
{
    return result.kind != RESULT_FAILED && result.kind != RESULT_TRUTH;
}

static Result read_concatenation(Reader *reader)
{
    Arena *arena = reader->sheet->arena;
    Result result = read_chain(reader, "+-", read_product);
    while (take(reader, "&")) {
        const Result next = read_chain(reader, "+-", read_product);
        if (has_text(result) && has_text(next) && spend(reader->sheet, result.text.len + next.text.len))
            result = (Result){RESULT_TEXT, 0, str_concat(arena, text_of(arena, result), text_of(arena, next))};
        else
            result = FAILED;
    }
    return result;
}

static Result compare(Sheet *sheet, Result left, Str sign, Result right)
{
    const bool is_equality = str_in(sign, "= <>");
    if (!is_numeric(left) || !is_numeric(right)) {
        if (!is_equality || !has_text(left) || !has_text(right) || !spend(sheet, left.text.len))
            return FAILED;
        const bool is_same = str_eq_nocase(text_of(sheet->arena, left), text_of(sheet->arena, right));
        return truth(is_same == str_is(sign, "="));
    }
    const double tolerance = 1e-14 * fabs(left.number);
    if (fabs(left.number - right.number) <= tolerance)
        return truth(str_has(sign, "="));
    return truth(str_has(sign, left.number < right.number ? "<" : ">"));
}

static Result read_comparison(Reader *reader)
{
    static const char *const SIGNS[] = {"<=", ">=", "<>", "<", ">", "="};
    const Result left = read_concatenation(reader);
    for (size_t i = 0; i < COUNT(SIGNS); i++)
        if (take(reader, SIGNS[i]))
            return compare(reader->sheet, left, str_of(SIGNS[i]), read_concatenation(reader));
    return left;
}

Sheet *sheet_new(Arena *arena, const Value *rows)
{
    Sheet *sheet = NEW(arena, Sheet);
    *sheet = (Sheet){.arena = arena, .rows = rows, .cells = NEW_ARRAY(arena, Cell *, value_len(rows))};
    for (size_t row = 0; row < value_len(rows); row++)
        sheet->cells[row] = NEW_ARRAY(arena, Cell, value_len(value_at(rows, row)));
    return sheet;
}

bool cell_is_formula(Str cell)
{
    return cell.len > 1 && cell.ptr[0] == '=';
}

bool sheet_shows(Sheet *sheet, size_t row, size_t column, Str *shown)
{
    const Str stored = value_text(value_at(value_at(sheet->rows, row), column));
    if (!cell_is_formula(stored)) {
        *shown = str_starts(stored, "'=") ? str_from(stored, 1) : stored;
        return true;
    }
    const Result result = cell_result(sheet, (Position){row, column});
    const bool is_known = has_text(result) && spend(sheet, result.text.len);
    *shown = is_known ? text_of(sheet->arena, result) : S("");
    return is_known;
}

size_t sheet_steps(const Sheet *sheet)
{
    return sheet->steps;
}

Str cell_name(Arena *arena, size_t row, size_t column)
{
    Str name = str_format(arena, "%zu", row + 1);
    for (size_t rest = column + 1; rest > 0; rest = (rest - 1) / LETTERS)
        name = str_format(arena, "%c%.*s", 'A' + (int)((rest - 1) % LETTERS), STR_ARG(name));
    return name;
}
