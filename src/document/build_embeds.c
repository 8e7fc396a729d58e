// Players, frames, Flash and scripts. Only attributes that cannot run code are carried over.
#include "base/media_kind.h"
#include "base/url.h"
#include "document/builder.h"
#include "document/providers.h"
#include "html/entities.h"

static Str safe_url(Builder *builder, Str written, Str element_name)
{
    const Str url = url_tidy(builder->arena, written);
    if (url_is_active(url)) {
        warn(builder->warnings, WARN_DROPPED_SCRIPT, NO_SUBJECT, "the address %.*s%s of <%.*s> is left out",
             SNIPPET(url), STR_ARG(element_name));
        return S("");
    }
    if (str_starts(url, "//"))
        return str_concat(builder->arena, S("https:"), url);
    return str_is(url, "about:blank") ? S("") : url;
}

static Str url_in(Builder *builder, const Node *element, const char *name)
{
    return safe_url(builder, node_attribute(builder->arena, element, name), element->name);
}

static Str copied_attributes(Arena *arena, const Node *element, const char *names)
{
    Buf out = buf_new(arena);
    for (Str rest = str_of(names); rest.len;) {
        const char *name = str_terminated(arena, str_next_word(&rest));
        const Str value = on_one_line(arena, node_attribute(arena, element, name));
        if (value.len)
            buf_attribute(&out, name, value);
        else if (node_has_attribute(element, name) &&
                 str_in(str_of(name), "sandbox loop muted playsinline default async defer"))
            buf_format(&out, " %s", name);
    }
    return buf_str(&out);
}

static Player *add_player(Builder *builder, PlayerKind kind, Str source)
{
    Player *player = NEW(builder->arena, Player);
    player->kind = kind;
    if (source.len)
        PUSH(builder->arena, &player->sources, (Link){.url = source});
    add_block(builder, BLOCK_PLAYER)->player = player;
    return player;
}

static void add_address(Builder *builder, Str url, const Style *outside)
{
    Style style = *outside;
    style.link = NEW(builder->arena, Link);
    style.link->url = url;
    add_made_text(builder, url, &style);
}

static void add_lone_address(Builder *builder, Str url, const Style *style)
{
    end_line(builder);
    add_address(builder, url, style);
    end_line(builder);
}

static const Form *form_for(const Builder *builder, const Embed *embed)
{
    static const Form AS_LINK = {.kind = FORM_MARKDOWN};
    return builder->options->is_comment ? &AS_LINK : &builder->options->rules->embeds[embed->provider];
}

// False if the mapping, or the lack of a player, leaves only a link.
static bool add_service(Builder *builder, const Embed *embed)
{
    const Form *form = form_for(builder, embed);
    const bool fits_template = form->kind == FORM_TEMPLATE && (embed->id.len || !template_uses(&form->template, "id"));
    if (form->kind == FORM_MARKDOWN || (!fits_template && embed->player.len == 0))
        return false;
    Player *player = add_player(builder, fits_template ? PLAYER_SERVICE : PLAYER_FRAME, embed->player);
    *player = (Player){.kind = player->kind,
                       .form = form,
                       .sources = player->sources,
                       .attributes = S(" width=\"560\" height=\"315\" allowfullscreen"),
                       .page = embed->page,
                       .provider = embed->name,
                       .id = embed->id};
    return true;
}

// False if it is neither a service's nor a file that browsers play.
static bool add_playable(Builder *builder, Str url, const Embed *embed)
{
    const MediaKind kind = media_kind(builder->arena, url);
    if (builder->options->is_comment || !kind_plays(kind))
        return add_service(builder, embed);
    add_player(builder, kind == KIND_AUDIO ? PLAYER_AUDIO : PLAYER_VIDEO, url);
    return true;
}

void build_address(Builder *builder, const Part *part, const Style *style)
{
    const Str url = safe_url(builder, part->text, S("embed"));
    const Embed embed = embed_of(builder->arena, url);
    const bool was_text =
        part->kind == PART_LONE_URL && embed.name.len == 0 && !kind_plays(media_kind(builder->arena, url));
    if (url.len == 0 || (!was_text && add_playable(builder, url, &embed)))
        return;
    if (!was_text && embed.provider == PROVIDER_OTHER)
        warn(builder->warnings, WARN_EMBED_AS_LINK, NO_SUBJECT, "the embed of %.*s%s is a link", SNIPPET(url));
    add_address(builder, url, style);
}

// A size may stand in the style too, and a frame that was hidden stays so.
static Str frame_attributes(const Builder *builder, const Node *element)
{
    Arena *arena = builder->arena;
    Buf out = buf_new(arena);
    buf_add(&out, copied_attributes(arena, element, "title width height sandbox"));
    const CommonAttributes common = common_attributes(builder->conventions, element);
    const char *const sides[] = {"width", "height"};
    for (size_t i = 0; i < COUNT(sides); i++) {
        Str size = css_property(common.css, sides[i]);
        if (!node_has_attribute(element, sides[i]) && str_take_suffix(&size, "px") && str_all(size, is_digit))
            buf_attribute(&out, sides[i], size);
    }
    buf_text(&out, node_has_attribute(element, "allowfullscreen") ? " allowfullscreen" : "");
    buf_text(&out, common.hidden ? " hidden" : "");
    return buf_str(&out);
}

static void build_frame(Builder *builder, const Node *element, const Style *style)
{
    const Str url = str_or(url_in(builder, element, "data-src"), url_in(builder, element, "src"));
    const Embed embed = embed_of(builder->arena, url);
    const FormKind form = form_for(builder, &embed)->kind;
    if (url.len == 0) {
        warn(builder->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT, "an iframe without an address is left out");
    } else if (builder->options->is_comment || (embed.provider != PROVIDER_OTHER && form == FORM_MARKDOWN)) {
        add_lone_address(builder, embed.page, style);
    } else if (embed.provider == PROVIDER_OTHER || form == FORM_HTML || !add_service(builder, &embed)) {
        // A page that is served securely cannot frame one that is not.
        const bool upgrades = embed.provider != PROVIDER_OTHER && str_starts(url, "http:");
        Player *player =
            add_player(builder, PLAYER_FRAME,
                       upgrades ? str_concat(builder->arena, S("https"), str_from(url, strlen("http"))) : url);
        player->attributes = frame_attributes(builder, element);
    }
}

static void build_media(Builder *builder, const Node *element, const Style *style)
{
    Arena *arena = builder->arena;
    Player found = {.kind = element->tag == TAG_AUDIO ? PLAYER_AUDIO : PLAYER_VIDEO,
                    .poster = {.url = url_in(builder, element, "poster")}};
    found.attributes = copied_attributes(arena, element, "width height loop muted playsinline");
    for (const Node *node = element; node; node = node_after(node, element)) {
        const Str url = node == element || node->tag == TAG_SOURCE || node->tag == TAG_TRACK
                            ? str_or(url_in(builder, node, "data-src"), url_in(builder, node, "src"))
                            : S("");
        if (url.len && node->tag == TAG_TRACK)
            PUSH(arena, &found.tracks,
                 (Track){{.url = url}, copied_attributes(arena, node, "kind srclang label default")});
        else if (url.len)
            PUSH(arena, &found.sources, (Link){.url = url});
    }
    const Embed embed = embed_of(arena, found.sources.len ? found.sources.items[0].url : S(""));
    if (found.sources.len == 0)
        warn(builder->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT, "a player without an address is left out");
    else if (builder->options->is_comment || (embed.player.len && !add_service(builder, &embed)))
        add_lone_address(builder, embed.page, style);
    else if (embed.player.len == 0)
        *add_player(builder, found.kind, S("")) = found;
}

// Flash players were told their sound or film in variables.
static Str file_in_variables(Arena *arena, const Node *node)
{
    const bool is_parameter = node->tag == TAG_PARAM && str_is_nocase(node_attribute(arena, node, "name"), "flashvars");
    for (Str rest = node_attribute(arena, node, is_parameter ? "value" : "flashvars"); rest.len;) {
        Str value = str_cut(&rest, '&');
        str_cut(&value, '=');
        const Str url = url_tidy(arena, str_has(value, "://") ? value : percent_decode(arena, value));
        if (kind_plays(media_kind(arena, url)) && (url_is_web(url) || str_starts(url, "/")))
            return url;
    }
    return S("");
}

static void build_plugin(Builder *builder, const Node *element, const Style *style)
{
    Str url = S("");
    Str file = S("");
    for (const Node *node = element; node; node = node_after(node, element)) {
        file = str_or(file, file_in_variables(builder->arena, node));
        const bool names_film =
            node->tag == TAG_PARAM &&
            str_in(str_lower(builder->arena, node_attribute(builder->arena, node, "name")), "movie src url filename");
        const char *name = names_film                                          ? "value"
                           : node->tag == TAG_OBJECT                           ? "data"
                           : node->tag == TAG_EMBED || node->tag == TAG_IFRAME ? "src"
                                                                               : NULL;
        const Str candidate = name ? url_in(builder, node, name) : S("");
        url = url.len == 0 || embed_of(builder->arena, candidate).player.len ? str_or(candidate, url) : url;
    }
    url = embed_of(builder->arena, url).player.len ? url : str_or(file, url);
    const Embed embed = embed_of(builder->arena, url);
    if (url.len == 0) {
        warn(builder->warnings, WARN_DROPPED_ELEMENT, NO_SUBJECT, "an embedded object without an address is left out");
    } else if (!add_playable(builder, url, &embed)) {
        warn(builder->warnings, WARN_EMBED_AS_LINK, NO_SUBJECT, "the embedded object %.*s%s is a link", SNIPPET(url));
        add_lone_address(builder, embed.page, style);
    }
}

static void build_script(Builder *builder, const Node *element, const Style *style)
{
    Arena *arena = builder->arena;
    const Str url = url_in(builder, element, "src");
    const Str type = node_attribute(arena, element, "type");
    if (str_starts(type, "math/tex")) {
        add_math(builder, element->text, str_has(type, "display"), style);
        return;
    }
    const Form *form = &builder->options->rules->scripts;
    Embed embed = embed_of(arena, url);
    if (str_is(embed.name, "gist")) {
        const Str file = url_parameter(url_split(url).query, "file");
        embed.page = str_slice(url, 0, str_find(url, 0, S(".js")));
        embed.page = file.len ? str_format(arena, "%.*s#file-%.*s", STR_ARG(embed.page), STR_ARG(slugify(arena, file)))
                              : embed.page;
    }
    if (form->kind != FORM_MARKDOWN && !builder->options->is_comment && (url.len || form->kind == FORM_HTML)) {
        Player *player = add_player(builder, PLAYER_SCRIPT, url);
        player->form = form;
        player->script = element->text;
        player->attributes = copied_attributes(arena, element, "type async defer");
    } else if (!str_is(embed.name, "gist")) {
        Warning warning = warning_new(WARN_DROPPED_SCRIPT, NO_SUBJECT);
        warning.cause = CAUSE_SCRIPT_ELEMENT;
        warn_with(builder->warnings, warning, "a script is left out: %.*s%s",
                  SNIPPET(str_or(url, str_trim(element->text))));
    } else if (!add_service(builder, &embed)) {
        warn(builder->warnings, WARN_EMBED_AS_LINK, NO_SUBJECT, "the gist %.*s%s is a link", SNIPPET(embed.page));
        add_lone_address(builder, embed.page, style);
    }
}

static Str placeholder_address(Builder *builder, const Node *element, Str classes)
{
    if (str_is_nocase(element->name, "lite-youtube"))
        return str_concat(builder->arena, S("https://youtu.be/"), node_attribute(builder->arena, element, "videoid"));
    if (classes_have(classes, "instagram-media") && node_has_attribute(element, "data-instgrm-permalink"))
        return url_in(builder, element, "data-instgrm-permalink");
    if (classes_have(classes, "tiktok-embed"))
        return url_in(builder, element, "cite");
    if (classes_have(classes, "fb-post fb-video"))
        return url_in(builder, element, "data-href");
    const bool holds_link =
        classes_have(classes, "twitter-tweet twitter-video twitter-timeline imgur-embed-pub instagram-media");
    const Node *link = element->tag == TAG_BLOCKQUOTE && holds_link ? node_find(element, TAG_A) : NULL;
    return link ? url_in(builder, link, "href") : S("");
}

// What a service's script would fill. Most have text for readers without the script; one that has none becomes its
// address.
bool build_placeholder(Builder *builder, Node *element, Str classes, const Style *style)
{
    if (element->tag != TAG_UNKNOWN &&
        (classes.len == 0 || (element->tag != TAG_DIV && element->tag != TAG_BLOCKQUOTE)))
        return false;
    const Str url = placeholder_address(builder, element, classes);
    if (!url_is_web(url) || node_shows_something(element))
        return false;
    const Embed embed = embed_of(builder->arena, url);
    if (!add_playable(builder, url, &embed)) {
        warn(builder->warnings, WARN_EMBED_AS_LINK, NO_SUBJECT, "the embed of %.*s%s is a link", SNIPPET(url));
        add_lone_address(builder, url, style);
    }
    return true;
}

void build_embed(Builder *builder, Node *element, const Style *style)
{
    element->left_out = true; // what it holds is for browsers that cannot show it
    switch (element->tag) {
    case TAG_IFRAME: build_frame(builder, element, style); break;
    case TAG_VIDEO:
    case TAG_AUDIO: build_media(builder, element, style); break;
    case TAG_SCRIPT: build_script(builder, element, style); break;
    default: build_plugin(builder, element, style); break;
    }
}
