#include "wordpress/classifier.h"

#include "base/media_kind.h"
#include "base/unicode.h"
#include "html/markup.h"
#include "site/uploads.h"

// One of these anywhere in a key makes it a setting.
static const char SETTING_WORDS[] =
    "css scss js javascript script class classes classname selector font fonts typography svg " // code and type
    "hover focus mask overlay shadow animation transition separator divider lightbox "          // effects
    "mobile tablet laptop widescreen "                                                          // other screens
    "placeholder metadata preview preset admin internal private lock json schema seo " // for editors and robots
    "aria a11y accessibility sr screenreader "                                         // for screen readers
    "form submit error invalid validation confirmation redirect captcha recaptcha "    // forms
    "query pagination loading nonce token secret password api condition conditions visibility"; // widgets

// The other lists are for a key's last word, which says what the value is.
static const char TITLE_WORDS[] = "title titles heading headline question";
static const char TEXT_WORDS[] =
    "text texts content description desc caption body quote answer summary excerpt subtitle subheading subhead "
    "subheadline tagline intro label bio biography message editor html wysiwyg citation cite author byline name "
    "address location job position occupation designation company price testimonial review note paragraph "
    "eyebrow kicker overline pretitle preheading prehead preheader supertitle suptitle surtitle subheader subline "
    "subtext strapline slogan motto badge ribbon blurb teaser";
static const char PICTURE_WORDS[] =
    "image images img photo photos picture pictures gallery logo thumbnail thumb avatar "
    "poster media background bg portrait banner carousel file video audio attachment "
    "attachments pic pics";
static const char LINK_WORDS[] = "link href permalink";
static const char STYLING_WORDS[] = "style styles styling decoration design";
static const char MEASURE_WORDS[] =
    "color colors colour gradient size sizes width height align alignment repeat margin padding border radius "
    "opacity gap spacing unit family weight layout columns count limit index ratio speed duration delay effect filter "
    "type variant theme skin mode format tag level icon library slug key uid anchor rel target order orderby "
    "taxonomy language lang version attributes args params";

// These say how the value is given, and the word before them or the key around them says what it is.
static const char ADDRESS_WORDS[] = "url urls src";
static const char ID_WORDS[] = "id ids";
static const char WRAPPER_WORDS[] = "value desktop raw rendered full large medium";

// What these have for a name or a label is for the editor.
static const char NAMED_PARTS[] = "tag field icon block module element widget section row column menu file carousel "
                                  "slider template layout style type size attribute meta event anchor";

static const char STYLE_VALUES[] = "top bottom left right center middle auto none normal inherit default solid dashed "
                                   "dotted bold italic cover contain repeat yes no on off true false null";

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

Str name_next_word(Str *rest)
{
    const size_t start = str_skip(*rest, 0, is_not_alpha);
    size_t end = str_skip(*rest, start, is_upper);
    // The last capital of `HTMLContent` starts the next word.
    if (end > start + 1 && is_lower(str_at(*rest, end)) && str_at(*rest, end) != 's')
        end--;
    else
        end = str_skip(*rest, end, is_lower);
    if (str_starts(str_from(*rest, start), "a11y"))
        end = start + strlen("a11y");
    const Str word = str_slice(*rest, start, end);
    *rest = str_from(*rest, end);
    return word;
}

static bool word_in(Str word, const char *words)
{
    char lower[16];
    if (word.len > sizeof lower)
        return false;
    for (size_t i = 0; i < word.len; i++)
        lower[i] = to_lower(word.ptr[i]);
    return str_in((Str){lower, word.len}, words);
}

bool name_has_word(Str name, const char *words)
{
    for (Str word; (word = name_next_word(&name)).len;)
        if (word_in(word, words))
            return true;
    return false;
}

bool name_is_decoration(Str name)
{
    Str rest = str_from(name, str_find_last(name, '/') + 1);
    Str last = S("");
    for (Str word; (word = name_next_word(&rest)).len;)
        if (!word_in(word, "block widget advanced"))
            last = word;
    return word_in(last, "divider separator spacer space spacing gap shape shapes wave waves icon hr ornament "
                         "decoration clearfix anchor");
}

static KeyRole role_of_word(Str word)
{
    static const struct {
        const char *words;
        KeyRole role;
    } LISTS[] = {{TITLE_WORDS, ROLE_TITLE},     {TEXT_WORDS, ROLE_TEXT}, {"alt", ROLE_ALT},
                 {PICTURE_WORDS, ROLE_PICTURE}, {LINK_WORDS, ROLE_LINK}, {STYLING_WORDS, ROLE_STYLING},
                 {MEASURE_WORDS, ROLE_SETTING}};
    for (size_t i = 0; i < COUNT(LISTS); i++)
        if (word_in(word, LISTS[i].words))
            return LISTS[i].role;
    return ROLE_UNKNOWN;
}

static KeyRole role_of_ending(KeyRole outer, Str before, Str last)
{
    KeyRole qualified = outer;
    if (before.len)
        qualified = role_of_word(before);
    if (word_in(last, WRAPPER_WORDS))
        return qualified;
    if (word_in(last, ADDRESS_WORDS) || word_in(last, ID_WORDS)) {
        if (qualified == ROLE_PICTURE)
            return ROLE_PICTURE;
        if (word_in(last, ID_WORDS) || qualified == ROLE_SETTING)
            return ROLE_SETTING;
        return ROLE_LINK;
    }
    if (word_in(last, "name label") && word_in(before, NAMED_PARTS))
        return ROLE_SETTING;
    // `content_phone` is the content on a small screen, and `office_phone` is a number to ring.
    if (word_in(last, "phone") && before.len && qualified != ROLE_UNKNOWN)
        return ROLE_SETTING;
    if (word_in(before, "alt") && word_in(last, "text"))
        return ROLE_ALT;
    if (word_in(before, "inner") && word_in(last, "content") && outer != ROLE_UNKNOWN)
        return outer;
    // A picture's own title and name come from the media library, and are not shown.
    if (outer == ROLE_PICTURE && before.len == 0 && word_in(last, "title name filename description"))
        return ROLE_SETTING;
    return role_of_word(last);
}

KeyRole key_role(KeyRole outer, Str key)
{
    if (outer == ROLE_SETTING || str_starts(key, "_"))
        return ROLE_SETTING;
    Str before = S("");
    Str last = S("");
    for (Str word; (word = name_next_word(&key)).len;) {
        if (word_in(word, SETTING_WORDS) || (word_in(last, "success") && !word_in(word, "story stories")) ||
            (word_in(word, "reader") && word_in(last, "screen")))
            return ROLE_SETTING;
        before = last;
        last = word;
    }
    if (last.len == 0)
        return outer;
    const KeyRole role = role_of_ending(outer, before, last);
    if (outer == ROLE_STYLING && role != ROLE_PICTURE && role != ROLE_SETTING)
        return ROLE_STYLING;
    return role;
}

KeyRole field_role(Str name)
{
    return key_role(ROLE_UNKNOWN, str_trim_chars(name, "_"));
}

bool url_names_file(Arena *scratch, Str url)
{
    const Url parts = url_split(url);
    return (looks_like_upload(&parts) && !str_ends(parts.path, "/")) || media_kind(scratch, url) != KIND_OTHER;
}

static bool is_url(Str value)
{
    if (str_starts(value, "mailto:") || str_starts(value, "tel:"))
        return true;
    return str_all(value, is_not_space) && (url_is_web(value) || str_starts(value, "/"));
}

static bool in_id_list(char c)
{
    return is_digit(c) || c == ',' || c == ' ';
}

static bool in_property_name(char c)
{
    return is_lower(c) || c == '-';
}

// JSON, serialised PHP, a drawing, a style sheet or a list of fonts.
static bool is_code(Str value)
{
    static const char *const STARTS[] = {"{", "[{", "[\"", "[[", "<svg", "<?", "data:", "var:"};
    static const char *const PARTS[] = {"rgb(", "rgba(", "hsl(", "hsla(", "var(--", "calc(", "gradient(", "!important"};
    static const char *const ENDS[] = {"serif", "monospace", "cursive", "system-ui"};
    for (size_t i = 0; i < COUNT(STARTS); i++)
        if (str_starts(value, STARTS[i]))
            return true;
    if (str_at(value, 1) == ':' && is_digit(str_at(value, 2)) && is_one_of(str_last(value), ";}"))
        return true;
    // An import that strips backslashes leaves this of JSON's `\u003c`.
    if (str_has(value, "u003c"))
        return true;
    // Markup has styles in its tags, and prose between them.
    if (str_has(value, "</"))
        return false;
    for (size_t i = 0; i < COUNT(PARTS); i++)
        if (str_has(value, PARTS[i]))
            return true;
    for (size_t i = 0; i < COUNT(ENDS); i++)
        if (str_ends(value, ENDS[i]) && str_has(value, ","))
            return true;
    if (str_last(value) == '}')
        return str_has(value, "{") && str_find_any(value, 0, ":;") != NOT_FOUND;
    return str_at(value, str_skip(value, 0, in_property_name)) == ':' && str_last(value) == ';';
}

typedef struct {
    size_t words;        // as a person writes them
    size_t other_tokens; // such as `fa-check`, `12px` and `center`
    size_t unspaced;     // letters of the scripts that put no spaces between words
    bool looks_written;  // it has a capital, a letter outside ASCII, or a sentence's punctuation
} Wording;

// Thai, Lao, Tibetan, Myanmar and Khmer, and the scripts of China, Japan and Korea.
static bool is_unspaced_script(Rune rune)
{
    return (rune >= 0x0E00 && rune <= 0x109F) || (rune >= 0x1780 && rune <= 0x17FF) || rune >= 0x2E80;
}

static void count_token(Wording *wording, Str token)
{
    const Str word = str_trim_chars(token, ".,;:!?()\"'");
    bool has_letter = false;
    bool is_foreign = false;
    bool is_identifier = false;
    for (size_t at = 0; at < word.len;) {
        const bool follows_lower = is_lower(str_at(word, at - 1));
        const char byte = word.ptr[at];
        const Rune rune = utf8_next(word, &at);
        if (is_alpha(byte)) {
            has_letter = true;
            is_identifier = is_identifier || (is_upper(byte) && follows_lower && is_lower(word.ptr[0]));
        } else if (is_ascii(byte)) {
            is_identifier = is_identifier || !(byte == '\'' || (is_one_of(byte, "-&") && is_upper(word.ptr[0])));
        } else if (rune_is_alnum(rune)) {
            is_foreign = true;
            if (is_unspaced_script(rune))
                wording->unspaced++;
        }
    }
    if (is_foreign || (has_letter && !is_identifier && !str_in(word, STYLE_VALUES))) {
        wording->words++;
        if (is_foreign || is_upper(word.ptr[0]) || is_one_of(str_last(token), ".!?"))
            wording->looks_written = true;
    } else if (has_letter) {
        wording->other_tokens++;
    }
}

static bool is_price(Str text)
{
    return str_find_any(text, 0, "0123456789") != NOT_FOUND &&
           (str_has(text, "$") || str_has(text, "€") || str_has(text, "£") || str_has(text, "¥"));
}

static bool is_prose(Arena *scratch, KeyRole role, Str value)
{
    enum { WORDS_OF_A_PHRASE = 3, WORDS_OF_A_SENTENCE = 6, LETTERS_OF_A_PHRASE = 4, ENOUGH_BYTES = 2000 };
    if (is_code(value))
        return false;
    if (str_has(value, "<img "))
        return true;
    // A shortcode's tag ends a word.
    const Str text =
        str_replace(scratch, utf8_truncate(markup_plain_text(scratch, value), ENOUGH_BYTES), S("]"), S("] "));
    Wording wording = {0};
    for (Str rest = text, token; (token = str_next_word(&rest)).len;)
        count_token(&wording, token);
    const bool is_mostly_words = wording.words > wording.other_tokens;
    if (role == ROLE_TITLE || role == ROLE_TEXT || role == ROLE_ALT || str_has(value, "</"))
        return wording.looks_written || (is_mostly_words && str_has(text, " ")) || is_price(text);
    if (wording.unspaced >= LETTERS_OF_A_PHRASE)
        return true;
    if (wording.looks_written)
        return is_mostly_words && wording.words >= WORDS_OF_A_PHRASE;
    return is_mostly_words && wording.words >= WORDS_OF_A_SENTENCE;
}

ContentKind content_kind(Arena *scratch, KeyRole role, Str value)
{
    value = str_trim(value);
    if (role == ROLE_SETTING || value.len == 0)
        return CONTENT_NONE;
    if (is_url(value) && url_names_file(scratch, value))
        return CONTENT_UPLOAD;
    if (role == ROLE_STYLING)
        return CONTENT_NONE;
    if (is_url(value))
        return CONTENT_LINK;
    if (role == ROLE_PICTURE && value.ptr[0] != '0' && str_all(value, in_id_list))
        return CONTENT_ATTACHMENT_IDS;
    if (is_prose(scratch, role, value))
        return CONTENT_PROSE;
    return CONTENT_NONE;
}
