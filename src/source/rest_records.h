// Turns the API's records into those of an export. Their text is copied, and lives in the arena.
#pragma once

#include "base/value.h"
#include "source/item.h"

// The fields that each function reads, for a list to ask for.
#define POST_FIELDS_IN_API "id,guid,link,title,slug,parent,date,date_gmt,modified,modified_gmt"
#define MEDIA_FIELDS_IN_API POST_FIELDS_IN_API ",post,author,caption,alt_text,source_url,media_details"
#define AUTHOR_FIELDS_IN_API "id,slug,name,link"
#define TERM_FIELDS_IN_API "id,slug,name,description,parent,link"
#define COMMENT_FIELDS_IN_API "id,post,parent,author,author_name,author_url,date,date_gmt,content,status,type"

Item item_of_post(Arena *arena, const Value *record, Str type); // without its author and terms
Item item_outline(Arena *arena, const Item *item);              // a copy of what names and dates it
Item item_of_media(Arena *arena, const Value *record);
AuthorRecord author_of_user(Arena *arena, const Value *record);
TermRecord term_of_record(Arena *arena, const Value *record, Str taxonomy); // its parent is an id, not yet a slug
Comment comment_of_record(Arena *arena, const Value *record);
