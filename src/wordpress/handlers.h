// The blocks and shortcodes that need more logic than a rule can hold. A handler appends HTML to the use's output.
#pragma once

#include "wordpress/use.h"

// Each gives NULL for any other name.
Handler *block_handler(Str name);                    // block_handlers.c
Handler *shortcode_handler(Str name, Str arguments); // core_shortcodes.c
Handler *query_block_handler(Str name);              // query_blocks.c

// Whether the blocks inside this use are not shown, and so are not to be rendered.
bool handler_ignores_content(const Use *use, Handler *handler);

bool is_core_shortcode(Str name);

bool is_tablepress_shortcode(Str name, Str arguments); // tablepress.c
void block_tablepress(const Use *use);                 // tablepress.c
void shortcode_table(const Use *use);                  // tablepress.c
void put_unknown_block(const Use *use); // unknown_block.c; it has no rule, no handler and no HTML of its own
void put_plugin_block(const Use *use);  // unknown_block.c; the same, but with HTML

void block_acf(const Use *use);              // acf_block.c
void block_generateblocks_1(const Use *use); // generateblocks.c
void block_generateblocks_2(const Use *use);
void block_rank_math_faq(const Use *use); // rank_math.c
void block_rank_math_howto(const Use *use);
void block_stackable_column(const Use *use); // stackable.c
