// The clock that paces the progress bar and requests. No conversion depends on it.
#pragma once

#include <stdint.h>

int64_t clock_now_ms(void);     // since some fixed moment; it never goes back
int64_t clock_calendar_s(void); // since 1970
