// The places in an Elementor page that the lines of its stored copy may have come from. They live in the page's arena.
#pragma once

#include "base/buf.h"
#include "base/map.h"
#include "wordpress/stored.h"

typedef enum {
    PLACE_TEXT,     // the JSON has it
    PLACE_OWN_TEXT, // the same for an unknown widget, which draws it in any order and any number of times
    PLACE_DEFAULT,  // takes one line
    PLACE_DRAWN,    // a widget that is unknown and has no text of its own; it takes any number of lines
    PLACE_BESIDE,   // the same, before and after the text of one that has some
    PLACE_BARRIER,  // no line beside it is taken
} PlaceKind;

typedef struct {
    PlaceKind kind;
    StoredNode *widget; // NULL at the start of the page
    Str key;            // of the setting that has a default
    size_t end;         // of its text among the keys
    bool is_hidden;
} Place;

typedef struct {
    VEC(Place) list; // in the order of the page
    Buf keys;        // of all the lines in the JSON, each between two line ends
    Map key_set;     // the same
    Buf barred_keys; // in the same form, those that no other widget may take
    bool is_unsafe;  // something hidden may have drawn lines anywhere
} Places;

bool any_takes_lines(const Page *page, const StoredNode *parent); // it is unknown, or lacks a text that has a default
bool draws_each_text_once(const StoredNode *widget);              // tabs, for one, draw their titles twice
Places places_of(Page *page, const StoredNode *root);
