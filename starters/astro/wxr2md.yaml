# What this starter serves, so that links, menus and redirects lead there.
index:
  page: "/page/{number}/"
  per_page: 10 # also set in src/lib/load.ts
  feed: /feed.xml
archives:
  category: "/category/{path}/"
  post_tag: "/tag/{slug}/"
  author: "/author/{slug}/"

# The starter typesets only what stands in <span class="math">, so prices stay text.
body:
  math: span

# Only the error page could hide a post, since the list of posts makes way for a front page.
generator:
  reserved: [/404/, /404.html]
