plugin: Membership plugins

shortcodes:
  ? >-
    members member members_only members_logged_in members_access restrict restricted private mepr-show mepr-hide
    mepr-active membership s2If wcm_restrict rcp_restrict swpm_protected logged_in loggedin um_loggedin groups_member
    wpmem_logged_in passster pms-restrict
  : do: members-only
    shape: enclosing
    example: {stored: "Open.[members]The door code.[/members]", markdown: Open., warns: [members-only]}

blocks:
  ? >-
    premium-content/subscriber-view pmpro/membership memberpress/protected-content
    restrict-content-pro/content-restriction wpmem/members-only
  : do: members-only
    example:
      stored: "<p>Open.</p><!-- wp:wpmem/members-only --><p>The door code.</p><!-- /wp:wpmem/members-only -->"
      markdown: Open.
      warns: [members-only]
  jetpack/paywall pms/content-restriction-start:
    do: paywall
    example: {stored: "<p>Open.</p><!-- wp:jetpack/paywall /--><p>The door code.</p>", markdown: Open., warns: [members-only]}

hidden:
  - blocks: "*"
    if: attr.visibilityBlockEnabled
    do: members-only
    example:
      stored: '<p>Open.</p><!-- wp:paragraph {"visibilityBlockEnabled":true} --><p>Gold.</p><!-- /wp:paragraph -->'
      markdown: Open.
      warns: [members-only]
