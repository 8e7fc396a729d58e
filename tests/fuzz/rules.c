// A plugin's file of rules, and then a post to which they are applied.
#include "whole_post.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Error error = {.arena = &arena};
    Str input = {(const char *)data, size};
    const Setting *file = setting_parse(&arena, S("rules.yaml"), str_cut(&input, '\f'), &error);
    Mapping mapping = lasting_fixture()->mapping;
    mapping.plugins = (PluginRules){0};
    mapping.body.typed_math = true;
    mapping.body.typed_footnotes = true;
    if (file && file->kind == SETTING_MAP)
        plugin_rules_add(&(Schema){&arena, &error}, file, size % 2 ? RULES_BUILT_IN : RULES_OF_THE_MAPPING,
                         &mapping.plugins);
    if (failed(&error)) {
        require(utf8_valid(error.message));
    } else {
        const Item item = next_item(&arena, &input);
        require_sound_conversion(&arena, &mapping, &item, NULL);
    }
    arena_free(&arena);
    return 0;
}
