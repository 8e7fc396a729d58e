// Comments that were approved, and that a plugin still kept from visitors. It tells them by their custom fields.
#pragma once

#include "base/diagnostics.h"
#include "mapping/rules.h"
#include "source/item.h"

// Marks the private comments and all replies below them, and fills the item's groups of comments from the arena. It
// needs no index, and so runs on any thread.
void mark_private_comments(Arena *arena, const PluginRules *rules, Item *item);

// These name the comments by their ids, and quote nothing.
void warn_of_private_comments(const Item *item, Warnings *warnings);
void warn_of_suspect_comments(const Item *item, Warnings *warnings);
