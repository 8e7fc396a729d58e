// The plan step: it refuses a run that looks like a mistake, and gives every post its file and route. It writes
// nothing. A file's own plan needs its text, and is made in the apply step, so that few texts are in memory at once.
// A Plan borrows from the Load, and owns no memory.
#pragma once

#include "commands/load.h"

typedef struct {
    Context *context;
    Site *site;
    Target *target; // with the run's policy set
    bool is_salvaged;
} Plan;

StepStatus plan_site(Plan *plan, Load *load);

// The parts of the step. A check that fails sets the context's error.
bool check_intent(const Plan *plan);                     // guards.c
bool place_posts(const Plan *plan);                      // places.c
bool check_pruning(const Plan *plan);                    // guards.c
void give_advice(const Plan *plan);                      // advice.c
void advise_on_formulas(Context *context, size_t posts); // advice.c
void advise_on_emails(Context *context);                 // advice.c
void check_names(const Plan *plan);                      // unmatched.c
// Before the posts are placed, since a file that is forced holds on to no name.
bool find_named_recorded_files(const Plan *plan);
bool find_named_files(const Plan *plan);                             // named_files.c
bool will_merge(const Plan *plan, Arena *scratch, const Post *post); // merged_routes.c
void unpin_merged_routes(const Plan *plan);                          // merged_routes.c
