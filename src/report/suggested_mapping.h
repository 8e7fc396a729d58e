// A whole wxr2md.yaml that gives the mapping in force, and the suggestions for a run's warnings.
#pragma once

#include "mapping/load.h"
#include "report/report.h"

// Sets the report's `suggested_mapping` and `suggested_mapping_use`, unless there is nothing to suggest.
void suggest_mapping(Report *report, const MappingSource *source, Str site_folder);
