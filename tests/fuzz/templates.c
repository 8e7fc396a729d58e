// The first line is a template and the rest a title. No title can add a folder to a path, or climb out of one.
#include "base/json.h"
#include "base/path.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Error error = {.arena = &arena};
    Str title = as_field(&arena, data, size);
    const Str source = str_cut(&title, '\n');
    Value *fields = value_map(&arena);
    value_add(&arena, fields, S("title"), value_string(&arena, title));
    value_add(&arena, fields, S("date"), value_date(&arena, date_parse(title)));
    value_add(&arena, fields, S("meta"), json_parse(&arena, title).value);
    const Scope scope = scope_of_map(&arena, fields);
    Template template;
    if (template_compile(&arena, source, "title date meta meta.*", S("fuzz"), &template, &error)) {
        require(utf8_valid(value_text(template_value(&template, &scope))));
        template_value(&template, &scope);
        template_path(&template, &scope);
    }
    require(template_compile(&arena, S("posts/{title}.md"), "title", S("fuzz"), &template, &(Error){.arena = &arena}));
    const Str path = template_path(&template, &scope);
    require(path_is_contained(path) && str_count(path, '/') == 1);
    arena_free(&arena);
    return 0;
}
