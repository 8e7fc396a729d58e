// The parts of the Markdown report. Each appends to a buffer, and uses the buffer's arena for what it needs.
#pragma once

#include "report/verdict.h"

// In markdown_text.c. Whatever the text holds, nothing in it becomes a link, a mention or a tag.
void put_code_span(Buf *out, Str text);
void put_prose(Buf *out, Str text); // ordinary words as they are, and all else as code

// In markdown_warnings.c. It lists fewer of each kind until the buffer is no longer than `room`.
void put_warning_sections(Buf *out, const Report *report, const Verdict *verdict, size_t room);
