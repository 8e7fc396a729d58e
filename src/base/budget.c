#include "base/budget.h"

bool budget_run(Budget *budget, Arena *arena, void (*work)(void *context), void *context)
{
    jmp_buf exit;
    budget->exit = &exit;
    arena->budget = budget;
    if (setjmp(exit) == 0) {
        work(context);
        arena->budget = NULL;
        budget->exit = NULL;
        return true;
    }
    arena->budget = NULL;
    budget->exit = NULL;
    return false;
}

// Abandons the work unless that much more fits.
static void budget_require(Budget *budget, size_t bytes)
{
    if (!budget || bytes <= budget->allowed - budget->spent)
        return;
    for (; budget->cleanups; budget->cleanups = budget->cleanups->outer)
        budget->cleanups->run(budget->cleanups->subject);
    longjmp(*budget->exit, 1);
}

void budget_spend(Budget *budget, size_t bytes)
{
    budget_require(budget, bytes);
    if (budget)
        budget->spent += bytes;
}

void budget_refund(Budget *budget, size_t bytes)
{
    if (budget)
        budget->spent -= bytes;
}

void budget_raise(Budget *budget, size_t bytes)
{
    if (budget)
        budget->allowed += bytes;
}

void budget_push_cleanup(Budget *budget, Cleanup *cleanup)
{
    if (!budget)
        return;
    cleanup->outer = budget->cleanups;
    budget->cleanups = cleanup;
}

void budget_pop_cleanup(Budget *budget)
{
    if (budget)
        budget->cleanups = budget->cleanups->outer;
}

static void free_arena(void *arena)
{
    arena_free(arena);
}

void scratch_open(Scratch *scratch, const Arena *parent)
{
    *scratch = (Scratch){.arena = {.budget = parent->budget}, .cleanup = {free_arena, &scratch->arena, NULL}};
    budget_push_cleanup(parent->budget, &scratch->cleanup);
}

void scratch_close(Scratch *scratch)
{
    budget_pop_cleanup(scratch->arena.budget);
    arena_free(&scratch->arena);
}
