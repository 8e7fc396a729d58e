// Reads one of the API's lists to its end. The site may change meanwhile, yet no record that stays is skipped.
#pragma once

#include "base/progress.h"
#include "source/rest_api.h"

typedef struct {
    RestRoute route;
    const char *fields; // with commas; `id` is one
    // It gets each record once. The record, and whatever it puts in `scratch`, last only for the call.
    void (*take)(void *context, Arena *scratch, const Value *record);
    void *context;
    const Progress *progress;
} RestList;

typedef enum { LIST_WHOLE, LIST_CLOSED, LIST_BROKEN } ListEnd;

typedef struct {
    ListEnd end;
    long status; // of the answer that failed, if one did
    Str fault;   // in the arena; empty if the list is whole
} ListResult;

ListResult rest_list(RestClient *client, Arena *arena, const RestRoot *root, const RestList *list);
