// A whole wxr2md.yaml that gives the mapping in force, and the suggestions for a run's warnings.
//
// It extends a preset, or is the site's own file with lines added. It extends any other file by a relative path, unless
// the two share no folder or that file extends the site's own; then the settings are copied. Nothing is suggested for a
// warning that is allowed, for a link to a withheld item, or for a name whose other uses a rule converts or hides.
#pragma once

#include "mapping/load.h"
#include "report/report.h"

// Sets the report's `suggested_mapping` and `suggested_mapping_use`, unless there is nothing to suggest.
void suggest_mapping(Report *report, const MappingSource *source, Str site_folder);
