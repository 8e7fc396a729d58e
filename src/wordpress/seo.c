#include "wordpress/seo.h"

#include "html/entities.h"
#include "site/authors.h"
#include "site/terms.h"
#include "wordpress/passages.h"

// In the order Yoast, Rank Math, All in One SEO, SEOPress, Genesis or The SEO Framework, Jetpack.
static const struct {
    const char *name;
    const char *keys;
} FIELDS[] = {
    {"title", "_yoast_wpseo_title rank_math_title _aioseo_title _aioseop_title _seopress_titles_title _genesis_title "
              "jetpack_seo_html_title"},
    {"description", "_yoast_wpseo_metadesc rank_math_description _aioseo_description _aioseop_description "
                    "_seopress_titles_desc _genesis_description advanced_seo_description"},
    {"canonical", "_yoast_wpseo_canonical rank_math_canonical_url _aioseop_custom_link _seopress_robots_canonical "
                  "_genesis_canonical_uri"},
    {"keyword", "_yoast_wpseo_focuskw rank_math_focus_keyword _aioseop_keywords _seopress_analysis_target_kw "
                "_genesis_keywords"},
    {"image", "_yoast_wpseo_opengraph-image rank_math_facebook_image _seopress_social_fb_img _social_image_url"},
    {"noindex", "_yoast_wpseo_meta-robots-noindex rank_math_robots _aioseop_noindex _seopress_robots_index "
                "_genesis_noindex jetpack_seo_noindex"},
};

// All in One SEO writes `#post_title`. Any other word after a `#` is a hashtag.
static const char SMART_TAGS[] =
    "post_title site_title tagline separator_sa post_excerpt post_excerpt_only post_content categories taxonomy_title "
    "author_name author_first_name author_last_name author_bio current_year current_month current_day current_date "
    "post_year post_month post_day post_date permalink page_number parent_title";

static const char SEPARATORS[] = "- – — | · • » « > < ~ * / :";

typedef struct {
    Str name, argument;
    size_t end; // 0 if there is no variable
} Variable;

static Variable smart_tag_at(Str text, size_t at)
{
    size_t end = at + 1;
    while (is_alpha(str_at(text, end)) || str_at(text, end) == '_')
        end++;
    const Str name = str_slice(text, at + 1, end);
    if (str_in(name, "custom_field tax_name") && str_at(text, end) == '-')
        return (Variable){.name = name, .end = str_skip(text, end, is_name_char)};
    return str_in(name, SMART_TAGS) ? (Variable){.name = name, .end = end} : (Variable){0};
}

// Yoast and SEOPress write `%%title%%`, and Rank Math `%title%` or `%date(Y)%`.
static Variable percent_variable_at(Str text, size_t at)
{
    enum { LONGEST_ARGUMENT = 100 };
    const char *mark = str_at(text, at + 1) == '%' ? "%%" : "%";
    const size_t start = at + strlen(mark);
    size_t end = str_skip(text, start, is_name_char);
    Variable variable = {.name = str_slice(text, start, end)};
    if (str_at(text, end) == '(') {
        Str rest = str_slice(text, end + 1, end + LONGEST_ARGUMENT);
        variable.argument = str_cut(&rest, ')');
        end += variable.argument.len + strlen("()");
    }
    const char first = str_at(variable.name, 0);
    if ((is_alpha(first) || first == '_') && str_starts(str_from(text, end), mark))
        variable.end = end + strlen(mark);
    return variable;
}

static Str primary_category(const Resolver *resolver, const Item *item)
{
    const Site *site = resolver->site;
    const Str id =
        str_or(item_meta(item, "_yoast_wpseo_primary_category"), item_meta(item, "rank_math_primary_category"));
    const Term *primary = site_term_with_id(site, resolver->arena, S("category"), id);
    const ItemTerms terms = item_terms(site, resolver->arena, item, S("category"));
    for (size_t i = 0; primary && i < terms.len; i++)
        if (str_eq(terms.items[i].slug, primary->record.slug))
            return terms.items[i].name;
    return terms.len ? terms.items[0].name : S("");
}

static Str term_names(const Resolver *resolver, const Item *item, Str taxonomy)
{
    const ItemTerms terms = item_terms(resolver->site, resolver->arena, item, taxonomy);
    Buf names = buf_new(resolver->arena);
    for (size_t i = 0; i < terms.len; i++)
        buf_format(&names, "%s%.*s", i ? ", " : "", STR_ARG(terms.items[i].name));
    return buf_str(&names);
}

static Str date_text(Arena *arena, Date date, Variable variable)
{
    const bool is_year = str_ends(variable.name, "year") || str_is(variable.argument, "Y");
    return date.known ? date_format(arena, date, is_year ? S("%Y") : DATE_DAY) : S("");
}

// A variable for the body or a custom field gives nothing, since either may hold what visitors could not see.
static Str variable_text(const Resolver *resolver, const Item *item, Variable variable)
{
    Arena *arena = resolver->arena;
    const Site *site = resolver->site;
    const Str name = variable.name;
    if (str_in(name, "title post_title"))
        return item_title(arena, item);
    if (str_in(name, "sitename sitetitle site_title blog_title"))
        return site->blog.title;
    if (str_in(name, "sitedesc tagline"))
        return site->blog.description;
    if (str_in(name, "sep separator_sa"))
        return S("-");
    if (str_in(name, "excerpt excerpt_only post_excerpt post_excerpt_only wc_shortdesc wc_single_short_desc"))
        return excerpt_text(resolver, item);
    if (str_in(name, "category primary_category post_category taxonomy_title"))
        return primary_category(resolver, item);
    if (str_is(name, "categories"))
        return term_names(resolver, item, S("category"));
    if (str_in(name, "tag tags post_tag"))
        return term_names(resolver, item, S("post_tag"));
    if (str_in(name, "name post_author author_name"))
        return value_find_text(value_at(post_byline(site, arena, resolver->post), 0), "name");
    if (str_in(name, "date post_date post_year"))
        return date_text(arena, resolver->post->date, variable);
    if (str_in(name, "modified post_modified_date"))
        return date_text(arena, resolver->post->modified, variable);
    if (str_in(name, "currentyear current_year currentdate current_date"))
        return date_text(arena, site->blog.exported, variable);
    return S("");
}

// A variable that gave nothing leaves its separator at an end, or beside another.
static Str without_stray_separators(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    Str separator = S("");
    for (Str word = str_next_word(&text); word.len; word = str_next_word(&text)) {
        if (str_in(word, SEPARATORS)) {
            separator = str_or(separator, word);
            continue;
        }
        if (out.len && separator.len)
            buf_format(&out, " %.*s", STR_ARG(separator));
        if (out.len)
            buf_char(&out, ' ');
        buf_add(&out, word);
        separator = S("");
    }
    return buf_str(&out);
}

static Str with_variables(const Resolver *resolver, const Item *item, Str text, bool has_smart_tags)
{
    enum { MOST_VARIABLES = 50 }; // each may bring in a long text
    Splice splice = splice_new(resolver->arena, text);
    size_t count = 0;
    for (size_t at = 0; count < MOST_VARIABLES && (at = str_find_any(text, at, "%#")) != NOT_FOUND;) {
        Variable variable = {0};
        if (text.ptr[at] == '%')
            variable = percent_variable_at(text, at);
        else if (has_smart_tags)
            variable = smart_tag_at(text, at);
        if (variable.end == 0) {
            at++;
            continue;
        }
        buf_add(splice_cut(&splice, at, variable.end), variable_text(resolver, item, variable));
        at = variable.end;
        count++;
    }
    return count ? without_stray_separators(resolver->arena, splice_finish(&splice)) : text;
}

// Text that was pasted from the body may bring a shortcode that hides a passage.
static Str visible_text(const Resolver *resolver, const Item *item, Str stored)
{
    if (!str_has(stored, "[/"))
        return str_trim(entities_decode(resolver->arena, stored, ENTITIES_TERMINATED));
    Item with_text = *item;
    with_text.excerpt = stored;
    return excerpt_text(resolver, &with_text);
}

static const Value *field_of_plugin(Resolver *resolver, const Item *item, Str name, Str key)
{
    Arena *arena = resolver->arena;
    const Str text = str_trim(item_meta(item, str_terminated(arena, key)));
    if (text.len == 0)
        return NULL;
    if (str_is(name, "noindex"))
        return str_in(text, "1 on yes") || str_has(text, "\"noindex\"") ? value_bool(true) : NULL;
    if (str_in(name, "image canonical"))
        return value_nonempty(arena, resolve_url(resolver, text, str_is(name, "image") ? USE_FILE : USE_LINK).url);
    return value_nonempty(
        arena, with_variables(resolver, item, visible_text(resolver, item, text), str_starts(key, "_aioseo_")));
}

static const Value *first_stored(Resolver *resolver, const Item *item, Str name)
{
    const Value *value = NULL;
    for (size_t i = 0; i < COUNT(FIELDS); i++)
        for (Str keys = str_of(FIELDS[i].keys); str_is(name, FIELDS[i].name) && keys.len && !value;)
            value = field_of_plugin(resolver, item, name, str_next_word(&keys));
    return value;
}

const Value *seo_value(Resolver *resolver, const Item *item, Str name)
{
    if (!str_in(name, "noindex robots"))
        return first_stored(resolver, item, name);
    const bool is_noindex = first_stored(resolver, item, S("noindex")) != NULL;
    if (str_is(name, "noindex"))
        return value_bool(is_noindex);
    return is_noindex ? value_word(resolver->arena, S("noindex")) : NULL;
}
