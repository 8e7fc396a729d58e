# The addresses that this site serves, which are WordPress's own.
index:
  page: "/page/{number}/"
  per_page: 10
archives:
  category: "/category/{path|portable}/"
  post_tag: "/tag/{slug|portable}/"
  author: "/author/{slug|portable}/"

# Hugo lists an author's posts as it does a tag's.
front_matter:
  byline: "{term_keys.author|optional}"
term_pages:
  author: content/byline

body:
  math: span # so that a formula is typeset, and a price is not

generator:
  reserved: [/404.html] # not /, since the list of posts makes way for a front page
  typesetter:
    file: node_modules/katex/dist/katex.min.js
    advice: With a Hugo older than 0.148, run "npm ci" in the site before you build, or they show as TeX.
