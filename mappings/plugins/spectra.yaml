plugin: Spectra

settings: [UAGLoggedIn, UAGUserRole, UAGBrowser, UAGSystem, UAGResponsiveConditions]

hidden:
  - blocks: "*"
    if: {attr.UAGDisplayConditions: userstate, attr.UAGLoggedOut: "true"}
    do: members-only
    example:
      stored: '<p>Open.</p><!-- wp:paragraph {"UAGDisplayConditions":"userstate","UAGLoggedOut":true} --><p>Gold.</p><!-- /wp:paragraph -->'
      markdown: Open.
      warns: [members-only]
  # It is hidden on the days of the week that are ticked, which a static page cannot follow.
  - blocks: "*"
    if: [attr.UAGHideDesktop, {attr.UAGDisplayConditions: day, attr.UAGDay: "*day"}]
    example:
      stored: '<p>Open.</p><!-- wp:paragraph {"UAGHideDesktop":true} --><p>Tap.</p><!-- /wp:paragraph -->'
      markdown: Open.
      warns: [hidden-from-visitors]
