// What a run wants of a post's file, of its comments and of media that no post uses. These functions do no I/O.
#pragma once

#include "site/site.h"
#include "sync/plan.h"

// Whether the post or its comments can have a goal at all.
bool post_needs_sync(const Manifest *manifest, const Post *post);

typedef struct {
    bool failed;
    bool has_comments;
    bool had_comments_on_site;
} PostOutput;

Goal goal_of_post(const Post *post, PostOutput output);
Goal goal_of_comments(const Post *post, PostOutput output, Action post_action);

typedef struct {
    bool is_used_in_edit;  // a reference in an edited post leads to it
    bool is_named_in_edit; // one has its name, and may mean another file
    bool has_moved;        // its very bytes are in its new place
    bool is_withdrawn;     // what used it is no longer public
    bool is_released;      // its post was pruned, or it has a successor
} UnusedMedia;

Goal goal_of_unused_media(UnusedMedia media);
