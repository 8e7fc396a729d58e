// The modules that themes add to the page builders which store shortcodes. Output goes to the use's buffer.
#pragma once

#include "wordpress/use.h"

bool is_builder_name(Str name);
bool is_builder_column(const StoredNode *node); // the node may be NULL

// A column holds nothing but modules, so a shortcode that stands directly in one is a module if it looks like one.
bool may_be_module(Str name, Str arguments);

// Shows the text and pictures in its attributes, and then its content. False if it has neither and is no decoration.
bool put_module(const Use *use, const StoredNode *column);
