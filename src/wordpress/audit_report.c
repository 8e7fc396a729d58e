// The audit's warnings.
#include "base/path.h"
#include "base/url.h"
#include "wordpress/auditor.h"
#include "wordpress/gate_attributes.h"

enum { MOST_MISSES = 400, QUOTED_BYTES = 60, RECOGNISED_BYTES = 30 };

bool has_missed_enough(const Auditor *auditor)
{
    return auditor->misses >= MOST_MISSES;
}

static bool reports_a_loss(WarningCode code)
{
    return code == WARN_DROPPED_BLOCK || code == WARN_DROPPED_SHORTCODE || code == WARN_DROPPED_FORM ||
           code == WARN_DROPPED_SCRIPT || code == WARN_DROPPED_ELEMENT || code == WARN_MARKUP_IN_CODE;
}

bool is_named_in_warning(const Auditor *auditor, const StoredNode *node)
{
    const Warnings *warnings = auditor->rendered->warnings;
    const Str quoted = str_format(auditor->page.arena, "\"%.*s\"", STR_ARG(node->name));
    for (size_t i = 0; i < warnings->list.len; i++) {
        const Warning *warning = &warnings->list.items[i];
        if (reports_a_loss(warning->code) &&
            (str_eq(warning->subject, node->name) || str_find(warning->message, 0, quoted) != NOT_FOUND))
            return true;
    }
    return false;
}

static bool is_quoted_in_warning(const Auditor *auditor, Str text)
{
    const Warnings *warnings = auditor->rendered->warnings;
    const Str start = utf8_truncate(text, RECOGNISED_BYTES);
    for (size_t i = 0; i < warnings->list.len; i++)
        if (reports_a_loss(warnings->list.items[i].code) &&
            str_find(warnings->list.items[i].message, 0, start) != NOT_FOUND)
            return true;
    return false;
}

static Str place_of(Arena *arena, const Holder *holder, Str path)
{
    Buf place = buf_new(arena);
    if (path.len)
        buf_format(&place, "`%.*s%s` of ", SNIPPET(path));
    if (!holder->node)
        buf_add(&place, holder->label);
    else if (holder->node->kind == STORED_SHORTCODE)
        buf_format(&place, "[%.*s%s]", SNIPPET(holder->node->name));
    else if (holder->node->kind == STORED_BLOCK)
        buf_format(&place, "the block %.*s%s", SNIPPET(holder->node->name));
    else
        buf_format(&place, "the %.*s%s element in %.*s", SNIPPET(holder->node->name), STR_ARG(holder->label));
    return buf_str(&place);
}

static void report(Auditor *auditor, Holder *holder, Str path, const char *what, Str sample)
{
    Arena *arena = auditor->page.arena;
    if (holder->is_reported || has_missed_enough(auditor))
        return;
    auditor->misses++;
    if (sample.len && is_quoted_in_warning(auditor, sample))
        return;
    holder->is_reported = true;
    Str quotation = S("");
    const GateWords *gates = &auditor->page.site->mapping->plugins.gates;
    if (sample.len && !may_be_hidden(auditor, holder) && !path_holds_note(arena, gates, path))
        quotation = str_format(arena, ": \"%.*s\"", STR_ARG(printable(arena, sample, QUOTED_BYTES)));
    Warning warning = warning_new(WARN_CONTENT_LEFT_OUT, holder->node ? holder->node->name : NO_SUBJECT);
    // A block with no HTML of its own was once left out whole, and an `allow` entry may say so.
    if (holder->node && holder->node->kind == STORED_BLOCK && !holder->node->encloses)
        warning.former = WARN_DROPPED_BLOCK;
    const Str place = place_of(arena, holder, path);
    warn_with(auditor->rendered->warnings, warning, "%s in %.*s is left out%.*s", what, STR_ARG(place),
              STR_ARG(quotation));
}

void report_text(Auditor *auditor, Holder *holder, Str path, Str text)
{
    Buf line = buf_new(auditor->page.arena);
    for (Str word; line.len <= QUOTED_BYTES && (word = str_next_word(&text)).len;) {
        if (line.len)
            buf_char(&line, ' ');
        buf_add(&line, word);
    }
    report(auditor, holder, path, "text", buf_str(&line));
}

void report_upload(Auditor *auditor, Holder *holder, Str path, Str url)
{
    report(auditor, holder, path, "a file", path_name(url_split(url).path));
}

void report_closed_upload(Auditor *auditor, Holder *holder, Str path)
{
    report(auditor, holder, path, "a file that is not public", S(""));
}
