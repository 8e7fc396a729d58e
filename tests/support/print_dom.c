// usage: print_dom FILE
// Parses each piece of HTML in a file, where a NUL ends each, and prints its tree as one line of JSON. Text is a
// string, and an element is a list of its name, its attributes as written, and its children. Comments are left out.
#include "base/json.h"
#include "html/dom.h"
#include "platform/io.h"

#include <stdio.h>

static void print_children(Buf *out, const Node *parent)
{
    const char *separator = "";
    buf_char(out, '[');
    for (const Node *node = parent->first; node; node = node->next) {
        if (node->kind == NODE_COMMENT)
            continue;
        buf_text(out, separator);
        separator = ", ";
        if (node->kind == NODE_TEXT) {
            buf_quoted(out, node->text);
            continue;
        }
        buf_char(out, '[');
        buf_quoted(out, node->tag == TAG_UNKNOWN ? node->name : str_of(ELEMENTS[node->tag].name));
        buf_text(out, ", ");
        buf_quoted(out, node->attributes);
        buf_text(out, ", ");
        print_children(out, node);
        buf_char(out, ']');
    }
    buf_char(out, ']');
}

static bool print_tree(Str html)
{
    Arena arena = {0};
    const Node *root = dom_parse(&arena, html_of(html), &(Warnings){.arena = &arena}, &(Error){.arena = &arena});
    Buf out = buf_new(&arena);
    if (root)
        print_children(&out, root);
    const bool printed = root && printf("%.*s\n", STR_ARG(buf_str(&out))) > 0;
    arena_free(&arena);
    return printed;
}

int main(int count, char **arguments)
{
    Arena arena = {0};
    Str rest = S("");
    bool ok = count == 2 && read_file(&arena, arguments[1], &rest);
    while (ok && rest.len)
        ok = print_tree(str_cut(&rest, '\0'));
    arena_free(&arena);
    return ok ? 0 : 1;
}
