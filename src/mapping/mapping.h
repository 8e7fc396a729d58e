// A checked mapping, in the form that the rest of the program reads. docs/mappings.md explains the
// keys. It lives in the arena that compiled it, is read-only, and needs mapping_free for its patterns.
#pragma once

#include "base/map.h"
#include "mapping/rewrite.h"
#include "mapping/rules.h"
#include "mapping/setting.h"
#include "mapping/template.h"

// One part of the front matter: a constant, a template, or a list or map of fields.
typedef struct Field Field;
struct Field {
    Str key;
    const Value *constant;
    Template template;
    ValueKind container;
    VEC(Field) fields;
};

typedef struct {
    Str name; // a post type, or "default"
    Template file;
    Template route;
    Field front_matter;
    Field unpublished_front_matter;
} TypeRule;

typedef enum { FORMAT_YAML, FORMAT_JSON, FORMAT_TOML } DataFormat;

typedef struct {
    Template file;
    Template url; // not set: relative to the post
} MediaPlaces;

typedef struct {
    MediaPlaces own;      // of what a post uses
    MediaPlaces shared;   // of what no post does; the same, unless those depend on the post
    MediaPlaces images;   // of the pictures that a post shows; if its file is not set, they go with the rest
    MediaPlaces featured; // likewise, of its featured image
    Strs hosts;
    bool originals;
    bool whole_library;
    bool other_sites;
} MediaRules;

typedef enum { DIALECT_PLAIN, DIALECT_NUXT, DIALECT_HUGO, DIALECT_JEKYLL, DIALECT_ASTRO, DIALECT_ELEVENTY } DialectName;
typedef enum { FORM_MARKDOWN, FORM_HTML, FORM_TEMPLATE } FormKind;

// How a construct is written.
typedef struct {
    FormKind kind;
    Template template;
} Form;

typedef enum { PROVIDER_YOUTUBE, PROVIDER_VIMEO, PROVIDER_OTHER, PROVIDER_COUNT } Provider;
typedef enum { STORED_FORMAT_HTML, STORED_FORMAT_MARKDOWN, STORED_FORMAT_AUTO } StoredFormat;
typedef enum { MORE_KEEP, MORE_AUTO, MORE_DROP } MoreRule;
typedef enum { MATH_ESCAPED, MATH_RAW, MATH_SPAN } MathForm;

typedef struct {
    DialectName dialect;
    Form images;
    Form captions;
    Form embeds[PROVIDER_COUNT];
    Form scripts; // FORM_MARKDOWN drops them
    MoreRule more;
    StoredFormat stored;
    bool html_footnotes;
    MathForm math;
    bool typed_math;
    bool typed_footnotes;
    Strs fields; // custom fields, or paths into them, that follow the body
    Str code_language;
    const Value *language_aliases;
    size_t memory_mb; // that a post may take, however small it is
} BodyRules;

typedef struct {
    Strs authors;
    Strs terms; // `slug` or `taxonomy:slug`
    Strs ids;
} Criteria;

typedef struct {
    Strs types;
    Strs statuses;
    Criteria include;
    Criteria exclude;
    Date since;
    Date until;
} Selection;

typedef enum {
    REDIRECTS_JSON,
    REDIRECTS_NGINX,
    REDIRECTS_APACHE,
    REDIRECTS_NETLIFY,
    REDIRECTS_CLOUDFLARE,
    REDIRECTS_VERCEL,
    REDIRECTS_NGINX_MAP,
    REDIRECTS_APACHE_MAP,
    REDIRECT_FORMAT_COUNT
} RedirectFormat;

// What a site needs in order to typeset formulas.
typedef struct {
    Str file;   // that it has once it can
    Str advice; // said until then, if a post has a formula
} Typesetter;

typedef struct {
    Str name;
    Strs files;    // any of them marks a folder as this generator's
    Str setting;   // text that one of those files must hold ...
    Str advice;    // ... or this is said
    Str skips;     // it publishes no file whose name starts with one of these
    Strs reserved; // routes at which it puts pages of its own
    Typesetter typesetter;
} Generator;

// The new site's list of newest posts.
typedef struct {
    Str route;
    Template page;   // not set: it has no later pages
    size_t per_page; // 0 if the mapping does not say
    Str feed;        // empty if the site has none
} IndexRules;

typedef struct {
    Generator generator;
    VEC(TypeRule) types;
    DataFormat front_matter_format;
    Template unpublished_folder;
    Map archive_routes;      // taxonomy or "author" -> Template
    const Value *term_pages; // taxonomy or "author" -> folder
    IndexRules index;
    MediaRules media;
    BodyRules body;
    PluginRules plugins;
    Rewrites url_rewrites;
    Rewrites content_rewrites;
    const Value *authors; // login -> fields
    const Value *terms;   // taxonomy -> slug -> fields
    bool writes_emails;   // the front matter names {author.email} and author_emails allows it
    Str language;         // empty for the site's own
    Selection select;
    Template comments_file;
    bool pingbacks;
    Str data_folder;
    DataFormat data_format;
    Str redirect_files[REDIRECT_FORMAT_COUNT];
    bool merges;
    Strs allow;
} Mapping;

bool mapping_compile(Arena *arena, const Setting *root, Mapping *mapping, Error *error);
void mapping_free(Mapping *mapping);

const TypeRule *mapping_type(const Mapping *mapping, Str type); // never NULL
bool mapping_allows(const Mapping *mapping, WarningCode code, Str post_id);
const Value *field_value(const Field *field, const Scope *scope);
