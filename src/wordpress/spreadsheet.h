// Works out the formulas in a table's cells: arithmetic, comparisons, references, ranges and the common functions.
// Everything lives in the arena, and borrows from the rows.
#pragma once

#include "base/value.h"

typedef struct Sheet Sheet;

Sheet *sheet_new(Arena *arena, const Value *rows); // a list of lists of text
bool cell_is_formula(Str cell);

// What a cell shows, counting from 0. False for a formula that is wrong, unknown, circular or too much work.
bool sheet_shows(Sheet *sheet, size_t row, size_t column, Str *shown);
size_t sheet_steps(const Sheet *sheet); // the work done so far, which has a limit

Str cell_name(Arena *arena, size_t row, size_t column); // such as B3
