#include "document/providers.h"

#include "base/path.h"
#include "base/url.h"

// `90`, `90s` or `1m30s`.
static int64_t seconds_in(Str time)
{
    int64_t total = 0;
    for (size_t end; (end = str_skip(time, 0, is_digit)) > 0 && end < 7; time = str_from(time, end + 1))
        total += str_int_or(str_slice(time, 0, end), 0) * (str_at(time, end) == 'h'   ? 3600
                                                           : str_at(time, end) == 'm' ? 60
                                                                                      : 1);
    return total;
}

static void read_youtube(Arena *arena, const Url *url, Embed *embed)
{
    enum { ID_LENGTH = 11 };
    Str path = str_trim_chars(url->path, "/");
    const Str first = url_host_within(url->host, "youtu.be") ? S("v") : str_cut(&path, '/');
    Str id =
        str_or(url_parameter(url->query, "v"),
               str_in(first, "v e embed shorts live") ? path : url_parameter(str_trim_chars(url->fragment, "!"), "v"));
    id = str_slice(id, 0, str_skip(id, 0, is_name_char));
    const Str list =
        str_is(first, "p") ? str_concat(arena, S("PL"), str_cut(&path, '&')) : url_parameter(url->query, "list");
    if (id.len >= ID_LENGTH && !str_is(id, "videoseries")) {
        const int64_t start =
            seconds_in(str_or(str_or(url_parameter(url->query, "t"), url_parameter(url->query, "start")),
                              url_parameter(url->fragment, "t")));
        embed->id = str_slice(id, 0, ID_LENGTH);
        embed->page = str_concat(arena, S("https://www.youtube.com/watch?v="), embed->id);
        embed->player = str_concat(arena, S("https://www.youtube.com/embed/"), embed->id);
        embed->player =
            start ? str_format(arena, "%.*s?start=%lld", STR_ARG(embed->player), (long long)start) : embed->player;
    } else if (str_all(list, is_name_char)) {
        embed->page = str_concat(arena, S("https://www.youtube.com/playlist?list="), list);
        embed->player = str_concat(arena, S("https://www.youtube.com/embed/videoseries?list="), list);
    }
}

static void read_vimeo(Arena *arena, const Url *url, Embed *embed)
{
    Str id = url_parameter(url->query, "clip_id");
    Str key = url_parameter(url->query, "h"); // of an unlisted video
    Str previous = S("");
    for (Str rest = url->path; rest.len && id.len == 0;) {
        const Str segment = str_cut(&rest, '/');
        if (str_all(segment, is_digit) && !str_in(previous, "album showcase event groups channels")) {
            id = segment;
            key = str_or(key, str_trim_chars(rest, "/"));
        }
        previous = segment;
    }
    if (!str_all(id, is_digit))
        return;
    key = str_all(key, is_alnum) ? key : S("");
    embed->id = id;
    embed->page = path_join(arena, str_concat(arena, S("https://vimeo.com/"), id), key);
    embed->page = str_trim_chars(embed->page, "/");
    embed->player =
        str_format(arena, "https://player.vimeo.com/video/%.*s%s%.*s", STR_ARG(id), key.len ? "?h=" : "", STR_ARG(key));
}

static const struct {
    const char *domain;
    const char *name;
    Provider provider;
    void (*read)(Arena *arena, const Url *url, Embed *embed);
} PROVIDERS[] = {
    {"youtube.com", "youtube", PROVIDER_YOUTUBE, read_youtube},
    {"youtube-nocookie.com", "youtube", PROVIDER_YOUTUBE, read_youtube},
    {"youtu.be", "youtube", PROVIDER_YOUTUBE, read_youtube},
    {"vimeo.com", "vimeo", PROVIDER_VIMEO, read_vimeo},
    {"gist.github.com", "gist", PROVIDER_OTHER, NULL},
    {"twitter.com", "twitter", PROVIDER_OTHER, NULL},
    {"x.com", "twitter", PROVIDER_OTHER, NULL},
    {"bsky.app", "bluesky", PROVIDER_OTHER, NULL},
    {"instagram.com", "instagram", PROVIDER_OTHER, NULL},
    {"facebook.com", "facebook", PROVIDER_OTHER, NULL},
    {"tiktok.com", "tiktok", PROVIDER_OTHER, NULL},
    {"flickr.com", "flickr", PROVIDER_OTHER, NULL},
    {"imgur.com", "imgur", PROVIDER_OTHER, NULL},
    {"reddit.com", "reddit", PROVIDER_OTHER, NULL},
    {"soundcloud.com", "soundcloud", PROVIDER_OTHER, NULL},
    {"spotify.com", "spotify", PROVIDER_OTHER, NULL},
    {"mixcloud.com", "mixcloud", PROVIDER_OTHER, NULL},
    {"dailymotion.com", "dailymotion", PROVIDER_OTHER, NULL},
    {"videopress.com", "videopress", PROVIDER_OTHER, NULL},
    {"wordpress.tv", "videopress", PROVIDER_OTHER, NULL},
    {"ted.com", "ted", PROVIDER_OTHER, NULL},
    {"slideshare.net", "slideshare", PROVIDER_OTHER, NULL},
    {"speakerdeck.com", "speakerdeck", PROVIDER_OTHER, NULL},
    {"scribd.com", "scribd", PROVIDER_OTHER, NULL},
};

Embed embed_of(Arena *arena, Str url)
{
    const Url parts = url_split(url);
    Embed embed = {.provider = PROVIDER_OTHER, .page = url};
    for (size_t i = 0; i < COUNT(PROVIDERS) && embed.name.len == 0; i++) {
        if (!url_host_within(parts.host, PROVIDERS[i].domain))
            continue;
        embed.name = str_of(PROVIDERS[i].name);
        if (PROVIDERS[i].read)
            PROVIDERS[i].read(arena, &parts, &embed);
        embed.provider = embed.player.len ? PROVIDERS[i].provider : PROVIDER_OTHER;
    }
    return embed;
}
