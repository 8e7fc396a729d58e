#include "source/repair_log.h"

static const char *const DESCRIPTIONS[REPAIR_KIND_COUNT] = {
    [REPAIR_CONTROL] = "removed control characters",
    [REPAIR_NOT_UTF8] = "read bytes that are not UTF-8 as Windows-1252",
    [REPAIR_NOT_AS_DECLARED] = "replaced bytes that the file's encoding does not have",
    [REPAIR_WRONG_DECLARATION] = "read the file as UTF-8, though it declares another encoding",
    [REPAIR_BEFORE_EXPORT] = "skipped what precedes the export",
    [REPAIR_AFTER_EXPORT] = "skipped what follows the export",
    [REPAIR_AMPERSAND] = "read a bare & or an HTML entity as text",
    [REPAIR_CDATA_END_INSIDE] = "read a ]]> inside a field as text",
    [REPAIR_CDATA_NOT_CLOSED] = "closed a CDATA section at the end of its field",
    [REPAIR_BROKEN_OFF] = "ended an item that breaks off, and lacks whatever came next,",
    [REPAIR_MARKUP_IN_FIELD] = "read an unescaped < as text",
    [REPAIR_MISMATCHED_TAG] = "mended a missing or mismatched tag",
    [REPAIR_STRAY_TEXT] = "skipped text between elements",
    [REPAIR_PREFIX] = "accepted an undeclared prefix",
};

void repairs_note(RepairLog *repairs, RepairKind kind, size_t line)
{
    if (repairs->kinds[kind].last == line)
        return;
    repairs->kinds[kind].last = line;
    const size_t index = repairs->kinds[kind].count++;
    if (index < REPAIR_LINES_LISTED)
        repairs->kinds[kind].lines[index] = line;
}

void repairs_report(const RepairLog *repairs, Str file, Warnings *warnings)
{
    for (RepairKind kind = 0; kind < REPAIR_KIND_COUNT; kind++) {
        const size_t count = repairs->kinds[kind].count;
        if (count == 0)
            continue;
        Buf lines = buf_new(warnings->arena);
        for (size_t i = 0; i < count && i < REPAIR_LINES_LISTED; i++)
            buf_format(&lines, "%s%zu", i ? ", " : "", repairs->kinds[kind].lines[i]);
        if (count > REPAIR_LINES_LISTED)
            buf_format(&lines, " and %zu more", count - REPAIR_LINES_LISTED);
        warn(warnings, WARN_XML_REPAIRED, NO_SUBJECT, "%.*s: %s on line%s %.*s", STR_ARG(file), DESCRIPTIONS[kind],
             count > 1 ? "s" : "", STR_ARG(buf_str(&lines)));
    }
}
