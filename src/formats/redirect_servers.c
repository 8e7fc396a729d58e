// The syntax of nginx and Apache, each as rules and as a table. Both compare decoded paths. Both can also look for a
// page first, which they do before they send a reader to one that is only the nearest.
#include "formats/redirect_line.h"

// A table is looked up by one parameter, so the server has to pick that out of a query.
#define TABLE_PARAMETERS "p|page_id|attachment_id|name|pagename|cat|tag|author|m|paged|feed|lang"

static bool has_table_parameter(const Line *line)
{
    for (Str names = S(TABLE_PARAMETERS); names.len;)
        if (str_eq(str_cut(&names, '|'), line->key))
            return true;
    return false;
}

static bool yields_to_page(const Line *line)
{
    return line->redirect->is_nearest && line->key.len == 0;
}

static bool has_escapes(const Line *line)
{
    return str_has(line->value, "%");
}

static const char *optional_script(const Line *line)
{
    return str_ends(line->path, "/") ? "(index\\.php)?" : "";
}

static void write_location(Buf *out, const Line *line, const char *slash)
{
    const Str path = line_backslashed(line, line->bare_path, "\"\\");
    buf_format(out, "location = \"%.*s%s\" { ", STR_ARG(path), slash);
    if (yields_to_page(line))
        buf_format(out, "if (!-f $request_filename/index.html) { return 301 \"%.*s\"; } }\n", STR_ARG(line->to));
    else
        buf_format(out, "return 301 \"%.*s\"; }\n", STR_ARG(line->to));
}

static LineResult write_nginx(Buf *out, const Line *line)
{
    if (line->key.len) {
        const Str path = line_backslashed(line, line_encoded(line, line->path, in_plain_path), ".");
        buf_format(out, "if ($request_uri %s \"^%.*s%s\\?%.*s=%.*s(&|$)\") { return 301 \"%.*s\"; }\n",
                   has_escapes(line) || str_has(path, "%") ? "~*" : "~", STR_ARG(path), optional_script(line),
                   STR_ARG(line->key), STR_ARG(line->value), STR_ARG(line->to));
        return LINE_WRITTEN;
    }
    write_location(out, line, "");
    if (line->path.len > line->bare_path.len)
        write_location(out, line, "/");
    return LINE_WRITTEN;
}

const RedirectSyntax NGINX_SYNTAX = {
    .name = "nginx", .starts = {"# Include this in the site's server block.\n"}, .end = "", .write = write_nginx};

static Section nginx_map_section(const Line *line)
{
    if (line->key.len)
        return SECTION_FIRST;
    return yields_to_page(line) ? SECTION_THIRD : SECTION_SECOND;
}

static LineResult write_nginx_map(Buf *out, const Line *line)
{
    if (line->key.len && !has_table_parameter(line))
        return LINE_UNFIT;
    buf_format(out, "    \"%.*s/", STR_ARG(line_backslashed(line, line->bare_path, "\"\\")));
    if (line->key.len)
        buf_format(out, "?%.*s=%.*s", STR_ARG(line->key), STR_ARG(line->value));
    buf_format(out, "\" \"%.*s\";\n", STR_ARG(line->to));
    return LINE_WRITTEN;
}

// A bucket must hold the longest key, which line_prepare limits. Two maps are volatile because nginx asks again for a
// folder's index.html, and must not then get the folder's answer.
const RedirectSyntax NGINX_MAP_SYNTAX = {
    .name = "nginx",
    .starts = {"# Include this in the http block, before any other map. Put these lines in the site's server block:\n"
               "#   set $wxr2md_target $wxr2md_moved;\n"
               "#   if (!-f $request_filename/index.html) { set $wxr2md_target $wxr2md_nearest; }\n"
               "#   if ($wxr2md_target) { return 301 $wxr2md_target; }\n"
               "map_hash_bucket_size 1024;\n"
               "map_hash_max_size 262144;\n"
               "map $uri $wxr2md_path { volatile; \"~^(?<wxr2md_bare>.*?)/?$\" $wxr2md_bare/; }\n"
               "map $uri $wxr2md_folder { \"~^(?<wxr2md_top>.*/)index\\.php$\" $wxr2md_top; default $wxr2md_path; }\n"
               "map $args $wxr2md_query { \"~(?:^|&)(?<wxr2md_pair>(?:" TABLE_PARAMETERS ")=[^&]*)\" $wxr2md_pair; }\n"
               "map $wxr2md_folder?$wxr2md_query $wxr2md_moved {\n"
               "    default $wxr2md_by_path;\n",
               "}\nmap $wxr2md_path $wxr2md_by_path {\n",
               "}\nmap $wxr2md_path $wxr2md_nearest {\n"
               "    volatile;\n"
               "    default $wxr2md_moved;\n"},
    .end = "}\n",
    .write = write_nginx_map,
    .section = nginx_map_section,
    .is_table = true};

static LineResult write_apache(Buf *out, const Line *line)
{
    if (line->key.len)
        buf_format(out, "RewriteCond %%{QUERY_STRING} (^|&)%.*s=%.*s(&|$)%s\n", STR_ARG(line->key),
                   STR_ARG(line->value), has_escapes(line) ? " [NC]" : "");
    if (yields_to_page(line))
        buf_text(out, "RewriteCond %{REQUEST_FILENAME}/index.html !-f\n");
    const Str path = line_encoded(line, str_from(line->bare_path, 1), in_plain_path);
    const Str pattern = line_backslashed(line, str_replace(line->arena, path, S("%"), S("\\x")), ".");
    buf_format(out, "RewriteRule ^/?%.*s/?%s$ %.*s [R=301,L,NE,QSD]\n", STR_ARG(pattern),
               line->key.len ? optional_script(line) : "", STR_ARG(line_backslashed(line, line->to, "%")));
    return LINE_WRITTEN;
}

const RedirectSyntax APACHE_SYNTAX = {.name = "Apache",
                                      .starts = {"RewriteEngine On\n", ""},
                                      .end = "",
                                      .write = write_apache,
                                      .takes_first_match = true};

// What mod_rewrite's `int:escape` leaves as it is.
static bool in_apache_key(char c)
{
    return in_plain_path(c) || is_one_of(c, "$+!*'(),:;@&=");
}

static LineResult write_apache_map(Buf *out, const Line *line)
{
    enum { LONGEST_LINE = 1023 }; // that mod_rewrite reads of a table
    Str key = str_concat(line->arena, line_encoded(line, line->bare_path, in_apache_key), S("/"));
    if (line->key.len)
        key = str_format(line->arena, "%.*s?%.*s=%.*s", STR_ARG(key), STR_ARG(line->key), STR_ARG(line->value));
    const Str row = str_format(line->arena, "%.*s %s%.*s\n", STR_ARG(str_lower(line->arena, key)),
                               yields_to_page(line) ? "nearest:" : "", STR_ARG(line->to));
    if (row.len > LONGEST_LINE || (line->key.len && !has_table_parameter(line)))
        return LINE_UNFIT;
    buf_add(out, row);
    return LINE_WRITTEN;
}

const RedirectSyntax APACHE_MAP_SYNTAX = {
    .name = "Apache",
    .starts = {"# Put these lines in the site's VirtualHost, with the path of this file in place of THIS_FILE:\n"
               "#   RewriteEngine On\n"
               "#   RewriteMap old \"txt:THIS_FILE\"\n"
               "#   RewriteMap escape int:escape\n"
               "#   RewriteMap lower int:tolower\n"
               "#   RewriteCond %{QUERY_STRING} (?:^|&)((?:" TABLE_PARAMETERS ")=[^&]*)\n"
               "#   RewriteCond ${old:${lower:${escape:$1}/?%1}} (.+)\n"
               "#   RewriteRule ^(.*?)(?:/index\\.php|/)?$ %1 [R=301,L,NE,QSD]\n"
               "#   RewriteCond ${old:${lower:${escape:$1}}/} ^(nearest:)?(.+)\n"
               "#   RewriteCond %1 !=nearest: [OR]\n"
               "#   RewriteCond %{DOCUMENT_ROOT}$1/index.html !-f\n"
               "#   RewriteRule ^(.*[^/])/?$ %2 [R=301,L,NE,QSD]\n"
               "# With thousands of rules, txt: is slow, because Apache reads the whole file for each new address.\n"
               "# Then run `httxt2dbm -i THIS_FILE -o redirects.dbm` after each conversion, and name that file in\n"
               "# the first RewriteMap line, with dbm: for txt:.\n"},
    .end = "",
    .write = write_apache_map,
    .is_table = true};
