plugin: Kadence Blocks

hidden:
  - blocks: "kadence/*"
    if: attr.loggedOut
    do: members-only
    example:
      stored: '<p>Open.</p><!-- wp:kadence/rowlayout {"loggedOut":true} --><p>Gold.</p><!-- /wp:kadence/rowlayout -->'
      markdown: Open.
      warns: [members-only]
  - blocks: "kadence/*"
    if: attr.vsdesk
    example:
      stored: '<p>Open.</p><!-- wp:kadence/column {"vsdesk":true} --><p>Tap.</p><!-- /wp:kadence/column -->'
      markdown: Open.
      warns: [hidden-from-visitors]

blocks:
  kadence/singlebtn:
    html: '<p><a href="{attr.link}">{attr.text|html}</a></p>'
    example: {stored: '<!-- wp:kadence/singlebtn {"text":"Book","link":"https://a.example/"} /-->', markdown: "[Book](https://a.example/)"}
