// What the steps of the comparison share. Everything lives in the page's arena.
#pragma once

#include "wordpress/live_gaps.h"
#include "wordpress/live_mentions.h"
#include "wordpress/live_stored.h"

typedef enum {
    SIGHTING_SEEN,
    SIGHTING_MOVED,  // visitors got it in another place
    SIGHTING_NONE,   // it is not written out, or shows nothing
    SIGHTING_HIDDEN, // it would be written out, and visitors did not get it
} Sighting;

// HTML in the place of a range of the stored content.
typedef struct {
    Range source;
    Str html;
} Fill;

typedef struct {
    const Page *trial; // rendered from the export alone; nobody hears its warnings
    Warnings *warnings;
    const char *witness; // what a warning calls that which was shown
    Reading stored, shown;
    Mentions in_stored, in_shown, in_output;
    Ranges furniture; // of the shown HTML
    Gaps gaps;

    Sighting *sightings;                 // one for each stored unit
    VEC(const Container *) hidden_links; // around text that visitors did get
    bool *is_explained;                  // for each gap: what visitors saw there needs no warning
    VEC(Fill) fills;                     // in order
} Review;

// live_review.c
Page *new_trial(const Page *page);
Str try_rendering(const Page *page, const Page **rendered);
void open_review(Review *review, Str shown_html); // its trial must have been rendered
void run_review(Review *review, Str output);      // which is the trial's
bool review_is_of_elementor(const Review *review);
bool review_has_hidden(const Review *review);
void report_hidden(const Review *review, const char *site);

// live_comments.c
bool drop_unseen_comments(const Page *page, Item *item); // false if all go because the snapshot cannot tell

// live_doubts.c
void warn_of_notice(const Page *page, const Reading *shown); // for a post from a snapshot alone
bool later_version_is_closed(const Review *review); // which was run against it: what it lacks looks like no edit
void warn_of_other_version(const Page *page);
void warn_of_forgotten(Warnings *warnings);

// live_hidden.c
void find_hidden(Review *review);
bool gap_is_notice(const Review *review, const Gap *gap);
bool spot_shows_attributes(const Review *review, const Spot *spot);
Str link_address(const Review *review, const Container *element); // empty unless it is one

// live_added.c
bool is_added(const Review *review, size_t shown_unit); // neither the export nor furniture accounts for it
bool report_additions(const Review *review);            // false if there are none

// live_fill.c
void find_fills(Review *review);

// live_revise.c
bool unit_is_hidden(const Review *review, size_t unit); // false past the last
bool unit_must_stay(const Review *review, size_t index);
Ranges hidden_ranges(const Review *review); // of the stored source, merged
Str revised_content(const Review *review);

// The files and the phrases that only hidden passages have.
typedef struct {
    HashSet phrases;
    HashSet files;
} Secrets;

// live_secrets.c
Secrets secrets_of(const Review *review);
bool repeats_secret(Arena *arena, const Secrets *secrets, Str text);
void drop_fields_that_repeat_hidden(const Review *review, Item *item);

// live_memory.c
Str remember_hidden(const Review *review); // empty if nothing is
void recall_hidden(Review *review, Str remembered);
void remember_element(Buf *marks, const Review *review, Str id);
HashIndex read_marks(Arena *arena, Str remembered);
bool recalls_element(const HashIndex *marks, const Review *review, Str id);
