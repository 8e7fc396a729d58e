#include "wordpress/item_types.h"

static const SupportingType SUPPORTING_TYPES[] = {
    {.name = "attachment"},
    {.name = "wp_block"},
    {.name = "nav_menu_item"},
    {.name = "wp_navigation"},
    {.name = "tablepress_table", .is_keyed = true, .key_field = "_tablepress_export_table_id"},
    {.name = "acf-field", .is_keyed = true},
};

const SiteRules WORDPRESS_SITE_RULES = {SUPPORTING_TYPES, COUNT(SUPPORTING_TYPES), "woocommerce_uploads edd"};

bool type_is_personal(Str type)
{
    return str_starts(type, "flamingo_") || str_starts(type, "shop_") ||
           str_in(type, "feedback nf_sub wpcf7_contact_form wpforms give_payment edd_payment edd_log llms_order "
                        "tribe_rsvp_attendees user_request");
}

bool type_is_supporting(Str type)
{
    return str_starts(type, "wp_") || str_starts(type, "acf-") ||
           str_in(type, "nav_menu_item revision custom_css customize_changeset oembed_cache "
                        "tablepress_table repeated");
}
