// Typed reading of settings, with messages that name the place, the cause and the nearest valid
// word. Each reader accepts NULL, and gives an empty result after a mistake.
#pragma once

#include "mapping/setting.h"
#include "mapping/template.h"

typedef struct {
    Arena *arena;
    Error *error;
} Schema;

// The setting if it is a map of the listed keys (any keys if `keys` is NULL), else NULL.
const Setting *schema_map(const Schema *schema, const Setting *setting, const char *keys);
Str schema_text(const Schema *schema, const Setting *setting);
size_t schema_choice(const Schema *schema, const Setting *setting, const char *words); // the word's index; 0 if absent
bool schema_bool(const Schema *schema, const Setting *setting);
Strs schema_list(const Schema *schema, const Setting *setting); // a list, or words separated by commas
Date schema_date(const Schema *schema, const Setting *setting);
Str schema_path(const Schema *schema, const Setting *setting); // inside the output folder
Template schema_template(const Schema *schema, const Setting *setting, const char *names);
Template schema_path_template(const Schema *schema, const Setting *setting, const char *names);
void schema_unknown(const Schema *schema, Str place, const char *what, Str word, const char *words);
