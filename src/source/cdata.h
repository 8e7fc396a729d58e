// Tells where a CDATA section ends. Old exports do not escape `]]>`, and damaged ones lose it, so what stands around
// one has to decide. It only looks ahead, and owns no memory.
#pragma once

#include "source/tags.h"

#define CDATA_START S("<![CDATA[")
#define CDATA_END S("]]>")

typedef enum {
    CDATA_ENDS,       // at the `]]>` that follows its text
    CDATA_GOES_ON,    // that `]]>` is text too
    CDATA_NOT_CLOSED, // the field's end follows its text
    CDATA_BREAKS_OFF, // another item follows its text
    CDATA_RUNS_INTO,  // that `]]>` ends a field that may be another item's
    CDATA_CUT_OFF,    // the stream ends first
} CdataVerdict;

typedef struct {
    Window *window;
    Prefixes *prefixes;
    const XmlTag *field;
    size_t quoted_end; // up to this position, every `]]>` is known to be text
} Cdata;

// The window stands in the section, and `*length` is how far ahead the next `]]>` is, or NOT_FOUND. It becomes the
// length of the text that the verdict is about.
CdataVerdict cdata_judge(Cdata *cdata, size_t *length);
