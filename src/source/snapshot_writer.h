// Writes the parts of a snapshot as WXR, in this order. Whatever their text holds, the XML is well-formed: what XML
// cannot carry is left out.
#pragma once

#include "base/value.h"
#include "source/item.h"

void snapshot_put_head(Buf *out, const Channel *channel, const Value *facts);
void snapshot_put_author(Buf *out, const AuthorRecord *author);
void snapshot_put_term(Buf *out, const TermRecord *term);
void snapshot_open_item(Buf *out, const Item *item); // without its comments
void snapshot_put_comment(Buf *out, const Comment *comment);
void snapshot_close_item(Buf *out);
void snapshot_put_end(Buf *out);
