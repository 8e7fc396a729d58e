// Formulas, notes and the mapping's templates.
#include "base/limits.h"
#include "document/builder.h"

#include <assert.h>

void add_math(Builder *builder, Str tex, bool is_display, const Style *style)
{
    const Str line = on_one_line(builder->arena, tex);
    if (line.len == 0)
        return;
    if (builder->warnings->counts[WARN_MATH] == 0 && builder->options->rules->math == MATH_ESCAPED)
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

// Its content is a tree of its own, so it adds to the depth.
static void build_content(Builder *builder, Block *group, Html content)
{
    if (builder->depth > LIMIT_HTML_DEPTH) {
        error_set(builder->options->error, "its HTML is nested more than %d deep", LIMIT_HTML_DEPTH);
        return;
    }
    builder->depth++;
    build_html(builder, group, content);
    builder->depth--;
}

static void build_footnote(Builder *builder, const Part *part, const Style *style)
{
    Block *note = block_add(builder->arena, NULL, BLOCK_GROUP);
    PUSH(builder->arena, &builder->document->notes, note);
    add_inline(builder, (Inline){.kind = INLINE_NOTE, .style = *style, .note = builder->document->notes.len});
    build_content(builder, note, part->content);
}

static void build_template(Builder *builder, const Part *part, const Style *style)
{
    Insert *insert = NEW(builder->arena, Insert);
    insert->template = part->template;
    insert->fields = part->fields;
    insert->content = block_add(builder->arena, NULL, BLOCK_GROUP);
    const bool is_block = str_has(str_trim(part->template->source), "\n");
    if (is_block) {
        end_line(builder);
        add_inline(builder, (Inline){.kind = INLINE_INSERT, .insert = insert});
        end_line(builder);
    } else {
        add_inline(builder, (Inline){.kind = INLINE_INSERT, .style = *style, .insert = insert});
    }
    if (template_uses(part->template, "content"))
        build_content(builder, insert->content, part->content);
}

void build_part(Builder *builder, const Part *part, const Style *style)
{
    assert(part->kind != PART_DEFERRED);
    switch (part->kind) {
    case PART_MATH:
    case PART_DISPLAY_MATH: add_math(builder, part->text, part->kind == PART_DISPLAY_MATH, style); break;
    case PART_FOOTNOTE: build_footnote(builder, part, style); break;
    case PART_TEMPLATE: build_template(builder, part, style); break;
    case PART_EMBED:
    case PART_LONE_URL: build_address(builder, part, style); break;
    case PART_DEFERRED:
    case PART_STORED_TAG:
    case PART_SPOT_START:
    case PART_SPOT_END: break;
    }
}
