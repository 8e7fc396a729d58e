#include "base/path.h"

#include "base/unicode.h"

enum { LONGEST_NAME = 220, LONGEST_EXTENSION = 10 };

Str path_name(Str path)
{
    return str_from(path, str_find_last(path, '/') + 1);
}

Str path_folder(Str path)
{
    const size_t slash = str_find_last(path, '/');
    return slash == NOT_FOUND ? S("") : str_slice(path, 0, slash);
}

Str path_extension(Str path)
{
    const Str name = path_name(path);
    const size_t dot = str_find_last(name, '.');
    const Str extension = dot == NOT_FOUND ? S("") : str_from(name, dot + 1);
    return extension.len <= LONGEST_EXTENSION && str_all(extension, is_alnum) ? extension : S("");
}

Str path_without_extension(Str path)
{
    const Str extension = path_extension(path);
    return extension.len ? str_slice(path, 0, path.len - extension.len - 1) : path;
}

Str path_join(Arena *arena, Str folder, Str name)
{
    if (folder.len == 0)
        return name;
    str_take_suffix(&folder, "/");
    Buf out = buf_new(arena);
    buf_reserve(&out, folder.len + 1 + name.len);
    buf_add(&out, folder);
    buf_char(&out, '/');
    buf_add(&out, name);
    return buf_str(&out);
}

Str path_with_suffix(Arena *arena, Str path, Str suffix)
{
    const Str stem = path_without_extension(path);
    return str_format(arena, "%.*s-%.*s%.*s", STR_ARG(stem), STR_ARG(suffix), STR_ARG(str_from(path, stem.len)));
}

Str path_relative(Arena *arena, Str folder, Str path)
{
    Buf out = buf_new(arena);
    while (folder.len && !(str_has_prefix(path, folder) && str_at(path, folder.len) == '/')) {
        buf_text(&out, "../");
        folder = path_folder(folder);
    }
    buf_text(&out, out.len ? "" : "./");
    buf_add(&out, str_from(path, folder.len ? folder.len + 1 : 0));
    return buf_str(&out);
}

static bool is_device_name(Str name)
{
    const Str stem = str_slice(name, 0, str_find_char(name, 0, '.'));
    if (stem.len == 4 && is_digit(stem.ptr[3]))
        return str_starts_nocase(stem, "com") || str_starts_nocase(stem, "lpt");
    return str_is_nocase(stem, "con") || str_is_nocase(stem, "prn") || str_is_nocase(stem, "aux") ||
           str_is_nocase(stem, "nul");
}

static bool is_reserved(Rune rune)
{
    const bool invisible = rune == 0xFEFF || (rune >= 0x2028 && rune <= 0x202E) || (rune >= 0x2066 && rune <= 0x2069);
    return rune_is_control(rune) || invisible || (rune < 0x80 && is_one_of((char)rune, "/\\:*?\"<>|"));
}

Str path_safe_name(Arena *arena, Str text, size_t most_bytes)
{
    text = unicode_nfc(arena, utf8_repair(arena, text));
    Splice splice = splice_new(arena, text);
    for (size_t at = 0; (at = str_skip(text, at, is_name_char)) < text.len;) {
        const size_t start = at;
        if (is_reserved(utf8_next(text, &at)))
            buf_char(splice_cut(&splice, start, at), '-');
    }
    Str name = splice_finish(&splice);
    while (is_one_of(str_at(name, 0), ".- "))
        name = str_from(name, 1);
    if (name.len > most_bytes) {
        const Str ending = str_from(name, path_without_extension(name).len);
        name = str_concat(arena, utf8_truncate(name, most_bytes - ending.len), ending);
    }
    name = str_trim_chars(name, ". ");
    if (!is_device_name(name))
        return name;
    const size_t dot = str_find_char(name, 0, '.');
    return str_format(arena, "%.*s_%.*s", STR_ARG(str_slice(name, 0, dot)), STR_ARG(str_from(name, dot)));
}

Str path_safe(Arena *arena, Str path)
{
    Buf out = buf_new(arena);
    while (path.len) {
        const Str name = path_safe_name(arena, str_cut(&path, '/'), LONGEST_NAME);
        buf_repeat(&out, '/', out.len && name.len);
        buf_add(&out, name);
    }
    return buf_str(&out);
}

bool path_is_contained(Str path)
{
    if (path.len == 0 || str_ends(path, "/") || str_find_char(path, 0, '\0') != NOT_FOUND)
        return false;
    while (path.len) {
        const Str name = str_cut(&path, '/');
        if (name.len == 0 || str_is(name, ".") || str_is(name, "..") || str_is_nocase(name, ".git"))
            return false;
    }
    return true;
}
