title: Blog
kramdown:
  smart_quotes: [apos, apos, quot, quot]
  typographic_symbols: {hellip: "...", mdash: "---", ndash: "--", laquo: "<<", raquo: ">>", laquo_space: "<< ", raquo_space: " >>"}
# With the gem jekyll-redirect-from, former slugs lead to their posts:
# plugins: [jekyll-redirect-from]
