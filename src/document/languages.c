#include "document/languages.h"

static const struct {
    const char *name;
    const char *aliases;
} ALIASES[] = {
    {"", "undefined null default none generic auto nohighlight no-highlight raw false"},
    {"text", "plain plaintext txt"},
    {"cpp", "c++ cplusplus cxx cpp-qt"},
    {"c", "clike"},
    {"csharp", "c# c-sharp cs"},
    {"fsharp", "f# f-sharp"},
    {"objective-c", "objc obj-c objectivec"},
    {"javascript", "js jscript"},
    {"typescript", "ts"},
    {"python", "py python3"},
    {"ruby", "rb rails ror"},
    {"bash", "sh shell zsh bsh"},
    {"powershell", "ps ps1"},
    {"perl", "pl"},
    {"go", "golang"},
    {"html", "xhtml markup html4strict html5 htmlmixed"},
    {"yaml", "yml"},
    {"markdown", "md"},
    {"actionscript", "as3 actionscript3"},
    {"vb", "vbnet vb.net"},
    {"r", "rsplus splus"},
    {"diff", "patch"},
    {"pascal", "pas"},
    {"erlang", "erl"},
};

// A class counts as a language only if it is one of these, or an alias.
static const char BARE_NAMES[] =
    "css scss java php sql xml json rust swift kotlin scala haskell lua lisp clojure groovy delphi matlab ini toml "
    "makefile dockerfile nginx apache elixir dart julia glsl hlsl latex";

static const char *usual_name(Str name)
{
    for (size_t i = 0; i < COUNT(ALIASES); i++)
        if (str_in(name, ALIASES[i].aliases) || str_is(name, ALIASES[i].name))
            return ALIASES[i].name;
    return NULL;
}

// What follows a prefix such as `language-`. A prefix that ends in a colon may have a space after it.
static bool find_labelled(const Conventions *conventions, Str classes, Str *name)
{
    for (Str word = str_next_word(&classes); word.len; word = str_next_word(&classes)) {
        word = str_trim_chars(word, ";");
        for (Str prefixes = str_of(conventions->language_prefixes); prefixes.len;) {
            const Str prefix = str_next_word(&prefixes);
            if (!str_has_prefix(word, prefix))
                continue;
            Str rest = str_from(word, prefix.len);
            if (rest.len == 0 && str_last(prefix) == ':')
                rest = str_next_word(&classes);
            *name = str_cut(&rest, ';');
            return true;
        }
    }
    return false;
}

Str language_in_classes(const Conventions *conventions, Str classes)
{
    Str name;
    if (find_labelled(conventions, classes, &name))
        return name;
    for (Str word = str_next_word(&classes); word.len; word = str_next_word(&classes)) {
        word = str_trim_chars(word, ";");
        name = str_cut(&word, ':');
        const char *usual = usual_name(name);
        if ((usual && *usual && !str_in(name, "text plain markup")) || str_in(name, BARE_NAMES))
            return name;
    }
    return S("");
}

static Str in_attributes(Arena *arena, const Node *node, const char *keys)
{
    Str name = S("");
    for (Str rest = str_of(keys); rest.len && name.len == 0 && node->attributes.len;)
        name = str_lower(arena, node_attribute(arena, node, str_terminated(arena, str_next_word(&rest))));
    const bool is_spoken = str_in(name, "en en-us en-gb de fr es ja zh zh-cn");
    return is_spoken ? S("") : name;
}

static Str stated_by_code(const BuildOptions *options, const Node *node)
{
    const Str name = in_attributes(options->arena, node, options->conventions->language_attributes);
    if (name.len)
        return name;
    return language_in_classes(options->conventions, str_lower(options->arena, node_classes(node)));
}

// A wrapper may have any class, so only a label counts there.
static Str stated_by_wrapper(const BuildOptions *options, const Node *node)
{
    Str name = in_attributes(options->arena, node, "data-language data-lang");
    if (name.len == 0)
        find_labelled(options->conventions, str_lower(options->arena, node_classes(node)), &name);
    return name;
}

static Str renamed(const BodyRules *rules, Str name)
{
    const Value *alias = value_member(rules->language_aliases, name);
    if (!alias && usual_name(name)) {
        name = str_of(usual_name(name));
        alias = value_member(rules->language_aliases, name);
    }
    return alias ? value_text(alias) : str_or(name, rules->code_language);
}

Str code_language(const BuildOptions *options, const Node *pre)
{
    enum { LONGEST_NAME = 30, WRAPPERS = 2 };
    const Node *code = node_find(pre, TAG_CODE);
    Str name = code ? stated_by_code(options, code) : S("");
    if (name.len == 0)
        name = stated_by_code(options, pre);
    const Node *wrapper = pre->parent;
    for (int level = 0; level < WRAPPERS && name.len == 0 && wrapper; level++, wrapper = wrapper->parent)
        name = stated_by_wrapper(options, wrapper);
    name = renamed(options->rules, name);
    return name.len <= LONGEST_NAME && str_all(name, in_language_name) ? name : S("");
}
