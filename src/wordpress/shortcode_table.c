#include "wordpress/shortcode_table.h"

#include "wordpress/handlers.h"

static const KnownShortcode KNOWN[] = {
    {"caption wp_caption", ANY_SHAPE, shortcode_caption},
    {"gallery slideshow", ANY_SHAPE, shortcode_gallery},
    {"audio video", ANY_SHAPE, shortcode_player},
    {"playlist", ANY_SHAPE, shortcode_playlist},
    {"embed", ANY_SHAPE, shortcode_embed},
    {"youtube vimeo gist tweet soundcloud googlemaps wpvideo videopress dailymotion slideshare instagram spotify "
     "embedyt iframe",
     WITH_ADDRESS, shortcode_service},
    {"efn_note note mfn modern_footnote ref footnote", BARE_AND_ENCLOSING, shortcode_footnote},
    {"members member members_only members_logged_in members_access restrict restricted private mepr-show mepr-hide "
     "mepr-active "
     "membership "
     "s2If wcm_restrict rcp_restrict swpm_protected logged_in loggedin um_loggedin groups_member wpmem_logged_in "
     "passster pms-restrict",
     ENCLOSING, shortcode_members_only},
    {"contact-form contact-form-7 gravityform wpforms ninja_form formidable", WITH_ADDRESS, shortcode_form},
    {"table", WITH_ID, shortcode_table},
    {"et_pb_ vc_ fusion_", ANY_SHAPE, shortcode_builder},
};

bool is_core_shortcode(Str name)
{
    return str_in(name, "caption wp_caption gallery audio video playlist embed");
}

// One word, and no ordinary one.
static bool is_id(Str text)
{
    return !str_has(text, " ") &&
           (is_digit(str_at(text, 0)) || str_find_any(text, 1, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") != NOT_FOUND);
}

static bool has_shape(Str name, Str arguments, bool encloses, KnownShape shape)
{
    switch (shape) {
    case ENCLOSING: return encloses;
    case WITH_ID: return str_starts(arguments, "id=");
    case WITH_ADDRESS: return encloses || str_find_any(arguments, 0, "=/:") != NOT_FOUND || is_id(arguments);
    case BARE_AND_ENCLOSING: return encloses && (arguments.len == 0 || !str_is(name, "note"));
    default: return true;
    }
}

const KnownShortcode *known_shortcode(Str name, Str arguments, bool encloses)
{
    enum { LONGEST_NAME = 64 };
    const size_t family_end = str_starts(name, "et_pb_") ? strlen("et_pb_") : str_find_char(name, 0, '_') + 1;
    const Str family = str_slice(name, 0, family_end);
    for (size_t i = 0; name.len <= LONGEST_NAME && i < COUNT(KNOWN); i++)
        if (str_in(name, KNOWN[i].names) || str_in(family, KNOWN[i].names))
            return has_shape(name, str_trim(arguments), encloses, KNOWN[i].shape) ? &KNOWN[i] : NULL;
    return NULL;
}

bool shortcode_may_run(const Page *page, const Shortcode *shortcode)
{
    const Rule *rule = rule_in_table(&page->site->mapping->plugins.tables[RULES_OF_THE_MAPPING][RULES_FOR_SHORTCODES],
                                     shortcode->name);
    if (rule)
        return rule->action != RULE_KEEP && rule->action != RULE_CODE;
    // Bracketed prose that runs over lines must keep its breaks, so it is given no such chance.
    const bool may_enclose = shortcode->encloses || !str_has(shortcode->arguments, "\n");
    return known_shortcode(shortcode->name, shortcode->arguments, may_enclose) != NULL;
}
