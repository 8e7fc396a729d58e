#include "wordpress/stored_markup.h"

#include "base/lanes.h"
#include "base/map.h"
#include "base/media_kind.h"
#include "base/url.h"
#include "html/markup.h"

enum { LONGEST_SPAN = 400, LONGEST_TAG_NAME = 16 };

// A sign that nobody types by chance is enough alone. Of the others it takes two different kinds.
enum { ENOUGH = 2 };

static const char CODE_ELEMENTS[] = "pre code tt kbd samp xmp script style textarea svg";
static const char ELEMENTS_THAT_MARKUP_REPLACES[] = "p a h1 h2 h3 h4 h5 h6 ul ol strong em blockquote";

typedef struct {
    size_t html_tags;
    size_t markdown_signs, textile_signs;
    bool has_heading, has_bold, has_code_span, has_table; // the lesser signs of Markdown
    bool has_reference, has_definition;                   // the two halves of one of its links
    size_t sections;                                      // headings that no command follows
    bool has_list, has_script_comment;
} Evidence;

// Each tag leaves a capital in its place, so that what follows it does not start a line, and no command starts there.
static Str without_html(Arena *arena, Str html, Evidence *evidence)
{
    Buf text = buf_new(arena);
    for (size_t at = 0; at < html.len;) {
        const Token token = markup_token(html, at);
        const Str name = str_lower(arena, str_slice(token.name, 0, LONGEST_TAG_NAME));
        at = token.end;
        if (token.kind == TOKEN_TEXT)
            buf_add(&text, token.content);
        else if (token.kind != TOKEN_COMMENT)
            buf_char(&text, 'X');
        if (token.kind == TOKEN_OPEN && str_in(name, CODE_ELEMENTS))
            at = markup_find_close(html, at, name).end;
        else if (token.kind == TOKEN_OPEN && str_in(name, ELEMENTS_THAT_MARKUP_REPLACES))
            evidence->html_tags++;
    }
    return buf_str(&text);
}

static Str name_at(Str text, size_t at)
{
    return str_slice(text, at, str_skip(text, at, is_name_char));
}

// Any plugin's shortcode may hold code, so what a pair of tags encloses does not count.
static Str without_shortcodes(Arena *arena, Str text)
{
    Map last_closers = {0};
    for (size_t at = 0; (at = str_find(text, at, S("[/"))) != NOT_FOUND; at++) {
        size_t *place = NEW(arena, size_t);
        *place = at;
        map_put(arena, &last_closers, name_at(text, at + strlen("[/")), place);
    }
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_find_char(text, at, '[')) != NOT_FOUND; at++) {
        const Str name = name_at(text, at + 1);
        const size_t *last_closer = map_get(&last_closers, name);
        if (name.len == 0 || !last_closer || *last_closer < at)
            continue;
        const size_t end = str_find(text, at, str_concat(arena, S("[/"), name));
        buf_char(splice_cut(&splice, at, end), 'X');
        at = end;
    }
    return splice_finish(&splice);
}

static bool starts_with_address(Str text)
{
    return str_starts(text, "http://") || str_starts(text, "https://") || str_starts(text, "mailto:") ||
           (str_starts(text, "/") && is_alnum(str_at(text, 1)));
}

static bool is_hash(char c)
{
    return c == '#';
}

static bool is_table_rule_char(char c)
{
    return is_one_of(c, "|-: ");
}

// Such as `h2. `, `bq. ` and `p=. `. A bare `p. ` is how a page is cited.
static bool starts_textile_block(Str line)
{
    const Str name = str_slice(line, 0, str_skip(line, 0, is_alnum));
    if (name.len == 0 || name.len > strlen("h1"))
        return false;
    const size_t dot = str_find(line, 0, S(". "));
    if (dot == NOT_FOUND)
        return false;
    const Str modifiers = str_slice(line, name.len, dot);
    const bool is_modified = is_one_of(str_at(modifiers, 0), "=<>({") && is_one_of(str_last(modifiers), "=<>)}");
    if (str_is(name, "p"))
        return is_modified;
    return str_in(name, "h1 h2 h3 h4 h5 h6 bq bc") && (modifiers.len == 0 || is_modified);
}

static bool starts_like_command(Str line)
{
    const char first = str_at(line, 0);
    return (is_alpha(first) && !is_upper(first)) || is_one_of(first, "$./");
}

static bool is_list_item(Str line)
{
    return str_starts(line, "* ") || str_starts(line, "- ");
}

// A script that was pasted without any tag has comments that look like headings.
static void weigh_hashes(Evidence *evidence, Str line, bool follows_blank, Str next_line)
{
    enum { DEEPEST_HEADING = 6 };
    const size_t hashes = str_skip(line, 0, is_hash);
    const bool has_space = str_at(line, hashes) == ' ';
    if (str_starts(line, "#!") || hashes > DEEPEST_HEADING || (hashes == 1 && has_space && !follows_blank))
        evidence->has_script_comment = true;
    if (!follows_blank || hashes < 2 || !has_space)
        return;
    evidence->has_heading = true;
    if (!starts_like_command(next_line))
        evidence->sections++;
}

static void weigh_line_start(Evidence *evidence, Str line, bool follows_blank, Str next_line)
{
    weigh_hashes(evidence, line, follows_blank, next_line);
    if (is_list_item(line) && is_list_item(next_line))
        evidence->has_list = true;
    if (str_all(line, is_table_rule_char) && str_has(line, "|") && str_has(line, "---"))
        evidence->has_table = true;
    const size_t colon = str_find(line, 0, S("]:"));
    if (str_starts(line, "[") && colon != NOT_FOUND && starts_with_address(str_trim(str_from(line, colon + 2))))
        evidence->has_definition = true;
    if (follows_blank && starts_textile_block(line))
        evidence->textile_signs++;
}

// What lies between the mark that `rest` starts with and its next occurrence, if no space is just inside either.
static Str enclosed(Str rest, const char *mark)
{
    if (!str_take_prefix(&rest, mark))
        return S("");
    const size_t end = str_find(rest, 0, str_of(mark));
    if (end == NOT_FOUND || is_space(str_at(rest, 0)) || is_space(str_at(rest, end - 1)))
        return S("");
    return str_slice(rest, 0, end);
}

static void weigh_brackets(Evidence *evidence, Str rest, bool is_image)
{
    const size_t end = str_find_char(rest, 0, ']');
    if (end == NOT_FOUND)
        return;
    const Str label = str_slice(rest, 1, end);
    Str after = str_from(rest, end + 1);
    if (!is_image && (label.len == 0 || str_all(label, is_digit)))
        return;
    if (str_starts(after, "["))
        evidence->has_reference = true;
    else if (str_take_prefix(&after, "(") && starts_with_address(after) && str_has(after, ")"))
        evidence->markdown_signs++;
}

static bool starts_textile_image(Arena *arena, Str rest)
{
    Str inside = enclosed(rest, "!");
    const Str url = str_trim_chars(str_cut(&inside, '('), "<>=");
    return starts_with_address(url) && url_end(url, 0, URL_AS_WORD) == url.len && media_kind(arena, url) == KIND_IMAGE;
}

static void weigh_inlines(Arena *arena, Evidence *evidence, Str line)
{
    for (size_t at = 0; (at = lanes_find_any(line, at, "`*[!\"")) != NOT_FOUND; at++) {
        const Str rest = str_slice(line, at, at + LONGEST_SPAN);
        const char before = str_at(line, at - 1);
        if (is_alnum(before) && !str_starts(rest, "\""))
            continue;
        const Str code = enclosed(rest, "`");
        const Str bold = enclosed(rest, "**");
        if (code.len) {
            evidence->has_code_span = true;
            at += code.len + 1;
        } else if (bold.len) {
            evidence->has_bold = evidence->has_bold || (before != '*' && !str_has(bold, "*"));
        } else if (str_starts(rest, "[")) {
            weigh_brackets(evidence, rest, before == '!');
        } else if ((str_starts(rest, "\":") && starts_with_address(str_from(rest, 2))) ||
                   starts_textile_image(arena, rest)) {
            evidence->textile_signs++;
        }
    }
}

static void weigh_lines(Arena *arena, Evidence *evidence, Str text)
{
    bool follows_blank = true;
    bool is_fenced = false;
    while (text.len) {
        const Str line = str_trim_end(str_cut(&text, '\n'));
        const bool is_indented_code = str_starts(line, "    ") || str_starts(line, "\t");
        if (str_starts(line, "```") && !str_has(str_trim_chars(line, "`"), "`")) {
            if (is_fenced)
                evidence->markdown_signs++;
            is_fenced = !is_fenced;
        } else if (!is_fenced && !is_indented_code) {
            weigh_line_start(evidence, str_trim(line), follows_blank,
                             str_trim(str_slice(text, 0, str_find_char(text, 0, '\n'))));
            weigh_inlines(arena, evidence, line);
        }
        follows_blank = line.len == 0;
    }
}

static size_t markdown_weight(const Evidence *evidence)
{
    size_t weight = ENOUGH * evidence->markdown_signs;
    if (evidence->has_reference && evidence->has_definition)
        weight += ENOUGH;
    // One heading may be typed for its look, and so may a list, but hardly both, or several headings.
    if (!evidence->has_script_comment && (evidence->sections > 1 || evidence->has_list))
        weight += ENOUGH * evidence->sections;
    const bool lesser_signs[] = {evidence->has_heading, evidence->has_bold, evidence->has_code_span,
                                 evidence->has_table};
    for (size_t i = 0; i < COUNT(lesser_signs); i++)
        if (lesser_signs[i])
            weight++;
    return weight;
}

static bool has_textile_block_after(Str text, Str mark)
{
    for (size_t at = 0; (at = str_find(text, at, mark)) != NOT_FOUND;) {
        at = str_skip(text, at + mark.len, is_space);
        if (starts_textile_block(str_slice(text, at, at + LONGEST_SPAN)))
            return true;
    }
    return false;
}

static bool is_alignment(char c)
{
    return c == '<' || c == '>' || c == '=';
}

static bool has_address_after(Str text, Str mark)
{
    for (size_t at = 0; (at = str_find(text, at, mark)) != NOT_FOUND; at++)
        if (starts_with_address(str_from(text, str_skip(text, at + mark.len, is_alignment))))
            return true;
    return false;
}

static bool may_be_markdown(Str text)
{
    if (has_address_after(text, S("](")) || str_has(text, "```") || (str_has(text, "]:") && str_has(text, "][")))
        return true;
    const bool may_have_table = str_has(text, "|") && str_has(text, "---");
    return str_has(text, "## ") || str_has(text, "`") + str_has(text, "**") + may_have_table >= ENOUGH;
}

static bool may_be_textile(Str text)
{
    return has_address_after(text, S("\":")) || has_address_after(text, S("!")) ||
           starts_textile_block(str_slice(str_trim(text), 0, LONGEST_SPAN)) || has_textile_block_after(text, S("\n")) ||
           has_textile_block_after(text, S("-->"));
}

StoredMarkup stored_markup_of(Arena *scratch, Str text)
{
    // Most bodies have too little that could count as a sign, even in their tags and code, and need no closer look.
    if (str_has(text, "<!-- wp:") || (!may_be_markdown(text) && !may_be_textile(text)))
        return STORED_AS_HTML;
    Evidence evidence = {0};
    weigh_lines(scratch, &evidence, without_html(scratch, without_shortcodes(scratch, text), &evidence));
    const size_t markdown = markdown_weight(&evidence);
    const size_t textile = ENOUGH * evidence.textile_signs;
    // Both languages let HTML through, but among many tags a stray mark is only a paste that readers saw as it is.
    const size_t needed = ENOUGH + evidence.html_tags / 2;
    if (textile >= needed && textile >= markdown)
        return STORED_AS_TEXTILE;
    if (markdown >= needed)
        return STORED_AS_MARKDOWN;
    return STORED_AS_HTML;
}

const char *stored_markup_name(StoredMarkup markup)
{
    static const char *const NAMES[] = {
        [STORED_AS_HTML] = "HTML", [STORED_AS_MARKDOWN] = "Markdown", [STORED_AS_TEXTILE] = "Textile"};
    return NAMES[markup];
}
