plugin: Easy Footnotes, Modern Footnotes and their kin

shortcodes:
  efn_note mfn modern_footnote ref footnote:
    do: footnote
    shape: enclosing
    example: {stored: "Tea[efn_note]Green.[/efn_note]", markdown: "Tea[^1]\n\n[^1]: Green."}
  # With attributes it is a theme's box.
  note:
    do: footnote
    shape: bare
    example: {stored: "Tea[note]Green.[/note]", markdown: "Tea[^1]\n\n[^1]: Green."}
