#include "document/languages.h"

#include "wordpress/code.h"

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

static Str in_classes(Str classes, bool bare_counts)
{
    Str bare = S("");
    for (Str word; (word = str_trim_chars(str_next_word(&classes), ";")).len;) {
        if (str_is(word, "brush:"))
            word = str_next_word(&classes);
        else if (!str_take_prefix(&word, "brush:") && !str_take_prefix(&word, "language-") &&
                 !str_take_prefix(&word, "lang-") && !str_take_prefix(&word, "lang:") &&
                 !str_take_prefix(&word, "highlight-source-")) {
            const Str name = str_slice(word, 0, str_find_char(word, 0, ':'));
            const char *usual = usual_name(name);
            bare = bare_counts && bare.len == 0 &&
                           ((usual && *usual && !str_in(name, "text plain markup")) || str_in(name, BARE_NAMES))
                       ? name
                       : bare;
            continue;
        }
        return str_cut(&word, ';');
    }
    return bare;
}

static Str stated_by(Arena *arena, const Node *node, bool is_code)
{
    Str name = S("");
    for (Str keys = is_code ? S("data-enlighter-language data-language data-lang language lang")
                            : S("data-language data-lang");
         keys.len && name.len == 0 && node->attributes.len;)
        name = str_lower(arena, node_attribute(arena, node, str_terminated(arena, str_next_word(&keys))));
    if (name.len && !str_in(name, "en en-us en-gb de fr es ja zh zh-cn"))
        return name;
    name = in_classes(str_lower(arena, node_attribute(arena, node, "data-code-class")), true);
    return str_or(name, in_classes(str_lower(arena, node_classes(node)), is_code));
}

Str code_language(Arena *arena, const BodyRules *rules, const Node *pre)
{
    enum { LONGEST_NAME = 30 };
    const Node *code = node_find(pre, TAG_CODE);
    Str name = str_or(code ? stated_by(arena, code, true) : S(""), stated_by(arena, pre, true));
    const Node *wrapper = pre->parent;
    for (int level = 0; level < 2 && name.len == 0 && wrapper; level++, wrapper = wrapper->parent)
        name = stated_by(arena, wrapper, false);
    const Value *alias = value_member(rules->language_aliases, name);
    if (!alias && usual_name(name))
        name = str_of(usual_name(name));
    alias = alias ? alias : value_member(rules->language_aliases, name);
    name = alias ? value_text(alias) : str_or(name, rules->code_language);
    return name.len <= LONGEST_NAME && str_all(name, in_language_name) ? name : S("");
}
