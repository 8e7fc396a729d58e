// The redirect files that the site has on disk, read back in each host's syntax. They live in the arena.
#pragma once

#include "mapping/mapping.h"
#include "platform/folder.h"

typedef struct {
    RedirectFormat format;
    Str file;
    Map targets;       // old address -> Str
    bool is_absent;    // or empty
    bool is_as_wanted; // A conversion would leave it as it is.
} RuleFile;

typedef VEC(RuleFile) RuleFiles;

RuleFile rule_file_parse(Arena *arena, RedirectFormat format, Str text);
RuleFiles rules_read(Arena *arena, Folder *folder, const Mapping *mapping); // the hosts' files first

// Both take a decoded path, and give a URL, or nothing if there is no rule.
Str rule_file_find(const RuleFile *file, Arena *arena, Str path, Str query);
Str rules_find(const RuleFiles *files, Arena *arena, Str path, Str query); // in the first that has one
