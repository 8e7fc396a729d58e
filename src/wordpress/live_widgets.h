// An Elementor page's data as a row of elements, and the texts of their settings as one piece of HTML, so that they can
// be compared like a body. Everything lives in the arena.
#pragma once

#include "base/value.h"
#include "wordpress/live_sets.h"

typedef VEC(Value *) Settings;

typedef struct {
    Value *element;
    Str id, type;       // a container has no type
    size_t end;         // of its descendants in the row
    Range texts;        // its own, among the page's
    Settings addresses; // of its pictures, players and links
    bool has_template;  // it shows another item
    bool is_hidden;
} Widget;

typedef struct {
    Value *setting;
    Range source; // in the HTML that it was last written into
} WidgetText;

typedef struct {
    Arena *arena;
    const Value *data; // a copy, which the functions below change
    VEC(Widget) widgets;
    VEC(WidgetText) texts;
} Widgets;

// `output` is the HTML that the page is rendered as. A setting that it lacks is no text.
Widgets widgets_of(Arena *arena, const Value *data, Str output);

void widgets_hide(Widgets *widgets, size_t index);  // with its descendants
Str widgets_html(Widgets *widgets, bool of_hidden); // the texts of the hidden widgets, or of the others

// Cuts ranges of the HTML of those that are not hidden, empties those that are, and gives the JSON.
Str widgets_revised(Widgets *widgets, const Ranges *cuts);
