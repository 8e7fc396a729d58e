#include "cli/report_file.h"

#include "platform/io.h"

#include <errno.h>

bool save_report(Str path, const Buf *text, Error *error)
{
    return write_file(text->arena, path, buf_str(text)) ||
           FAIL(error, "cannot write the report %.*s: %s", STR_ARG(path), strerror(errno));
}
