// The verify command: a dry run of the conversion tells what the built site should and should not have, and the checks
// of verify/ compare. It writes nothing. All that it makes, the findings and the context's error included, lasts until
// verify_free.
#pragma once

#include "commands/apply.h"
#include "commands/observer.h"
#include "verify/checks.h"

typedef struct {
    Options options;
    Context context;
    Observer observer;
    Load load;
    Plan plan;
    Apply apply;

    // The texts of every item wait in a spool, since which are withheld is known only after the load.
    Spool texts;
    VEC(SpoolSpan) text_spans;

    Expected expected;
    Secrets secrets;
    RuleFiles rules;
    Built built;
    Findings findings;
} Verify;

// `built` is a folder, or a server's address. It needs verify_free whatever it returns, and must not move before then.
StepStatus verify_run(Verify *verify, const Options *options, Str built);
void verify_free(Verify *verify);

// Parts of verify_run, in verify_withheld.c.
void verify_see_item(void *state, Arena *scratch, const Item *item);
void verify_gather_withheld(Verify *verify); // after the apply step
