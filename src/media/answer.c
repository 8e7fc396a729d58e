#include "media/answer.h"

#include "base/media_kind.h"
#include "base/path.h"
#include "platform/inflate.h"

#define A_PAGE S("the server sent a web page, not the file")
#define A_MESSAGE S("the server sent a message or other data, not the file")

// Besides pictures, sounds and films, these are never plain text.
#define BINARY_EXTENSIONS                                                                                           \
    "pdf zip gz tgz bz2 xz zst 7z rar tar doc docx docm xls xlsx xlsm ppt pptx pps ppsx odt ods odp odg epub mobi " \
    "pages numbers psd xcf heif woff woff2 ttf otf eot exe dmg apk swf kmz mid midi"
#define TEXT_EXTENSIONS "txt csv tsv md log asc srt vtt css js"

static bool is_in_text(char c)
{
    return is_space(c) || !is_control(c);
}

// The name of the first element, or of the document type. Empty if the text does not start as markup or ends too soon.
static Str root_name(Str text)
{
    for (text = str_trim(text); str_starts(text, "<?") || str_starts(text, "<!--"); text = str_trim(text)) {
        const Str closer = str_starts(text, "<?") ? S(">") : S("-->");
        text = str_from(str_from(text, str_find(text, 0, closer)), closer.len);
    }
    if (str_starts_nocase(text, "<!doctype"))
        text = str_trim(str_from(text, strlen("<!doctype")));
    else if (!str_take_prefix(&text, "<"))
        return S("");
    const size_t end = str_find_any(text, 0, " \t\r\n/>[");
    if (end == NOT_FOUND)
        return S("");
    return str_slice(text, 0, end);
}

static bool is_drawing(Str root)
{
    return str_is(root, "svg") || str_ends(root, ":svg");
}

// A picture often has another format than its name says, so any binary data passes for one.
static bool may_be_binary_file(Str extension, Str bytes)
{
    if (str_is(extension, "pdf"))
        return str_has(bytes, "%PDF-");
    if (starts_as_gzip(bytes))
        return str_in(extension, "gz tgz tar svgz");
    if (str_is(extension, "doc") && str_starts(bytes, "{\\rtf"))
        return true;
    const bool is_utf16_markup = str_starts(bytes, "\xFF\xFE<");
    return !str_all(bytes, is_in_text) && !is_utf16_markup;
}

Str answer_fault(Arena *scratch, Str file, Str first_bytes, Str content_type)
{
    const Str extension = str_lower(scratch, path_extension(file));
    const bool is_called_page = str_starts_nocase(content_type, "text/html");
    const bool is_honest_text = str_in(extension, TEXT_EXTENSIONS) && str_starts_nocase(content_type, "text/plain");
    if (is_honest_text)
        return S("");
    if (first_bytes.len == 0)
        return S("the server sent an empty file");
    if (str_in(extension, "html htm xhtml"))
        return S("");
    Str text = first_bytes;
    str_take_prefix(&text, "\xEF\xBB\xBF");
    const Str root = str_lower(scratch, root_name(text));
    if (str_in(root, "html head body title meta script"))
        return A_PAGE;
    if (str_is(extension, "svg")) {
        const bool has_long_prolog = root.len == 0 && str_starts(str_trim(text), "<");
        return is_drawing(root) || has_long_prolog ? S("") : A_MESSAGE;
    }
    if (media_kind(scratch, file) != KIND_OTHER || str_in(extension, BINARY_EXTENSIONS))
        return may_be_binary_file(extension, first_bytes) ? S("") : A_MESSAGE;
    if (is_called_page && str_in(root, "h1 h2 p div br b center"))
        return A_PAGE;
    return S("");
}
