#include "report/suggested_mapping.h"

#include "base/yaml.h"
#include "mapping/edit.h"
#include "mapping/site_file.h"
#include "report/suggestions.h"

typedef struct {
    const char *section, *list;
    const char *restated; // the key to repeat, where the section would have none
    const char *introduction;
} Place;

// A line with two marks is prose, and one with a single mark is a choice.
static const Place PLACES[TOPIC_COUNT] = {
    [TOPIC_SHORTCODES] =
        {"shortcodes", NULL, "",
         "## Look at each on the old site while logged out. To take a choice, remove its first #.\n"
         "## In place of its rule you can write keep (the tag stays as text, with no warning), drop\n"
         "## (it goes with all in it, with no warning) or hidden (visitors did not see what is in it)."},
    [TOPIC_BLOCKS] =
        {"blocks", NULL, "",
         "## The new site lacks these. Once the theme has one, or you can do without it, remove the first #\n"
         "## of its line."},
    [TOPIC_BODY] = {"body", NULL, "footnotes",
                    "## Each of these changes how posts read. To take a choice, remove its first #."},
    [TOPIC_HOSTS] = {"media", "hosts", "", "## Former addresses of this site. To take a choice, remove its first #."},
    [TOPIC_LINKS] = {"rewrites", "urls", "",
                     "## These links lead nowhere. To send one elsewhere, remove its first #. In place of what\n"
                     "## follows the word replace you can write any address, or a route of the new site."},
};

typedef struct {
    Arena *arena;
    const Setting *in_force;
    SiteFile file;
    Additions additions;
} Draft;

static Str line_for(Arena *arena, const Suggestion *suggestion, const Setting *own_section)
{
    const Str key = suggestion->key;
    // A second line with the key would be an error.
    if (key.len && setting_member(own_section, key))
        return str_format(arena, "## You can change %.*s to %.*s above. %.*s", STR_ARG(key), STR_ARG(suggestion->value),
                          STR_ARG(suggestion->remark));
    Buf line = buf_new(arena);
    buf_text(&line, suggestion->is_active ? "" : "# ");
    if (key.len)
        buf_key(&line, key);
    buf_format(&line, "%s %.*s  # %.*s", key.len ? ":" : "-", STR_ARG(suggestion->value), STR_ARG(suggestion->remark));
    return buf_str(&line);
}

static void restate(Draft *draft, Str section, Str key, const Setting *value)
{
    Arena *arena = draft->arena;
    const Setting *entry = setting_with(arena, NULL, section, setting_with(arena, NULL, key, value));
    draft->file.settings = setting_merge(arena, draft->file.settings, entry);
}

// A key with nothing below it removes what the file extends, and a list takes the other's place. Lines in a section
// that was removed would bring that back.
static void keep_what_is_in_force(Draft *draft, const Place *place, const Map *keys)
{
    Arena *arena = draft->arena;
    const Str section = str_of(place->section);
    const Setting *own = setting_member(draft->file.settings, section);
    const Setting *in_force = setting_get(draft->in_force, place->section);
    if (own && !own->replaces && !in_force && setting_len(setting_get(draft->file.inherited, place->section))) {
        Setting *emptied = NEW(arena, Setting);
        *emptied = (Setting){.kind = SETTING_MAP, .replaces = true};
        draft->file.settings = setting_with(arena, draft->file.settings, section, emptied);
    }
    const char *key = place->list ? place->list : place->restated;
    const Setting *value = setting_get(in_force, key);
    if (place->list && value && value->kind == SETTING_SCALAR) {
        Setting *list = NEW(arena, Setting);
        list->kind = SETTING_LIST;
        PUSH(arena, &list->entries, (SettingEntry){.setting = value});
        value = list;
    }
    if (place->list ? setting_len(value) > 0 : value && setting_len(own) == 0)
        restate(draft, section, str_of(key), value);
    for (size_t i = 0; !place->list && i < setting_len(in_force); i++) {
        const SettingEntry *entry = &in_force->entries.items[i];
        if (setting_len(setting_member(draft->file.settings, section)) == 0 && !set_has(keys, entry->key))
            restate(draft, section, entry->key, entry->setting);
    }
}

static void add_topic(Draft *draft, Topic topic, const Suggestions *suggestions)
{
    Arena *arena = draft->arena;
    const Place *place = &PLACES[topic];
    Addition addition = {.section = str_of(place->section), .list = str_of(place->list)};
    const Setting *own = setting_member(draft->file.settings, addition.section);
    Strs choices = {0};
    Map keys = {0};
    for (size_t i = 0; i < suggestions->len; i++) {
        const Suggestion *suggestion = &suggestions->items[i];
        if (suggestion->topic != topic)
            continue;
        Strs *lines = suggestion->is_active ? &addition.lines : &choices;
        PUSH(arena, lines, line_for(arena, suggestion, own));
        set_add(arena, &keys, suggestion->key);
    }
    if (keys.len == 0)
        return;
    keep_what_is_in_force(draft, place, &keys);
    const bool has_restated =
        setting_len(own) == 0 && setting_len(setting_member(draft->file.settings, addition.section));
    if (!place->list && has_restated && addition.lines.len == 0)
        PUSH(arena, &addition.lines,
             S("## Keep the setting above. It changes nothing, but an empty section would undo the preset's."));
    for (Str rest = str_of(place->introduction); rest.len && choices.len;)
        PUSH(arena, &addition.lines, str_cut(&rest, '\n'));
    for (size_t i = 0; i < choices.len; i++)
        PUSH(arena, &addition.lines, choices.items[i]);
    PUSH(arena, &draft->additions, addition);
}

static Str how_to_use(Arena *arena, const MappingSource *source, const SiteFile *file)
{
    const char *saving = "";
    if (file->is_in_force)
        saving = ", in place of the one there, whose settings it keeps";
    else if (source->site_has_file)
        saving = ", but first copy what you want from the one there, which this run ignored";
    const bool has_flags = source->is_named || source->assignments.len;
    return str_format(arena, "Save it as " SITE_MAPPING_FILE " in the site's folder%s. Then run the same command%s.",
                      saving, has_flags ? " without -m, --set, --type and --status, which it stands for" : " again");
}

void suggest_mapping(Report *report, const MappingSource *source, Str site_folder)
{
    Arena arena = {0};
    Suggestions suggestions = {0};
    suggest_rules(&arena, report, &suggestions);
    suggest_body(&arena, report, &suggestions);
    suggest_urls(&arena, report, &suggestions);
    if (suggestions.len) {
        Draft draft = {
            .arena = &arena, .in_force = source->settings, .file = site_file_for(&arena, source, site_folder)};
        for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
            add_topic(&draft, topic, &suggestions);
        const Str text = mapping_edit(&arena, draft.file.text, draft.file.settings, &draft.additions);
        if (!str_eq(text, draft.file.text)) {
            report->suggested_mapping = str_copy(report->arena, text);
            report->suggested_mapping_use = how_to_use(report->arena, source, &draft.file);
        }
    }
    arena_free(&arena);
}
