#include "wordpress/former_codes.h"

static const char GATES_AND_FORMS[] =
    "members member members_only members_logged_in members_access restrict restricted private mepr-show mepr-hide "
    "mepr-active membership s2If wcm_restrict rcp_restrict swpm_protected logged_in loggedin um_loggedin groups_member "
    "wpmem_logged_in passster pms-restrict contact-form contact-form-7 gravityform wpforms ninja_form formidable";

static WarningCode former_code_of_shortcode(Str name, WarningCode code)
{
    if (str_starts(name, "et_pb_") || str_starts(name, "vc_") || str_starts(name, "fusion_"))
        return WARN_DROPPED_SHORTCODE;
    return str_in(name, GATES_AND_FORMS) ? code : WARN_UNKNOWN_SHORTCODE;
}

WarningCode former_code(const StoredNode *node, WarningCode code)
{
    if (node->kind == STORED_SHORTCODE)
        return former_code_of_shortcode(node->name, code);
    if (node->kind == STORED_ELEMENT)
        return code == WARN_DROPPED_FORM ? WARN_DROPPED_ELEMENT : code;
    return code == WARN_MEMBERS_ONLY ? code : WARN_DROPPED_BLOCK;
}
