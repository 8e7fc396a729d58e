#include "document/links.h"

#include "base/url.h"
#include "document/runs.h"
#include "site/pictures.h"

// What a data URL holds was refused, so a report does not repeat it.
static Str without_data(Str url)
{
    if (!str_starts_nocase(url, "data:"))
        return url;
    return str_cut(&url, ',');
}

static void resolve(Resolver *resolver, Link *link, UrlUse use)
{
    if (!link || link->is_resolved || link->url.len == 0)
        return;
    const Resolved resolved = resolve_url(resolver, link->url, use);
    if (resolved.url.len == 0)
        warn(resolver->warnings, WARN_DROPPED_SCRIPT, NO_SUBJECT,
             "the address %.*s%s is neither a page nor a picture, and is left out", SNIPPET(without_data(link->url)));
    *link = (Link){resolved.url, link->title, resolved.is_file, true};
}

typedef struct {
    Resolver *resolver;
    const Value *fields;
} Filling;

static const Value *look_up(const Scope *scope, Str name)
{
    const Filling *filling = scope->context;
    const Value *value = value_find(filling->fields, name);
    return value_is(value, VALUE_STRING)
               ? value_string(scope->arena, resolve_urls_in_text(filling->resolver, value->text))
               : value;
}

static const Value *attachment(const Scope *scope, Str id)
{
    return value_nonempty(scope->arena, resolve_attachment(((const Filling *)scope->context)->resolver, id));
}

static void fill(Resolver *resolver, Insert *insert)
{
    const Scope scope = {.arena = resolver->arena,
                         .lookup = look_up,
                         .attachment = attachment,
                         .context = &(Filling){resolver, insert->fields}};
    for (size_t i = 0; i < insert->template->pieces.len; i++) {
        const TemplatePiece *piece = &insert->template->pieces.items[i];
        Str value = value_as_text(resolver->arena, piece_value(piece, &scope));
        // Uploads are resolved already, and only a URL of the old site needs more.
        if (piece->context == PLACEHOLDER_IN_URL && url_is_web(value))
            value = resolve_url(resolver, value, USE_LINK).url;
        PUSH(resolver->arena, &insert->values, value);
    }
}

static void resolve_player(Resolver *resolver, Player *player)
{
    const bool plays_file = player->kind == PLAYER_VIDEO || player->kind == PLAYER_AUDIO;
    for (size_t i = 0; i < player->sources.len; i++)
        resolve(resolver, &player->sources.items[i], plays_file ? USE_FILE : USE_FRAME);
    for (size_t i = 0; i < player->tracks.len; i++)
        resolve(resolver, &player->tracks.items[i].source, USE_FILE);
    resolve(resolver, &player->poster, USE_FILE);
}

static bool has_gone_url(const Resolver *resolver, Str text, Str opener, Str scheme)
{
    for (size_t at = 0; (at = str_find(text, at, opener)) != NOT_FOUND;) {
        const size_t end = url_end(text, at, URL_IN_PROSE);
        const Str url = str_concat(resolver->arena, scheme, str_slice(text, at, end));
        if (url_is_web(url) && url_may_be_gone(resolver->site, resolver->arena, url))
            return true;
        at = end > at ? end : at + 1;
    }
    return false;
}

// A typed URL was no link on the old site, and is not rewritten, so it must not become a link that leads nowhere.
static void check_typed_urls(Block *block, void *resolver)
{
    for (size_t i = 0; i < block->inlines.len; i++) {
        Inline *run = &block->inlines.items[i];
        if (run->kind == INLINE_TEXT && !run->style.link)
            run->urls_stay_text = has_gone_url(resolver, run->text, S("http"), S("")) ||
                                  has_gone_url(resolver, run->text, S("www."), S("http://"));
    }
}

static void resolve_block(Block *block, void *context)
{
    Resolver *resolver = context;
    if (block->kind == BLOCK_PLAYER)
        resolve_player(resolver, block->player);
    bool lost_something = false;
    for (size_t i = 0; i < block->inlines.len; i++) {
        Inline *run = &block->inlines.items[i];
        resolve(resolver, run->style.link, USE_LINK);
        if (run->kind == INLINE_IMAGE) {
            pictures_begin(resolver);
            resolve(resolver, &run->image->source, USE_FILE);
            pictures_end(resolver);
        }
        if (run->kind == INLINE_INSERT)
            fill(resolver, run->insert);
        if (run->style.link && run->style.link->url.len == 0) {
            run->style.link = NULL;
            lost_something = true;
        }
    }
    if (lost_something)
        runs_normalise(resolver->arena, &block->inlines);
}

void document_resolve(const Document *document, Resolver *resolver)
{
    document_visit(document, resolve_block, resolver);
    document_visit(document, check_typed_urls, resolver);
}
