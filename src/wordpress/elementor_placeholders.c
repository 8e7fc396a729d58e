#include "wordpress/elementor_placeholders.h"

#include "base/names.h"
#include "html/markup.h"

// Of the dummy texts that generators and Elementor itself supply.
static const char *const DUMMY_STARTS[] = {"lorem ipsum", "a small river named duden", "far far away, behind",
                                           "click edit button to change"};
// A prompt such as `Add your title here` has one of the first, and else only the second and the words of its key.
static const char PROMPT_WORDS[] = "this here sample default dummy placeholder";
static const char JOINING_WORDS[] = "is a an the your add enter type write goes text content";

typedef struct {
    Page *page;
    Map searched; // the set of the texts that the copy has been searched for
    Map drawn;    // of those
} Finder;

static Str dummy_start(Str text)
{
    for (size_t i = 0; i < COUNT(DUMMY_STARTS); i++)
        if (str_starts_nocase(text, DUMMY_STARTS[i]))
            return str_of(DUMMY_STARTS[i]);
    return S("");
}

static bool is_prompt(Arena *arena, Str key, Str text)
{
    enum { LONGEST_PROMPT = 60, FEWEST_WORDS = 3 }; // `Register here` is a real label.
    if (text.len > LONGEST_PROMPT)
        return false;
    const Strs words = name_words(arena, text);
    if (words.len < FEWEST_WORDS || !words_include(&words, PROMPT_WORDS))
        return false;
    const Strs key_words = name_words(arena, key);
    bool names_its_setting = false;
    for (size_t i = 0; i < words.len; i++) {
        if (strs_contain(&key_words, words.items[i]))
            names_its_setting = true;
        else if (!str_in(words.items[i], PROMPT_WORDS) && !str_in(words.items[i], JOINING_WORDS))
            return false;
    }
    return names_its_setting;
}

// Each search reads the whole copy, so past their limit a text counts as drawn.
static bool is_drawn(Finder *finder, Str text)
{
    enum { MOST_SEARCHES = 50 };
    Arena *arena = finder->page->arena;
    if (set_has(&finder->searched, text))
        return set_has(&finder->drawn, text);
    if (finder->searched.len == MOST_SEARCHES)
        return true;
    set_add(arena, &finder->searched, text);
    if (str_find_nocase(finder->page->item->content, 0, str_terminated(arena, text)) == NOT_FOUND)
        return false;
    set_add(arena, &finder->drawn, text);
    return true;
}

// Dummy text that is long or has more than one line may have been added to.
static void check_text(Finder *finder, Str key, Str stored)
{
    enum { LONGEST_PLACEHOLDER = 300 };
    Arena *arena = finder->page->arena;
    if (stored.len > LONGEST_PLACEHOLDER || !str_has(stored, " ") || str_has(stored, "\n") || str_has(stored, "<img"))
        return;
    const Str text = str_trim(markup_plain_text(arena, stored));
    const Str telling = is_prompt(arena, key, text) ? text : dummy_start(text);
    if (telling.len && !is_drawn(finder, telling))
        set_add(arena, &finder->page->undrawn_placeholders, stored);
}

// As deep as the value, which has its limit.
static void check_settings(Finder *finder, Str key, const Value *value)
{
    for (size_t i = 0; i < value_len(value); i++)
        check_settings(finder, value->members.items[i].key, value_at(value, i));
    if (value_is(value, VALUE_STRING))
        check_text(finder, key, str_trim(value->text));
}

// As deep as the elements, which have their limit.
static void check_elements(Finder *finder, const StoredNode *parent)
{
    for (const StoredNode *node = parent->first; node; node = node->next) {
        check_settings(finder, S(""), node->settings);
        check_elements(finder, node);
    }
}

void elementor_find_placeholders(Page *page, const StoredNode *root)
{
    if (str_trim(page->item->content).len)
        check_elements(&(Finder){.page = page}, root);
}
