title: Blog
exclude: [wxr2md.yaml]
include: [_redirects, .htaccess]
kramdown:
  smart_quotes: [apos, apos, quot, quot]
  typographic_symbols: {hellip: "...", mdash: "---", ndash: "--", laquo: "<<", raquo: ">>", laquo_space: "<< ", raquo_space: " >>"}
# With the gem jekyll-redirect-from, former slugs lead to their posts:
# plugins: [jekyll-redirect-from]
