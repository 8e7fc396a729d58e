// A cap on the memory that one piece of work takes from its arenas. Work that would pass it is abandoned in the middle
// of the allocation, by longjmp. So whatever it holds besides arena memory, such as a lock, needs a cleanup.
#pragma once

#include "base/arena.h"

#include <setjmp.h>
#include <stdbool.h>

// It lives on the stack of the function that pushes it.
typedef struct Cleanup Cleanup;
struct Cleanup {
    void (*run)(void *subject);
    void *subject;
    Cleanup *outer;
};

// Set `allowed`, and zero the rest. One thread at a time may use it.
struct Budget {
    size_t allowed, spent;
    Cleanup *cleanups;
    jmp_buf *exit;
};

// False if the work was abandoned. What it took from the arena stays there, and stays spent.
bool budget_run(Budget *budget, Arena *arena, void (*work)(void *context), void *context);

// All of these accept NULL, which is the budget of an arena outside budget_run.
void budget_spend(Budget *budget, size_t bytes);
void budget_refund(Budget *budget, size_t bytes);
void budget_raise(Budget *budget, size_t bytes);
void budget_push_cleanup(Budget *budget, Cleanup *cleanup); // it runs only if the work is abandoned
void budget_pop_cleanup(Budget *budget);

// An arena for one step, which shares the budget of another. It must not move, and the last one opened closes first.
typedef struct {
    Arena arena;
    Cleanup cleanup;
} Scratch;

void scratch_open(Scratch *scratch, const Arena *parent);
void scratch_close(Scratch *scratch);
