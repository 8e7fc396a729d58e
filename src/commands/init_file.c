#include "commands/init_file.h"

#include "commands/init_starter.h"

static Str printed(Arena *arena, const Setting *setting)
{
    Buf text = buf_new(arena);
    setting_print(&text, setting);
    return buf_str(&text);
}

static void add(Sections *sections, Arena *arena, Section section)
{
    section.key = section.setting->entries.items[0].key;
    for (size_t i = 0; i < sections->len; i++) {
        Section *earlier = &sections->items[i];
        if (!str_eq(earlier->key, section.key))
            continue;
        earlier->setting = setting_merge(arena, earlier->setting, section.setting);
        earlier->text = printed(arena, earlier->setting);
        if (str_find(earlier->comment, 0, section.comment) == NOT_FOUND)
            earlier->comment = str_concat(arena, earlier->comment, section.comment);
        return;
    }
    PUSH(arena, sections, section);
}

static bool continues_value(Str rest)
{
    return is_one_of(str_at(rest, 0), " -");
}

void sections_add_yaml(Sections *sections, Str yaml, Error *error)
{
    Arena *arena = error->arena;
    Buf comment = buf_new(arena);
    while (yaml.len && !failed(error)) {
        const Str line = str_cut(&yaml, '\n');
        if (str_starts(line, "#"))
            buf_format(&comment, "%.*s\n", STR_ARG(line));
        if (str_starts(line, "#") || line.len == 0)
            continue;
        Buf text = buf_new(arena);
        buf_format(&text, "%.*s\n", STR_ARG(line));
        while (continues_value(yaml)) {
            buf_add(&text, str_cut(&yaml, '\n'));
            buf_char(&text, '\n');
        }
        const Setting *setting = setting_parse(arena, S(MAPPING_FILE), buf_str(&text), error);
        if (setting_len(setting))
            add(sections, arena, (Section){.comment = buf_str(&comment), .text = buf_str(&text), .setting = setting});
        comment = buf_new(arena);
    }
}

void sections_add_assignment(Sections *sections, Str comment, Str assignment, Error *error)
{
    Arena *arena = error->arena;
    const Setting *setting = setting_from_assignment(arena, assignment, error);
    if (!failed(error))
        add(sections, arena, (Section){.comment = comment, .text = printed(arena, setting), .setting = setting});
}

Str sections_text(Arena *arena, const Sections *sections)
{
    Buf out = buf_new(arena);
    for (size_t i = 0; i < sections->len; i++) {
        if (i > 0)
            buf_char(&out, '\n');
        buf_add(&out, sections->items[i].comment);
        buf_add(&out, sections->items[i].text);
    }
    return buf_str(&out);
}
