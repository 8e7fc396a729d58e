#include "markdown/writer.h"

Writer writer_new(Writing *writing)
{
    const MarkdownOptions *options = writing->options;
    return (Writer){.writing = writing,
                    .arena = options->arena,
                    .dialect = options->dialect,
                    .rules = options->rules,
                    .out = buf_new(options->arena),
                    .prefix = buf_new(options->arena)};
}

void write_line_end(Writer *writer)
{
    buf_char(&writer->out, '\n');
    buf_add(&writer->out, buf_str(&writer->prefix));
}

static void write_empty_line(Writer *writer)
{
    buf_char(&writer->out, '\n');
    buf_add(&writer->out, str_trim_end(buf_str(&writer->prefix)));
}

void write_blank_line(Writer *writer)
{
    write_empty_line(writer);
    write_line_end(writer);
}

void write_lines(Writer *writer, Str text)
{
    if (writer->prefix.len == 0) {
        buf_add(&writer->out, text);
        return;
    }
    for (size_t at = 0; at <= text.len;) {
        const Str line = str_slice(text, at, str_find_char(text, at, '\n'));
        if (at > 0)
            (line.len || at == text.len ? write_line_end : write_empty_line)(writer);
        buf_add(&writer->out, line);
        at += line.len + 1;
    }
}

void mark_opaque(Writer *writer, size_t start, Str stand_in)
{
    while (writer->opaques.len && LAST(&writer->opaques).start >= start && LAST(&writer->opaques).end > start)
        writer->opaques.len--;
    PUSH(writer->arena, &writer->opaques, (Opaque){start, writer->out.len, stand_in});
}
