// A post rendered once more, for a preview of what was stored. It takes the same steps, so it hides what the conversion
// hides, but it passes over the mapping's other rules and its rewrites, shows the tags of what is left out, and places
// parts round the spot of each warning. Everything lives in the page's arena.
#pragma once

#include "wordpress/live.h"
#include "wordpress/use.h"

struct StoredView {
    const Warnings *wanted; // the conversion's
    Map by_message;         // -> Warning, of those
    Warnings heard;         // in this rendering, until their spots are known
    bool applies_rewrites;  // because they decide what is hidden
    bool hides_something;   // by a rule
};

// The page must not have been rendered. It gets the view, and the view's warnings.
Html render_stored_view(Page *page, const Warnings *wanted, const LiveVerdict *verdict);

typedef VEC(size_t) WarningIndexes;

// Forgets the warnings that were heard after the first `earlier`, and gives the places of their equals among the
// wanted.
WarningIndexes view_take_warnings(StoredView *view, size_t earlier);

// Where the output of a node starts.
typedef struct {
    HtmlPosition position;
    size_t earlier_warnings;
} ViewStart;

static inline ViewStart view_start(const Page *page, const HtmlBuf *out)
{
    return (ViewStart){html_buf_end(out), page->warnings->list.len};
}
void view_end(Page *page, HtmlBuf *out, const StoredNode *node, ViewStart start); // only if the page has a view

void put_as_stored(const Use *use); // in the place of one of the mapping's rules
