// The part of plan_file that decides about media. It does no I/O.
#pragma once

#include "sync/plan.h"

bool is_about_media(const FileFacts *facts);
FilePlan plan_media(const FileFacts *facts, Policy policy);
