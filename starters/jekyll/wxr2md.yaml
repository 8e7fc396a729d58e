# The addresses that this site serves, which are WordPress's own.
index:
  page: "/page/{number}/"
  per_page: 10
  feed: /feed.xml
archives:
  category: "/category/{path}/"
  post_tag: "/tag/{slug}/"
  author: "/author/{slug}/"

front_matter:
  day: "{date}" # Jekyll moves `date` to one time zone, which can change the day

body:
  math: span # so that a formula is typeset, and a price is not

generator:
  reserved: [/404.html] # not /, since the list of posts makes way for a front page
  typesetter:
    file: node_modules/katex/dist/katex.min.js
    advice: Run "npm ci" in the site before you build, or they show as TeX.
