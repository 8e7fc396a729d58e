// Formulas, notes and the mapping's templates.
#include "document/builder.h"

void add_math(Builder *builder, Str tex, bool is_display, const Style *style)
{
    const Str line = on_one_line(builder->arena, tex);
    if (line.len == 0)
        return;
    if (builder->warnings->counts[WARN_MATH] == 0 && !builder->options->rules->raw_math)
        warn(builder->warnings, WARN_MATH, NO_SUBJECT, "it has formulas, such as $%.*s%s$", SNIPPET(line));
    if (is_display && !builder->heading)
        add_block(builder, BLOCK_MATH)->text = line;
    else
        add_inline(builder, (Inline){.kind = INLINE_MATH, .style = *style, .text = line});
}

void build_math(Builder *builder, Node *element, const Style *style)
{
    Str tex = str_or(node_attribute(builder->arena, element, "data-latex"),
                     node_attribute(builder->arena, element, "alttext"));
    for (const Node *node = element->first; node && tex.len == 0; node = node_after(node, element))
        if (str_is_nocase(node->name, "annotation") && str_has(node->attributes, "tex"))
            tex = node_text(builder->arena, node);
    element->left_out = tex.len > 0;
    if (tex.len) {
        add_math(builder, tex, str_is(node_attribute(builder->arena, element, "display"), "block"), style);
        return;
    }
    warn(builder->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT, "a formula in MathML is left as plain text");
    builder->in_math = true;
    build_children(builder, element, style);
    builder->in_math = false;
}

void build_part(Builder *builder, Node *element, const Style *style)
{
    // A post may hold this tag too, so nothing about it is trusted.
    const Parts *parts = builder->options->parts;
    const int64_t index = str_int_or(node_attribute(builder->arena, element, "n"), -1);
    if (!parts || index < 0 || (size_t)index >= parts->len || builder->part_is_used[index] || element->first) {
        build_children(builder, element, style);
        return;
    }
    builder->part_is_used[index] = true;
    const Part *part = &parts->items[index];
    if (part->kind == PART_MATH || part->kind == PART_DISPLAY_MATH) {
        add_math(builder, part->content, part->kind == PART_DISPLAY_MATH, style);
        return;
    }
    Block *content = block_add(builder->arena, NULL, BLOCK_GROUP);
    if (part->kind == PART_FOOTNOTE) {
        PUSH(builder->arena, &builder->document->notes, content);
        add_inline(builder, (Inline){.kind = INLINE_NOTE, .style = *style, .note = builder->document->notes.len});
    } else {
        Insert *insert = NEW(builder->arena, Insert);
        *insert = (Insert){.template = part->template, .fields = part->fields, .content = content};
        const bool is_block = str_has(str_trim(part->template->source), "\n");
        if (is_block)
            end_line(builder);
        add_inline(
            builder,
            (Inline){.kind = INLINE_INSERT, .style = is_block ? (Style){.link = NULL} : *style, .insert = insert});
        if (is_block)
            end_line(builder);
    }
    if (part->kind == PART_FOOTNOTE || template_uses(part->template, "content"))
        build_html(builder, content, part->content);
}
