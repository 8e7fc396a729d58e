#include "commands/init_starter.h"

#include "base/json.h"
#include "base/url.h"

static Str embedded(Str path)
{
    for (size_t i = 0; i < STARTER_FILE_COUNT; i++)
        if (str_eq(STARTER_FILES[i].path, path))
            return STARTER_FILES[i].content;
    return S("");
}

static void put_further_items(Buf *out, const Strs *items)
{
    for (size_t i = 0; i < items->len; i++) {
        buf_text(out, ", ");
        buf_quoted(out, items->items[i]);
    }
}

// One pass, so that a title which holds a placeholder's name stays as it is.
Str fill_placeholders(Arena *arena, Str text, const SiteFacts *facts)
{
    const struct {
        Str name, value;
    } placeholders[] = {{S("@TITLE@"), facts->title},       {S("@DESCRIPTION@"), facts->description},
                        {S("@URL@"), facts->url},           {S("@ORIGIN@"), url_origin(facts->url)},
                        {S("@LANGUAGE@"), facts->language}, {S("@TIMEZONE@"), facts->time_zone}};
    Splice splice = splice_new(arena, text);
    for (size_t at = str_find_char(text, 0, '@'); at != NOT_FOUND; at = str_find_char(text, at + 1, '@')) {
        if (str_starts(str_from(text, at), "@INPUTS@")) {
            put_further_items(splice_cut(&splice, at, at + strlen("@INPUTS@")), &facts->inputs);
            at += strlen("@INPUTS@") - 1;
            continue;
        }
        for (size_t i = 0; i < COUNT(placeholders); i++) {
            if (!str_has_prefix(str_from(text, at), placeholders[i].name))
                continue;
            buf_quoted(splice_cut(&splice, at, at + placeholders[i].name.len), placeholders[i].value);
            at += placeholders[i].name.len - 1;
            break;
        }
    }
    return splice_finish(&splice);
}

StarterFiles starter_files(Arena *arena, const char *name, const SiteFacts *facts)
{
    const char *folder = str_terminated(arena, str_format(arena, "%s/", name));
    StarterFiles files = {0};
    for (size_t i = 0; i < STARTER_FILE_COUNT; i++) {
        StarterFile file = STARTER_FILES[i];
        if (!str_take_prefix(&file.path, folder) || str_is(file.path, MAPPING_FILE))
            continue;
        if (str_is(file.path, "stylesheet-path"))
            file = (StarterFile){str_trim(file.content), embedded(S("shared/site.css"))};
        else if (str_take_suffix(&file.path, ".in"))
            file.content = fill_placeholders(arena, file.content, facts);
        PUSH(arena, &files, file);
    }
    return files;
}

Str starter_keys(Arena *arena, const char *name)
{
    return embedded(str_format(arena, "%s/" MAPPING_FILE, name));
}

bool starter_uses(Arena *arena, const char *name, const char *placeholder)
{
    const Str folder = str_format(arena, "%s/", name);
    for (size_t i = 0; i < STARTER_FILE_COUNT; i++)
        if (str_has_prefix(STARTER_FILES[i].path, folder) && str_has(STARTER_FILES[i].content, placeholder))
            return true;
    return false;
}
